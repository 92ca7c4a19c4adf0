"""Point lists: x, y and z on each line, as FastSCAN writes them."""

import re

import numpy as np

from nasion.core.errors import UnreadableScanError
from nasion.drivers.formats import text
from nasion.drivers.formats.mesh import Mesh, damaged
from nasion.drivers.limits import check_limit
from nasion.drivers.peek import comments
from nasion.drivers.scanners import is_stylus_list

_AXES = (b"x", b"y", b"z")
_FIRST_POINT = re.compile(rb"(?im)^(?:[ ,;]*(?:[-+]?\.?\d[\d.e+-]*|nan)(?![^\s,;])){3}[-+\d.ena ,;]*$")


def read(data: bytes) -> Mesh:
    data = text.plain(data).replace(b'"', b" ")
    header = comments(data)
    if is_stylus_list(header):
        raise UnreadableScanError("this is a list of stylus points, not a scan: export the surface instead")
    first = _FIRST_POINT.search(data, 0, 100_000)
    if not first:
        raise UnreadableScanError("the file is not a list of points with x, y and z on each line")
    body = data[first.start() :]
    if b"%" in body or b"#" in body:
        body = re.sub(rb"(?m)^ *[%#].*", b"", body)
    # The count in FastSCAN's header can be stale, so it says nothing of whether the file is whole.
    check_limit(body.count(b"\n"), "vertices")
    body = text.without_commas(body)
    text.refuse_cut_line(body)
    columns = text.table([body], 3)
    if np.ptp(text.words_per_line(body)[1]):
        raise damaged("its lines do not all have the same count of numbers")

    titles = _column_titles(data[: first.start()])
    if len(titles) == columns.shape[1] and set(_AXES) <= set(titles):
        return Mesh(columns[:, [titles.index(axis) for axis in _AXES]], header=header)
    numbered = columns.shape[1] > 3 and (np.diff(columns[:, 0]) == 1).all()
    return Mesh(columns[:, 1:4] if numbered else columns[:, :3], header=header)


def _column_titles(header: bytes) -> list[bytes]:
    """The words of the last line, less units in brackets, unless it is FastSCAN's sentence."""
    line = header.strip().rpartition(b"\n")[2].lower()
    return [] if b"per line" in line else re.findall(rb"\w+", re.sub(rb"\(.*?\)|\[.*?\]", b"", line))
