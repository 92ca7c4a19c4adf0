"""The working image: a view cut to the face, upright and at a fixed scale, however the camera was held."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from nasion.core.arrays import Floats
from nasion.core.geometry import Similarity, unit_vectors
from nasion.core.rendering import paired_views
from nasion.core.scan import Scan
from nasion.core.view import Pinhole, View

SIZE = 224
PIXEL_MM = 0.65
"""On the average adult. Images scale with the face."""
CENTRE = np.array([0.0, -3.0, 92.0])
"""The middle of the face in the head frame, in mm."""
_DEEPEST_MM = 75.0  # anything further behind the centre was seen through a hole or past the cheek


@dataclass(frozen=True, eq=False)
class Frame:
    """Its pixels are (column, row), and its points are in the scan's unit and frame."""

    view: View
    pose: Similarity
    """From the head frame, in mm of the average face."""
    mirror: bool
    """A view from the subject's right is mirrored, so that one model serves both sides."""
    size: int = SIZE
    pixel_mm: float = PIXEL_MM

    @cached_property
    def camera(self) -> Pinhole:
        """It stands where the view's camera does."""
        centre = self.pose(CENTRE)
        line = self.view.camera.centre - centre
        back = unit_vectors(line)
        right = unit_vectors(np.cross(self.pose.rotation[:, 1], back))
        axes = np.array([-right if self.mirror else right, np.cross(back, right), back])
        pixel = self.pixel_mm * self.pose.scale
        return Pinhole.looking(centre, axes, float(np.linalg.norm(line)), pixel, (self.size, self.size))

    @cached_property
    def points(self) -> Floats:
        """(size, size, 3) the surface at every pixel; NaN where there is none."""
        return self.points_at(self._grid)

    def points_at(self, pixels: Floats) -> Floats:
        """(..., 3) the surface at (..., 2) pixels; NaN where there is none."""
        points = self.view.points_at(self._in_view(pixels))
        centre = self.pose(CENTRE)
        depth = (points - centre) @ unit_vectors(centre - self.camera.centre)
        return np.where((depth < _DEEPEST_MM * self.pose.scale)[..., None], points, np.nan)

    def colours(self) -> Floats | None:
        """(size, size, 3) RGB from 0 to 1 or NaN; None if the view has no colour."""
        if self.view.colours_at is None:
            return None
        step = self.pixel_mm * self.pose.scale / self.view.camera.pixel_at(self.pose(CENTRE))
        return self.view.colours_at(self._in_view(self._grid), step)

    @property
    def _grid(self) -> Floats:
        return np.stack(np.meshgrid(*np.tile(np.arange(float(self.size)), (2, 1))), axis=-1)

    def _in_view(self, pixels: Floats) -> Floats:
        distance = np.linalg.norm(self.camera.centre - self.pose(CENTRE))
        return self.view.camera.project(self.camera.centre + distance * self.camera.directions(pixels))


def paired_frames(scan: Scan, pose: Similarity) -> tuple[Frame, Frame]:
    """From the subject's right and left."""
    right, left = paired_views(scan, pose(CENTRE), pose.rotation.T, 1 / pose.scale)
    return Frame(right, pose, mirror=True), Frame(left, pose, mirror=False)
