"""Saying whose captures are, and describing subjects: one at a time, or from a table."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from pathlib import Path
from typing import Any
from unicodedata import normalize

from sqlalchemy import Column, select

from nasion.core.errors import NasionError, UsageError
from nasion.morphometrics.norms import parse_sex
from nasion.morphometrics.tables import first_few, raise_problems, reading
from nasion.storage import Store, Transaction, assign, files
from nasion.storage.people import describe
from nasion.storage.schema import captures, people
from nasion.storage.study_figures import refresh_study
from nasion.study.dates import DateOrder
from nasion.study.matching import Captures
from nasion.study.subject_table import Entry, label_key, parse_date, read_subject_table


@dataclass(frozen=True)
class Assigned:
    subjects: int
    captures: int
    """Those that changed."""
    notes: list[str]


def assign_table(store: Store, path: Path, *, order: DateOrder | None = None) -> Assigned:
    """All of the table is applied, or none of it. An empty cell leaves what is stored."""
    table = read_subject_table(path, order=order)
    notes = [f"ignored the columns {', '.join(table.unused)}"] if table.unused else []
    with store.write() as transaction, reading(path):
        index = Captures(transaction.connection)
        problems, absent, changed = [], [], set()
        owners: dict[str, Entry] = {}
        # A folder made on a Mac spells its accents differently.
        stored = {normalize("NFC", name): name for name in _scanned(transaction)}
        group = _as_stored(transaction, people.c.group_name)
        visit = _as_stored(transaction, captures.c.visit)
        entries = [
            replace(
                entry,
                subject=stored.get(entry.subject, entry.subject),
                group=group(entry.group),
                visit=visit(entry.visit),
            )
            for entry in table.entries
        ]
        for entry in sorted(entries, key=lambda entry: not entry.file):
            details = {"sex": entry.sex, "birth_date": entry.birth_date, "group_name": entry.group}
            describe(transaction, entry.subject, {key: value for key, value in details.items() if value})
            try:
                found = index.named(entry.file) if entry.file else _dated_visit(transaction, entry)
            except NasionError as error:
                problems.append(f"line {entry.line}: {error}")
                continue
            if not found and (entry.file or (entry.visit and entry.day)):
                absent.append(entry.file or f"{entry.subject} at {entry.visit}")
            for capture in found:
                if (other := owners.setdefault(capture, entry)).subject != entry.subject:
                    problems.append(f"lines {other.line} and {entry.line} give one capture to two subjects")
                labels = {"subject": entry.subject, "visit": entry.visit} if entry.file else {}
                if _place(
                    transaction, capture, {key: text for key, text in labels.items() if text}, entry.day
                ):
                    changed.add(capture)
        subjects = list(dict.fromkeys(entry.subject for entry in entries))
        scanned = _scanned(transaction)
        unlisted = {_loosely(name): name for name in scanned.difference(subjects)}
        waiting = [name for name in subjects if name not in scanned]
        # Spreadsheets drop leading zeros, and the details would silently belong to nobody.
        problems += [
            f"the subject '{name}' has no captures, but '{unlisted[_loosely(name)]}' has: spell them alike"
            for name in waiting
            if _loosely(name) in unlisted
        ]
        raise_problems(problems)
    refresh_study(store)
    if absent:
        notes.append(f"no capture yet for {first_few(absent)}: load the table again when they have arrived")
    if waiting:
        notes.append(f"no captures yet of {first_few(waiting)}")
    if any(entry.day and not (entry.file or entry.visit) for entry in table.entries):
        notes.append("ignored dates on rows that name neither a file nor a visit")
    return Assigned(len(subjects), len(changed), notes)


def assign_captures(
    store: Store, names: Sequence[str], values: Mapping[str, str], *, order: DateOrder | None = None
) -> Assigned:
    """`names` are ids, files or folders. `values` holds any of subject, visit, day, sex, birth_date and group
    as the user typed them; an empty one clears what is stored."""
    orders: list[DateOrder] = [order] if order else ["dmy", "mdy"]
    try:
        day = parse_date(values.get("day", ""), orders)
        parsed = {
            "sex": ("sex", parse_sex(values.get("sex", ""))),
            "birth_date": ("birth_date", parse_date(values.get("birth_date", ""), orders)),
            "group": ("group_name", values.get("group", "").strip() or None),
        }
    except NasionError as error:
        raise UsageError(str(error)) from None
    details: dict[str, Any] = dict(parsed[key] for key in parsed if key in values)
    labels: dict[str, Any] = {key: values[key] or None for key in ("subject", "visit") if key in values}
    if "day" in values and day is None:
        labels["captured_at"] = None
    if details and not values.get("subject", "").strip():
        raise UsageError("say whose sex, birth date or group this is with --subject")
    if not (names and (labels or day)) and (not details or day or len(labels) > 1):
        raise UsageError(
            "name captures with --subject, --visit or --date, describe a --subject, or give --table"
        )
    found = []
    for name in names:
        if Path(name).is_dir():
            with store.read() as connection:
                # Not all that ever lay there, since scanners reuse a folder for the next patient.
                paths = files.paths_below(connection, Path(name).resolve())
                seen = (files.last_seen(connection, Path(path)) for path in paths)
                inside = list(dict.fromkeys(row.capture for row in seen if row))
            if not inside:
                raise NasionError(f"no stored capture lies in {name}")
            found += inside
        else:
            found.append(store.find(name))
    with store.write() as transaction:
        for given, column in ((details, people.c.group_name), (labels, captures.c.visit)):
            if column.name in given:
                given[column.name] = _as_stored(transaction, column)(given[column.name])
        describe(transaction, values.get("subject", "").strip(), details)
        changed = sum(_place(transaction, capture, labels, day) for capture in found)
    refresh_study(store)
    return Assigned(int(bool(details)), changed, [])


def _place(transaction: Transaction, capture: str, labels: dict[str, Any], day: date | None) -> bool:
    """Sets `subject` and `visit` from `labels`. A capture that has the right day keeps its time of day."""
    row = transaction.capture(capture)
    if day and row and row.day != day.isoformat():
        # Noon, so that the date in UTC is the same one nearly everywhere.
        labels = labels | {"captured_at": datetime.combine(day, time(12)).astimezone()}
    return assign(transaction, capture, **labels)


def _as_stored(transaction: Transaction, column: Column[str]) -> Callable[[str | None], str | None]:
    """Spells a group or visit as it is already stored, since a second spelling would split it in two."""
    stored = sorted(filter(None, transaction.connection.scalars(select(column).distinct())))
    usual = {label_key(label): label for label in stored}
    return lambda label: usual.get(label_key(label), label) if label and label not in stored else label


def _scanned(transaction: Transaction) -> set[str]:
    return set(filter(None, transaction.connection.scalars(select(captures.c.subject).distinct())))


def _dated_visit(transaction: Transaction, entry: Entry) -> list[str]:
    query = select(captures.c.capture).where(
        captures.c.subject == entry.subject, captures.c.visit == entry.visit
    )
    return list(transaction.connection.scalars(query)) if entry.visit and entry.day else []


def _loosely(subject: str) -> str:
    return re.sub(r"(?<!\d)0+(?=\d)|[\W_]", "", subject.casefold())
