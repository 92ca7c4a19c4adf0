"""Evenly spaced points with outward normals, which make a coarse mesh, a dense one and a cloud alike."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components, minimum_spanning_tree
from scipy.spatial import cKDTree

from nasion.core.arrays import Floats, Ints, batches
from nasion.core.geometry import area_vectors, sum_by_group, unit_vectors, voxel_groups
from nasion.core.surface import Surface

_DARTS_PER_SQUARE = 6  # points thrown on each square of the spacing, before they are merged
_NEIGHBOURHOOD = 1.9  # the radius that a normal is fitted over, in spacings
_HUGE = 300  # times the area of a large triangle of the same scan
_PLASTIC = np.array([0.7548776662466927, 0.5698402909980532])  # its multiples fill a square evenly


@dataclass(frozen=True, eq=False)
class Samples:
    points: Floats
    """(n, 3) in working millimetres along the scan's axes."""
    normals: Floats
    """(n, 3) unit vectors, on the side where the surface is mostly convex."""
    weights: Floats
    """(n,) in proportion to the area that each stands for."""


def triangle_areas(surface: Surface) -> Floats:
    """(m,) in the surface's unit; zero for the huge triangles of a stray vertex or a backdrop."""
    areas = np.concatenate(
        [np.linalg.norm(area_vectors(surface.vertices, faces), axis=1) for faces in batches(surface.faces)]
    )
    return np.where(areas > _HUGE * np.quantile(areas[:: len(areas) // 5000 + 1], 0.95), 0.0, areas)


def sample_surface(surface: Surface, areas: Floats, mm_per_unit: float, spacing_mm: float) -> Samples:
    """`areas` are the surface's `triangle_areas`, in its own unit."""
    total = areas.cumsum() * (_DARTS_PER_SQUARE * (mm_per_unit / spacing_mm) ** 2)
    numbers = np.arange(max(int(total[-1]), 1))
    first, second, third = surface.faces.take(np.searchsorted(total, numbers), axis=0).T
    shares = np.modf(_PLASTIC[:, None] * numbers)[0]
    u, v = np.where(shares[0] + shares[1] > 1, 1 - shares, shares)
    # Built an axis at a time, since NumPy is slow along rows of three.
    darts = np.array([(1 - u - v) * x[first] + u * x[second] + v * x[third] for x in surface.vertices.T]).T
    darts *= mm_per_unit
    groups, count = voxel_groups(darts, spacing_mm)
    points = sum_by_group(darts, groups, count) / np.bincount(groups)[:, None]

    # Winding may be absent or mixed, so normals come from the points alone.
    pairs = cKDTree(points, balanced_tree=False).query_pairs(
        _NEIGHBOURHOOD * spacing_mm, output_type="ndarray"
    )
    spokes = points.take(pairs[:, 1], axis=0) - points.take(pairs[:, 0], axis=0)
    closeness = np.exp(-np.einsum("nd,nd->n", spokes, spokes) / (2 * spacing_mm**2))
    near = coo_array((closeness, tuple(pairs.T)), shape=(count, count))
    centred = points - points.mean(axis=0)
    powers = np.column_stack(
        [np.ones(count), centred, (centred[:, :, None] * centred[:, None]).reshape(-1, 9)]
    )
    sums = powers + near @ powers + near.T @ powers
    means = sums[:, 1:4] / sums[:, :1]
    spread = (sums[:, 4:] / sums[:, :1]).reshape(-1, 3, 3) - means[:, :, None] * means[:, None]
    normals = _thinnest_directions(spread)
    return Samples(points, _turned_outwards(centred, normals, pairs, unit_vectors(spokes)), 1 / sums[:, 0])


def _thinnest_directions(spread: Floats) -> Floats:
    """(n, 3) least eigenvectors of (n, 3, 3) covariances, by powers of the adjugate: quicker than LAPACK."""
    adjugate = np.cross(spread[:, [1, 2, 0]], spread[:, [2, 0, 1]])
    directions = adjugate[np.arange(len(spread)), np.einsum("nii->ni", adjugate).argmax(axis=1)]
    for _ in range(3):
        directions = np.einsum("nij,nj->ni", adjugate, directions)
    return unit_vectors(directions)


def _turned_outwards(points: Floats, normals: Floats, pairs: Ints, directions: Floats) -> Floats:
    """Neighbours agree along the smoothest paths; then each connected piece faces away from the centre."""
    count = len(points)
    first, second = normals.take(pairs.T, axis=0)
    slopes = np.einsum("nd,nd->n", first, directions), np.einsum("nd,nd->n", second, directions)
    doubt = 2 - np.abs(np.einsum("nd,nd->n", first, second)) + np.abs(slopes[0]) + np.abs(slopes[1])
    tree = minimum_spanning_tree(coo_array((doubt, tuple(pairs.T)), shape=(count, count))).tocoo()
    # Node i is a point's normal as it stands and node count + i its opposite: each piece appears twice.
    opposed = count * (np.einsum("nd,nd->n", normals[tree.row], normals[tree.col]) < 0)
    ends = np.append(tree.row, tree.row + count), np.append(tree.col + opposed, tree.col + count - opposed)
    _, pieces = connected_components(
        coo_array((np.ones(2 * len(opposed)), ends), shape=(2 * count, 2 * count)), directed=False
    )
    outwardness = np.einsum("nd,nd->n", normals, unit_vectors(points))
    votes = np.bincount(pieces, np.append(outwardness, -outwardness))
    return np.where(votes[pieces[:count], None] < 0, -normals, normals)
