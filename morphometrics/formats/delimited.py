"""CSV: tidy (a row for each point), wide (a row for each specimen), MorphoJ's text, and bare lists."""

import re
from collections import Counter
from collections.abc import Iterator
from urllib.parse import unquote

import numpy as np

from nasion.core.errors import NasionError
from nasion.morphometrics.formats.sample import Sample, plain, single
from nasion.morphometrics.tables import (
    Row,
    Table,
    csv_line,
    find_columns,
    find_table,
    is_missing,
    number,
    numbers,
    unguard,
)

_COLUMNS = {
    "specimen": ("specimen", "specimenid", "capture", "file", "filename", "path", "scan", "mesh", "subject"),
    "name": ("landmark", "landmarkname", "label", "name", "point", "pointname", "code", "lm"),
    "id": ("id",),
    "side": ("side",),
} | {axis: (axis, f"{axis}mm", f"{axis}coordinate", f"{axis}coord", f"pos{axis}") for axis in "xyz"}
_AXIS_LAST = re.compile(
    r"(?P<name>.+?)(?P<joint>[_. -]?)(?P<axis>[xyz])(?: ?\(\w+\))?", re.IGNORECASE | re.DOTALL
)
_AXIS_FIRST = re.compile(r"(?P<axis>[xyz])(?P<joint>[_. -]?)(?P<name>.+)", re.IGNORECASE)


def read(text: str) -> Sample:
    if rows := find_table(text, _is_tidy_header):
        return _read_tidy(Table(rows, _COLUMNS))
    if rows := find_table(text, lambda cells: bool(_wide_columns(cells))):
        return _read_wide(Table(rows, _COLUMNS))
    if rows := find_table(text, lambda cells: _is_tidy_header(cells) or _is_data(cells), ";\t|, "):
        return _read_tidy(Table(rows, _COLUMNS)) if _is_tidy_header(rows[0].cells) else _read_bare(rows)
    raise NasionError("it has no columns headed x, y and z, and no rows of coordinates")


def _is_tidy_header(cells: list[str]) -> bool:
    return find_columns(cells, _COLUMNS).keys() >= set("xyz")


def _is_data(cells: list[str]) -> bool:
    """One mistyped value does not make a row a title: it must be reported."""
    wrong = sum(number(cell) is None for cell in cells[len(cells) % 3 :])
    return len(cells) >= 3 and len(cells) % 3 < 2 and wrong < 2 and cells[0][:1] not in ("#", "%")


def _read_tidy(table: Table) -> Sample:
    points = np.array(table.numbers("xyz")).reshape(-1, 3)
    ids, names, spare = table.texts("specimen"), table.texts("name"), table.texts("id")
    # A column headed `id` numbers either the rows or the specimens.
    if len(set(spare)) < len(spare):
        ids = ids if any(ids) else spare
    elif not any(names):
        names = spare
    sides = [side if side[:1].lower() in ("l", "r") else "" for side in table.texts("side")]
    names = [f"{name} {side}".strip() for name, side in zip(names, sides, strict=True)]
    specimens = {specimen: index for index, specimen in enumerate(dict.fromkeys(ids))}
    if not any(names):
        if not ids:
            return single((), [])
        if len(set(Counter(ids).values())) > 1:
            raise NasionError("its points have no names, and its specimens have different numbers of them")
        order = np.argsort([specimens[specimen] for specimen in ids], kind="stable")
        return Sample(list(specimens), (), points[order].reshape(len(specimens), -1, 3))
    places = {name: index for index, name in enumerate(dict.fromkeys(names))}
    grid = np.full((len(specimens), len(places), 3), np.nan)
    seen: dict[tuple[str, str], int] = {}
    for row, specimen, name, point in zip(table.rows, ids, names, points, strict=True):
        if not name:
            raise NasionError(f"line {row.line}: the point has no name")
        if seen.setdefault((specimen, name), row.line) != row.line:
            raise NasionError(
                f"lines {seen[specimen, name]} and {row.line} both give '{name}' of one specimen"
            )
        grid[specimens[specimen], places[name]] = point
    return Sample(list(specimens), list(places), grid)


