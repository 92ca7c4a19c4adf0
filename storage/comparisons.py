"""Imported landmarks set beside each detector's, and each other observer's, on the same captures."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from sqlalchemy import Connection, select

from nasion.core.arrays import Floats, Ints
from nasion.storage.schema import captures, sets
from nasion.storage.sets import COMPARABLE_SETS
from nasion.storage.stacks import load_stack


@dataclass(frozen=True, eq=False)
class Comparison:
    kind: str
    method: str
    observer: str
    subjects: Ints
    """(n,) numbers; a capture without a subject stands for a person of its own."""
    values: dict[str, tuple[Floats, Floats]]
    """For each measurement, the observer's (n,) values and the method's."""
    distances: dict[str, Floats]
    """For each landmark, (n,) mm between the two placements; NaN where one is missing."""


def comparisons(
    connection: Connection, *, subject: str | None = None, capture: str | None = None
) -> Iterator[Comparison]:
    """Corrections are left out: they start from the detector's points, so they would flatter it."""
    imported = sets.alias()
    query = COMPARABLE_SETS.add_columns(captures.c.subject).where(
        captures.c.capture.in_(select(imported.c.capture).where(imported.c.kind == "imported")),
        sets.c.kind != "correction",
    )
    for name, value in (("subject", subject), ("capture", capture)):
        query = query.where(captures.c[name] == value) if value else query
    ids: dict[tuple[str, str], dict[str, int]] = defaultdict(dict)
    owners = {}
    for row in connection.execute(query.order_by(captures.c.number)):
        ids[row.kind, row.method][row.capture] = row.id
        owners[row.capture] = row.subject or row.capture
    methods = sorted(ids)  # Automatic ones come first.
    stacks = {key: load_stack(connection, list(ids[key].values())) for key in methods}
    for index, (kind, method) in enumerate(methods):
        for key in methods[index + 1 :]:
            shared = [name for name in ids[kind, method] if name in ids[key]]
            if key[0] != "imported" or not shared:
                continue
            ours, theirs = (stacks[side].take(_places(ids[side], shared)) for side in ((kind, method), key))
            values = dict(zip(theirs.measurements, theirs.values.T, strict=True))
            points = dict(zip(theirs.landmarks, theirs.points.swapaxes(0, 1), strict=True))
            yield Comparison(
                kind,
                method,
                key[1],
                np.unique([owners[name] for name in shared], return_inverse=True)[1],
                {
                    name: (values[name], own)
                    for name, own in zip(ours.measurements, ours.values.T, strict=True)
                    if name in values and np.isfinite(values[name] + own).any()
                },
                {
                    name: np.linalg.norm(points[name] - own, axis=1)
                    for name, own in zip(ours.landmarks, ours.points.swapaxes(0, 1), strict=True)
                    if name in points and np.isfinite(points[name] + own).any()
                },
            )


def _places(among: dict[str, int], wanted: list[str]) -> list[int]:
    places = {name: place for place, name in enumerate(among)}
    return [places[name] for name in wanted]
