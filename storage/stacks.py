"""Many landmark sets as arrays."""

from __future__ import annotations

import json
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from sqlalchemy import Connection, Row, select

from nasion.core.arrays import Floats, Ints
from nasion.storage.schema import repeats, sets

_NOWHERE = (math.nan, math.nan, math.nan, "extrapolated")


@dataclass(frozen=True, eq=False)
class Stack:
    measurements: list[str]
    values: Floats
    """(n, m); NaN where a set lacks the measurement."""
    landmarks: list[str]
    points: Floats
    """(n, k, 3) in mm along each scan's own axes; NaN where a set has no point fit to measure."""

    def take(self, places: Sequence[int]) -> Stack:
        return Stack(self.measurements, self.values[list(places)], self.landmarks, self.points[list(places)])

    def columns(self) -> dict[str, Any]:
        """For the `repeats` table."""
        return {
            "names": json.dumps([self.measurements, self.landmarks], separators=(",", ":")),
            "measurements": self.values.astype("<f8").tobytes(),
            "points": self.points.astype("<f8").tobytes(),
        }


def _union(lists: Iterable[Iterable[str]]) -> list[str]:
    return list(dict.fromkeys(name for names in lists for name in names))


def load_stack(connection: Connection, set_ids: Sequence[int]) -> Stack:
    found: dict[int, Row[Any]] = {}
    for start in range(0, len(set_ids), 10_000):
        wanted = sets.c.id.in_(set_ids[start : start + 10_000])
        query = select(sets.c.id, sets.c.measurements, sets.c.landmarks).where(wanted)
        found |= {row.id: row for row in connection.execute(query)}
    rows = [found[set_id] for set_id in set_ids]
    measurements, landmarks = _union(row.measurements for row in rows), _union(row.landmarks for row in rows)
    values = [[row.measurements.get(name, math.nan) for name in measurements] for row in rows]
    placed = (row.landmarks.get(name, _NOWHERE) for row in rows for name in landmarks)
    points = np.array([(_NOWHERE if point[3] == "extrapolated" else point)[:3] for point in placed])
    return Stack(measurements, np.array(values, float), landmarks, points.reshape(len(rows), -1, 3))


def load_repeats(
    connection: Connection, kind: str, method: str, subject: str | None = None
) -> tuple[Stack, Ints, Ints]:
    """All of a method's repeats, with the (n,) numbers of each set's group and of its subject."""
    query = select(repeats.c.subject, repeats.c.names, repeats.c.measurements, repeats.c.points)
    query = query.where(repeats.c.kind == kind, repeats.c.method == method)
    people: dict[str, int] = {}
    # Groups with the same names, as most have, are unpacked in one step.
    alike: dict[str, tuple[bytearray, bytearray, list[int], list[int]]] = defaultdict(
        lambda: (bytearray(), bytearray(), [], [])
    )
    for row in connection.execute(query.where(repeats.c.subject == subject) if subject else query):
        values, points, lengths, owners = alike[row.names]
        values += row.measurements
        points += row.points
        lengths.append(len(row.points))
        owners.append(people.setdefault(row.subject, len(people)))
    names = {key: json.loads(key) for key in alike}
    measurements, landmarks = (_union(both[part] for both in names.values()) for part in (0, 1))
    sizes = [length // (24 * len(names[key][1])) for key, parts in alike.items() for length in parts[2]]
    subjects = np.repeat([owner for parts in alike.values() for owner in parts[3]], sizes).astype(int)
    stack = Stack(
        measurements,
        np.full((len(subjects), len(measurements)), np.nan),
        landmarks,
        np.full((len(subjects), len(landmarks), 3), np.nan),
    )
    start = 0
    for key, (own_measurements, own_landmarks) in names.items():
        values, points, _, _ = alike.pop(key)
        block = np.frombuffer(points, "<f8").reshape(-1, len(own_landmarks), 3)
        rows = slice(start, start + len(block))
        stack.points[rows, [landmarks.index(name) for name in own_landmarks]] = block
        places = [measurements.index(name) for name in own_measurements]
        stack.values[rows, places] = np.frombuffer(values, "<f8").reshape(len(block), len(places))
        start = rows.stop
    return stack, np.arange(len(sizes)).repeat(sizes), subjects
