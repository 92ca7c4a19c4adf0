"""Which files form a capture, what is still missing, and which image belongs to which mesh."""

import subprocess
import sys
import unicodedata

import numpy as np
import pytest
from PIL import Image

from nasion.core.errors import UsageError
from nasion.drivers import DriverOptions, Folder, find_capture, find_captures, read_scan
from nasion.drivers.limits import LIMITS
from nasion.drivers.simulator import writers
from tests.drivers.samples import colours_near, sheet

VERTICES, _, FACES = sheet()
UVS = VERTICES[:, :2] / 40 + 0.3
RED, BLUE = (1, 0, 0), (0, 0, 1)


def image(path, colour, size=(8, 8)):
    path.parent.mkdir(exist_ok=True)
    Image.new("RGB", size, tuple(255 * part for part in colour)).save(path)


def mesh(path, library="a.mtl", materials=("skin",), comment="x"):
    groups = {
        name: (part, part)
        for name, part in zip(materials, np.array_split(FACES, len(materials)), strict=True)
    }
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(writers.textured_obj(VERTICES, UVS, groups, library, comment))
    return path


def assert_colours(path, first, last=None):
    colours = colours_near(read_scan(path), VERTICES[[13, -14]])
    np.testing.assert_allclose(colours, [first, last or first], atol=0.02)


def test_grouping_needs_only_names(tmp_path):
    listing = ["A.OBJ", "a.mtl", "a.jpg", "a.fsn", "a_l_range.tif", "a_r_range.tif", "a_l.jpg", "b.fsn"]
    listing += ["c_2_range.npy", "c_1_range.npy", "d.abs.gz", "._A.OBJ", "~x.obj", "e.obj.tmp", "Thumbs.db"]
    folder = Folder(tmp_path / "absent", listing)
    assert folder.geometry_names() == ["A.OBJ", "b.fsn", "c_1_range.npy", "d.abs.gz"]
    assert {name for side in listing[1:7] for name in folder.claimants(side)} == {"A.OBJ"}
    assert folder.claimants("c_2_range.npy") == ["c_1_range.npy"]


def test_grouping_is_light_to_import():
    code = "import sys, nasion.drivers; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_only_point_lists_count_among_text_files(tmp_path):
    files = {"notes.txt": b"seen 2 1 2027\n" * 500, "landmarks.txt": b"1 2 3\n" * 34, "empty.txt": b""}
    files["stylus.txt"] = b"% Ascii stylus data file created by FastSCAN V4\n" + b"1 2 3\n" * 500
    for name, data in (files | {"cloud.TXT": b"x;y;z\r\n" + b"1,5;2,5;-3\r\n" * 500}).items():
        (tmp_path / name).write_bytes(data)
    assert [capture.geometry.name for capture in find_captures([tmp_path])] == ["cloud.TXT"]
    assert len(find_captures([tmp_path / "notes.txt"])) == 1


def test_each_capture_is_found_once(tmp_path):
    path = mesh(tmp_path / "visit" / "a.obj")
    mesh(tmp_path / "@eaDir" / "a.obj")
    image(tmp_path / "visit" / "a.jpg", RED)
    assert [c.geometry for c in find_captures([tmp_path, *path.parent.iterdir()])] == [path]
    with pytest.raises(UsageError, match="no file or folder"):
        find_captures([tmp_path / "absent"])


def test_an_image_is_missing_until_it_is_whole(tmp_path):
    path = mesh(tmp_path / "a.obj")
    assert find_capture(path).missing == ("an image",)
    (tmp_path / "a.mtl").write_bytes(writers.mtl({"skin": "skin.jpg"}))
    assert read_scan(path).notes == ("an image is missing, so only the shape was used",)
    image(tmp_path / "skin.jpg", RED)
    whole = (tmp_path / "skin.jpg").read_bytes()
    for part in (b"", whole[:-9], whole[:-9] + bytes(9)):
        (tmp_path / "skin.jpg").write_bytes(part)
        assert find_capture(path).missing == ("an image",)
        assert read_scan(path).notes == ("an image is unfinished, so only the shape was used",)
    (tmp_path / "skin.jpg").write_bytes(whole)
    assert find_capture(path).missing == read_scan(path).notes == ()


