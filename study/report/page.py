"""The pieces of a page, and their HTML. Whatever goes into a piece is escaped."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from importlib.metadata import version
from math import isnan
from pathlib import Path
from typing import TypeAlias

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from nasion.morphometrics import Measurement


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 2


@dataclass(frozen=True)
class Facts:
    values: dict[str, object]
    """Those that are None or empty are not shown."""


@dataclass(frozen=True)
class Table:
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    words: int = 1
    """How many of the first columns hold words rather than numbers."""


@dataclass(frozen=True)
class Picture:
    content: bytes
    caption: str
    media_type: str = "image/svg+xml"

    @property
    def source(self) -> str:
        return f"data:{self.media_type};base64,{b64encode(self.content).decode()}"


Piece: TypeAlias = Heading | Facts | Table | Picture | str


def render(title: str, pieces: Iterable[Piece]) -> str:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["cell"] = cell
    return templates.get_template("page.html").render(
        title=title,
        pieces=[(type(piece).__name__, piece) for piece in pieces],
        version=version("nasion"),
        now=local_time(datetime.now().astimezone()),
    )


def cell(value: object, decimals: int = 2) -> str:
    if value is None or (isinstance(value, float) and isnan(value)):
        return "\u2013"
    return f"{value:z.{decimals}f}".replace("-", "\u2212") if isinstance(value, float) else str(value)


def amount(value: float | None, measurement: Measurement) -> str:
    """Ratios lie near one, so they need another decimal."""
    return cell(value, 3 if measurement.kind == "ratio" else 2)


def named(measurement: Measurement) -> list[str]:
    """Papers give one title to different distances, so the points are always printed beside it."""
    points = measurement.name if measurement.kind in ("size", "asymmetry") else measurement.formula
    return [measurement.title, points, {"deg": "\u00b0", "ratio": ""}.get(measurement.unit, measurement.unit)]


NAMED = ("Measurement", "Points", "Unit")


def method_label(kind: str, method: str) -> str:
    return {"automatic": f"model {method}", "correction": f"reviews by {method}"}.get(kind, method)


def local_time(when: datetime | None) -> str | None:
    return when.astimezone().strftime("%Y-%m-%d %H:%M %Z") if when else None
