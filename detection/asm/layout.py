"""The nodes that a model's contours pass through, and how sparse landmarks give them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.interpolate import RBFInterpolator

from nasion.core.arrays import Floats, Ints
from nasion.core.landmarks import mirrored
from nasion.detection.asm.contours import Contours
from nasion.detection.average_face import average_face

PAPER_LANDMARKS = ("en_l", "en_r", "ex_l", "ex_r", "prn", "sn", "nb_l", "nb_r", "ls", "ch_l", "ch_r")

CURVES = (
    "g se prn c sn",
    "en_l ps_l ex_l",
    "en_l pi_l ex_l",
    "ac_l al_l sbal_l nb_l sn",
    "ch_r cph_r ls cph_l ch_l",
    "ch_r sto ch_l",
    "ch_r li ch_l",
    "sl",
)
"""Through the catalogue's landmarks. A curve on the left stands for its twin too."""

_IN_FRAME_MM = ((-58, -72, 55), (58, 60, 150))
_TWINS_MM = 4.0


@dataclass(frozen=True, eq=False)
class Layout:
    names: Sequence[str]
    """The n nodes."""
    average: Floats
    """(n, 3) mm in the head frame."""
    curves: Sequence[str]

    @cached_property
    def twins(self) -> Ints:
        """(n,) the row of each node's mirror image."""
        return _twins(self.names, self.average)

    @cached_property
    def symmetric(self) -> Floats:
        """(n, 3) the average, made the same on both sides."""
        return (self.average + self.average[self.twins] * (-1, 1, 1)) / 2

    @cached_property
    def contours(self) -> Contours:
        curves = [[self.names.index(name) for name in curve] for curve in both_sides(self.curves)]
        return Contours.through([curve for curve in curves if len(curve) > 1], self.symmetric)

    def as_shown(self, nodes: Floats, *, mirror: bool) -> Floats:
        """(n, d) nodes as the model knows them: in a mirror, left and right change names."""
        return nodes[self.twins] if mirror else nodes


def both_sides(curves: Sequence[str]) -> list[list[str]]:
    """Each curve's nodes, then those of the curves that mirror them."""
    listed = [curve.split() for curve in curves]
    twins = [[mirrored(name) for name in curve] for curve in listed]
    return listed + [twin for twin, curve in zip(twins, listed, strict=True) if set(twin) != set(curve)]


def node_names(curves: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(name for curve in both_sides(curves) for name in curve))


def sparse_layout(names: Sequence[str], shapes: Floats) -> tuple[Layout, Floats]:
    """Contours for (s, m, 3) landmarks in the head frame, and the (s, n, 3) nodes of each of those faces.

    A node that was not labelled follows the labelled ones, as the average face is warped to fit them.
    """
    catalogue, mean = average_face(), shapes.mean(axis=0)
    wanted = [*node_names(CURVES), *(mirrored(name) for name in names if name in catalogue)]
    added = [name for name in dict.fromkeys(wanted) if name not in names]
    places = np.reshape([catalogue[name] for name in added], (-1, 3))
    usual = np.array([catalogue.get(name, place) for name, place in zip(names, mean, strict=True)])
    warp = RBFInterpolator(usual, (shapes - usual).swapaxes(0, 1), kernel="linear", smoothing=0.1)
    nodes = np.concatenate([shapes, places + warp(places).swapaxes(0, 1)], axis=1)

    every, average = [*names, *added], nodes.mean(axis=0)
    twins, (low, high) = _twins(every, average), _IN_FRAME_MM
    inside = ((average > low) & (average < high)).all(axis=1)
    usable = (twins >= 0) & (twins[twins] == np.arange(len(every))) & inside & inside[twins]
    kept = [row for row, name in enumerate(every) if usable[row] or name in node_names(CURVES)]
    return Layout([every[row] for row in kept], average[kept], CURVES), nodes[:, kept]


def _twins(names: Sequence[str], average: Floats) -> Ints:
    """(n,) by name, or by place where a name does not tell its side; -1 where there is no twin."""
    gaps = np.linalg.norm(average[:, None] * (-1, 1, 1) - average, axis=2)
    twins = np.where(gaps.min(axis=1) < _TWINS_MM, gaps.argmin(axis=1), -1)
    for row, name in enumerate(names):
        if mirrored(name) in names and (
            mirrored(name) != name or name in average_face() or gaps[row, row] < 2
        ):
            twins[row] = names.index(mirrored(name))
    return twins
