"""Stanford PLY, as text or binary in either byte order."""

import re
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nasion.core.arrays import Floats, Ints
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
    spread,
)
from nasion.drivers.limits import check_limit

_TYPES = {"char": "i1", "uchar": "u1", "short": "i2", "ushort": "u2", "int": "i4", "uint": "u4"}
_TYPES |= {"float": "f4", "double": "f8", "float32": "f4", "float64": "f8"}
_TYPES |= {f"{kind}{8 * size}": f"{kind[0]}{size}" for kind in ("int", "uint") for size in (1, 2, 4, 8)}
_ORDERS = {"ascii": "=", "binary_little_endian": "<", "binary_big_endian": ">"}


@dataclass
class _Element:
    count: int
    properties: list[tuple[str, np.dtype[Any] | None, np.dtype[Any]]] = field(default_factory=list)
    """The name, the type of a list's length (None for one value), and the values' type."""
    values: dict[str, NDArray[Any]] = field(default_factory=dict)
    lengths: dict[str, Ints] = field(default_factory=dict)

    def columns(self, *choices: str) -> Floats | None:
        """(count, k) values of the first choice of properties that is there."""
        for names in map(str.split, choices):
            if all(name in self.values and name not in self.lengths for name in names):
                return np.column_stack([self.values[name] for name in names]).astype(float)
        return None


def read(data: bytes) -> Mesh:
    data = data.removeprefix(text.BOM).lstrip()
    if data[:3].lower() != b"ply":
        raise UnreadableScanError("the file does not begin as a PLY file does")
    end = re.search(rb"end_header[ \t]*[\r\n]", data[:1_000_000])
    if not end:
        raise cut_off()
    header, body = data[: end.start()], data[end.end() :]
    order, elements, comments = _read_header(header.decode("utf-8", "replace"))
    if order == "=":
        body = text.plain(body.lstrip())
        _read_text(body, elements)
    else:
        refuse_padding(body)
        _read_binary(
            body.removeprefix(b"\n") if end[0].endswith(b"\r") and b"\r\n" in header else body, elements
        )

    vertex, face = elements.get("vertex", _Element(0)), elements.get("face", _Element(0))
    vertices = vertex.columns("x y z")
    if vertices is None:
        raise UnreadableScanError("the file holds no vertices")
    mesh = Mesh(vertices, header=comments, uvs=vertex.columns("s t", "u v", "texture_u texture_v"))
    rgb = vertex.columns("red green blue", "diffuse_red diffuse_green diffuse_blue", "r g b")
    mesh.rgb = None if rgb is None else bytes_of_colours(rgb)
    if face.count:
        _add_faces(mesh, face)
        if (
            order == "="
            and body[-1:].isdigit()
            and len(face.properties) == 1
            and list(elements)[-1] == "face"
        ):
            refuse_cut_corner(mesh.vertices, mesh.faces, first_number=0)
    return mesh


def _add_faces(mesh: Mesh, face: _Element) -> None:
    name = next((name for name in ("vertex_indices", "vertex_index") if name in face.lengths), None)
    if name is None or face.lengths[name].min() == 0:
        raise damaged("a face has no corners")
    triangles, polygons = fans(face.lengths[name])
    mesh.faces = face.values[name].astype(np.int64)[triangles]
    if "texcoord" in face.lengths and (face.lengths["texcoord"] == 2 * face.lengths[name]).all():
        mesh.uvs, mesh.uv_faces = face.values["texcoord"].reshape(-1, 2).astype(float), triangles
    if (texture := face.columns("texnumber")) is not None:
        numbers, groups = np.unique(texture[:, 0].astype(int), return_inverse=True)
        mesh.materials, mesh.material_of_face = [str(number) for number in numbers], groups[polygons]


