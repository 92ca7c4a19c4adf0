"""Wavefront OBJ."""

import re

import numpy as np

from nasion.core.arrays import Floats, Ints, batches
from nasion.core.errors import UnreadableScanError
from nasion.drivers.formats import text
from nasion.drivers.formats.mesh import Mesh, bytes_of_colours, cut_off, damaged, fans, refuse_cut_corner
from nasion.drivers.limits import check_limit
from nasion.drivers.peek import comments
from nasion.drivers.textures import text_of


class _Lines:
    """A file's lines, picked out in bulk by their first two characters."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        characters = np.frombuffer(data, np.uint8)
        starts = [np.zeros(1, np.int32), *(ends[ends < len(data) - 1] + 1 for ends in text.line_ends(data))]
        kinds = []
        for some in starts:
            first, second = (characters.take(some + n, mode="clip") for n in (0, 1))
            kinds.append(first.astype(np.uint16) << 8 | second)
        self.starts, self._kinds = (
            np.concatenate([*starts, np.array([len(data)], np.int32)]),
            np.concatenate(kinds),
        )

    def numbers(self, kind: bytes) -> Ints:
        return np.flatnonzero(self._kinds == int.from_bytes(kind))

    def line(self, number: int) -> bytes:
        return self.data[self.starts[number] : self.starts[number + 1]]

    def block(self, numbers: Ints) -> bytes:
        """Some lines of one kind, without their keyword."""
        breaks = np.flatnonzero(np.diff(numbers) > 1)
        starts = self.starts[numbers[np.append(0, breaks + 1)]].tolist()
        ends = self.starts[numbers[np.append(breaks, -1)] + 1].tolist()
        whole = memoryview(self.data)
        block = b"".join([whole[start:end] for start, end in zip(starts, ends, strict=True)])
        block = block.translate(bytes.maketrans(block[:2], b"  "))
        return re.sub(rb" #.*", b"", block) if b"#" in block else block

    def table(self, numbers: Ints, fewest: int) -> Floats:
        return text.table(map(self.block, batches(numbers)), fewest)


def read(data: bytes) -> Mesh:
    data = text.plain(data)
    if b"\\" in data:
        data = re.sub(rb"(?<=[\d ])\\ *\n(?= *[-\d])", b" ", data)
    lines = _Lines(data or b"\n")
    if any(len(lines.numbers(start)) for start in (b"  ", b" v", b" f")):
        lines = _Lines(re.sub(rb"\n +", b"\n", data.lstrip(b" ")) or b"\n")

    vertex_lines, face_lines = lines.numbers(b"v "), lines.numbers(b"f ")
    check_limit(len(vertex_lines), "vertices")
    check_limit(len(face_lines), "triangles")
    if not len(vertex_lines):
        raise UnreadableScanError("the file holds no vertices, so it is not an OBJ mesh")
    last = b"" if data.endswith(b"\n") else lines.line(len(lines.starts) - 2)
    if last.strip() in (b"v", b"vt", b"vn", b"f"):
        raise cut_off()
    if last.startswith((b"v ", b"vt", b"vn")):
        text.refuse_cut_line(lines.block(lines.numbers(last[:2])))

    columns = lines.table(vertex_lines, 3)
    if len(columns) != len(vertex_lines):
        raise damaged("a vertex has no coordinates")
    mesh = Mesh(columns[:, :3], header=comments(data))
    if columns.shape[1] >= 6:
        mesh.rgb = bytes_of_colours(columns[:, 3:6])
    if len(face_lines):
        _add_faces(mesh, lines, open_ended=last.startswith(b"f ") and last[-1:] != b" ")
    elif len(lines.numbers(b"vt")) or len(lines.numbers(b"vn")) not in (0, len(vertex_lines)):
        raise cut_off()  # a point cloud has no use for these, so faces were to follow
    return mesh


def _add_faces(mesh: Mesh, lines: _Lines, *, open_ended: bool) -> None:
    face_lines, vertex_lines, uv_lines = (lines.numbers(kind) for kind in (b"f ", b"v ", b"vt"))
    switches = np.array([n for n in lines.numbers(b"us") if lines.line(n).startswith(b"usemtl")], int)
    faces, uv_faces, materials, count = [], [], [], 0
    for numbers in batches(face_lines):
        ends_file = numbers[-1] == face_lines[-1]
        vertices, uvs, polygons = _triangles(lines.block(numbers), len(numbers), ends_file, open_ended)
        own = numbers[polygons]
        faces.append(_from_zero(vertices, own, vertex_lines))
        if len(uv_lines):
            uv_faces.append(_from_zero(uvs, own, uv_lines))
            materials.append(np.searchsorted(switches, own).astype(np.int32))
        check_limit(count := count + len(own), "triangles")
    mesh.faces = np.concatenate(faces)
    if open_ended:
        _refuse_cut_face(mesh, lines.block(face_lines))
    if len(uv_lines):
        columns = lines.table(uv_lines, 1)
        if len(columns) == len(uv_lines) and columns.shape[1] > 1:  # an empty row would shift all after it
            mesh.uvs, mesh.uv_faces = columns[:, :2], np.concatenate(uv_faces)
        mesh.material_of_face = np.concatenate(materials)
    mesh.materials = ["", *(text_of(lines.line(number)[6:]) for number in switches)]


def _triangles(block: bytes, count: int, ends_file: bool, open_ended: bool) -> tuple[Ints, Ints, Ints]:
    """Of `count` faces: (m, 3) vertex and texture numbers as written (0 for none), and the (m,) faces."""
    if (alike := _alike_triangles(block, count)) is not None:
        return alike[..., 0], alike[..., 1] if alike.shape[2] > 1 else 0 * alike[..., 0], np.arange(count)
    _, corners = text.words_per_line(block)
    if b"/" in block:
        values, counts = text.rows([block.replace(b"//", b"/0/").replace(b"/", b" ")], np.int64)
    else:
        values, counts = text.numbers(block, np.int64), corners
    if len(corners) != count or len(counts) != count or len(values) != counts.sum():
        raise damaged("a face is incomplete")
    fields, spare = np.divmod(counts, corners)  # numbers in each corner: vertex, texture, normal
    if ends_file and (corners[-1] < 3 or (open_ended and spare.any())):
        raise cut_off()
    if spare.any():
        raise damaged("a face is incomplete")
    triangles, polygons = fans(corners)
    fields = np.repeat(fields, corners)
    firsts = (np.cumsum(fields) - fields).take(triangles)
    uvs = values.take(firsts + 1, mode="clip") * (fields > 1).take(triangles)
    return values.take(firsts), uvs, polygons


def _alike_triangles(block: bytes, count: int) -> Ints | None:
    """(count, 3, numbers in a corner), read twice as fast, if the faces are triangles all written alike."""
    gaps = block.translate(None, b"0123456789")
    line = gaps[: gaps.find(b"\n") + 1]
    if not (layout := re.fullmatch(rb" +(/{0,2}) \1 \1 ?\n", line)) or gaps != line * count or b"//" in block:
        return None
    values, fields = text.numbers(block.replace(b"/", b" "), np.int64), len(layout[1]) + 1
    return values.reshape(count, 3, fields) if len(values) == 3 * count * fields else None


def _from_zero(written: Ints, own_lines: Ints, listed: Ints) -> Ints:
    """Negative numbers count back from the face's own line, wherever that is in the file."""
    numbers = written - 1
    if written.min(initial=0) < 0:
        numbers = np.where(written < 0, written + np.searchsorted(listed, own_lines)[:, None], numbers)
    return numbers.clip(-1, 2**30).astype(np.int32)  # what was out of range stays so


def _refuse_cut_face(mesh: Mesh, block: bytes) -> None:
    """For a file that stops right after a corner's last digit, as some whole ones do."""
    *earlier, last = (corner.split(b"/") for corner in block[-2000:].split()[-100:])
    if len(last) == 1:
        refuse_cut_corner(mesh.vertices, mesh.faces, first_number=1)
        return
    numbered_alike = all(corner[0] == corner[-1] for corner in earlier[1:]) and last[0].startswith(last[-1])
    longer_elsewhere = re.search(b" " + re.escape(b"/".join(last)) + rb"\d", block)
    if longer_elsewhere or (numbered_alike and last[0] != last[-1]):
        raise cut_off()
