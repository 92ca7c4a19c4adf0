"""Where the landmarks lie on a head model, and on each head drawn from it. All in mm, in the head frame."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

import numpy as np
from scipy.ndimage import gaussian_filter1d

from nasion.core.arrays import Floats, Ints
from nasion.core.geometry import unit_vectors
from nasion.core.landmarks import NAMES
from nasion.core.surface import Hits, Surface
from nasion.drivers.simulator import Head

Sight: TypeAlias = tuple[Literal["front", "side", "below"], float, float]
"""A line of sight onto the model's average head: at (x, y) from the front, (z, y) from the left or (x, z)."""

# Points that the profile defines slide along it, from their place on the average head to where it stands out
# furthest from a chord between two others: the chord's ends, and the turn from its forward normal (degrees).
_EXTREMES = {
    "se": ("g", "bridge", 176),
    "prn": ("g", "sn", -4),
    "sn": ("c", "ls", 165),
    "sl": ("li", "pg", 180),
    "pg": ("g", "sl", -8),
    "gn": ("g", "sl", -65),
}
_SLIDE_MM = 4.0  # how far a point may go where the profile is too flat to hold it
_HIGHEST_STEP_MM = {
    "pg": 3,  # on a receding chin, the profile only goes on rising to the lip
    "sn": 2,  # an infant's columella may run into the lip with no corner to hold it
}
_TOLERANCE_MM = 0.12  # heights closer than this to the extreme count as level with it
_NASION_ABOVE_SELLION_MM = 4.0
_LIPS_TOUCH_MM = 1.4
_UNBENT_DEGREES = 3.0  # how far the profile may turn back before the chin counts as ended
_STEPS_MM = np.arange(-12, 12.1, 0.5)


class Anatomy:
    """Landmarks fixed to a model's mesh, given its (n, 3) average vertices and left or midline sights."""

    def __init__(self, average: Floats, faces: Ints, sights: Mapping[str, Sight]) -> None:
        self._faces = faces
        surface = Surface(average, faces)
        self._anchors: dict[str, Hits] = {}
        for name, (view, first, second) in sights.items():
            start, direction = {
                "front": ((first, second, 1e3), (0, 0, -1)),
                "side": ((1e3, second, first), (-1, 0, 0)),
                "below": ((first, sights["pg"][2] - 35, second), (0, 1, 0)),
            }[view]
            sides = {"": 1} if start[0] == 0 else {"_l": 1, "_r": -1}
            for side, sign in sides.items():
                ray = np.array([[start], [direction]]) * (sign, 1.0, 1.0)
                self._anchors[name + side] = surface.cast(*ray)
        self._profiles = {
            name: _profile(surface, self._anchors[name].points[0]) for name in (*_EXTREMES, "sto", "sti")
        }

    def head(self, vertices: Floats) -> Head:
        """The head that has these (n, 3) vertices."""
        fixed = {name: _carried(hits, vertices)[0] for name, hits in self._anchors.items()}
        points = dict(fixed)
        for name, (upper, lower, degrees) in _EXTREMES.items():
            _, up, forward = fixed[upper] - fixed[lower]
            angle = np.arctan2(-forward, up) + np.radians(degrees)
            profile = gaussian_filter1d(_carried(self._profiles[name], vertices), 2, axis=0, mode="nearest")
            heights = profile @ (0, np.sin(angle), np.cos(angle))
            score = heights / _TOLERANCE_MM - (_STEPS_MM / _SLIDE_MM) ** 2 / 2 - (_STEPS_MM / 6) ** 4
            score[_HIGHEST_STEP_MM.get(name, np.inf) < _STEPS_MM] = -np.inf
            if name == "gn":  # a second chin or the neck may hang lower than the chin itself
                score -= (_turned_back(profile) / _UNBENT_DEGREES) ** 4
            weights = np.exp(score - score.max())
            points[name] = _along(profile, _STEPS_MM, weights @ _STEPS_MM / weights.sum())
            if name == "se":
                lengths = np.cumsum(np.linalg.norm(np.diff(profile, axis=0, prepend=profile[:1]), axis=1))
                points["n"] = _along(
                    profile, lengths, weights @ lengths / weights.sum() + _NASION_ABOVE_SELLION_MM
                )
        points |= self._lip_contact(vertices)
        return Head(vertices, self._faces, {name: points[name] for name in NAMES}, {"sti": points["sti"]})

    def _lip_contact(self, vertices: Floats) -> dict[str, Floats]:
        """Pressed or overlapping lips bury their edges, so both move out to where they are last seen."""
        inwards = _carried(self._profiles["sto"], vertices)[_STEPS_MM > -1][::-1]
        lower = _carried(self._profiles["sti"], vertices)[_STEPS_MM < 1]
        gaps = np.linalg.norm((inwards[:, None] - lower)[..., 1:], axis=2)
        touching = gaps.min(axis=1) < _LIPS_TOUCH_MM
        hidden = (
            np.min(lower[:, 1:] - inwards[:, None, 1:], axis=2).max(axis=1) > 0
        )  # by a higher lip in front
        if not (touching | hidden).any():
            return {}
        first = np.argmax(touching | hidden)
        contact = (inwards[first] + lower[gaps[first].argmin()]) / 2 if touching[first] else inwards[first]
        return {"sto": contact, "sti": contact}


def _turned_back(profile: Floats) -> Floats:
    """(n,) degrees by which an upward (n, 3) profile, followed down, has straightened since curving under."""
    _, up, forward = np.gradient(profile, axis=0)[::-1].T
    under = np.degrees(np.arctan2(forward, up))
    return np.asarray(np.maximum.accumulate(np.maximum.accumulate(under) - under)[::-1])


def _profile(surface: Surface, start: Floats) -> Hits:
    """The midline on both sides of a (3,) point, walked upwards over the skin at `_STEPS_MM`."""
    halves = []
    for step in (-0.5, 0.5):
        points = [start]
        for _ in range(len(_STEPS_MM) // 2):
            normal = unit_vectors(surface.nearest(points[-1][None]).normals[0] * (0, 1, 1))
            points.append(
                surface.nearest(points[-1][None] + step * np.cross(normal, (1, 0, 0))).points[0] * (0, 1, 1)
            )
        halves.append(points)
    return surface.nearest(np.array(halves[0][::-1] + halves[1][1:]))


def _carried(hits: Hits, vertices: Floats) -> Floats:
    return np.asarray(np.einsum("nk,nkd->nd", hits.weights, vertices[hits.corners]))


def _along(curve: Floats, positions: Floats, position: float) -> Floats:
    return np.array([np.interp(position, positions, coordinate) for coordinate in curve.T])
