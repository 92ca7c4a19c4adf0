"""Legacy VTK polygon data, as text or binary."""

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nasion.core.arrays import Ints
from nasion.core.errors import UnreadableScanError
from nasion.drivers.formats import text
from nasion.drivers.formats.mesh import (
    Mesh,
    bytes_of_colours,
    cut_off,
    damaged,
    fans,
    refuse_cut_corner,
    refuse_padding,
    strip_triangles,
)
from nasion.drivers.limits import check_limit

_TYPES = {b"float": ">f4", b"double": ">f8", b"int": ">i4", b"vtktypeint32": ">i4", b"vtktypeint64": ">i8"}
_TYPES |= {b"unsigned_char": "u1"}
_LINE = re.compile(rb"\s*([^\n]*)\n?")
_KEYWORD = re.compile(rb"(?i)\n *(?!nan|inf)[a-z]")


class _Cursor:
    def __init__(self, data: bytes, *, binary: bool) -> None:
        self.data, self.binary, self.place = data, binary, 0

    def words(self) -> list[bytes]:
        """The next line with anything on it; none at the end of the file."""
        line = _LINE.match(self.data, self.place)
        assert line
        self.place = line.end()
        return line[1].lower().split()

    def array(self, count: int, kind: bytes) -> NDArray[Any]:
        if self.binary:
            dtype = np.dtype(_TYPES[kind])
            start, self.place = self.place, self.place + count * dtype.itemsize
            if count < 0 or self.place > len(self.data):
                raise cut_off()
            return np.frombuffer(self.data, dtype, count, start)
        following = _KEYWORD.search(self.data, self.place - 1)
        start, self.place = self.place, following.start() + 1 if following else len(self.data)
        values = text.numbers(
            self.data[start : self.place].replace(b",", b"."), np.int64 if b"int" in kind else float
        )
        if len(values) != count:
            raise damaged("a section is not as long as it says") if following else cut_off()
        return values

    def cells(self, count: int, size: int) -> tuple[Ints, Ints]:
        """Each cell's count of corners, and all their vertex numbers."""
        check_limit(count, "triangles")
        counts: Ints
        if self.data[self.place : self.place + 7].upper() == b"OFFSETS":  # version 5
            counts = np.diff(self.array(count, self.words()[1])).astype(np.int64)
            corners = self.array(size, self.words()[1]).astype(np.int64)
        else:
            values = self.array(size, b"int").astype(np.int64)
            starts = np.arange(0, size, 4)
            if size != 4 * count or (values[starts] != 3).any():
                listed, place, starts = values.tolist(), 0, np.empty(min(count, size), int)
                for cell in range(count):
                    starts[cell], place = place, place + max(listed[place], 0) + 1
            counts, corners = values[starts], np.delete(values, starts)
        if counts.min(initial=0) < 0 or counts.max(initial=0) > size or counts.sum() != len(corners):
            raise damaged("its cells do not add up")
        return counts, corners


def read(data: bytes) -> Mesh:
    head = [*data[:1000].removeprefix(text.BOM).splitlines(), b"", b"", b""]
    if not head[0].lower().startswith(b"# vtk"):
        raise UnreadableScanError("the file does not begin as a legacy VTK file does")
    binary = head[2].strip().upper() == b"BINARY"
    cursor = _Cursor(data if binary else text.plain(data), binary=binary)
    dataset = re.search(rb"(?i)\n *DATASET +(\w+)", cursor.data)
    if dataset and dataset[1].upper() != b"POLYDATA":
        raise UnreadableScanError("only VTK's POLYDATA can be read: export the surface as that, or as PLY")
    cursor.place = dataset.end() if dataset else len(data)
    mesh = Mesh(np.empty((0, 3)), header=head[1].decode("latin-1"))
    try:
        _read_sections(cursor, mesh)
    except (ValueError, LookupError):
        raise damaged("a section makes no sense") from None
    if not len(mesh.faces):
        refuse_padding(data)
    return mesh


def _read_sections(cursor: _Cursor, mesh: Mesh) -> None:
    points = 0  # how many values each attribute has; none are wanted for cells
    while words := cursor.words():
        match words:
            case [b"points", count, kind]:
                check_limit(int(count), "vertices")
                mesh.vertices = cursor.array(3 * int(count), kind).astype(float).reshape(-1, 3)
            case [b"polygons", count, size]:
                counts, corners = cursor.cells(int(count), int(size))
                mesh.faces = np.concatenate([mesh.faces, corners[fans(counts)[0]]])
                if not cursor.binary and cursor.place == len(cursor.data) and cursor.data[-1:].isdigit():
                    refuse_cut_corner(mesh.vertices, mesh.faces, first_number=0)
            case [b"triangle_strips", count, size]:
                counts, corners = cursor.cells(int(count), int(size))
                strips = map(strip_triangles, np.split(corners, np.cumsum(counts)[:-1]))
                mesh.faces = np.concatenate([mesh.faces, *strips])
            case [b"vertices" | b"lines", count, size]:
                cursor.cells(int(count), int(size))
            case [b"point_data" | b"cell_data" as whose, count]:
                points = int(count) if whose == b"point_data" else 0
            case [b"normals", _, kind] if points:
                cursor.array(3 * points, kind)
            case [b"texture_coordinates", _, width, kind] if points and int(width) > 1:
                mesh.uvs = cursor.array(points * int(width), kind).astype(float).reshape(points, -1)[:, :2]
            case [b"color_scalars", _, width] if points:
                values = cursor.array(points * int(width), b"unsigned_char")
                mesh.rgb = bytes_of_colours(values.reshape(points, -1)[:, :3])
            case [b"points" | b"polygons" | b"triangle_strips", *_]:
                raise cut_off()
