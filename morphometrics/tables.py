"""Tables as people and spreadsheets save them, and text that stays text in a spreadsheet."""

from __future__ import annotations

import csv
import io
import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from nasion.core.errors import NasionError

MAX_BYTES = 500_000_000
_SEPARATORS = (",", ";", "\t", "|")
_HEADER_WITHIN = 50
_MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "none", "-", "?", "."}
# A row of totals or units, or the fence of a table copied from a web page.
_NOT_DATA = re.compile(
    r"(grand )?totals?:?(\|.*)?|```\w*|(units?)?(\|?[(\[]?(mm|years?|-)[)\]]?|\|)+", re.IGNORECASE
)
_THOUSANDS = re.compile(r"(?<=\d)(?:[ \u00a0\u202f'](?=\d{3}\b)|,(?=\d{3}\.\d)|\.(?=\d{3},\d))")
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


class Row(NamedTuple):
    line: int
    cells: list[str]


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Puts the file's name before whatever goes wrong in reading it."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise NasionError(f"it is larger than {MAX_BYTES // 10**6} MB")
        yield
    except UnicodeDecodeError:
        raise NasionError(f"{path}: it is not UTF-8 text: save it as UTF-8 ('CSV UTF-8' in Excel)") from None
    except OSError as error:
        raise NasionError(f"{path}: {error.strerror}") from None
    except (NasionError, csv.Error) as error:
        raise NasionError(f"{path}: {error}") from None


def read_text(path: Path) -> str:
    """With accents composed, since macOS and Windows store them differently."""
    return normalize("NFC", path.read_text(encoding="utf-8-sig"))


def split_rows(text: str, separator: str) -> Iterator[Row]:
    """The rows that hold something, without padding or empty cells at the end."""
    reader = csv.reader(io.StringIO(f"{text}\n\n"), delimiter=separator, skipinitialspace=True)
    raw: list[str] = []
    for raw in reader:
        cells = [cell.strip() for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells and not _NOT_DATA.fullmatch("|".join(cells)):
            yield Row(reader.line_num, cells)
    if raw:  # The added empty line went into a cell.
        raise NasionError(f"a quote is never closed, before '{raw[-1].strip()[:20]}'")


def find_table(
    text: str, is_first: Callable[[list[str]], bool], separators: Sequence[str] = _SEPARATORS
) -> list[Row]:
    """The rows from the first that passes the test, by whichever separator gives one; else none."""
    for separator in separators:
        rows = split_rows(text, separator)
        for _, row in zip(range(_HEADER_WITHIN), rows, strict=False):
            if is_first(row.cells):
                return [row, *rows]
    return []


def heading(cell: str) -> str:
    """`Date of birth (dd/mm/yyyy)` as `dateofbirth`."""
    return re.sub(r"\(.*\)|\[.*\]|[\W_]", "", cell.lower())


class Table:
    """Rows under a header, whose columns are found by any of their usual headings."""

    def __init__(self, rows: Sequence[Row], spellings: Mapping[str, Sequence[str]]) -> None:
        self.header = rows[0].cells
        self.columns = find_columns(self.header, spellings)
        self.rows = [row for row in rows[1:] if row.cells != self.header and row.cells[0][:1] != "#"]
        headings = [heading(cell) for cell in self.header]
        for index in self.columns.values():
            if headings.count(headings[index]) > 1:
                raise NasionError(f"line {rows[0].line}: two columns are headed '{self.header[index]}'")
        for line, cells in self.rows:
            if len(cells) > len(self.header):
                raise NasionError(
                    f"line {line} has {len(cells)} cells under {len(self.header)} headings: "
                    "put quotes round a value that holds the separator"
                )

    def texts(self, column: str | int) -> list[str]:
        """Empty for a column that the table lacks."""
        index = self.columns.get(column) if isinstance(column, str) else column
        return [
            unguard(cells[index]) if index is not None and index < len(cells) else ""
            for _, cells in self.rows
        ]

    def numbers(self, columns: Sequence[str | int]) -> list[list[float]]:
        """A list for each row."""
        cells = zip(*(self.texts(column) for column in columns), strict=True)
        return numbers([Row(row.line, list(texts)) for row, texts in zip(self.rows, cells, strict=True)])


def read_table(path: Path, spellings: Mapping[str, Sequence[str]], *required: str) -> Table:
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise NasionError("it is a workbook: save the sheet as 'CSV UTF-8'")
    text = read_text(path)
    # A title can look like one heading, but hardly like two.
    needed = max(2, len(required))
    rows = find_table(
        text,
        lambda cells: len(found := find_columns(cells, spellings)) >= needed and found.keys() >= {*required},
    )
    if not rows:
        others = ", ".join(key.replace("_", " ") for key in spellings if key not in required)
        raise NasionError(f"it has no header row with {', '.join(required)} and any of: {others}")
    table = Table(rows, spellings)
    if not table.rows:
        raise NasionError("it has no rows under its header")
    return table


def raise_problems(problems: Sequence[str], *heading: str) -> None:
    """All together, so that they are mended in one go."""
    problems = list(dict.fromkeys(problems))
    if problems:
        more = [f"and {len(problems) - 10} more"] if len(problems) > 10 else []
        raise NasionError("\n  ".join([*heading, *problems[:10], *more]))


def first_few(names: Sequence[str]) -> str:
    return ", ".join(names[:5]) + (f" and {len(names) - 5} more" if len(names) > 5 else "")


def find_columns(header: Sequence[str], spellings: Mapping[str, Sequence[str]]) -> dict[str, int]:
    """Where each column is; its earlier spellings are preferred."""
    headings = [heading(cell) for cell in header]
    found = {key: [headings.index(s) for s in options if s in headings] for key, options in spellings.items()}
    return {key: places[0] for key, places in found.items() if places}


def is_missing(cell: str) -> bool:
    return cell.lower() in _MISSING


def number(cell: str) -> float | None:
    """With a decimal point or comma. NaN for a cell that says the value is missing; None for other text."""
    try:
        value = float(cell.replace(",", ".").replace("\u2212", "-"))
    except ValueError:
        if (ungrouped := _THOUSANDS.sub("", cell)) != cell:
            return number(ungrouped)
        return math.nan if is_missing(cell) else None
    return None if math.isinf(value) or "_" in cell else value


def numbers(rows: Iterable[Row]) -> list[list[float]]:
    table: list[list[float]] = []
    marks: dict[str, str] = {}
    for line, cells in rows:
        table.append([])
        for cell in cells:
            if (value := number(cell)) is None:
                raise NasionError(f"line {line}: '{cell[:40]}' is not a number")
            table[-1].append(value)
            mark = cell.rstrip("0123456789")[-1:]
            if mark in (".", ",") and mark not in marks and cell != mark:
                marks[mark] = f"'{cell}' on line {line}"
    if len(marks) == 2:  # One of the two would be a thousands separator.
        raise NasionError(f"{marks['.']} and {marks[',']} mix decimal points and commas: use only one")
    return table


def guard(text: str) -> str:
    """With a leading apostrophe where a spreadsheet would run the text as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell


def csv_line(cells: Iterable[object]) -> str:
    """Without its line end. Text is guarded, and None is empty."""
    line = io.StringIO()
    csv.writer(line).writerow([guard(cell) if isinstance(cell, str) else cell for cell in cells])
    return line.getvalue().removesuffix("\r\n")
