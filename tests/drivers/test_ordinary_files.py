"""Files as programs and people really save them give the same surface as clean ones."""

import json
import re
import struct
from io import BytesIO

import numpy as np
import pytest
from scipy.io import savemat

from nasion.core.errors import UnreadableScanError
from nasion.drivers.simulator import writers
from tests.drivers.samples import assert_same_triangles, colours_near, read_bytes, sheet

VERTICES, QUADS, FACES = sheet()
TEXTS = {
    "a.obj": writers.obj(VERTICES, FACES, "")[3:],
    "a.ply": writers.ply(VERTICES, FACES, "", binary=False),
    "a.stl": writers.text_stl(VERTICES, FACES),
    "a.vtk": writers.vtk(VERTICES, FACES, "title"),
    "a.wrl": writers.vrml_1(VERTICES, FACES, ""),
}
HABITS = {
    "crlf": lambda data: data.replace(b"\n", b"\r\n"),
    "cr": lambda data: data.replace(b"\n", b"\r"),
    "tabs": lambda data: re.sub(rb"(?<=[\dvf]) (?=[-\d])", b"\t", data),
    "bom": lambda data: b"\xef\xbb\xbf" + data,
    "no final line end": bytes.rstrip,
    "decimal commas": lambda data: re.sub(rb"(\d)\.(\d{3})", rb"\1,\2", data),
    "padding": lambda data: re.sub(rb"\n(?=[-\dvf])", b" \n\n  ", data),
}


def lines(pattern, rows):
    return "".join(pattern.format(*row) + "\n" for row in rows.tolist()).encode()


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("name", TEXTS)
def test_text_habits(name, habit, tmp_path):
    assert_same_triangles(read_bytes(tmp_path, name.upper(), HABITS[habit](TEXTS[name])), VERTICES, FACES)


V = lines("v {} {} {}", VERTICES)
N = len(VERTICES)
OBJS = {
    "quads": V + lines("f {} {} {} {}", QUADS + 1),
    "quads and triangles": V + lines("f {} {} {} {}", QUADS[:9] + 1) + lines("f {} {} {}", FACES[18:] + 1),
    "negative": V + lines("f {} {} {}", FACES - N),
    "negative and interleaved": b"".join(lines("v {} {} {}", t) + b"f -3 -2 -1\n" for t in VERTICES[FACES]),
    "normals": V + b"vn 0 0 1\n" + lines("f {}//1 {}//1 {}//1", FACES + 1),
    "some mapped": V
    + b"vt 0 0\n"
    + lines("f {}/1 {}/1 {}/1", FACES[:9] + 1)
    + lines("f {} {} {}", FACES[9:] + 1),
    "weights": lines("v {} {} {} 1", VERTICES) + lines("f {} {} {}", FACES + 1),
    "comments": b"# caf\xe9 C:\\\n"
    + lines("v {} {} {} # v", VERTICES)
    + lines("g f\nf {} {} {} # f", FACES + 1),
    "continued": V + lines("f {} {} \\\n {}", FACES + 1),
    "exponents": lines("v {:+e} {:E} {:e}", VERTICES) + lines("f {} {} {}", FACES + 1),
    "unused vertex": V + b"v 9 9 9\n" + lines("f {} {} {}", FACES + 1),
    "nan": V + b"v nan 0 0\nv -1.#IND00 -nan(ind) inf\nf 1 2 -1\nf 1 -2 3\n" + lines("f {} {} {}", FACES + 1),
}


@pytest.mark.parametrize("kind", OBJS)
def test_obj_forms(kind, tmp_path):
    scan = read_bytes(tmp_path, "a.obj", OBJS[kind])
    assert_same_triangles(scan, VERTICES, FACES)
    assert np.isfinite(scan.vertices).all()


def test_far_coordinates_keep_their_precision(tmp_path):
    far = VERTICES + 5e7
    assert_same_triangles(read_bytes(tmp_path, "a.obj", writers.obj(far, FACES, "")), far, FACES)


@pytest.mark.parametrize("top", [1, 255])
def test_obj_vertex_colours(top, tmp_path):
    rgb = np.random.default_rng(0).integers(0, 2, VERTICES.shape)
    data = lines("v {} {} {} {} {} {}", np.hstack([VERTICES, top * rgb])) + lines("f {} {} {}", FACES + 1)
    np.testing.assert_allclose(colours_near(read_bytes(tmp_path, "a.obj", data), VERTICES), rgb, atol=0.01)


