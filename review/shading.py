"""Normals and curvature for display."""

from typing import Any

import numpy as np
from scipy.sparse import csr_array

from nasion.core.arrays import Floats, Ints
from nasion.core.geometry import area_vectors, unit_vectors


def normals_and_curvature(vertices: Floats, faces: Ints) -> tuple[Floats, Floats]:
    """(n, 3) outward unit normals, and (n,) mean curvature from -1 (a crease) to 1 (a ridge)."""
    starts = np.arange(0, faces.size + 1, 3)
    corners: Any = csr_array(
        (np.ones(faces.size, np.float32), faces.ravel(), starts), (len(faces), len(vertices))
    )
    around = corners.T.tocsr()
    counts = np.maximum(np.diff(around.indptr), 1).astype(np.float32)
    offsets = (vertices - vertices.mean(axis=0)).astype(np.float32)
    areas, middles = area_vectors(offsets, faces), corners @ offsets / 3
    sizes = np.linalg.norm(areas, axis=1)
    sums = around @ areas
    if np.linalg.norm(sums, axis=1).sum() < 2.4 * sizes.sum():
        # Triangles wound either way, as in a point cloud, cancel. Each vertex follows its first one.
        first = areas[around.indices[np.minimum(around.indptr[:-1], faces.size - 1)]]
        sums = np.einsum("nij,nj->ni", (around @ _outer(areas)).reshape(-1, 3, 3), first / sizes.mean() ** 2)
        sums *= np.where(_dot(sums, offsets) < 0, -1, 1)[:, None]
    elif _dot(areas, middles).sum() < 0:
        sums = -sums
    normals = unit_vectors(sums)

    # How fast the normal turns across each triangle, averaged over a few millimetres of any size of mesh.
    turning = corners @ _dot(normals, offsets) - _dot(corners @ normals, middles)
    spread = corners @ _dot(offsets, offsets) - 3 * _dot(middles, middles)
    both = np.column_stack([turning, spread])
    for _ in range(1 + min(len(vertices) // 40_000, 8)):
        both = corners @ (around @ both / counts[:, None]) / 3
    turning, spread = (around @ both).T
    curvature = turning / np.maximum(spread, np.float32(1e-30))
    return normals, np.tanh(curvature / (np.quantile(np.abs(curvature[::7]), 0.9) or 1))


def _dot(first: Floats, second: Floats) -> Floats:
    return np.asarray(np.einsum("nd,nd->n", first, second))


def _outer(vectors: Floats) -> Floats:
    return (vectors[:, :, None] * vectors[:, None]).reshape(-1, 9)
