"""Where a node of a scene puts its mesh."""

import numpy as np

from nasion.core.arrays import Floats


def placement(translation: Floats, quaternion: Floats, scale: Floats) -> Floats:
    """The (4, 4) matrix that scales by (3,) factors, turns by (x, y, z, w), and then moves."""
    x, y, z, w = quaternion / (np.linalg.norm(quaternion) or 1)
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    matrix = np.eye(4)
    matrix[:3, :3] = (np.eye(3) + 2 * w * cross + 2 * cross @ cross) * scale
    matrix[:3, 3] = translation
    return matrix


def moved(points: Floats, matrix: Floats) -> Floats:
    """(n, 3) points through a (4, 4) matrix."""
    return np.asarray(points @ matrix[:3, :3].T + matrix[:3, 3])