def test_pseudo_grey_is_no_colour(tmp_path):
    grey = np.arange(N, dtype=np.uint8)[:, None].repeat(3, axis=1)
    assert read_bytes(tmp_path, "a.ply", writers.ply(VERTICES, FACES, "", rgb=grey)).appearance is None


@pytest.mark.parametrize("name", ["a.obj", "a.ply", "a.vtk", "a.mat"])
def test_bare_clouds(name, tmp_path):
    scan = read_bytes(tmp_path, name, getattr(writers, name[2:])(VERTICES, FACES[:0], "cloud"))
    np.testing.assert_allclose(scan.vertices, VERTICES, atol=1e-4)
    assert scan.faces.shape == (0, 3)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_big_endian_ply_of_mixed_polygons(line_end, tmp_path):
    header = ["ply", "format binary_big_endian 1.0", f"element vertex {N}", "property uchar flags"]
    header += [f"property double {axis}" for axis in "zyx"]
    polygons = [*QUADS[:9], *FACES[18:]]
    header += [f"element face {len(polygons)}", "property list int ushort vertex_index", "property short a"]
    body = b"".join(struct.pack(">B3d", 10, *vertex[::-1]) for vertex in VERTICES)
    body += b"".join(struct.pack(f">i{len(polygon)}Hh", len(polygon), *polygon, 7) for polygon in polygons)
    data = line_end.join([*header, "end_header", ""]).encode() + body
    assert_same_triangles(read_bytes(tmp_path, "a.ply", data), VERTICES, FACES)


def test_ply_with_a_bom_after_its_header(tmp_path):
    data = TEXTS["a.ply"].replace(b"end_header\n", b"end_header\n\xef\xbb\xbf")
    assert_same_triangles(read_bytes(tmp_path, "a.ply", data), VERTICES, FACES)


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("count_order", "<>")
def test_binary_stl_that_says_solid(order, count_order, tmp_path):
    data = writers.binary_stl(VERTICES, FACES, "solid face", order)
    scan = read_bytes(tmp_path, "a.stl", data[:80] + struct.pack(f"{count_order}I", len(FACES)) + data[84:])
    assert_same_triangles(scan, VERTICES, FACES)
    assert len(scan.vertices) == N


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("form", [{"format": "4"}, {}, {"do_compression": True}])
def test_mat_facets_count_from_either_number(first, form, tmp_path):
    """With the end points unused, only the shape tells which."""
    file, points = BytesIO(), np.vstack([VERTICES[-1], VERTICES, VERTICES[0]])
    savemat(file, {"Points": points.T, "Facets": FACES.T + 1 + first}, **form)
    assert_same_triangles(read_bytes(tmp_path, "a.mat", file.getvalue()), VERTICES, FACES)


def test_binary_vtk_of_version_5(tmp_path):
    data = b"# vtk DataFile Version 5.1\nx\nBINARY\nDATASET POLYDATA\nPOINTS %d double\n" % N
    data += VERTICES.astype(">f8").tobytes() + b"\nMETADATA\nINFORMATION 0\n\n"
    data += b"POLYGONS %d %d\nOFFSETS vtktypeint64\n" % (len(QUADS) + 1, QUADS.size)
    data += np.arange(0, QUADS.size + 1, 4).astype(">i8").tobytes()
    data += b"\nCONNECTIVITY vtktypeint64\n" + QUADS.astype(">i8").tobytes() + b"\n"
    assert_same_triangles(read_bytes(tmp_path, "a.vtk", data), VERTICES, FACES)


def test_vtk_strips(tmp_path):
    data = writers.vtk(VERTICES, FACES[:0], "x") + b"TRIANGLE_STRIPS 1 5\n4 1 13 0 12\n"
    assert_same_triangles(read_bytes(tmp_path, "a.vtk", data), VERTICES, np.array([[1, 13, 0], [12, 0, 13]]))


PLACED = 2 * VERTICES[:, [1, 0, 2]] * (-1, 1, 1) + (5, 6, 7)  # doubled, turned about z, and moved
PLACEMENT = b"translation 5 6 7 rotation 0 0 1 1.5707963 "


