"""The table of subjects, and of which scan is whose, as a clinic would save it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from unicodedata import normalize

from nasion.core.errors import NasionError
from nasion.morphometrics.norms import parse_sex
from nasion.morphometrics.tables import Table, is_missing, raise_problems, read_table, reading
from nasion.study.dates import DateOrder, readings

_PEOPLE = ("subject", "patient", "participant")
_COLUMNS = {
    "subject": (
        *(who + label for label in ("", "id", "code", "no", "number") for who in _PEOPLE),
        *("studyid", "mrn", "id"),
    ),
    "file": ("file", "capture", "filename", "path", "scan", "scanfile", "mesh"),
    "visit": ("visit", "session", "timepoint", "visitid", "visitno", "visitnumber"),
    "date": ("date", "scandate", "capturedate", "visitdate", "dateofscan", "dateofvisit", "capturedat"),
    "sex": ("sex", "gender"),
    "birth_date": ("birthdate", "dateofbirth", "dob", "born", "birthday"),
    "group": ("group", "cohort", "studygroup", "groupname", "diagnosis"),
}


@dataclass(frozen=True)
class Entry:
    """One row; None for what it does not say."""

    line: int
    subject: str
    file: str | None = None
    visit: str | None = None
    day: date | None = None
    sex: str | None = None
    birth_date: date | None = None
    group: str | None = None


@dataclass(frozen=True)
class SubjectTable:
    entries: list[Entry]
    unused: list[str]
    """The headings of columns that mean nothing to us."""


def read_subject_table(path: Path, *, order: DateOrder | None = None) -> SubjectTable:
    """`order` is needed only where no date in the table shows whether days or months come first."""
    with reading(path):
        table = read_table(path, _COLUMNS, "subject")
        orders = {order} if order else _orders(table)
        entries, problems = [], []
        columns = [
            _one_spelling(table.texts(key)) if key in ("visit", "group") else table.texts(key)
            for key in _COLUMNS
        ]
        for row, cells in zip(table.rows, zip(*columns, strict=True), strict=True):
            subject, file, visit, day, sex, born, group = cells
            try:
                if not subject:
                    raise NasionError("it has no subject")
                if re.fullmatch(r"\d[.,]\d+E\+\d+", subject):
                    raise NasionError(
                        f"a spreadsheet has rounded the subject to {subject}: format it as text"
                    )
                taken, birth = parse_date(day, orders), parse_date(born, orders)
                if taken and birth and taken < birth:
                    raise NasionError(f"the scan's date, {taken}, is before the birth date, {birth}")
                entries.append(
                    Entry(
                        row.line,
                        subject,
                        file or None,
                        visit or None,
                        taken,
                        parse_sex(sex),
                        birth,
                        group or None,
                    )
                )
            except NasionError as error:
                problems.append(f"line {row.line}: {error}")
        raise_problems([*problems, *_contradictions(entries)])
        used = table.columns.values()
        return SubjectTable(
            entries, [cell for at, cell in enumerate(table.header) if cell and at not in used]
        )


def parse_date(text: str, orders: Iterable[DateOrder] = ("dmy", "mdy")) -> date | None:
    if is_missing(text):
        return None
    possible = readings(text)
    days = {possible[order] for order in orders if order in possible}
    if not days:
        raise NasionError(f"'{text}' is not a past date, or its day and month are swapped: write 2019-01-31")
    if len(days) > 1:
        raise NasionError(f"'{text}' could be {' or '.join(map(str, sorted(days)))}: give --dates dmy or mdy")
    return days.pop()


def label_key(label: str) -> str:
    """The same for `Control` and `control.`."""
    return normalize("NFKC", label).casefold().rstrip(".")


def _one_spelling(labels: list[str]) -> list[str]:
    """Each label under its commoner spelling, or else the plainer."""
    keys = {label: label_key(label) for label in labels}
    counts = Counter(labels)
    usual = {keys[label]: label for label in sorted(counts, key=lambda it: (counts[it], it == keys[it]))}
    return [usual[keys[label]] for label in labels]


def _orders(table: Table) -> set[DateOrder]:
    """The orders that a heading such as `DOB (dd/mm/yyyy)` and the dates themselves leave open."""
    evidence: dict[DateOrder, str] = {}
    for column in {"date", "birth_date"} & table.columns.keys():
        title = table.header[table.columns[column]]
        if hint := re.search(r"\b(dd?\W+mm?|mm?\W+dd?)\W+y", title.lower()):
            evidence["dmy" if hint[1][0] == "d" else "mdy"] = f"'{title}'"
        for row, text in zip(table.rows, table.texts(column), strict=True):
            if len(possible := readings(text)) == 1:
                evidence.setdefault(next(iter(possible)), f"'{text}' on line {row.line}")
    if len(evidence) == 2:
        raise NasionError(f"{evidence['dmy']} has the day first, and {evidence['mdy']} the month")
    return set(evidence) or {"dmy", "mdy"}


def _contradictions(entries: list[Entry]) -> Iterable[str]:
    said: dict[tuple[str, str], tuple[object, int]] = {}
    for entry in entries:
        about_subject = {"sex": entry.sex, "birth date": entry.birth_date, "group": entry.group}
        facts: dict[tuple[str, str], object] = {(entry.subject, k): v for k, v in about_subject.items()}
        facts[entry.subject.casefold(), "spelling"] = entry.subject
        if entry.file:
            about_file = {"subject": entry.subject, "visit": entry.visit, "date": entry.day}
            facts |= {(entry.file, key): value for key, value in about_file.items()}
        elif entry.visit:
            facts[f"{entry.subject}, {entry.visit}", "date"] = entry.day
        for (whose, what), value in facts.items():
            if value is not None:
                before, line = said.setdefault((whose, what), (value, entry.line))
                if before != value:
                    yield f"lines {line} and {entry.line} differ on the {what} of {whose}: {before}, {value}"
