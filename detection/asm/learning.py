"""Learns the 2D model from marked images: its shapes, then each point's features and classifier."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from pydantic import BaseModel, Field
from scipy.ndimage import affine_transform, gaussian_filter

from nasion.core.arrays import Floats
from nasion.detection.asm.classifier import CLASSES, SPREAD, Classifiers, class_prior, class_shares, forward
from nasion.detection.asm.contours import Contours
from nasion.detection.asm.fitting import ActiveShape
from nasion.detection.asm.invariants import Invariants, all_features
from nasion.detection.example import Progress
from nasion.detection.shape_model import ShapeModel

_LEVELS = ((2, 5.0), (1, 2.2), (0, 1.0))  # the finest octave, and the step in pixels
_PROBES = 10  # for each point, in each image
_SELECTION_IMAGES = 120
_HIDDEN = 28
_BATCH = 64


class Settings(BaseModel, frozen=True):
    features: int = Field(default=48, ge=4, le=200)
    """How many each classifier selects."""
    images: int = Field(default=240, ge=10, le=5000)
    """How many altered copies of the views are learnt from, or one of each if there are more views."""
    gaussian: bool = False
    """Whether `asm-curvature` sees Gaussian curvature beside the mean."""


@dataclass(frozen=True, eq=False)
class Marked:
    image: Floats
    """(h, w, c) channels."""
    nodes: Floats
    """(n, 2) pixels."""


def learn(
    marked: Sequence[Marked], contours: Contours, settings: Settings, progress: Progress
) -> ActiveShape:
    rng = np.random.default_rng(2011)
    shapes = np.array([contours.weights @ each.nodes for each in marked])
    average = shapes.mean(axis=0)
    directions = contours.directions(average)
    order = np.resize(rng.permutation(len(marked)), max(settings.images, len(marked))).tolist()

    def probed(
        numbers: Sequence[int], sample: Callable[[Invariants, Floats, int], Floats], features: int, task: str
    ) -> tuple[Floats, Floats]:
        """(levels, k, p, f) values at misplaced probes, and the (levels, k, p, 2) steps to the true place."""
        count = (len(_LEVELS), len(average), len(numbers) * _PROBES)
        values = np.empty((*count, features), np.float16)
        steps = SPREAD * rng.standard_normal((*count, 2), np.float32)
        for index, number in enumerate(progress(numbers, task)):
            image, shape = _altered(marked[number].image, shapes[number], rng)
            invariants, part = Invariants(image), slice(index * _PROBES, (index + 1) * _PROBES)
            for level, (_, step) in enumerate(_LEVELS):
                probes = shape[:, None] - step * steps[level, :, part] @ directions
                values[level, :, part] = sample(invariants, probes, level)
        return values, steps

    offered = np.array([all_features(octave, marked[0].image.shape[2]) for octave, _ in _LEVELS])
    values, steps = probed(
        order[: min(_SELECTION_IMAGES, len(order) // 4 + 5)],
        lambda invariants, probes, level: invariants.sample_all(probes, _LEVELS[level][0]),
        offered.shape[1],
        "Trying features",
    )
    selected = [
        offered[level][
            [_select(values[level, row], steps[level, row], settings.features) for row in range(len(average))]
        ]
        for level in progress(range(len(_LEVELS)), "Selecting features")
    ]
    values, steps = probed(
        order,
        lambda invariants, probes, level: invariants.sample(probes, selected[level]),
        settings.features,
        "Sampling features",
    )
    levels = [
        Classifiers(_LEVELS[level][1], selected[level], *_perceptrons(values[level], steps[level], rng))
        for level in progress(range(len(_LEVELS)), "Training classifiers")
    ]
    return ActiveShape(ShapeModel.build(shapes), directions, levels)


def _altered(image: Floats, shape: Floats, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """The image and its (k, 2) shape as another scanner might show a slightly different face."""
    turn = rng.normal(0, 0.05)
    matrix = np.exp(rng.normal(0, 0.04)) * np.array([[1, -turn], [turn, 1]]) + rng.normal(0, 0.025, (2, 2))
    middle, (height, width) = np.array(image.shape[:2]) / 2, image.shape[:2]
    blur, layers = 2 * rng.random() ** 3, []
    for layer in np.moveaxis(image, -1, 0).astype(np.float32):
        layer = affine_transform(layer, matrix, middle - matrix @ middle, order=1, mode="nearest")
        grain = gaussian_filter(rng.standard_normal((height, width), np.float32), rng.uniform(0.5, 2))
        layer = gaussian_filter(layer, blur, truncate=2) * np.exp(rng.normal(0, 0.25))
        layers.append(layer + grain * (0.2 * rng.random() ** 3 / grain.std()))
    moved = (shape[:, ::-1] - middle) @ np.linalg.inv(matrix).T + middle
    return np.stack(layers, axis=-1), moved[:, ::-1]


def _select(values: Floats, steps: Floats, count: int) -> list[int]:
    """Sequential forward selection among (p, f) features, by how well they tell the (p, 2) steps apart."""
    values = values.astype(np.float32)
    values -= values.mean(axis=0)
    values /= np.sqrt(np.einsum("pf,pf->f", values, values)) + 1e-6
    targets = np.hstack([np.tanh(steps / 2), 1.5 * np.exp(-(steps**2) / 4)])
    gains = targets.T @ values
    # The ridge keeps two features that are nearly the same from being chosen for their difference.
    unexplained = np.full(values.shape[1], 1.1, np.float32)
    factors = np.zeros((count, values.shape[1]), np.float32)
    chosen: list[int] = []
    for factor in factors:
        scores = (gains**2).sum(axis=0) / unexplained
        scores[chosen] = -1
        best = int(scores.argmax())
        norm = np.sqrt(unexplained[best])
        factor[:] = (values[:, best] @ values - factors[:, best] @ factors) / norm
        gains -= np.outer(gains[:, best] / norm, factor)
        unexplained = np.maximum(unexplained - factor**2, 0.1)
        chosen.append(best)
    return chosen


def _perceptrons(values: Floats, steps: Floats, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """The weights of all k classifiers, trained together by Adam on (k, p, f) values and (k, p, 2) steps."""
    points, samples, features = values.shape
    some = values[:, :1000].astype(np.float32)
    centre, spread = some.mean(axis=1, keepdims=True), some.std(axis=1, keepdims=True) + 1e-3
    shapes = [(points, features + 1, _HIDDEN), (points, _HIDDEN + 1, 2 * len(CLASSES))]
    hidden, output = weights = [0.1 * rng.standard_normal(shape, np.float32) for shape in shapes]
    moments = [np.zeros((2, *shape), np.float32) for shape in shapes]
    prior, rounds = class_prior().astype(np.float32), min(10 * samples // _BATCH, 1500)
    for step in range(rounds):
        batch = rng.integers(samples, size=_BATCH)
        inputs = (values[:, batch].astype(np.float32) - centre) / spread
        units, logits = forward(inputs, hidden, output)
        odds = np.exp(np.clip(logits, -30, 30)) * prior
        errors = odds / np.einsum("kpac->kpa", odds)[..., None] - class_shares(steps[:, batch])
        errors = errors.reshape(points, _BATCH, -1)
        unit_errors = errors @ output[:, :-1].mT * (units > 0)
        rate = 0.02 * min((step + 1) / 20, 1 - step / rounds)
        for layer, (mean, square), given, error in zip(
            weights, moments, (inputs, units), (unit_errors, errors), strict=True
        ):
            gradient = np.concatenate([given.mT @ error, np.einsum("kpc->kc", error)[:, None]], axis=1)
            mean += 0.1 * (gradient - mean)
            square += max(0.01, 1 / (step + 1)) * (gradient**2 - square)
            layer -= rate * (mean / (np.sqrt(square) + 1e-3) + 0.1 * layer)
    hidden[:, :-1] /= spread.mT
    hidden[:, -1:] -= centre @ hidden[:, :-1]
    return hidden, output
