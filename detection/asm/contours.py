"""Dense contours: splines through named nodes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.interpolate import CubicSpline

from nasion.core.arrays import Floats, Ints
from nasion.core.geometry import unit_vectors

_SPACING_MM = 5.5


@dataclass(frozen=True, eq=False)
class Contours:
    """k points, of which the first n are the nodes themselves."""

    weights: Floats
    """(k, n): the points are this times the nodes, in any number of dimensions."""
    curves: Sequence[Ints]
    """The points along each curve, in order."""

    @classmethod
    def through(cls, curves: Sequence[Sequence[int]], nodes: Floats) -> Contours:
        """Each curve lists rows of the (n, d) average nodes, in mm. A node need not be on any curve."""
        rows, chains = list(np.eye(len(nodes))), []
        for curve in curves:
            lengths = np.linalg.norm(np.diff(nodes[list(curve)], axis=0), axis=1) + 0.1
            knots = np.append(0, lengths.cumsum())
            spline = CubicSpline(knots, np.eye(len(nodes))[list(curve)])
            chain = [curve[0]]
            for start, length, node in zip(knots, lengths, curve[1:], strict=False):
                between = np.linspace(start, start + length, max(round(length / _SPACING_MM), 1) + 1)[1:-1]
                chain += [*range(len(rows), len(rows) + len(between)), node]
                rows += list(spline(between))
            chains.append(np.array(chain))
        return cls(np.array(rows), chains)

    def directions(self, shape: Floats) -> Floats:
        """(k, 2, 2) unit rows across and along the contour, at each point of a (k, 2) shape."""
        along = np.tile([1.0, 0.0], (len(shape), 1))
        for curve in self.curves:
            along[curve] = unit_vectors(np.gradient(shape[curve], axis=0))
        return np.stack([along[:, ::-1] * (-1, 1), along], axis=1)
