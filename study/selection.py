"""Choosing landmark sets for an export or a report, and gathering them into arrays."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

import numpy as np
from pydantic_core import from_json
from sqlalchemy import Connection, Row, Select, Text, column, exists, func, select, table, type_coerce

from nasion.core.arrays import Floats
from nasion.core.errors import NasionError, UsageError
from nasion.storage.schema import captures, norms, people, sets

_about = table("demographics", *map(column, ("capture", "sex", "group_name", "age")))
_norms = table("capture_norms", *map(column, ("capture", "measurement", "mean", "sd")))
_DETAILS = {
    "capture": captures.c.capture,
    "subject": captures.c.subject,
    "visit": captures.c.visit,
    "captured_at": type_coerce(captures.c.captured_at, Text),
    "sex": _about.c.sex,
    "age": _about.c.age,
    "group": _about.c.group_name,
    "model": sets.c.model,
    "observer": sets.c.observer,
    "verdict": sets.c.verdict,
    "mm_per_unit": sets.c.mm_per_unit,
    "unit_source": sets.c.unit_source,
    "path": captures.c.path,
}


@dataclass(frozen=True, kw_only=True)
class Selection:
    """By default: the current, accepted set of every capture that the newest model has landmarked."""

    captures: Sequence[str] = ()
    """Whole ids."""
    subjects: Sequence[str] = ()
    visits: Sequence[str] = ()
    groups: Sequence[str] = ()
    sex: str | None = None
    since: date | None = None
    until: date | None = None
    method: str | None = None
    """A model's or an observer's own latest sets, instead of the current ones."""
    pool_models: bool = False
    include_review: bool = False


@dataclass
class Gathered:
    names: list[str] = field(default_factory=list)
    values: Floats = field(default_factory=lambda: np.empty((0, 0, 0)))
    """(n, names, width); NaN where a set lacks a name."""
    details: dict[str, list[Any]] = field(default_factory=lambda: {name: [] for name in _DETAILS})
    """(n,) columns."""
    left_out: Counter[str] = field(default_factory=Counter)
    """Numbers of captures, by reason."""


def gather(
    connection: Connection,
    selection: Selection,
    content: str,
    width: int,
    flatten: Callable[[Any], list[Any]],
    *,
    needs_unit: bool = True,
) -> Gathered:
    """`content` is `landmarks` or `measurements`; `flatten` gives `width` numbers for each value."""
    found = Gathered()
    most = connection.scalar(select(func.count()).select_from(captures)) or 0
    places: dict[str, int] = {}
    layouts: dict[tuple[str, ...], list[int]] = {}
    values = np.empty((most, 0, width))
    count = 0
    for row in _chosen(connection, selection, content, found.left_out, needs_unit):
        named = from_json(row.content)  # Four times as fast as `json`.
        if (layout := layouts.get(key := tuple(named))) is None:
            layout = layouts[key] = [places.setdefault(name, len(places)) for name in key]
            if len(places) > values.shape[1]:
                wider = np.empty((most, len(places), width))
                wider[:count] = np.nan
                wider[:count, : values.shape[1]] = values[:count]
                values = wider
        values[count] = np.nan
        values[count, layout] = np.array(flatten(named.values()), float).reshape(-1, width)
        count += 1
        for items, value in zip(found.details.values(), row, strict=False):
            items.append(sys.intern(value) if isinstance(value, str) else value)
    found.names, found.values = list(places), values[:count]
    return found


def check_filters(connection: Connection, selection: Selection) -> None:
    """A misspelt one among several would otherwise drop its captures without a word."""
    for what, wanted, among in (
        ("subject", selection.subjects, captures.c.subject),
        ("visit", selection.visits, captures.c.visit),
        ("group", selection.groups, people.c.group_name),
    ):
        known = set(connection.scalars(select(among).where(among.in_(wanted)).distinct()))
        if unknown := [name for name in wanted if name not in known]:
            raise NasionError(f"no capture matches the {what} '{unknown[0]}': check its spelling")


def _check_method(connection: Connection, method: str) -> None:
    # A set with no model is only a rejection, filed under its detector's name.
    named = select(sets.c.method, sets.c.kind, sets.c.detector).where(
        (sets.c.kind != "automatic") | sets.c.model.is_not(None)
    )
    if not connection.scalar(named.where(sets.c.method == method).limit(1)):
        known = {
            name: f"{name} ({detector})" if kind == "automatic" else name
            for name, kind, detector in connection.execute(named.distinct())
        }
        raise UsageError(f"no model or observer is called '{method}': there are {', '.join(known.values())}")


def _chosen(
    connection: Connection, selection: Selection, content: str, left_out: Counter[str], needs_unit: bool
) -> Iterator[Row[Any]]:
    now = sets.alias()
    by_reviewer = exists().where(now.c.id == captures.c.current_set, now.c.kind == "correction")
    query = select(
        *(value.label(name) for name, value in _DETAILS.items()),
        type_coerce(sets.c[content], Text).label("content"),
        ((captures.c.verdict == "rejected") & by_reviewer).label("turned_down"),
    )
    rows = _filtered(query, selection)
    model = None
    if not (selection.method or selection.pool_models):
        usable = _filtered(select(sets.c.model), selection).where(captures.c.verdict != "rejected")
        model = connection.scalar(usable.order_by(sets.c.kind != "automatic", sets.c.id.desc()).limit(1))
    elif selection.method:
        _check_method(connection, selection.method)
    for row in connection.execute(rows.order_by(captures.c.number)):
        if row.verdict == "rejected" or row.turned_down:
            left_out["rejected"] += 1
        elif row.verdict == "review" and not selection.include_review:
            left_out["awaiting review (--include-review adds them)"] += 1
        elif needs_unit and row.mm_per_unit is None:
            left_out["of unknown unit"] += 1
        elif model and row.model != model:
            left_out[f"landmarked by model {row.model}, not {model} (see --method and --pool-models)"] += 1
        else:
            yield row


def _filtered(query: Select[Any], selection: Selection) -> Select[Any]:
    if selection.method:
        # The concatenation keeps SQLite from searching all of the method's sets for every capture.
        own = sets.alias()
        which = select(func.max(own.c.id)).where(
            own.c.capture == captures.c.capture, own.c.method.concat("") == selection.method
        )
        joined = captures.join(sets, sets.c.id == which.correlate(captures).scalar_subquery())
    else:
        joined = captures.join(sets, sets.c.id == captures.c.current_set)
    query = query.select_from(joined.join(_about, _about.c.capture == captures.c.capture))
    for wanted, among in (
        (selection.captures, captures.c.capture),
        (selection.subjects, captures.c.subject),
        (selection.visits, captures.c.visit),
        (selection.groups, _about.c.group_name),
        ([selection.sex] if selection.sex else [], _about.c.sex),
    ):
        query = query.where(among.in_(wanted)) if wanted else query
    query = query.where(captures.c.day >= selection.since.isoformat()) if selection.since else query
    return query.where(captures.c.day <= selection.until.isoformat()) if selection.until else query


def gather_measurements(connection: Connection, selection: Selection) -> tuple[Gathered, Floats]:
    """With the (n, m) z-scores, which are NaN where no norm applies."""
    found = gather(connection, selection, "measurements", 1, list)
    values = found.values[:, :, 0]
    scores = np.full(values.shape, np.nan)
    # Captures of one sex between the same two ages share their norms, so one of each is looked up.
    ages = sorted(
        {age for ends in connection.execute(select(norms.c.age_from, norms.c.age_below)) for age in ends}
    )
    brackets = np.searchsorted(ages, np.array(found.details["age"], float), side="right").tolist()
    alike: dict[tuple[str, int, bool], list[int]] = {}
    for place, (sex, age) in enumerate(zip(found.details["sex"], found.details["age"], strict=True)):
        alike.setdefault((sex, brackets[place], age is None), []).append(place)
    for places in alike.values():
        for norm in connection.execute(
            select(_norms).where(_norms.c.capture == found.details["capture"][places[0]])
        ):
            if norm.measurement in found.names:
                at = found.names.index(norm.measurement)
                scores[places, at] = (values[places, at] - norm.mean) / norm.sd
    return found, scores