def _read_header(header: str) -> tuple[str, dict[str, _Element], str]:
    """The byte order (`=` for text), the elements in their order, and the comments."""
    order, element, comments = "=", _Element(0), []
    elements: dict[str, _Element] = {}
    try:
        for line in header.splitlines():
            match line.lower().split():
                case ["format", name, *_]:
                    order = _ORDERS[name]
                case ["element", name, count] if int(count) >= 0 and name not in elements:
                    check_limit(int(count), "vertices" if name == "vertex" else "triangles")
                    element = elements[name] = _Element(int(count))
                case ["property", "list", length, kind, name] if _TYPES[length][0] != "f":
                    element.properties.append(
                        (name, np.dtype(order + _TYPES[length]), np.dtype(order + _TYPES[kind]))
                    )
                case ["property", kind, name]:
                    element.properties.append((name, None, np.dtype(order + _TYPES[kind])))
                case ["comment" | "obj_info", _, *_]:
                    comments.append(line.split(maxsplit=1)[1])
                case ["element" | "property", *_]:
                    raise ValueError
    except (KeyError, ValueError):
        raise damaged("its header makes no sense") from None
    if any(
        len({name for name, _, _ in each.properties}) < len(each.properties) for each in elements.values()
    ):
        raise damaged("its header makes no sense")
    return (
        order,
        {name: each for name, each in elements.items() if each.count and each.properties},
        "\n".join(comments),
    )


def _read_text(body: bytes, elements: dict[str, _Element]) -> None:
    lines, counts = text.words_per_line(body)
    lines, first = np.append(lines, len(body)), 0
    for element in elements.values():
        last = first + element.count
        if last > len(counts):
            raise cut_off()
        whole = all(kind.kind != "f" for _, _, kind in element.properties)
        values = text.numbers(
            body[lines[first] : lines[last]].replace(b",", b"."), np.int64 if whole else np.float64
        )
        ends = np.cumsum(counts[first:last])
        if len(values) != ends[-1]:
            raise damaged("something else stands where a number should")
        if (_gather(element, values, ends - counts[first:last]) != ends).any():
            raise damaged("a line does not match the header")
        first = last


def _read_binary(body: bytes, elements: dict[str, _Element]) -> None:
    offset = 0
    for element in elements.values():
        if element.count > len(body) - offset:
            raise cut_off()
        # Nearly always, every record is as long as the first. Otherwise step through them.
        size = _record_end(body, element, offset) - offset
        starts = offset + size * np.arange(element.count + 1)
        if starts[-1] > len(body) or not _all_alike(body, element, starts[:-1]):
            if not any(length for _, length, _ in element.properties):
                raise cut_off()
            for number in range(element.count):
                starts[number + 1] = offset = _record_end(body, element, offset)
        _gather(element, body, starts[:-1])
        offset = int(starts[-1])
    if len(body[offset:].strip()) > 1024:
        raise damaged("it holds more than its header says")


def _record_end(body: bytes, element: _Element, offset: int) -> int:
    for _, length, kind in element.properties:
        if length:
            count = int.from_bytes(
                body[offset : offset + length.itemsize], "big" if length.str[0] == ">" else "little"
            )
            offset += length.itemsize + count * kind.itemsize
        else:
            offset += kind.itemsize
    if offset > len(body):
        raise cut_off()
    return offset


def _all_alike(body: bytes, element: _Element, starts: Ints) -> bool:
    offset = 0
    for _, length, kind in element.properties:
        if length:
            counts = _take(body, length, starts + offset)
            if (counts != counts[0]).any():
                return False
            offset += length.itemsize + (int(counts[0]) - 1) * kind.itemsize
        offset += kind.itemsize
    return True


def _gather(element: _Element, source: bytes | NDArray[Any], places: Ints) -> Ints:
    """Fills in the element from its records at `places` in bytes or numbers, and gives where each ends."""
    for name, length, kind in element.properties:
        step = kind.itemsize if isinstance(source, bytes) else 1
        if length is None:
            element.values[name] = _take(source, kind, places)
            places = places + step
            continue
        counts = element.lengths[name] = _take(source, length, places).astype(np.int64)
        if counts.min() < 0 or counts.max() > len(source) or counts.sum() > len(source):
            raise damaged("a list does not match the header")
        places = places + (length.itemsize if isinstance(source, bytes) else 1)
        element.values[name] = _take(source, kind, spread(places, counts, step))
        places = places + counts * step
    return places


def _take(source: bytes | NDArray[Any], kind: np.dtype[Any], places: Ints) -> NDArray[Any]:
    if isinstance(source, bytes):  # a value starting at every byte
        source = np.ndarray(max(0, len(source) - kind.itemsize + 1), kind, source, strides=(1,))
    if places.max(initial=-1) >= len(source):
        raise cut_off()
    return source[places]
