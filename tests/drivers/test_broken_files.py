"""Whatever is not a whole scan is refused with a reason, and nothing else is ever raised."""

import gzip
from io import BytesIO

import numpy as np
import pytest
import tifffile

from nasion.core.errors import UnreadableScanError
from nasion.drivers import names, read_scan
from nasion.drivers.limits import LIMITS
from nasion.drivers.simulator import writers
from tests.drivers.samples import read_bytes, sheet

VERTICES, _, FACES = sheet()
UVS = VERTICES[:, :2] / 40 + 0.3


def saved(save, array):
    file = BytesIO()
    save(file, array)
    return file.getvalue()


GRID = VERTICES.reshape(12, 12, 3).astype(np.float32)
WHOLE = {
    "plain.obj": writers.obj(VERTICES, FACES, "x"),
    "mapped.obj": writers.textured_obj(VERTICES, UVS, {"skin": (FACES, FACES)}, "a.mtl", "x"),
    "text.ply": writers.ply(VERTICES, FACES, "x", binary=False),
    "binary.ply": writers.ply(VERTICES, FACES, "x"),
    "cloud.ply": writers.ply(VERTICES, FACES[:0], "x"),
    "text.stl": writers.text_stl(VERTICES, FACES),
    "binary.stl": writers.binary_stl(VERTICES, FACES, "solid"),
    "a.txt": writers.point_list(VERTICES, "x").replace(b"\r", b""),
    "a.mat": writers.mat(VERTICES, FACES, "x"),
    "a.vtk": writers.vtk(VERTICES, FACES, "x"),
    "1.wrl": writers.vrml_1(VERTICES, FACES, "x"),
    "2.wrl": writers.vrml_2(VERTICES, FACES, UVS, "a.jpg"),
    "a.glb": writers.glb(VERTICES, FACES, UVS, b"no image"),
    "a.abs": writers.frgc(GRID),
    "a.abs.gz": gzip.compress(writers.frgc(GRID), mtime=0),
    "a.npy": saved(np.save, GRID),
    "a.tif": saved(lambda file, grid: tifffile.imwrite(file, grid, photometric="rgb"), GRID),
}


@pytest.mark.parametrize("name", WHOLE)
def test_cut_in_mid_record(name, tmp_path):
    data = WHOLE[name]
    assert len(read_bytes(tmp_path, name, data).vertices) == len(VERTICES)
    for end in np.random.default_rng(0).integers(len(data) // 5, len(data) - 200, 40):
        if data[end : end + 1] != b"\n" and data[:end].rpartition(b"\n")[2].strip():
            with pytest.raises(UnreadableScanError):
                read_bytes(tmp_path, name, data[:end])


@pytest.mark.parametrize("name", ["plain.obj", "mapped.obj", "text.ply", "a.vtk", "a.txt"])
def test_cut_within_the_last_number(name, tmp_path):
    with pytest.raises(UnreadableScanError, match="cut off"):
        read_bytes(tmp_path, name, WHOLE[name].rstrip()[:-1])


def test_no_order_of_faces_makes_a_whole_file_look_cut(tmp_path):
    rng = np.random.default_rng(0)
    for _ in range(100):
        order = rng.permutation(len(VERTICES))
        data = writers.obj(VERTICES[order], rng.permutation(order.argsort()[FACES]), "x")
        assert len(read_bytes(tmp_path, "a.obj", data.rstrip()).faces) == len(FACES)


def test_cut_at_a_line_end_is_noted(tmp_path):
    data = WHOLE["plain.obj"]
    scan = read_bytes(tmp_path, "a.obj", data[: data.index(b"\n", len(data) - 1000) + 1])
    assert "check that the export finished" in scan.notes[0]


@pytest.mark.parametrize("name", [name for name in WHOLE if not name.endswith((".npy", ".tif"))])
def test_preallocated(name, tmp_path):
    data = WHOLE[name]
    with pytest.raises(UnreadableScanError):
        read_bytes(tmp_path, name, data[: len(data) // 3].ljust(len(data), b"\0"))


@pytest.mark.parametrize("suffix", [*names.MESHES, ".txt", *names.RANGE_MAPS, ".docx"])
@pytest.mark.parametrize("data", [b"", b" \n", b"Dear Dr Smith,\nv sorry for the delay.\nf you can, call.\n"])
def test_empty_files_and_prose(suffix, data, tmp_path):
    with pytest.raises(UnreadableScanError) as caught:
        read_bytes(tmp_path, f"Smith{suffix}", data)
    assert "smith" not in str(caught.value).lower()


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.fsn", b"project", "FastSCAN project.*export the surface as OBJ"),
        ("a.USDZ", b"PK", "export the surface as OBJ"),
        ("a.txt", b"% Ascii stylus data file created by FastSCAN V4.0.7\n1 2 3\n", "stylus"),
        ("a.obj", WHOLE["plain.obj"] + b"f 1 2 999\n", "vertex that is not there"),
        ("a.obj", WHOLE["plain.obj"].decode().encode("utf-16"), "UTF-16"),
        ("a.obj", b"v nan nan nan\n" * 9, "no usable vertices"),
        ("a.mat", WHOLE["a.mat"].replace(b"Points", b"Others"), "no variable Points"),
        ("a.ply", WHOLE["binary.ply"].replace(b"vertex 144", b"vertex 9000000000"), "over the limit"),
        ("a.abs", b"99999 rows\n99999 columns\npixels (flag X Y Z):\n1", "over the limit"),
        ("a.npy", saved(np.save, GRID[..., 0]), "x, y and z"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_messages(name, data, message, tmp_path):
    with pytest.raises(UnreadableScanError, match=message):
        read_bytes(tmp_path, name, data)


@pytest.mark.parametrize("name", WHOLE)
def test_vertex_limit(name, tmp_path, monkeypatch):
    monkeypatch.setitem(LIMITS, "vertices", 100)
    with pytest.raises(UnreadableScanError, match="vertices, which is over the limit of 100"):
        read_bytes(tmp_path, name, WHOLE[name])


def test_a_missing_file_is_not_unreadable_content(tmp_path):
    with pytest.raises(FileNotFoundError):
        read_scan(tmp_path / "absent.obj")


_PIECES = [
    b"",
    b"\n",
    b" ",
    b"-",
    b"-1",
    b"0",
    b"9" * 25,
    b"nan",
    b"1e999",
    b"/",
    b",",
    b"{",
    b"]",
    b'"',
    b"\xff" * 4,
]


def mutated(data, rng):
    data = bytearray(data)
    for _ in range(rng.integers(1, 4)):
        # Headers are short, and hold most of what can mislead a parser.
        start = rng.integers(min(len(data), rng.choice([250, 900, len(data)])))
        piece = [
            rng.bytes(rng.integers(1, 5)),
            _PIECES[rng.integers(len(_PIECES))],
            b"%d" % rng.integers(10),
        ][rng.integers(3)]
        data[start : start + rng.choice([0, len(piece), len(piece), 20])] = piece
    return bytes(data)


@pytest.mark.parametrize("name", WHOLE)
def test_fuzz(name, tmp_path):
    rng = np.random.default_rng(0)
    for _ in range(100):
        try:
            scan = read_bytes(tmp_path, name, mutated(WHOLE[name], rng))
        except UnreadableScanError:
            continue
        assert np.isfinite(scan.vertices).all()
        assert scan.vertices.shape[1] == scan.faces.shape[1] == 3
        assert ((scan.faces >= 0) & (scan.faces < len(scan.vertices))).all()
