"""VRML 1.0, as FastSCAN writes it, and VRML 2.0, as 3dMD does."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from nasion.core.arrays import Floats, Ints
from nasion.core.errors import UnreadableScanError
from nasion.drivers.formats import text
from nasion.drivers.formats.mesh import Mesh, bytes_of_colours, cut_off, damaged, fans, join
from nasion.drivers.formats.placement import moved, placement
from nasion.drivers.limits import check_limit
from nasion.drivers.peek import comments
from nasion.drivers.textures import text_of

# A string, a comment, a whole list of numbers, a brace or a word. Lists of nodes need no brackets.
_TOKEN = re.compile(rb'"[^"]*"|#.*|\[\s*[-+.\d][^\]]*\]|[{}]|[^\s,{}\[\]"#]+')
_MOST_NODES = 100_000


@dataclass
class _Node:
    kind: bytes
    fields: dict[bytes, list[bytes]] = field(default_factory=dict)
    children: list[_Node] = field(default_factory=list)

    def numbers(self, *names: bytes, dtype: type = float) -> Floats:
        written = b" ".join(word for name in names for word in self.fields.get(name, ()))
        if b"#" in written:
            written = re.sub(rb"(?<!1\.)#.*", b"", written)
        if dtype is float and b"." not in written:  # a decimal comma has a digit on each side
            written = re.sub(rb"(?<=\d),(?=\d)", b".", written)
        return text.numbers(written.translate(bytes.maketrans(b"[],", b"   ")), dtype)


@dataclass
class _State:
    """What earlier nodes have set for the shapes that follow."""

    matrix: Floats = field(default_factory=lambda: np.eye(4))
    points: Floats = field(default_factory=lambda: np.empty((0, 3)))
    uvs: Floats | None = None
    colours: Floats | None = None
    image: str = ""


def read(data: bytes) -> Mesh:
    if data.startswith(b"\x1f\x8b"):
        raise UnreadableScanError("this VRML file is compressed: export it uncompressed")
    data = text.plain(data)
    if not data.lstrip().upper().startswith(b"#VRML"):
        raise UnreadableScanError("the file does not begin as a VRML file does")
    if data.count(b"[") > data.count(b"]") and data.rfind(b"[") > data.rfind(b"]"):
        raise cut_off()
    parts, vertices = [], 0
    try:
        for part in _shapes(_parse(data), _State(), b"V1.0" in data[:20].upper(), iter(range(_MOST_NODES))):
            check_limit(vertices := vertices + len(part.vertices), "vertices")
            parts.append(part)
    except (ValueError, RecursionError):
        raise damaged("a node makes no sense") from None
    info = re.findall(rb'(?:string|info)[\s\[]*"([^"]*)"', data[:4096])
    return replace(join(parts), header="\n".join([comments(data), *map(text_of, info)]))


def _parse(data: bytes) -> _Node:
    stack, named, words, values = [_Node(b"Group")], {}, [b""] * 3, []
    for token in _TOKEN.findall(data):
        if token == b"{":
            stack[-1].children.append(node := _Node(words[-1]))
            stack.append(node)
            if words[-3] == b"DEF":
                named[words[-2]] = node
        elif token == b"}":
            stack.pop()
            if not stack:
                raise damaged("its braces do not match")
        elif token.startswith(b"#"):
            continue
        elif words[-1] == b"USE" and token in named:
            stack[-1].children.append(named[token])
        elif token[:1].isalpha():
            values = stack[-1].fields[token] = []
        else:
            values.append(token)
        words = [*words[1:], token]
    if len(stack) > 1:
        raise cut_off()
    return stack[0]


def _shapes(node: _Node, state: _State, version_1: bool, budget: Iterator[int]) -> Iterator[Mesh]:
    if next(budget, None) is None:
        raise damaged("it has too many nodes")
    if node.kind in (b"Separator", b"Shape") or (node.kind == b"Transform" and not version_1):
        state = replace(state)
    match node.kind:
        case b"Coordinate" | b"Coordinate3":
            state.points = node.numbers(b"point").reshape(-1, 3)
        case b"TextureCoordinate" | b"TextureCoordinate2":
            state.uvs = node.numbers(b"point").reshape(-1, 2)
        case b"Color" | b"Material":
            state.colours = node.numbers(b"color", b"diffuseColor").reshape(-1, 3)
        case b"ImageTexture" | b"Texture2":
            state.image = text_of([*node.fields.get(b"url", ()), *node.fields.get(b"filename", ()), b""][0])
        case b"MatrixTransform" if node.fields:
            state.matrix = state.matrix @ node.numbers(b"matrix").reshape(4, 4).T
        case b"Transform" | b"Translation" | b"Rotation" | b"Scale":
            state.matrix = state.matrix @ _matrix(node)
    for child in sorted(node.children, key=lambda child: child.kind != b"Appearance"):
        yield from _shapes(child, state, version_1, budget)
    if node.kind in (b"IndexedFaceSet", b"PointSet"):
        mesh = Mesh(moved(state.points, state.matrix), _triangles(node, b"coordIndex"), uvs=state.uvs)
        mesh.materials = [state.image]
        if node.fields.get(b"texCoordIndex") or node.fields.get(b"textureCoordIndex"):
            mesh.uv_faces = _triangles(node, b"texCoordIndex", b"textureCoordIndex")
        if state.colours is not None and not node.fields.get(b"colorIndex"):
            mesh.rgb = bytes_of_colours(state.colours)
        yield mesh


def _triangles(node: _Node, *names: bytes) -> Ints:
    """Each polygon ends with -1, except perhaps the last."""
    numbers = np.append(node.numbers(*names, dtype=np.int64).astype(np.int64), -1)
    counts = np.diff(np.flatnonzero(numbers == -1), prepend=-1) - 1
    return np.asarray(numbers[numbers != -1][fans(counts[counts > 0])[0]])


def _matrix(node: _Node) -> Floats:
    def given(default: list[float], *names: bytes) -> Floats:
        values = node.numbers(*names)
        return values.reshape(len(default)) if len(values) else np.array(default, float)

    *axis, angle = given([0, 0, 1, 0], b"rotation")
    turn = np.append(np.sin(angle / 2) * np.array(axis) / (np.linalg.norm(axis) or 1), np.cos(angle / 2))
    centre = given([0, 0, 0], b"center")
    matrix = placement(
        given([0, 0, 0], b"translation") + centre, turn, given([1, 1, 1], b"scale", b"scaleFactor")
    )
    matrix[:3, 3] -= matrix[:3, :3] @ centre
    return matrix