def test_a_bare_mesh_waits_for_nothing_but_a_di3d_one_does(tmp_path):
    path = tmp_path / "a.obj"
    path.write_bytes(writers.obj(VERTICES, FACES, "x\nmtllib a.mtl"))
    assert find_capture(path).missing == ()
    path.write_bytes(mesh(path).read_bytes().replace(b"mtllib", b"#"))
    assert find_capture(path).missing == ()
    assert find_capture(path, DriverOptions(driver="di3d")).missing == ("an image",)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("map_Kd SKIN.JPG", "skin.jpg"),
        ("map_Kd\t-s 1 1 1 -clamp on my skin 2.png", "my skin 2.png"),
        ('map_Kd ".\\Maps\\skin.png"', "maps/skin.png"),
        ("map_Kd C:\\Scans\\skin.bmp", "skin.bmp"),
        ("map_Kd skin.bmp", "skin.tif"),
        ("map_Ka 240131093000.bmp", "a.png"),
        ("map_Kd Zoë.png", unicodedata.normalize("NFD", "Zoë.png")),
    ],
)
def test_ways_to_name_an_image(line, name, tmp_path):
    (tmp_path / "a.mtl").write_bytes(f"\ufeffnewmtl skin\r\nkd 0.7 0.5 0.1\r\n{line}\r\n".encode())
    image(tmp_path / name, RED)
    assert_colours(mesh(tmp_path / "a.obj"), RED)


def test_several_textures_follow_a_renamed_capture(tmp_path):
    """The scanner has since used the old names again, for the next patient."""
    for stem, colours in (("smith", (RED, BLUE)), ("a", (BLUE, RED))):
        mesh(tmp_path / f"{stem}.obj", materials=("one", "two"))
        (tmp_path / f"{stem}.mtl").write_bytes(
            b"newmtl none\n" + writers.mtl({"one": "a1.png", "two": "a2.png"})
        )
        for number, colour in enumerate(colours, 1):
            image(tmp_path / f"{stem}{number}.png", colour)
    assert_colours(tmp_path / "smith.obj", RED, BLUE)
    assert_colours(tmp_path / "a.obj", BLUE, RED)
    (tmp_path / "a2.png").unlink()
    assert_colours(tmp_path / "a.obj", BLUE, (np.nan,) * 3)


def test_a_texture_outranks_vertex_colours(tmp_path):
    path = mesh(tmp_path / "a.obj")
    lines = path.read_bytes().splitlines()
    path.write_bytes(
        b"".join(
            line + (b" 0 %d 1\n" % (n == 2) if line[:2] == b"v " else b"\n") for n, line in enumerate(lines)
        )
    )
    assert_colours(path, BLUE)
    image(tmp_path / "a.png", RED)
    assert_colours(path, RED)


def test_ply_texture(tmp_path):
    data = writers.ply(VERTICES, FACES, "TextureFile skin.png", binary=False)
    data = data.replace(b"end_header", b"property list uchar float texcoord\nend_header")
    head, *faces = data.rstrip().split(b"\n3 ")
    (tmp_path / "a.ply").write_bytes(head + b"".join(b"\n3 " + face + b" 6 0 0 0 1 1 1" for face in faces))
    image(tmp_path / "skin.png", RED)
    assert_colours(tmp_path / "a.ply", RED)


@pytest.mark.parametrize(
    "reference", ["../secret.png", "..\\secret.png", "{}/secret.png", "link.png", "up/secret.png"]
)
def test_references_cannot_leave_the_folder(reference, tmp_path):
    image(tmp_path / "secret.png", RED)
    path = mesh(tmp_path / "watched" / "a.obj")
    (path.parent / "link.png").symlink_to(tmp_path / "secret.png")
    (path.parent / "up").symlink_to(tmp_path)
    (path.parent / "a.mtl").write_bytes(writers.mtl({"skin": reference.format(tmp_path)}))
    assert find_capture(path).side_files == (path.parent / "a.mtl",)
    assert read_scan(path).appearance is None


def test_too_large_an_image_costs_only_the_colour(tmp_path, monkeypatch):
    monkeypatch.setitem(LIMITS, "pixels", 63)
    image(tmp_path / "a.png", RED)
    assert "over the limit" in read_scan(mesh(tmp_path / "a.obj")).notes[0]


def test_wrong_options_are_listed_together():
    with pytest.raises(UsageError, match=r"no driver 'x'.*no unit 'feet'.*pattern"):
        DriverOptions(driver="x", unit="feet", range_maps="{name}.tif")
