"""Endless variations on stored examples, so that a network cannot learn them by heart."""

from collections.abc import Iterator

import numpy as np

from nasion.core.arrays import Floats

BATCH = 32


def height_batches(
    images: Floats, labels: Floats, rng: np.random.Generator
) -> Iterator[tuple[Floats, Floats]]:
    """Each image is deepened or flattened, tilted and gently bent, and its labels with it."""
    size = images.shape[1]
    steps = np.arange(size, dtype=np.float32)
    grid = _waves(*np.meshgrid(steps, steps), size)
    while True:
        for chosen in rng.permutation(len(images))[: len(images) // BATCH * BATCH].reshape(-1, BATCH):
            heights, targets = images[chosen].astype(np.float32), labels[chosen]
            depth = rng.lognormal(0, 0.1, (BATCH, 1)).astype(np.float32)
            amounts = (
                rng.normal(0, (1, 1.5, 1.5, 0.35, 0.35, 0.35, 0.2, 0.2), (BATCH, 8)).astype(np.float32)
                * size
                / 64
            )
            heights = heights * depth[..., None] + np.tensordot(amounts, grid, 1)
            bends = np.einsum("nw,wnk->nk", amounts, _waves(targets[..., 0], targets[..., 1], size))
            targets[..., 2] = targets[..., 2] * depth + bends
            yield heights, targets


def _waves(columns: Floats, rows: Floats, size: int) -> Floats:
    """(8, ...) smooth functions of place in the image."""
    x, y = 2 * columns / size - 1, 2 * rows / size - 1
    return np.stack(
        [np.ones_like(x), x, y, np.cos(3 * x), np.cos(3 * y), 2 * x * y, np.sin(5 * x), np.sin(5 * y)]
    )
