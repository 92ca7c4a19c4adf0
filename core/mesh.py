"""Connectivity for meshes whose files do not give it."""

import numpy as np

from nasion.core.arrays import Floats, Ints

_MIXERS = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0xD6E8FEB86659FD93], np.uint64)


def weld(vertices: Floats, faces: Ints) -> tuple[Ints, Ints]:
    """Joins the (n, 3) vertices that lie at exactly the same place, as in STL files and along texture seams.

    Gives the (k,) numbers of the vertices kept, in order, and the (m, 3) faces renumbered to them.
    """
    # Sorting one hash of each vertex is several times quicker than sorting rows.
    bits = (np.asarray(vertices, np.float64) + 0.0).view(np.uint64)  # adding zero turns -0.0 into 0.0
    _, first, groups = np.unique((bits ^ bits >> 32) @ _MIXERS, return_index=True, return_inverse=True)
    twins = first[groups]
    if (bits[twins] != bits).any():
        _, first, groups = np.unique(bits, axis=0, return_index=True, return_inverse=True)
        twins = first[groups.ravel()]
    kept = twins == np.arange(len(twins))
    return np.flatnonzero(kept), (np.cumsum(kept, dtype=np.int32) - 1)[twins][faces]