def _wide_columns(header: list[str]) -> dict[str, list[int]]:
    """The x, y and z columns of each landmark, from headings such as `prn_x` or `X1`."""
    for pattern in (_AXIS_LAST, _AXIS_FIRST):
        found: dict[tuple[str, str], dict[str, int]] = {}  # By joint too, or `sex` would be `se_x`.
        for index, cell in enumerate(header):
            if match := pattern.fullmatch(unguard(cell)):
                axes = found.setdefault((match["name"], match["joint"]), {})
                if axes.setdefault(match["axis"].lower(), index) != index and len(axes) == 3:
                    raise NasionError(f"two columns are headed '{cell}'")
        if whole := {name: [at[axis] for axis in "xyz"] for (name, _), at in found.items() if len(at) == 3}:
            if partial := [name for (name, _), at in found.items() if len(at) == 2]:
                raise NasionError(f"'{partial[0]}' lacks one of its three columns")
            return whole
    return {}


def _read_wide(table: Table) -> Sample:
    columns = _wide_columns(table.header)
    places = [index for triple in columns.values() for index in triple]
    points = np.array(table.numbers(places)).reshape(-1, len(columns), 3)
    label = table.columns.get("specimen", table.columns.get("id", 0))
    ids = [""] * len(points) if label in places else table.texts(label)
    if all(name.isdecimal() for name in columns):
        return Sample([unquote(specimen) for specimen in ids], (), points)
    return Sample(ids, list(columns), points)


def _read_bare(rows: list[Row]) -> Sample:
    """Rows of `x y z`, of `name x y z`, or of a specimen's name and all its coordinates."""
    rows = [row for row in rows if row.cells[0][:1] not in ("#", "%")]
    width = len(rows[0].cells)
    labelled = width % 3
    for line, cells in rows:
        if len(cells) != width and not (labelled and all(map(is_missing, cells[1:]))):
            raise NasionError(f"line {line} has {len(cells)} values, and line {rows[0].line} has {width}")
    values = numbers(Row(line, (cells + [""] * width)[labelled:width]) for line, cells in rows)
    labels = [unguard(row.cells[0]) if labelled else "" for row in rows]
    if width <= 4:
        return single(labels, values)
    return Sample(labels, (), np.array(values).reshape(len(rows), -1, 3))


def _described(sample: Sample) -> Iterator[str]:
    return map(csv_line, zip(sample.ids, *sample.details.values(), strict=True))


def write_tidy(sample: Sample) -> Iterator[str]:
    yield csv_line(["specimen", *sample.details, "landmark", "x", "y", "z", *sample.remarks]) + "\n"
    names = [csv_line([name]) for name in sample.names]
    for index, start in enumerate(_described(sample)):
        rows = sample.rows(index, missing="", between=",").splitlines()
        for column in sample.remarks.values():
            remarks = column[index].tolist()
            rows = [f"{row},{'' if it != it else it}" for row, it in zip(rows, remarks, strict=True)]  # NaN
        yield "".join([f"{start},{name},{row}\n" for name, row in zip(names, rows, strict=True)])


def write_wide(sample: Sample) -> Iterator[str]:
    yield (
        csv_line(["specimen", *sample.details, *(f"{n}_{axis}" for n in sample.names for axis in "xyz")])
        + "\n"
    )
    for index, start in enumerate(_described(sample)):
        yield f"{start},{sample.rows(index, missing='', between=',', after=',')[:-1]}\n"


def write_morphoj(sample: Sample) -> Iterator[str]:
    yield ",".join(["ID", *(f"{axis}{n + 1}" for n in range(len(sample.names)) for axis in "xyz")]) + "\n"
    for index, specimen in enumerate(sample.ids):
        yield f"{plain(specimen)},{sample.rows(index, missing='NaN', between=',', after=',')[:-1]}\n"
