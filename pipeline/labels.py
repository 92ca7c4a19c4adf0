"""Places for points' labels, clear of each other and of the points."""

import numpy as np

from nasion.core.arrays import Floats

_TURNS = np.radians([0, 22, -22, 45, -45, 68, -68, 90, -90, 125, -125, 180])
_GAPS = np.array([8, 13, 20, 28, 38, 50, 66, 86])
_TURN, _GAP = (grid.ravel() for grid in np.meshgrid(_TURNS, _GAPS))
_DOT = 4.5  # half the room that a point takes


def place_labels(points: Floats, sizes: Floats, headings: Floats, others: Floats, frame: Floats) -> Floats:
    """The (n, 2) centres of labels of (n, 2) sizes for (n, 2) points, all in pixels.

    Each label would rather be near its point, and in the direction of its heading, an (n,) angle. It keeps
    off the (k, 2) other points too, and within the (2,) frame.
    """
    dots = np.concatenate([points, others])
    centres, halves = dots, np.full(dots.shape, _DOT)
    # Points furthest along their heading choose first, so that later ones need not reach across them.
    lead = ((points - points.mean(axis=0)) * np.column_stack([np.cos(headings), np.sin(headings)])).sum(
        axis=1
    )
    placed = np.empty_like(points)
    for number in np.argsort(-lead):
        point, half = points[number], sizes[number] / 2
        ways = np.column_stack([np.cos(headings[number] + _TURN), np.sin(headings[number] + _TURN)])
        tips = point + _GAP[:, None] * ways
        choices = tips + half * ways / np.abs(ways).max(axis=1, keepdims=True)
        clashes = _touching(choices, centres, halves + half).sum(axis=1)
        clashes += ((choices < half) | (choices > frame - half)).any(axis=1)
        leaders = point + np.array([0.4, 0.6, 0.8, 1])[:, None, None] * (tips - point)
        crossings = _touching(leaders, centres, halves)
        crossings[..., number] = False
        best = np.argmin(1000 * clashes + 30 * crossings.any(axis=0).sum(axis=1) + _GAP + 12 * np.abs(_TURN))
        placed[number] = choices[best]
        # Later labels keep off this one, and off the line that leads to it.
        centres = np.concatenate([centres, choices[best][None], leaders[:3, best]])
        halves = np.concatenate([halves, half[None], np.ones((3, 2))])
    return placed


def stack_labels(points: Floats, sizes: Floats, way: int) -> Floats:
    """The centres of labels in rows of their own, in the points' order, to the right (1) or left (-1)."""
    order = np.argsort(points[:, 1])
    steps = (sizes[0, 1] - 2) * np.arange(len(points))
    slack = points[order, 1] - steps
    rows = np.empty(len(points))
    # Halfway between pushing crowded labels down and pushing them up.
    rows[order] = steps + (np.maximum.accumulate(slack) + np.minimum.accumulate(slack[::-1])[::-1]) / 2
    beside = (np.abs(rows[:, None] - points[:, 1]) < sizes[0, 1]) | np.eye(len(points), dtype=bool)
    foremost = np.where(beside, way * points[:, 0], -np.inf).max(axis=1)
    return np.column_stack([way * (foremost + 13 + sizes[:, 0] / 2), rows])


def _touching(places: Floats, centres: Floats, halves: Floats) -> Floats:
    """(..., k) whether (..., 2) places lie in each box."""
    across, down = (np.abs(places[..., axis, None] - centres[:, axis]) < halves[:, axis] for axis in (0, 1))
    return np.asarray(across & down)
