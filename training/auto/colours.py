"""Patches of labelled photographs, made to look like a scan's texture or vertex colours."""

from collections.abc import Iterator, Sequence

import numpy as np
from PIL import Image, ImageFilter

from nasion.core.arrays import Floats
from nasion.core.landmarks import mirrored
from nasion.detection.auto.views import View
from nasion.training.auto.batches import BATCH
from nasion.training.london import POINT_NUMBERS, Photograph

_OUTER_EYE_CORNERS_MM = 92  # of the average adult, which gives a photograph its scale
_BLURS_MM = (0.25, 0.4, 0.7, 1.1, 1.6)


def colour_batches(
    view: View, photographs: Sequence[Photograph], rng: np.random.Generator
) -> Iterator[tuple[Floats, Floats]]:
    """(n, size, size, 3) RGB from 0 to 1, with labels as `examples.Examples` describes them."""
    people = []
    for photograph in photographs:
        points = {name: photograph.points[number] for name, number in POINT_NUMBERS.items()}
        pixels_per_mm = np.linalg.norm(points["ex_l"] - points["ex_r"]) / _OUTER_EYE_CORNERS_MM
        corner = (points["sto"] - 125 * pixels_per_mm).astype(int)
        with Image.open(photograph.path) as image:
            face = image.crop(np.append(corner, corner + np.array([250, 170]) * pixels_per_mm).tolist())
        blurred = [face.filter(ImageFilter.GaussianBlur(float(mm * pixels_per_mm))) for mm in _BLURS_MM]
        people.append((blurred, {name: point - corner for name, point in points.items()}, pixels_per_mm))
    while True:
        patches = [_patch(view, *people[int(n)], rng) for n in rng.integers(len(people), size=BATCH)]
        images, labels = (np.array(part, np.float32) for part in zip(*patches, strict=True))
        yield _relit(images / 255, rng), labels


def _patch(
    view: View,
    blurred: Sequence[Image.Image],
    points: dict[str, Floats],
    pixels_per_mm: float,
    rng: np.random.Generator,
) -> tuple[Floats, Floats]:
    mirror, misplaced = rng.random() < 0.5, rng.random() < 0.06

    def sided(names: str) -> Floats:
        return np.array([points[mirrored(name) if mirror else name] for name in names.split()])

    centre = sided(view.centred_on).mean(axis=0) + rng.normal(0, 2, 2) * pixels_per_mm
    if misplaced:  # a texture that does not belong to the mesh must be recognised as useless
        centre = centre + rng.choice((-1, 1), 2) * rng.uniform((0, 20), (30, 35)) * pixels_per_mm
    stretch = np.eye(2) * rng.lognormal(0, 0.06) + rng.normal(0, 0.07, (2, 2))
    if rng.random() < 0.35:  # the people photographed are young, and old lips are far thinner
        stretch[1] *= 3 ** rng.random()
    to_photograph = stretch * (-1 if mirror else 1, 1) * view.pixel_mm * pixels_per_mm
    corner = centre + 0.5 - to_photograph @ np.full(2, view.size / 2)
    patch = blurred[int(rng.integers(len(blurred)))].transform(
        (view.size, view.size),
        Image.Transform.AFFINE,
        np.column_stack([to_photograph, corner]).ravel().tolist(),
        Image.Resampling.BILINEAR,
    )
    places = np.linalg.solve(to_photograph, (sided(view.finds) + 0.5 - corner).T).T - 0.5
    labels = np.column_stack([places, np.zeros(len(places)), np.ones(len(places))])
    return np.asarray(patch, np.float32), labels * (np.nan, np.nan, np.nan, 0) if misplaced else labels


def _relit(images: Floats, rng: np.random.Generator) -> Floats:
    """Other cameras, skin tones and lamps, with shadows, noise and a few holes."""
    count, size = images.shape[:2]

    def drawn(low: float, high: float, channels: int = 1) -> Floats:
        return rng.uniform(low, high, (count, 1, 1, channels)).astype(np.float32)

    x, y = np.meshgrid(*[np.linspace(-1, 1, size, dtype=np.float32)] * 2)
    x, y = x[..., None], y[..., None]
    grey = images[..., 1:2]
    images = np.clip(grey + drawn(0.2, 1.5) * (images - grey), 0, 1) ** drawn(0.6, 1.6)
    wave = np.sin(drawn(-5, 5) * x + drawn(-5, 5) * y + drawn(0, 6.3))
    shade = np.exp(drawn(-0.35, 0.35) * x + drawn(-0.35, 0.35) * y + drawn(0, 0.55) ** 2 * wave)
    images = images * (drawn(0.3, 1.25) * drawn(0.85, 1.15, 3)) * shade + drawn(0, 0.25) ** 2
    images += drawn(0, 0.15) ** 2 * rng.standard_normal((count, size, size, 1), np.float32)
    hole = np.hypot(x - drawn(-2.5, 2.5), y - drawn(-2.5, 2.5)) < drawn(0, 0.3)
    return np.where(hole, np.float32(np.nan), np.clip(images, 0, 1))
