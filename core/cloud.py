"""Triangles for a bare point cloud, so that everything after it can treat it as a mesh."""

import numpy as np
from scipy.spatial import cKDTree

from nasion.core.arrays import Floats, Ints
from nasion.core.geometry import unit_vectors

_NEIGHBOURS = 12
_WIDEST_ANGLE = np.radians(150)  # a wider gap between neighbours is the cloud's edge
_BATCH = 50_000  # points at a time, to bound memory


def join_neighbours(points: Floats) -> Ints:
    """(m, 3) triangles that cover the surface through (n, 3) points.

    Each point is the hub of a fan over its neighbours, taken in order round its tangent plane. Fans overlap
    and wind either way, so they suit rays and distances but not topology. Gaps wider than a neighbourhood
    stay open: a hole in the scan must remain a hole.
    """
    # Each point once: STL corners and split seams would otherwise be their own neighbours.
    _, distinct = np.unique(np.ascontiguousarray(points).view(f"V{3 * points.itemsize}"), return_index=True)
    if len(distinct) <= _NEIGHBOURS:
        return np.zeros((1, 3), np.int32)
    distinct.sort()
    tree = cKDTree(points[distinct])
    hubs = np.array_split(np.arange(tree.n), tree.n // _BATCH + 1)
    return np.asarray(distinct[np.concatenate([_fans(tree, batch) for batch in hubs])], np.int32)


def _fans(tree: cKDTree, hubs: Ints) -> Ints:
    distances, near = (np.asarray(a)[:, 1:] for a in tree.query(tree.data[hubs], _NEIGHBOURS + 1))
    spokes = tree.data[near] - tree.data[hubs, None]
    first = unit_vectors(spokes[:, -1])
    # Summing the normals of the triangles on the longest spoke is much quicker than an eigenvector.
    normals = np.cross(first[:, None], spokes)
    largest = normals[np.arange(len(hubs)), np.einsum("nkd,nkd->nk", normals, normals).argmax(axis=1)]
    sides = np.sign(np.einsum("nkd,nd->nk", normals, largest))
    second = unit_vectors(np.cross(np.einsum("nk,nkd->nd", sides, normals), first))
    angles = np.arctan2(np.einsum("nkd,nd->nk", spokes, second), np.einsum("nkd,nd->nk", spokes, first))

    # Keep a neighbour unless a nearer one lies in its way (inside the sphere on the spoke).
    overlap = spokes @ spokes.transpose(0, 2, 1)
    kept = ~(overlap > 1.1 * distances[:, None, :] ** 2).any(axis=2)
    order = np.where(kept, angles, np.inf).argsort(axis=1)
    angles, near = np.take_along_axis(angles, order, 1), np.take_along_axis(near, order, 1)
    counts, places = kept.sum(axis=1, keepdims=True), np.arange(_NEIGHBOURS)
    following = (places + 1) % counts
    gaps = (np.take_along_axis(angles, following, 1) - angles) % (2 * np.pi)
    corners = np.broadcast_arrays(hubs[:, None], near, np.take_along_axis(near, following, 1))
    fans = np.sort(np.stack(corners, axis=-1)[(places < counts) & (counts > 1) & (gaps < _WIDEST_ANGLE)])
    return np.unique(fans.view(f"V{3 * fans.itemsize}")).view(fans.dtype).reshape(-1, 3)
