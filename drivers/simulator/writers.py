"""A mesh as the bytes of each file format. Vertices are (n, 3), faces (m, 3) and uvs (k, 2)."""

import json
import struct
from collections.abc import Mapping
from io import BytesIO

import numpy as np

from nasion.core.arrays import Floats, Ints, Pixels
from nasion.core.geometry import area_vectors, unit_vectors


def _lines(pattern: str, rows: Floats | Ints) -> str:
    return (pattern + "\n") * len(rows) % tuple(rows.ravel().tolist())


def obj(vertices: Floats, faces: Ints, comment: str) -> bytes:
    return (
        f"# {comment}\n" + _lines("v %.6f %.6f %.6f", vertices) + _lines("f %d %d %d", faces + 1)
    ).encode()


def textured_obj(
    vertices: Floats, uvs: Floats, groups: Mapping[str, tuple[Ints, Ints]], library: str, comment: str
) -> bytes:
    """`groups` has each material's faces, and the same faces as rows of `uvs`."""
    text = (
        f"# {comment}\nmtllib {library}\n"
        + _lines("v %.6f %.6f %.6f", vertices)
        + _lines("vt %.6f %.6f", uvs)
    )
    for material, corners in groups.items():
        text += f"usemtl {material}\n" + _lines("f %d/%d %d/%d %d/%d", np.stack(corners, axis=-1) + 1)
    return text.encode(errors="surrogateescape")


def mtl(images: Mapping[str, str]) -> bytes:
    text = "".join(f"newmtl {material}\nKd 1 1 1\nmap_Kd {image}\n" for material, image in images.items())
    return text.encode(errors="surrogateescape")


def ply(
    vertices: Floats, faces: Ints, comment: str, *, binary: bool = True, rgb: Pixels | None = None
) -> bytes:
    header = ["ply", f"format {'binary_little_endian' if binary else 'ascii'} 1.0", f"comment {comment}"]
    header += [f"element vertex {len(vertices)}", *(f"property float {axis}" for axis in "xyz")]
    if rgb is None:
        rgb = np.empty((len(vertices), 0), np.uint8)
    header += [f"property uchar {channel}" for channel in ("red", "green", "blue")[: rgb.shape[1]]]
    header += [f"element face {len(faces)}", "property list uchar int vertex_indices", "end_header\n"]
    if binary:
        body = _records(vertices.astype("<f4"), rgb) + _records(
            np.full((len(faces), 1), 3, "u1"), faces.astype("<i4")
        )
    else:
        text = _lines("%.6f %.6f %.6f" + " %d" * rgb.shape[1], np.hstack([vertices, rgb]))
        body = (text + _lines("3 %d %d %d", faces)).encode()
    return "\n".join(header).encode() + body


def _records(*columns: Floats | Ints) -> bytes:
    return np.hstack([np.ascontiguousarray(part).view(np.uint8) for part in columns]).tobytes()


def _facets(vertices: Floats, faces: Ints) -> Floats:
    return np.hstack([unit_vectors(area_vectors(vertices, faces)), vertices[faces].reshape(-1, 9)])


def binary_stl(vertices: Floats, faces: Ints, comment: str, order: str = "<") -> bytes:
    records = _records(_facets(vertices, faces).astype(f"{order}f4"), np.zeros((len(faces), 2), np.uint8))
    return struct.pack(f"{order}80sI", comment.encode(), len(faces)) + records


def text_stl(vertices: Floats, faces: Ints) -> bytes:
    facet = "facet normal %e %e %e\n outer loop\n" + "  vertex %e %e %e\n" * 3 + " endloop\nendfacet"
    return f"solid scan\n{_lines(facet, _facets(vertices, faces))}endsolid scan\n".encode()


def point_list(vertices: Floats, header: str) -> bytes:
    text = f"% {header}\n% {len(vertices)} 3D points, x y z per line\n" + _lines(
        "%8.2f %8.2f %8.2f", vertices
    )
    return text.replace("\n", "\r\n").encode()


