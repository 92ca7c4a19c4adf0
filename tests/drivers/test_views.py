"""Views map pixels to the surface, whichever files give the mapping."""

import shutil

import numpy as np
import pytest
import tifffile
from PIL import Image

from nasion.core.rendering import YAW, paired_views
from nasion.drivers import DriverOptions, find_capture, find_captures, read_scan
from nasion.drivers.simulator.export import export
from nasion.drivers.simulator.photographs import head_axes, painted_skin
from tests.drivers.samples import colours_near, scanned_head

SIZE = (240, 360)


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    return export(scanned_head(), tmp_path_factory.mktemp("views"), "a", "di3d-range-npy", image_size=SIZE)


@pytest.fixture
def capture(exported, tmp_path):
    return shutil.copytree(exported.parent, tmp_path / "copy") / exported.name


def views_of(scan):
    head = scanned_head()
    return paired_views(scan, head.landmarks["sn"], head_axes(head), 1)


def assert_true_views(scan, source, tolerance=0.3):
    head = scanned_head()
    marks = scan.surface.nearest(
        np.array([head.landmarks[name] for name in ("g", "prn", "pg", "ps_l", "ps_r")])
    ).points
    for view, yaw in zip(views_of(scan), (-YAW, YAW), strict=True):
        assert view.source == source
        left, _, forward = head_axes(head) @ (view.camera.centre - head.landmarks["sn"])
        assert np.degrees(np.arctan2(left, forward)) == pytest.approx(yaw, abs=3)
        places = view.camera.project(marks)
        assert np.linalg.norm(view.points_at(places) - marks, axis=1).max() < tolerance
        assert view.sees(marks).all()
        assert not view.sees(marks - 30 * head_axes(head)[2]).any()
        assert np.isnan(view.points_at(np.array([[0.0, 0.0], [-50.0, 1e6], [np.nan, 0]]))).all()
        seen, painted = view.colours_at(places[:3], 1), painted_skin(head)(marks[:3])
        np.testing.assert_allclose(seen / seen[:, :1], painted / painted[:, :1], atol=0.08)


@pytest.mark.parametrize(
    ("layout", "source"),
    [
        ("di3d", "texture coordinates"),
        ("di3d-joined", "texture coordinates"),
        ("di3d-range-tiff", "range map"),
        ("range-only", "range map"),
        ("obj-atlas", "rendering"),
        ("ply-colours", "rendering"),
    ],
)
def test_layouts(layout, source, tmp_path):
    assert_true_views(read_scan(export(scanned_head(), tmp_path, "a", layout, image_size=SIZE)), source)


def test_a_bare_scan_has_views_without_colour(tmp_path):
    for view in views_of(read_scan(export(scanned_head(), tmp_path, "a", "ply"))):
        assert view.colours_at is None
        assert np.isfinite(view.points_at(np.divide([view.size], 2))).all()


def test_coarser_range_maps(tmp_path):
    path = export(scanned_head(), tmp_path, "a", "di3d-range-npy", image_size=SIZE, range_reduction=2)
    assert_true_views(read_scan(path), "range map", tolerance=0.6)


def test_other_names_and_containers(capture):
    for side, blank in (("left", 0), ("right", -9999)):
        old = capture.with_name(f"a_{side}_range.npy")
        planes = np.nan_to_num(np.load(old), nan=blank).transpose(2, 0, 1).astype(">f8")
        tifffile.imwrite(
            capture.with_name(f"XYZ-{side}.TIFF"), planes, photometric="minisblack", compression="zlib"
        )
        old.unlink()
        capture.with_name(f"a_{side}.jpg").rename(capture.with_name(f"photo-{side}.jpg"))
    options = DriverOptions(range_maps="xyz-{view}.tif*", photographs="photo-{view}.jpg")
    (found,) = find_captures([capture.parent], options)
    assert_true_views(read_scan(found), "range map")


def test_range_maps_colour_a_mesh_with_no_texture_coordinates(capture):
    capture.unlink()
    scan = read_scan(export(scanned_head(), capture.parent, "a", "stl"))
    red, _, blue = colours_near(scan, [scanned_head().landmarks["pg"]])[0]
    assert blue / red == pytest.approx(0.67, abs=0.05)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda grid: grid + 2 * np.eye(3)[0],
        lambda grid: grid + 500,
        lambda grid: grid / 1000,
        lambda grid: grid[..., 2],
    ],
)
def test_a_range_map_off_its_mesh_is_refused(spoil, capture):
    path = capture.with_name("a_left_range.npy")
    np.save(path, spoil(np.load(path)))
    scan = read_scan(capture)
    assert scan.notes[0].startswith("a range map was refused")
    assert [view.source for view in views_of(scan)] == ["range map", "texture coordinates"]


def test_a_range_map_may_show_more_than_its_mesh(capture):
    head = scanned_head()
    near = np.linalg.norm(head.vertices - head.landmarks["prn"], axis=1) < 75
    cropped = type(head)(head.vertices, head.faces[near[head.faces].all(axis=1)], head.landmarks)
    scan = read_scan(export(cropped, capture.parent, "a", "stl"))
    assert (scan.notes, len(scan.views())) == ((), 2)


def test_lone_range_maps_must_agree(capture):
    capture.unlink()
    path = capture.with_name("a_right_range.npy")
    np.save(path, np.load(path) + 20)
    (found,) = find_captures([capture.parent])
    assert read_scan(found).notes == ("a range map was refused, because it does not lie on the first one",)


def test_one_of_a_pair_waits_for_the_other(capture):
    assert find_capture(capture).missing == ()
    capture.with_name("a_left_range.npy").unlink()
    assert find_capture(capture).missing == ("a range map",)
    capture.with_name("a_right.jpg").unlink()
    assert find_capture(capture).missing == ("an image", "a range map")


@pytest.mark.parametrize("layout", ["di3d-range-tiff", "di3d-range-npy", "di3d-range-abs"])
def test_a_range_map_is_missing_until_it_is_whole(layout, tmp_path):
    path = export(scanned_head(), tmp_path, "a", layout, image_size=(40, 60))
    (range_map,) = tmp_path.glob("a_left_range.*")
    whole = range_map.read_bytes()
    for end in (0, 20, len(whole) // 2, len(whole) - 20):
        range_map.write_bytes(whole[:end])
        assert find_capture(path).missing == ("a range map",)
        assert read_scan(path).notes[0].startswith("a range map was refused")


def test_a_photograph_of_another_shape_is_not_paired(capture):
    Image.new("RGB", (300, 300)).save(capture.with_name("a_left.jpg"))
    assert "not the same shape" in read_scan(capture).notes[0]
