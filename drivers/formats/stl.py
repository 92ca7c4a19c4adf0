"""STL, as text or binary in either byte order."""

import re

import numpy as np

from nasion.core.arrays import Floats
from nasion.core.errors import UnreadableScanError
from nasion.core.mesh import weld
from nasion.drivers.formats import text
from nasion.drivers.formats.mesh import Mesh, cut_off, damaged, refuse_padding
from nasion.drivers.limits import check_limit

_HEADER, _RECORD = 84, 50


def read(data: bytes) -> Mesh:
    # A binary file may begin with "solid" too, so its length decides.
    for order in "<>":
        count = int.from_bytes(data[80:_HEADER], "little" if order == "<" else "big")
        if count and 0 <= len(data) - _HEADER - count * _RECORD < _RECORD:
            return _mesh(_binary(data, count, order), data[:80])
    if re.match(rb"(?i)(\xef\xbb\xbf)?\s*solid", data) and b"\0" not in data[: _HEADER + _RECORD]:
        return _mesh(_text(text.plain(data)), b"")  # the word after "solid" is a name that anyone may give
    if b"\0" in data[: _HEADER + _RECORD]:
        raise damaged("its length does not match its count of triangles")
    raise UnreadableScanError("the file is not an STL mesh")


def _binary(data: bytes, count: int, order: str) -> Floats:
    check_limit(count, "triangles")
    refuse_padding(data)

    def corners(order: str) -> Floats:
        return np.ndarray((count, 9), f"{order}f4", data, _HEADER + 12, (_RECORD, 4))

    def sane(order: str) -> int:
        sizes = np.abs(corners(order)[:: count // 1000 + 1])
        return int(np.count_nonzero((sizes > 1e-6) & (sizes < 1e8)))

    # The count and the coordinates need not be swapped alike, and wrongly swapped floats are absurd.
    return corners(max(order, "<", ">", key=sane)).astype(float).reshape(-1, 3)


def _text(data: bytes) -> Floats:
    data = data.lower()
    if b"endsolid" not in data[-1000:].replace(b" ", b""):
        raise cut_off()
    check_limit(data.count(b"endfacet"), "triangles")
    lines = re.findall(rb"vertex ([-+.\dni ].*)", data[data.find(b"\n") :])
    corners = text.table([b"\n".join(lines)], 3)[:, :3]
    if len(corners) % 3:
        raise damaged("a triangle is incomplete")
    return corners


def _mesh(corners: Floats, header: bytes) -> Mesh:
    kept, faces = weld(np.ascontiguousarray(corners), np.arange(len(corners)).reshape(-1, 3))
    return Mesh(corners[kept], faces, header.replace(b"\0", b" ").decode("latin-1"))
