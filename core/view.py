"""A view: an image of the face, with the mapping between its pixels and the scan's surface."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from nasion.core.arrays import Floats, Mask
from nasion.core.geometry import unit_vectors
from nasion.core.surface import Hits

_FLATTEST = 1e-4  # the face's size over the camera's distance


@dataclass(frozen=True, eq=False)
class Pinhole:
    """A perspective camera. Places are columns and rows, whole numbers being pixels' centres."""

    matrix: Floats
    """(3, 4): takes (x, y, z, 1) to (column, row, 1) times the depth, which is positive in front."""

    @classmethod
    def looking(
        cls, target: Floats, axes: Floats, distance: float, pixel: float, size: tuple[int, int]
    ) -> Pinhole:
        """Aimed at a (3,) target, where a pixel is `pixel` wide. `axes` has rows right, up and backwards."""
        rotation = axes * [[1], [-1], [-1]]
        focal = distance / pixel
        lens = np.array([[focal, 0, (size[0] - 1) / 2], [0, focal, (size[1] - 1) / 2], [0, 0, 1]])
        return cls(lens @ np.column_stack([rotation, -rotation @ (target + distance * axes[2])]))

    @classmethod
    def fit(cls, points: Floats, places: Floats) -> Pinhole:
        """The camera that best takes (n, 3) points to (n, 2) places, by the direct linear transform."""
        (source, into_source), (target, into_target) = _normalised(points), _normalised(places)
        blank = np.zeros_like(source)
        system = np.block(
            [[source, blank, -target[:, :1] * source], [blank, source, -target[:, 1:2] * source]]
        )
        matrix = np.linalg.eigh(system.T @ system)[1][:, 0].reshape(3, 4)
        matrix = matrix / matrix[2, 3]
        # A parallel projection has its centre at infinity, or with noise far off on either side.
        # Put it at a great but finite distance in front.
        perspective = np.linalg.norm(matrix[2, :3])
        if perspective < _FLATTEST or (perspective < 50 * _FLATTEST and np.linalg.det(matrix[:, :3]) < 0):
            matrix[2, :3] = _FLATTEST * unit_vectors(np.cross(matrix[0, :3], matrix[1, :3]))
        return cls(np.linalg.solve(into_target, matrix @ into_source))

    @property
    def centre(self) -> Floats:
        """(3,): where the camera stands."""
        return -np.linalg.solve(self.matrix[:, :3], self.matrix[:, 3])

    def project(self, points: Floats) -> Floats:
        """(..., 3) points to (..., 2) places."""
        scaled = points @ self.matrix[:, :3].T + self.matrix[:, 3]
        return np.asarray(scaled[..., :2] / scaled[..., 2:])

    def directions(self, places: Floats) -> Floats:
        """(..., 3) unit vectors from the centre through (..., 2) places."""
        back = np.linalg.inv(self.matrix[:, :3])
        return unit_vectors(places @ back[:, :2].T + back[:, 2])

    def pixel_at(self, point: Floats) -> float:
        """The width of a pixel at a (3,) point, in the scan's unit."""
        rays = self.directions(self.project(point) + np.array([[0, 0], [1, 0], [0, 1]]))
        solid_angle = np.linalg.norm(np.cross(rays[1] - rays[0], rays[2] - rays[0]))
        return float(np.sqrt(solid_angle) * np.linalg.norm(point - self.centre))


def _normalised(points: Floats) -> tuple[Floats, Floats]:
    """(n, d + 1) homogeneous points of unit spread about the origin, and the matrix that made them so."""
    centre = points.mean(axis=0)
    spread = float(np.sqrt(((points - centre) ** 2).mean())) or 1.0
    matrix = np.diag([*np.full(len(centre), 1 / spread), 1.0])
    matrix[:-1, -1] = -centre / spread
    return np.column_stack([(points - centre) / spread, np.ones(len(points))]), matrix


@dataclass(frozen=True, eq=False, kw_only=True)
class View:
    """Sample it at the places that you need: nothing is decoded or computed for the rest of the image."""

    source: str
    """What gives the mapping: `range map`, `texture coordinates` or `rendering`."""
    size: tuple[int, int]
    """Width and height. A photograph may lie on its side, or be only one part of a joined image."""
    camera: Pinhole
    """Takes points to places. For a real lens it is a fit, good to a few pixels."""
    points_at: Callable[[Floats], Floats]
    """(..., 2) places to (..., 3) points in the scan's unit and frame; NaN where there is no surface."""
    colours_at: Callable[[Floats, float], Floats] | None
    """(..., 2) places, and the pixels between them, to (..., 3) RGB from 0 to 1 or NaN; None if bare."""

    def sees(self, points: Floats) -> Mask:
        """(...) whether each of the (..., 3) surface points is in the image and not hidden."""
        gap = np.linalg.norm(self.points_at(self.camera.project(points)) - points, axis=-1)
        known = points[np.isfinite(points).all(axis=-1)]
        # A fiftieth of the image's side is a few millimetres, in any unit.
        reach = self.camera.pixel_at(known.mean(axis=0)) * min(self.size) / 50 if len(known) else 0
        return np.asarray(gap < reach)


@dataclass(frozen=True, eq=False)
class ViewColours:
    """The appearance of a mesh that has photographs and range maps, but no texture coordinates."""

    views: Sequence[View]

    def colours_at(self, hits: Hits) -> Floats:
        colours, best = np.full(hits.points.shape, np.nan), np.zeros(hits.found.shape)
        for view in self.views:
            if view.colours_at is not None:
                facing = np.abs((unit_vectors(view.camera.centre - hits.points) * hits.normals).sum(axis=-1))
                better = view.sees(hits.points) & (facing > best)
                colours[better] = view.colours_at(view.camera.project(hits.points[better]), 2)
                best = np.where(better, facing, best)
        return colours
