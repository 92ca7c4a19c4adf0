"""asm-texture on the 25 London people whom it never saw: `python -m benchmarks.asm_photographs`."""

import numpy as np

from nasion.detection.asm.images import TEXTURE
from nasion.detection.asm.layout import Layout
from nasion.detection.asm.model import AsmModel, packaged_model
from nasion.training import asm_photographs as london

START_OFF = 0.15
STARTS = 4
TARGET_PERCENT = 1.5


def distances_to_curves(points, truth, curves):
    """From each point on a curve to the nearest place on the same curve of the true shape."""
    distances = {}
    for curve in curves:
        starts, steps = truth[curve[:-1]], np.diff(truth[curve], axis=0)
        offsets = points[curve, None] - starts
        along = ((offsets * steps).sum(axis=2) / ((steps**2).sum(axis=1) + 1e-9)).clip(0, 1)
        gaps = np.linalg.norm(offsets - along[..., None] * steps, axis=2).min(axis=1)
        distances |= dict(zip(curve, gaps, strict=True))
    return np.array(list(distances.values()))


def misplaced(model, truth, interocular, rng):
    """The average shape, turned, resized and shifted until its points are START_OFF from the truth."""
    turn, shift = rng.normal(0, 0.06), rng.normal(size=2)
    shape = (model.start - model.start.mean(axis=0))[:, :2] * (1, -1)
    shape *= truth.std(axis=0).sum() / shape.std(axis=0).sum() * np.exp(rng.normal(0, 0.06))
    shape = shape @ [[1, turn], [-turn, 1]] + truth.mean(axis=0)
    tries = shape + np.linspace(0, 0.2 * interocular, 100)[:, None, None] * shift / np.linalg.norm(shift)
    return tries[
        np.abs(np.linalg.norm(tries - truth, axis=2).mean(axis=1) - START_OFF * interocular).argmin()
    ]


def percentages(people, starts=STARTS):
    """(people, starts, 4): point-to-point and point-to-curve error, at the start and after the fit."""
    model, rng = AsmModel.load(packaged_model(TEXTURE), TEXTURE), np.random.default_rng(1)
    contours = Layout(london.NODES, model.start[: len(london.NODES)], london.CURVES).contours
    rows = []
    for person in people:
        image, nodes = london.framed(person)
        truth = contours.weights @ nodes
        scale = np.ptp(nodes, axis=0)[0] / np.ptp(london.places(person, london.NODES), axis=0)[0]
        pupils = scale * np.linalg.norm(person.points[0] - person.points[1])
        for _ in range(starts):
            start = misplaced(model, truth, pupils, rng)
            for shape in (start, model.active.fit(image, start).shape):
                to_points = np.linalg.norm(shape - truth, axis=1).mean()
                rows += [
                    to_points / pupils,
                    distances_to_curves(shape, truth, contours.curves).mean() / pupils,
                ]
    return 100 * np.reshape(rows, (len(people), starts, 4))


if __name__ == "__main__":
    errors = percentages(london.split_people()[1])
    print(f"{len(errors)} held-out people, {STARTS} starts each; % of the distance between the pupils")
    labels = ("start, to points", "start, to curves", "fit, to points", "fit, to curves")
    for label, column in zip(labels, np.moveaxis(errors, -1, 0), strict=True):
        people = column.mean(axis=1)
        spread = people.std(ddof=1) / np.sqrt(len(people))
        print(f"{label:18}{people.mean():6.2f} ± {spread:.2f}   worst {column.max():.2f}")
    print(f"target, to curves {TARGET_PERCENT:6.2f}")
