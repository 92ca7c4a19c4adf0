"""Geometry on plain arrays."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from nasion.core.arrays import Floats, Ints


@dataclass(frozen=True, eq=False)
class Similarity:
    """x -> scale * rotation @ x + translation. It never mirrors, which would swap left and right."""

    rotation: Floats
    """(d, d), where d is 2 or 3."""
    translation: Floats
    """(d,), in the target's unit."""
    scale: float = 1.0

    def __call__(self, points: Floats) -> Floats:
        """(..., d) in the source frame to (..., d) in the target frame."""
        return self.scale * (points @ self.rotation.T) + self.translation

    def inverse(self) -> Similarity:
        return Similarity(self.rotation.T, -(self.translation @ self.rotation) / self.scale, 1 / self.scale)


def fit_similarity(
    source: Floats, target: Floats, *, weights: Floats | None = None, scaling: bool
) -> Similarity:
    """The least-squares map of (k, d) source points onto (k, d) target points, with (k,) weights."""
    share = np.full(len(source), 1 / len(source)) if weights is None else weights / weights.sum()
    source_centre, target_centre = share @ source, share @ target
    centred = source - source_centre
    left, strengths, right = np.linalg.svd((target - target_centre).T @ (share[:, None] * centred))
    signs = np.append(np.ones(len(strengths) - 1), np.sign(np.linalg.det(left @ right)))
    rotation = (left * signs) @ right
    scale = float(strengths @ signs / (share @ (centred**2).sum(axis=1))) if scaling else 1.0
    return Similarity(rotation, target_centre - scale * rotation @ source_centre, scale)


def unit_vectors(vectors: Floats) -> Floats:
    """(..., d) scaled to length one; a zero vector stays zero."""
    lengths = np.sqrt(np.einsum("...d,...d->...", vectors, vectors))[..., None]
    return np.asarray(vectors / np.where(lengths > 0, lengths, 1))


def area_vectors(vertices: Floats, faces: Ints) -> Floats:
    """(m, 3): each triangle's normal, by the right-hand rule, times its area."""
    first = vertices[faces[:, 0]]
    return np.cross(vertices[faces[:, 1]] - first, vertices[faces[:, 2]] - first) / 2


def sum_by_group(values: Floats, groups: Ints, count: int) -> Floats:
    """(count, d) sums of the (n, d) rows that share each of the (n,) group numbers."""
    return np.stack([np.bincount(groups, column, count) for column in values.T], axis=1).astype(float)


def vertex_normals(vertices: Floats, faces: Ints) -> Floats:
    """(n, 3) area-weighted unit normals, on the side that the winding gives."""
    areas = np.repeat(area_vectors(vertices, faces), 3, axis=0)
    return unit_vectors(sum_by_group(areas, faces.ravel(), len(vertices)))


def drop_unused_vertices(faces: Ints, count: int) -> tuple[Ints, Ints]:
    """Of `count` vertices, the (k,) numbers of those in use, and the (m, 3) faces renumbered to them."""
    used = np.zeros(count, bool)
    used[faces] = True
    return np.flatnonzero(used), (np.cumsum(used, dtype=np.int32) - 1)[faces]


def voxel_groups(points: Floats, size: float) -> tuple[Ints, int]:
    """Which occupied cube of side `size` holds each of the (n, 3) points: (n,) numbers, and their count."""
    cells = ((points - points.min(axis=0)) / size).astype(np.int64)
    keys, groups = np.unique(np.ravel_multi_index(tuple(cells.T), cells.max(axis=0) + 1), return_inverse=True)
    return groups, len(keys)


def grid_faces(rows: int, columns: int) -> Ints:
    """(m, 3) triangles over an image's pixels, numbered row by row, wound anticlockwise to its viewer."""
    corners = np.arange(rows * columns, dtype=np.int32).reshape(rows, columns)[:-1, :-1].reshape(-1, 1, 1)
    return (corners + np.array([[0, columns, 1], [1, columns, columns + 1]], np.int32)).reshape(-1, 3)
