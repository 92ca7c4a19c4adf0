"""The pictures that `auto` takes of a face. Training and detection both take them through this module."""

from dataclasses import dataclass

import numpy as np

from nasion.core.arrays import Floats
from nasion.core.camera import Camera, turned_axes
from nasion.core.geometry import Similarity, fit_similarity
from nasion.core.landmarks import NAMES, mirrored

POINTS = (*NAMES, "sti")
"""The rows of every (35, 3) array. `sti`, the lower lip's edge, only tells whether the lips part."""


def rows(names: str) -> list[int]:
    return [POINTS.index(name) for name in names.split()]


FRAME_POINTS = rows("se prn sn ls li sl en_l en_r ex_l ex_r al_l al_r ch_l ch_r")
"""The head frame is the best fit of these to the reference face."""


def pose_of(points: Floats, reference: Floats, weights: Floats | None = None) -> Similarity:
    """The map from the head frame, in mm of the average face, to the frame and unit of (35, 3) points."""
    chosen = None if weights is None else weights[FRAME_POINTS]
    return fit_similarity(reference[FRAME_POINTS], points[FRAME_POINTS], weights=chosen, scaling=True)


@dataclass(frozen=True)
class View:
    """A picture of the left side or the midline; in a mirror, the same network serves the right side."""

    name: str
    finds: str
    centred_on: str
    yaw: float
    pitch: float
    pixel_mm: float
    """For the average adult. Pictures scale with the face."""
    size: int = 64
    reach_mm: float = 35

    def found_rows(self, *, mirror: bool = False) -> list[int]:
        return _sided_rows(self.finds, mirror)

    def camera(self, pose: Similarity, points: Floats, *, mirror: bool = False) -> Camera:
        """Aimed by (35, 3) points in the frame and unit that `pose` maps into."""
        axes = turned_axes(self.yaw, self.pitch) * (-1 if mirror else 1, 1, 1)
        centre = np.mean(points[_sided_rows(self.centred_on, mirror)], axis=0)
        return self.camera_at(centre, axes @ pose.rotation.T, pose.scale)

    def camera_at(self, centre: Floats, axes: Floats, face_size: float) -> Camera:
        return Camera(centre, axes, self.pixel_mm * face_size, self.size, self.reach_mm * face_size)


def _sided_rows(names: str, mirror: bool) -> list[int]:
    return [POINTS.index(mirrored(name) if mirror else name) for name in names.split()]


SEARCH = View("search", "se prn sl ex_l ex_r ch_l ch_r", "se sto al_l al_r", 0, 0, 5.5, size=32, reach_mm=90)
"""Finds a face that is rolled any way, turned up to 60 degrees, off centre, and up to 1.5 times off size."""
FACE = View("face", " ".join(POINTS), "se sto sl al_l al_r", 0, 0, 2.2, size=80, reach_mm=110)
REGIONS = (
    View("eye", "en_l ex_l ps_l pi_l", "en_l ex_l", 8, -5, 0.7),
    View("nose", "prn c sn al_l ac_l sbal_l nb_l", "prn sn al_l", 30, -28, 0.75),
    View("mouth", "ls cph_l sto sti li ch_l", "ch_l ch_l ls li", 15, -3, 0.8),
    View("brow", "g n se", "g se se", 0, 0, 1.0),
    View("chin", "sl pg gn", "sl gn", 0, -25, 1.1),
    View("ear", "t_l", "t_l", 75, 0, 1.1),
)
HEIGHT_VIEWS = (SEARCH, FACE, *REGIONS)
LIP_COLOURS = View("lip_colours", "ls cph_l sto li ch_l", "ch_l ch_l ls li", 3, 0, 0.8)
