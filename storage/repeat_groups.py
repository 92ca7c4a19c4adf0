"""The figures of one subject's repeats at one visit."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

import numpy as np
from sqlalchemy import Connection, Row

from nasion.core.arrays import Floats
from nasion.morphometrics.measurements import EIGHT_DISTANCES
from nasion.morphometrics.repeatability import shape_precision
from nasion.storage.stacks import Stack, load_stack

# Nobody keeps this still between two captures, so points this close in the scanner's frame are one scan.
_SAME_SCAN_MM = 0.03
# Two files that differ only in their extension may also have been decimated or stripped of their colour.
_SAME_NAME_MM = 1.0


@dataclass(frozen=True, eq=False)
class Group:
    """One method's sets, in the order of capture."""

    members: list[Row[Any]]
    stack: Stack

    def _differences(self) -> tuple[list[tuple[Row[Any], Row[Any]]], Floats]:
        """Each pair of members, and the (pairs, measurements) later values minus the earlier."""
        earlier, later = np.triu_indices(len(self.members), 1)
        both = [(self.members[a], self.members[b]) for a, b in zip(earlier, later, strict=True)]
        return both, self.stack.values[later] - self.stack.values[earlier]

    def mismatches(self, threshold_mm: float) -> dict[str, tuple[str, list[dict[str, Any]]]]:
        """For each pair that disagrees on any of the eight distances: the later capture, and how."""
        both, differences = self._differences()
        over = (np.abs(differences) > threshold_mm) & np.isin(self.stack.measurements, EIGHT_DISTANCES)
        found: dict[str, tuple[str, list[dict[str, Any]]]] = {}
        for pair, column in np.argwhere(over):
            first, second = both[pair]
            key = " ".join(map(str, sorted([first.id, second.id])))
            found.setdefault(key, (second.capture, []))[1].append(
                {
                    "measurement": self.stack.measurements[column],
                    "other": first.capture,
                    "difference_mm": round(float(differences[pair, column]), 4),
                }
            )
        return found

    def columns(self) -> dict[str, Any]:
        """For the `repeats` table."""
        sizes = np.abs(self._differences()[1])
        counts, sizes = np.isfinite(sizes).sum(axis=0), np.nan_to_num(sizes)
        pairs = np.maximum(counts, 1)
        # Within one group, the squared TEM is half the mean squared difference over pairs.
        table = [sizes.sum(axis=0) / pairs, np.sqrt((sizes**2).sum(axis=0) / (2 * pairs)), sizes.max(axis=0)]
        rows = zip(self.stack.measurements, counts.tolist(), np.round(table, 6).T.tolist(), strict=True)
        one = np.zeros(len(self.members), int)
        scatter = shape_precision(self.stack.landmarks, self.stack.points, one, one)[1]
        return self.stack.columns() | {
            "captures": [member.capture for member in self.members],
            "figures": {name: [count, *values] for name, count, values in rows if count},
            "scatter": {name: round(item.scatter_mm, 6) for name, item in scatter.items()},
        }


def find_groups(connection: Connection, members: list[Row[Any]]) -> dict[tuple[str, str], Group]:
    """By kind and method, from the sets of one subject's visit. A scan exported twice counts once."""
    by_method: dict[tuple[str, str], list[Row[Any]]] = defaultdict(list)
    for member in members:
        by_method[member.kind, member.method].append(member)
    candidates = {
        key: Group(rows, load_stack(connection, [row.id for row in rows]))
        for key, rows in by_method.items()
        if len(rows) > 1
    }
    twins = {pair for group in candidates.values() for pair in _twins(group)}
    groups = {}
    for key, group in candidates.items():
        ids = [member.capture for member in group.members]
        kept: list[int] = []
        for at, capture in enumerate(ids):
            if not any((ids[other], capture) in twins for other in kept):
                kept.append(at)
        if len(kept) > 1:
            groups[key] = Group([group.members[at] for at in kept], group.stack.take(kept))
    return groups


def _twins(group: Group) -> list[tuple[str, str]]:
    """Pairs on which a third of the landmarks coincide. Colour can move those of the eyes and lips."""
    found = []
    paths = [PurePath(member.path) for member in group.members]
    for later, points in enumerate(group.stack.points):
        distances = np.linalg.norm(group.stack.points[:later] - points, axis=2)
        shared = np.isfinite(distances).sum(axis=1)
        for earlier in np.flatnonzero(3 * (distances < _SAME_NAME_MM).sum(axis=1) > shared):
            one, other = paths[earlier], paths[later]
            same_name = one.stem == other.stem and one.suffix != other.suffix
            if same_name or 3 * (distances[earlier] < _SAME_SCAN_MM).sum() > shared[earlier]:
                found.append((group.members[earlier].capture, group.members[later].capture))
    return found
