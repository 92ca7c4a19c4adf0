"""NTSYS and Landmark Editor's .dta, with the six-field header that every reader accepts."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

import numpy as np

from nasion.core.errors import NasionError
from nasion.morphometrics.formats.sample import Sample, plain, words
from nasion.morphometrics.tables import Row, numbers

_HEADER = re.compile(r"1 (\d+)(L?) (\d+)(L?) (?:0|1 (-?[\d.]+))(?: DIM ?= ?(\d))?", re.IGNORECASE)


def read(text: str) -> Sample:
    rows = [row for row in words(text) if row.cells[0][0] not in "\"'"]
    header = _HEADER.fullmatch(" ".join(rows[0].cells)) if rows else None
    if not header:
        raise NasionError("it does not start with an NTS header such as '1 2L 9 1 9999 DIM=3'")
    count, width = int(header[1]), int(header[3])
    cells = [Row(row.line, [cell]) for row in rows[1:] for cell in row.cells]
    labels = count * bool(header[2]) + width * bool(header[4])
    if not count * width or len(cells) != labels + count * width:
        raise NasionError(f"its header promises {labels + count * width} values, and it holds {len(cells)}")
    values = np.array(numbers(cells[labels:]))
    values[values == numbers([Row(rows[0].line, [header[5] or ""])])[0][0]] = np.nan
    if width == 3 and not header[6]:  # One specimen, with a row for each landmark.
        names = [unquote(cell.cells[0]) for cell in cells[:count]] if header[2] else []
        return Sample([""], names, values.reshape(1, -1, 3))
    if width % 3 or header[6] not in (None, "3"):
        raise NasionError("its landmarks are not 3D")
    ids = [unquote(cell.cells[0]) for cell in cells[:count]] if header[2] else [""] * count
    return Sample(ids, (), values.reshape(count, -1, 3))


def write(sample: Sample) -> Iterator[str]:
    yield f"1 {len(sample.ids)}L {3 * len(sample.names)} 1 9999 DIM=3\n\n"
    yield from (f"{plain(specimen)}\n" for specimen in sample.ids)
    for index in range(len(sample.ids)):
        yield "\n" + sample.rows(index, missing="9999")
