"""Endless variations on stored examples, so that a network cannot learn them by heart."""

from collections.abc import Iterator

import numpy as np
import torch
from torch.nn import functional

from nasion.core.arrays import Floats
from nasion.drivers.simulator.fields import ramp

BATCH = 32
_SKEW = 0.04
_UNWARPED = BATCH // 4  # resampling blurs a little, so some images stay as detection will see them
_RIPPLE_PIXELS = 0.15


def height_batches(
    images: Floats, labels: Floats, push: float, rng: np.random.Generator
) -> Iterator[tuple[Floats, Floats]]:
    """Images skewed, deepened, bent and rippled, and their labels with them. Twos stay together.

    `push` is how far the skin round one point is slid sideways, as a share of half the image.
    """
    size = images.shape[1]
    steps = np.arange(size, dtype=np.float32)
    grid = _waves(*np.meshgrid(steps, steps), size)
    while True:
        order = (2 * rng.permutation(len(images) // 2)[:, None] + (0, 1)).ravel()
        for chosen in order[: len(order) // BATCH * BATCH].reshape(-1, BATCH):
            heights, targets = images[chosen].astype(np.float32), labels[chosen]
            heights[_UNWARPED:], targets[_UNWARPED:] = _warped(
                heights[_UNWARPED:], targets[_UNWARPED:], push, rng
            )
            depth = rng.lognormal(0, 0.1, (BATCH, 1)).astype(np.float32)
            amounts = rng.normal(0, (1, 1.5, 1.5, 0.35, 0.35, 0.35, 0.2, 0.2), (BATCH, 8)) * size / 64
            bent = np.tensordot(amounts.astype(np.float32), grid, 1)
            bends = np.einsum("nw,wnk->nk", amounts, _waves(targets[..., 0], targets[..., 1], size))
            targets[..., 2] = targets[..., 2] * depth + bends
            yield heights * depth[..., None] + bent + _ripples(size, rng), targets


def _warped(images: Floats, labels: Floats, push: float, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Each two images stretched, sheared, shifted and pushed alike. Places here run from -1 to 1."""
    count, size = images.shape[:2]
    middle = (size - 1) / 2

    def for_twos(values: Floats) -> Floats:
        return np.repeat(values, 2, axis=0).astype(np.float32)

    to_source = for_twos(np.eye(2, 3) + rng.normal(0, _SKEW, (count // 2, 2, 3)) * (1, 1, 0.5))
    linear, shift = to_source[..., :2].swapaxes(1, 2), to_source[:, None, :, 2]
    skewed = places = (labels[..., :2] / middle - 1 - shift) @ np.linalg.inv(linear)
    steps = np.linspace(-1, 1, size, dtype=np.float32)
    pixels: Floats = np.stack(np.meshgrid(steps, steps), axis=-1).reshape(1, -1, 2)
    if push:
        some = rng.random((count // 2, 1, 1)) < 0.6
        pushes = for_twos(rng.normal(0, push, (count // 2, 1, 2)).clip(-2 * push, 2 * push) * some)
        chosen = np.repeat(rng.integers(labels.shape[1], size=count // 2), 2)
        centres = (
            skewed[np.arange(count), chosen, None]
            + pushes
            + for_twos(rng.normal(0, 0.05, (count // 2, 1, 2)))
        )
        reach, fade = (for_twos(rng.uniform(*span, (count // 2, 1))) for span in ((0.05, 0.3), (0.45, 0.8)))

        def carried(ends: Floats) -> Floats:
            """How far the skin that ends at (count, k, 2) places has come."""
            away = np.hypot(*np.moveaxis(ends - centres, -1, 0))
            return np.asarray((1 - ramp((away - reach) / fade))[..., None] * pushes)

        pixels = pixels - carried(pixels)
        for _ in range(8):
            places = skewed + carried(places)
    grid = torch.from_numpy(pixels @ linear + shift).unflatten(1, (size, size))
    moved = functional.grid_sample(torch.from_numpy(images)[:, None], grid, "bilinear", "border", True)
    return moved[:, 0].numpy(), np.concatenate([(places + 1) * middle, labels[..., 2:]], axis=2)


def _ripples(size: int, rng: np.random.Generator) -> Floats:
    """(BATCH, size, size) in pixels: fresh scanner noise, mostly faint."""
    cells = round(size / rng.uniform(2, 8))
    coarse = (
        rng.standard_normal((BATCH, 1, cells, cells)) * _RIPPLE_PIXELS * rng.random((BATCH, 1, 1, 1)) ** 2
    )
    return np.asarray(functional.interpolate(torch.from_numpy(coarse).float(), size, mode="bilinear")[:, 0])


def _waves(columns: Floats, rows: Floats, size: int) -> Floats:
    """(8, ...) smooth functions of place in the image."""
    x, y = 2 * columns / size - 1, 2 * rows / size - 1
    return np.stack(
        [np.ones_like(x), x, y, np.cos(3 * x), np.cos(3 * y), 2 * x * y, np.sin(5 * x), np.sin(5 * y)]
    )
