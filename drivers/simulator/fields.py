"""Smooth functions of position, from which the simulator builds irregular things."""

import numpy as np
from scipy.ndimage import map_coordinates
from scipy.spatial.transform import Rotation

from nasion.core.arrays import Floats


def lumps(points: Floats, width: float, rng: np.random.Generator) -> Floats:
    """(n,) noise of about unit spread at (n, 3) points, alike over `width` (in their unit)."""
    cells = points @ Rotation.random(rng=rng).as_matrix() / width
    cells += np.sin(2 * np.pi * cells) / (-2 * np.pi)  # eases each cell's ends, which hides the lattice
    return 1.6 * map_coordinates(rng.standard_normal((24, 24, 24)), cells.T % 23, order=1)


def bump(points: Floats, centre: Floats, spread: float | Floats) -> Floats:
    """(n,) Gaussian of height one about a (3,) centre, with one spread or one for each axis."""
    scaled = (points - centre) / spread
    return np.asarray(np.exp(-np.einsum("nd,nd->n", scaled, scaled) / 2))


def ramp(values: Floats) -> Floats:
    """A smooth rise from 0 at zero to 1 at one."""
    inside = np.clip(values, 0, 1)
    return inside * inside * (3 - 2 * inside)
