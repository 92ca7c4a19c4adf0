"""Triangles for a bare point cloud, so that everything after it can treat it as a mesh."""

import numpy as np
from scipy.spatial import cKDTree

from nasion.core.arrays import Floats, Ints
from nasion.core.geometry import unit_vectors

_NEIGHBOURS = 14
_MOST_TRIANGLES = 8  # round one point; any more are found from their other corners
_MOST_POINTS = 250_000
_BATCH = 4000  # points at a time, which keeps the work in the processor's cache


def join_neighbours(points: Floats) -> Ints:
    """(m, 3) triangles that cover the surface through (n, 3) points.

    Each point gives the Delaunay triangles round it in its own tangent plane. They may overlap and wind
    either way, so they suit rays and distances but not topology. Gaps wider than a neighbourhood stay open:
    a hole in the scan must remain a hole.
    """
    chosen = _evenly_spread(points)
    if len(chosen) <= _NEIGHBOURS:
        return np.zeros((1, 3), np.int32)
    tree = cKDTree(points[chosen], balanced_tree=False)
    hubs = np.array_split(tree.indices, tree.n // _BATCH + 1)
    fans = np.concatenate([_fans(tree, batch) for batch in hubs] + [np.zeros((1, 3), int)])
    return np.asarray(chosen[fans[_distinct(np.sort(fans))]], np.int32)


def _distinct(rows: Floats | Ints) -> Ints:
    """The number of each (n, 3) row that differs from all before it, ascending."""
    words = np.ascontiguousarray(rows + 0.0, float).view(np.uint64)
    mixed = (words ^ (words >> 32)) * np.array(
        [0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0x165667B19E3779F9], "u8"
    )
    return np.sort(np.unique(np.add.reduce((mixed ^ (mixed >> 29)).T), return_index=True)[1])


def _evenly_spread(points: Floats) -> Ints:
    """Numbers of the points to join. Along a laser's stripe, all the neighbours would be on that stripe."""
    distinct = _distinct(points)
    if len(distinct) <= 40:
        return distinct
    sample = points[distinct[:: len(distinct) // 300 + 1]]
    distances, _ = cKDTree(points[distinct], balanced_tree=False).query(sample, [3, 41])
    second, fortieth = np.median(distances, axis=0)
    # On an even cloud the second neighbour is over a fifth as far as the fortieth.
    if second > 0.17 * fortieth and len(distinct) <= _MOST_POINTS:
        return distinct
    spacing = fortieth * np.sqrt(np.pi / 40 * max(1, len(distinct) / _MOST_POINTS))
    return distinct[_distinct(np.floor(points[distinct] / spacing))]


def _fans(tree: cKDTree, hubs: Ints) -> Ints:
    distances, near = (np.asarray(each)[:, 1:] for each in tree.query(tree.data[hubs], _NEIGHBOURS + 1))
    spokes = ((tree.data[near] - tree.data[hubs, None]) / distances[:, -1:, None]).astype(np.float32)
    # The two widest directions of the scatter, by power iteration: far quicker than eigenvectors.
    scatter, every = spokes.transpose(0, 2, 1) @ spokes, np.arange(len(hubs))
    first = unit_vectors(np.einsum("nde,ne->nd", scatter, spokes[:, -1]))
    x = np.einsum("nkd,nd->nk", spokes, first)
    second = spokes[every, (np.einsum("nkd,nkd->nk", spokes, spokes) - x * x).argmax(axis=1)]
    for _ in range(2):
        second = np.einsum(
            "nde,ne->nd", scatter, second - first * np.einsum("nd,nd->n", second, first)[:, None]
        )
    second = unit_vectors(second - first * np.einsum("nd,nd->n", second, first)[:, None])
    y = np.einsum("nkd,nd->nk", spokes, second)

    # From the nearest neighbour, walk round: the next corner is the one that sees the last spoke widest.
    triangles, corner = [], np.zeros(len(hubs), int)
    for _ in range(_MOST_TRIANGLES):
        last_x, last_y = x[every, corner, None], y[every, corner, None]
        turn = last_x * y - last_y * x
        cotangents = np.where(
            turn > 1e-4, (x * (x - last_x) + y * (y - last_y)) / np.maximum(turn, 1e-4), np.inf
        )
        following = cotangents.argmin(axis=1)
        circumradius = (
            np.hypot(last_x, last_y)[:, 0] * np.hypot(1, np.minimum(cotangents[every, following], 1e9)) / 2
        )
        triangles.append(
            np.column_stack([hubs, near[every, corner], near[every, following]])[circumradius < 0.9]
        )
        going = (following != 0) & (circumradius < 1e3)
        hubs, near, x, y, corner = (each[going] for each in (hubs, near, x, y, following))
        every = every[: len(hubs)]
    return np.concatenate(triangles)
