"""What a detector finds, and the Result that the command line, the stream and Python all give."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from datetime import UTC, datetime
from typing import Any, Literal, TypeAlias

SCHEMA = 1

Point: TypeAlias = tuple[float, float, float]
Origin: TypeAlias = Literal["detected", "inferred", "extrapolated", "manual"]
Verdict: TypeAlias = Literal["accepted", "review", "rejected"]
UnitSource: TypeAlias = Literal["configured", "driver", "face size"]
Expression: TypeAlias = Literal["eyes closed", "lips parted"]


@dataclass(frozen=True)
class Landmark:
    xyz: Point
    """Millimetres along the scan's own axes; file units when the unit is unknown."""
    origin: Origin = "detected"
    error_mm: float | None = None
    """The radius expected to hold the true point nine times in ten."""

    @property
    def measurable(self) -> bool:
        return self.origin != "extrapolated"


@dataclass(frozen=True, kw_only=True)
class Detection:
    """One set of landmarks on one scan. Finding no face is an ordinary outcome, with a reason."""

    detector: str
    model: str | None
    verdict: Verdict
    reasons: tuple[str, ...] = ()
    mm_per_unit: float | None = None
    unit_source: UnitSource | None = None
    landmarks: Mapping[str, Landmark] = field(default_factory=dict)
    expression: tuple[Expression, ...] = ()
    head_axes: tuple[Point, Point, Point] | None = None
    """The subject's left, up and forward, as unit vectors along the scan's axes."""


@dataclass(frozen=True, kw_only=True)
class Result(Detection):
    """A landmark set with the capture that it belongs to."""

    capture: str
    revision: int = 1
    path: str
    driver: str
    subject: str | None = None
    visit: str | None = None
    captured_at: datetime | None = None
    """Only a time that can be trusted, with its time zone; never a file's mtime."""
    observer: str | None = None
    measurements: Mapping[str, float] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        when = self.captured_at
        return {
            "schema": SCHEMA,
            "capture": self.capture,
            "revision": self.revision,
            "path": self.path,
            "driver": self.driver,
            "subject": self.subject,
            "visit": self.visit,
            "captured_at": when and when.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
            "detector": self.detector,
            "model": self.model,
            "observer": self.observer,
            "verdict": self.verdict,
            "reasons": list(self.reasons),
            "mm_per_unit": self.mm_per_unit,
            "unit_source": self.unit_source,
            "expression": list(self.expression),
            "head_axes": self.head_axes and [list(axis) for axis in self.head_axes],
            "landmarks": {
                name: {"xyz": list(point.xyz), "origin": point.origin, "error_mm": point.error_mm}
                for name, point in self.landmarks.items()
            },
            "measurements": dict(self.measurements),
        }

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), allow_nan=False)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Result:
        """Unknown keys are skipped, because later releases may add some."""
        known = {item.name: data[item.name] for item in fields(cls)}
        known |= {
            "captured_at": data["captured_at"] and datetime.fromisoformat(data["captured_at"]),
            "reasons": tuple(data["reasons"]),
            "expression": tuple(data["expression"]),
            "head_axes": data["head_axes"] and tuple(map(tuple, data["head_axes"])),
            "landmarks": {
                name: Landmark(tuple(point["xyz"]), point["origin"], point["error_mm"])
                for name, point in data["landmarks"].items()
            },
        }
        return cls(**known)
