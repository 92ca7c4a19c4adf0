"""One Catmull-Clark step as a matrix, so that it is worked out once for every head of a model."""

import numpy as np
from scipy import sparse

from nasion.core.arrays import Ints


def catmull_clark(quads: Ints, count: int) -> tuple[sparse.csr_array, Ints]:
    """For (m, 4) quads on `count` vertices: the matrix giving the new vertices, and the (4m, 4) new quads."""
    sides = np.sort(np.stack([quads, np.roll(quads, -1, axis=1)], axis=-1).reshape(-1, 2))
    edges, edge_of = np.unique(sides, axis=0, return_inverse=True)
    edge_of = edge_of.reshape(-1, 4)
    face_corners, face_edges = _incidence(quads, count), _incidence(edge_of, len(edges))
    edge_ends = _incidence(edges, count)
    centres, middles = _mean(face_corners), _mean(edge_ends)
    edge_points = (middles + _mean(face_edges.T) @ centres) / 2
    around = _mean(face_corners.T) @ centres + 2 * _mean(edge_ends.T) @ middles
    valence = edge_ends.sum(axis=0)
    vertex_points = sparse.diags_array(1 / valence) @ around + sparse.diags_array(1 - 3 / valence)
    centre_of = np.repeat(np.arange(len(quads))[:, None], 4, axis=1) + count + len(edges)
    finer = np.stack([quads, edge_of + count, centre_of, np.roll(edge_of, 1, axis=1) + count], axis=-1)
    return sparse.csr_array(sparse.vstack([vertex_points, edge_points, centres])), finer.reshape(-1, 4)


def _incidence(members: Ints, count: int) -> sparse.csr_array:
    starts = np.arange(len(members) + 1) * members.shape[1]
    return sparse.csr_array((np.ones(members.size), members.ravel(), starts), shape=(len(members), count))


def _mean(incidence: sparse.csr_array | sparse.csc_array) -> sparse.csr_array:
    return sparse.csr_array(sparse.diags_array(1 / incidence.sum(axis=1)) @ incidence)