def test_vrml_transforms_hold_within_their_scope(tmp_path):
    first = TEXTS["a.wrl"].replace(
        b"Separator {",
        b"Separator { Separator { Translation { translation 9 9 9 } } Transform { %s scaleFactor 2 2 2 }"
        % PLACEMENT,
    )
    assert_same_triangles(read_bytes(tmp_path, "a.wrl", first), PLACED, FACES)
    second = writers.vrml_2(VERTICES, FACES, VERTICES[:, :2], "x").replace(
        b"\nShape", b"\nDEF a Transform { children [ Shape"
    )
    assert_same_triangles(
        read_bytes(tmp_path, "a.wrl", second + b"] %s scale 2 2 2 }" % PLACEMENT), PLACED, FACES
    )


def edited_glb(**changes):
    data = writers.glb(VERTICES, FACES, VERTICES[:, :2], b"no image")
    end = 20 + struct.unpack_from("<I", data, 12)[0]
    text = json.dumps(json.loads(data[20:end]) | changes).encode()
    rest = struct.pack("<I4s", len(text), b"JSON") + text + data[end:]
    return struct.pack("<4sII", b"glTF", 2, 12 + len(rest)) + rest


def test_glb_nodes_place_their_meshes(tmp_path):
    nodes = [
        {"translation": [5, 6, 7], "children": [1]},
        {"mesh": 0, "rotation": [0, 0, 0.5**0.5, 0.5**0.5], "scale": [2] * 3},
    ]
    assert_same_triangles(read_bytes(tmp_path, "a.glb", edited_glb(nodes=nodes)), PLACED, FACES)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"extensionsRequired": ["KHR_draco_mesh_compression"]}, "without compression"),
        ({"buffers": [{"uri": "../other.bin"}]}, "another file"),
        ({"nodes": [{"children": [0]}]}, "loop"),
    ],
)
def test_glb_that_cannot_be_read(changes, message, tmp_path):
    with pytest.raises(UnreadableScanError, match=message):
        read_bytes(tmp_path, "a.glb", edited_glb(**changes))


LISTS = {
    "commas": b"x,y,z\n" + lines("{},{},{}", VERTICES),
    "title": b"Scan 12 of 2027\n\nX (mm)\tY (mm)\tZ (mm)\n" + lines("{}\t{}\t{}", VERTICES) + b"\t\t\n",
    "semicolons": lines("{};{};{}", VERTICES).replace(b".", b",") + b";;\n",
    "quoted decimal commas": lines('"{}","{}","{}"', VERTICES).replace(b".", b","),
    "normals": lines("{} {} {} 0 0 1", VERTICES),
    "numbered": lines("{:.0f} {} {} {}", np.column_stack([np.arange(N), VERTICES])),
    "seven columns": b"% 144 3D points, x y z per line\n" + lines("{} {} {} 0 0 1 9", VERTICES),
    "reordered": b"z y x\n" + lines("{2} {1} {0}", VERTICES),
}


@pytest.mark.parametrize("kind", LISTS)
def test_point_lists(kind, tmp_path):
    np.testing.assert_allclose(read_bytes(tmp_path, "a.txt", LISTS[kind]).vertices, VERTICES)


def test_grouped_thousands_are_not_guessed(tmp_path):
    with pytest.raises(UnreadableScanError, match="commas and points"):
        read_bytes(tmp_path, "a.txt", lines("{:,.2f} {:,.2f} {:,.2f}", VERTICES + 2000))


@pytest.mark.parametrize(
    ("comment", "driver"),
    [
        ("Created by FastSCAN V4.0.7", "fastscan"),
        ("DI3D export (c) Dimensional Imaging", "di3d"),
        ("Object FastSCAN", "generic"),
        ("converted from di3d_04.obj", "generic"),
        ("C:\\FastSCAN\\scan.fsn", "generic"),
        ("Di3D face\n# OBJ File Generated by Meshlab", "generic"),
    ],
)
def test_only_a_signature_proves_the_scanner(comment, driver, tmp_path):
    assert read_bytes(tmp_path, "fastscan di3d.obj", writers.obj(VERTICES, FACES, comment)).driver == driver
