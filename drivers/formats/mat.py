"""FastSCAN's MATLAB export: `Points` (3, n), and optionally `Facets` (3, m) and `Info`.

SciPy's reader is not used, because a damaged file can make it crash the process.
"""

import struct
import zlib
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nasion.core.arrays import Floats, Ints
from nasion.core.errors import UnreadableScanError
from nasion.drivers.formats.mesh import Mesh, cut_off, damaged, refuse_padding
from nasion.drivers.limits import LIMITS, check_limit

_TYPES_4 = ("f8", "f4", "i4", "i2", "u2", "u1")
_TYPES_5 = {1: "i1", 2: "u1", 3: "i2", 4: "u2", 5: "i4", 6: "u4", 7: "f4", 9: "f8", 12: "i8", 13: "u8"}
_TYPES_5 |= {16: "u1", 17: "u2"}  # text
_MATRIX, _COMPRESSED = 14, 15
_WANTED = (b"Points", b"Facets", b"Info")


def read(data: bytes) -> Mesh:
    if data.startswith(b"MATLAB 7.3"):
        raise UnreadableScanError("MATLAB 7.3 files cannot be read: save it with -v7")
    refuse_padding(data)
    try:
        variables = dict(_version_4(data) if b"\0" in data[:4] else _version_5(data))
        info = variables.get(b"Info", np.empty(0)).ravel()[:4096].astype(np.uint8).tobytes()
    except (ValueError, LookupError, OverflowError, struct.error, zlib.error):
        raise damaged("it is not a whole MATLAB file") from None
    if b"Points" not in variables:
        raise UnreadableScanError("this MATLAB file has no variable Points, so it is not a FastSCAN export")
    check_limit(variables[b"Points"].size // 3, "vertices")
    mesh = Mesh(_triples(variables[b"Points"]).astype(float), header=info.decode("latin-1"))
    if b"Facets" in variables and variables[b"Facets"].size:
        check_limit(variables[b"Facets"].size // 3, "triangles")
        mesh.faces = _from_zero(_triples(variables[b"Facets"]).astype(np.int64), mesh.vertices)
    return mesh


def _version_4(data: bytes) -> Iterator[tuple[bytes, NDArray[Any]]]:
    order, place = "<" if data[2:4] == b"\0\0" else ">", 0
    while place < len(data):
        code, rows, columns, _, name_length = struct.unpack_from(f"{order}5I", data, place)
        start = place + 20 + name_length
        values = np.frombuffer(data, order + _TYPES_4[code // 10 % 10], rows * columns, start)
        yield data[place + 20 : start - 1], values.reshape(rows, columns, order="F")
        place = start + values.nbytes


def _version_5(data: bytes) -> Iterator[tuple[bytes, NDArray[Any]]]:
    order = {b"IM": "<", b"MI": ">"}[data[126:128]]
    for kind, content in _elements(data[128:], order):
        if kind == _COMPRESSED:
            inflated = zlib.decompressobj().decompress(content, LIMITS["bytes"] + 1)
            check_limit(len(inflated), "bytes")
            kind, content = next(_elements(inflated, order), (0, b""))
        if kind == _MATRIX and content:
            _, (_, shape), (_, name), *rest = _elements(content, order)
            if name in _WANTED and rest[0][0] in _TYPES_5:
                values = np.frombuffer(rest[0][1], order + _TYPES_5[rest[0][0]])
                yield (
                    name,
                    values
                    if name == b"Info"
                    else values.reshape(np.frombuffer(shape, f"{order}i4"), order="F"),
                )


def _elements(data: bytes, order: str) -> Iterator[tuple[int, bytes]]:
    place = 0
    while place < len(data):
        kind, size = struct.unpack_from(f"{order}2I", data, place)
        if kind >> 16:  # up to four bytes share the tag
            yield kind & 0xFFFF, data[place + 4 : place + 4 + (kind >> 16)]
            size = 0
        elif not kind or place + 8 + size > len(data):
            raise cut_off()
        else:
            yield kind, data[place + 8 : place + 8 + size]
        place += 8 + size + (0 if kind == _COMPRESSED else -size % 8)


def _triples(array: NDArray[Any]) -> NDArray[Any]:
    if array.ndim != 2 or 3 not in array.shape:
        raise damaged("Points and Facets must be numbers in three rows")
    return array.T if len(array) == 3 else array


def _from_zero(faces: Ints, vertices: Floats) -> Ints:
    """The manual does not say whether facets count from 0 or 1. The wrong choice gives longer edges."""
    if faces.min() < 1 or faces.max() >= len(vertices):
        return faces - int(faces.min() >= 1)
    sample = faces[:: len(faces) // 2000 + 1]
    lengths = [np.nansum(np.abs(np.diff(vertices[sample - first], axis=1))) for first in (0, 1)]
    return faces - int(lengths[1] <= lengths[0])
