"""Rays and nearest points on a mesh or point cloud."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from nasion.core.arrays import Floats, Ints, Mask
from nasion.core.camera import Camera
from nasion.core.native import open3d


@dataclass(frozen=True, eq=False)
class Hits:
    """Places on a surface, in any leading shape. Values mean nothing where `found` is false."""

    found: Mask
    points: Floats
    """(..., 3) in the surface's unit and frame; NaN where nothing was found."""
    triangles: Ints
    """(...) face numbers."""
    corners: Ints
    """(..., 3) vertex numbers of those faces."""
    weights: Floats
    """(..., 3) barycentric weights of the corners."""
    normals: Floats
    """(..., 3) unit normals of those faces, on the side that the winding gives."""


class Surface:
    """(n, 3) vertices with (m, 3) faces; with no faces, neighbouring points are joined into triangles."""

    def __init__(self, vertices: Floats, faces: Ints) -> None:
        if not len(faces):
            from nasion.core.cloud import join_neighbours  # SciPy is slow to import, and meshes need none

            faces = join_neighbours(vertices)
        self.vertices = vertices
        self.faces = faces
        # Open3D works in float32, which would round a scan that lies far from the origin.
        self._origin = np.median(vertices[:: len(vertices) // 1000 + 1], axis=0)
        self._scene = open3d().t.geometry.RaycastingScene()
        self._scene.add_triangles(_tensor(vertices - self._origin), _tensor(faces, np.uint32))

    def heights(self, cameras: Sequence[Camera], trim: int = 0) -> Floats:
        """(k, size, size) float32 height towards each camera, in its pixels; NaN where it sees nothing.

        `trim` leaves out that many columns at each side.
        """
        rays = np.stack([camera.rays(self._origin)[:, trim : camera.size - trim] for camera in cameras])
        reach, pixel = np.array([(c.reach, c.pixel) for c in cameras], np.float32).T[:, :, None, None]
        distance = self._scene.cast_rays(_tensor(rays))["t_hit"].numpy()
        return np.where(distance <= 2 * reach, (reach - distance) / pixel, np.float32(np.nan))

    def look(self, camera: Camera) -> Hits:
        """(size, size) places that the camera sees."""
        answer = self._scene.cast_rays(_tensor(camera.rays(self._origin)))
        return self._hits(answer, answer["t_hit"].numpy() <= 2 * camera.reach)

    def cast(self, starts: Floats, directions: Floats) -> Hits:
        """Where rays from (n, ..., 3) starts, along directions of that shape or (3,), meet the surface."""
        rays = np.concatenate(np.broadcast_arrays(starts - self._origin, directions), axis=-1)
        answer = self._scene.cast_rays(_tensor(rays))
        return self._hits(answer, np.isfinite(answer["t_hit"].numpy()))

    def nearest(self, points: Floats) -> Hits:
        """The closest place to each of the (..., 3) points."""
        answer = self._scene.compute_closest_points(_tensor(points - self._origin))
        return self._hits(answer, answer["primitive_ids"].numpy() < len(self.faces))

    def _hits(self, answer: dict[str, Any], found: Mask) -> Hits:
        triangles = np.where(found, answer["primitive_ids"].numpy(), 0)
        corners = self.faces[triangles]
        uv = answer["primitive_uvs"].numpy().astype(float)
        weights = np.concatenate([1 - uv.sum(axis=-1, keepdims=True), uv], axis=-1)
        points = np.einsum("...k,...kd->...d", weights, self.vertices[corners])
        points[~found] = np.nan
        normals = answer["primitive_normals"].numpy().copy()  # a view would keep Open3D's tensor alive
        return Hits(found, points, triangles, corners, weights, normals)


def _tensor(array: Floats | Ints, dtype: type = np.float32) -> Any:
    return open3d().core.Tensor.from_numpy(np.ascontiguousarray(array, dtype))
