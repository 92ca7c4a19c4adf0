"""Landmark Editor's .pts. A missing point is 9999."""

from collections.abc import Iterator
from urllib.parse import unquote

import numpy as np

from nasion.core.errors import NasionError
from nasion.morphometrics.formats.sample import Sample, triples, words
from nasion.morphometrics.tables import Row


def read(text: str) -> Sample:
    rows = words(text)
    if len(rows) < 2 or rows[0].cells[0].lower() != "version" or not rows[1].cells[0].isdecimal():
        raise NasionError("it does not start with Landmark Editor's 'Version 1.0' and a count of points")
    points = triples([Row(line, cells[1:]) for line, cells in rows[2:]], int(rows[1].cells[0]))
    points[(points == 9999).all(axis=1)] = np.nan
    return Sample([""], [unquote(row.cells[0]) for row in rows[2:]], points[None])


def write(sample: Sample) -> Iterator[str]:
    # Other readers keep only the rows named S000 and so on, and one of them skips the last line.
    yield f"Version 1.0\n{len(sample.names)}\n"
    for index, row in enumerate(sample.rows(0, missing="9999").splitlines()):
        yield f"S{index:03} {row}\n"
    yield "\n"