def mat(vertices: Floats, faces: Ints, comment: str) -> bytes:
    from scipy.io import savemat

    file = BytesIO()
    savemat(file, {"Points": vertices.T, "Facets": faces.T + 1.0, "Info": comment})  # type: ignore[arg-type]
    return b"MATLAB 5.0 MAT-file".ljust(116) + file.getvalue()[116:]  # without the time, so that it repeats


def vtk(vertices: Floats, faces: Ints, comment: str) -> bytes:
    text = f"# vtk DataFile Version 2.0\n{comment}\nASCII\nDATASET POLYDATA\nPOINTS {len(vertices)} float\n"
    text += _lines("%.6f %.6f %.6f", vertices) + f"POLYGONS {len(faces)} {4 * len(faces)}\n"
    return (text + _lines("3 %d %d %d", faces)).encode()


def vrml_1(vertices: Floats, faces: Ints, comment: str) -> bytes:
    return (
        f"#VRML V1.0 ascii\n# {comment}\nSeparator {{\nPerspectiveCamera {{ position 0 0 900 }}\n"
        f"Coordinate3 {{ point [\n{_lines('%.6f %.6f %.6f,', vertices)}] }}\n"
        f"IndexedFaceSet {{ coordIndex [\n{_lines('%d, %d, %d, -1,', faces)}] }}\n}}\n"
    ).encode()


def vrml_2(vertices: Floats, faces: Ints, uvs: Floats, image: str) -> bytes:
    return (
        "#VRML V2.0 utf8\nShape {\n"
        f'appearance Appearance {{ texture ImageTexture {{ url "{image}" }} }}\n'
        f"geometry IndexedFaceSet {{ coord Coordinate {{ point [\n{_lines('%.6f %.6f %.6f,', vertices)}] }}\n"
        f"texCoord TextureCoordinate {{ point [\n{_lines('%.6f %.6f,', uvs)}] }}\n"
        f"coordIndex [\n{_lines('%d, %d, %d, -1,', faces)}]\n}}\n}}\n"
    ).encode(errors="surrogateescape")


def glb(vertices: Floats, faces: Ints, uvs: Floats, jpeg: bytes) -> bytes:
    arrays = [vertices.astype("<f4"), (uvs * (1, -1) + (0, 1)).astype("<f4"), faces.astype("<u4")]
    blocks = [*(array.tobytes() for array in arrays), jpeg]
    starts = np.cumsum([0, *map(len, blocks)]).tolist()
    bounds = {"min": arrays[0].min(axis=0).tolist(), "max": arrays[0].max(axis=0).tolist()}
    description = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [
            {"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "indices": 2, "material": 0}]}
        ],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}],
        "images": [{"bufferView": 3, "mimeType": "image/jpeg"}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": len(vertices), **bounds},
            {"bufferView": 1, "componentType": 5126, "type": "VEC2", "count": len(uvs)},
            {"bufferView": 2, "componentType": 5125, "type": "SCALAR", "count": faces.size},
        ],
        "bufferViews": [
            {"buffer": 0, "byteOffset": starts[n], "byteLength": len(blocks[n])} for n in range(4)
        ],
        "buffers": [{"byteLength": starts[-1]}],
    }
    body = b""
    for kind, data, filler in (
        (b"JSON", json.dumps(description).encode(), b" "),
        (b"BIN", b"".join(blocks), b"\0"),
    ):
        padded = data + filler * (-len(data) % 4)
        body += struct.pack("<I4s", len(padded), kind) + padded
    return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body


def frgc(range_map: Floats) -> bytes:
    """A (height, width, 3) range map with NaN for invalid pixels."""
    height, width, _ = range_map.shape
    flags, planes = np.isfinite(range_map[..., 0]).reshape(1, -1), range_map.reshape(-1, 3).T
    text = f"{height} rows\n{width} columns\npixels (flag X Y Z):\n" + _lines(
        "%d " * flags.size, flags.astype(int)
    )
    return (text + _lines("%.4f " * flags.size, np.nan_to_num(planes, nan=-999999))).encode()
