"""Landmark sets as rows, and rows as Results."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, TypeAlias

from sqlalchemy import Connection, Row, select

from nasion.core.errors import NasionError
from nasion.core.result import Detection, Landmark, Result
from nasion.storage.schema import captures, sets

Kind: TypeAlias = Literal["automatic", "correction", "imported"]

_OF_CAPTURE = ("path", "driver", "subject", "visit", "captured_at", "day", "current_set")
_COLUMNS = select(sets, *(captures.c[name] for name in _OF_CAPTURE))
EVERY_SET = _COLUMNS.select_from(captures.join(sets, sets.c.capture == captures.c.capture))
CURRENT_SETS = _COLUMNS.select_from(captures.join(sets, sets.c.id == captures.c.current_set))

# What statistics compare: each method's latest set, if accepted, unless a reviewer turned the capture down.
_current = sets.alias("current")
COMPARABLE_SETS = (
    select(sets.c.id, sets.c.capture, sets.c.kind, sets.c.method)
    .select_from(captures.join(sets, sets.c.capture == captures.c.capture))
    .join(_current, _current.c.id == captures.c.current_set)
    .where(sets.c.latest, sets.c.verdict == "accepted", sets.c.mm_per_unit.is_not(None))
    .where((captures.c.verdict == "accepted") | (_current.c.kind == "automatic"))
)


class UnknownCaptureError(NasionError):
    def __init__(self, capture: str) -> None:
        super().__init__(f"there is no capture {capture}: `nasion list` shows those stored")


@dataclass(frozen=True)
class LandmarkSet:
    id: int
    kind: Kind
    method: str
    """The observer of a manual set, the model of an automatic one."""
    current: bool
    latest: bool
    """Of its capture's sets with this kind and method."""
    created_at: datetime
    result: Result
    """With the capture's present path, subject and visit."""


def to_columns(detection: Detection) -> dict[str, Any]:
    return {
        "detector": detection.detector,
        "model": detection.model,
        "verdict": detection.verdict,
        "reasons": detection.reasons,
        "mm_per_unit": detection.mm_per_unit,
        "unit_source": detection.unit_source,
        "expression": detection.expression,
        "head_axes": detection.head_axes,
        "landmarks": {name: (*p.xyz, p.origin, p.error_mm) for name, p in detection.landmarks.items()},
    }


def to_set(row: Row[Any]) -> LandmarkSet:
    """From a row of EVERY_SET or CURRENT_SETS."""
    result = Result(
        capture=row.capture,
        revision=row.revision,
        path=row.path,
        driver=row.driver,
        subject=row.subject,
        visit=row.visit,
        captured_at=row.captured_at,
        detector=row.detector,
        model=row.model,
        observer=row.observer,
        verdict=row.verdict,
        reasons=tuple(row.reasons),
        mm_per_unit=row.mm_per_unit,
        unit_source=row.unit_source,
        expression=tuple(row.expression),
        head_axes=row.head_axes and tuple(map(tuple, row.head_axes)),
        landmarks={
            name: Landmark((x, y, z), origin, error)
            for name, (x, y, z, origin, error) in row.landmarks.items()
        },
        measurements=row.measurements,
    )
    return LandmarkSet(
        row.id, row.kind, row.method, row.id == row.current_set, row.latest, row.created_at, result
    )


def current_set(connection: Connection, capture: str) -> LandmarkSet:
    row = connection.execute(CURRENT_SETS.where(captures.c.capture == capture)).first()
    if row is None:
        raise UnknownCaptureError(capture)
    return to_set(row)
