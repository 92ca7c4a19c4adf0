"""Every layout that the simulated scanner writes comes back as the scan that went in."""

from datetime import UTC, datetime

import numpy as np
import pytest

from nasion.core.native import open3d
from nasion.drivers import DriverOptions, find_captures, read_scan
from nasion.drivers.simulator.export import LAYOUTS, export
from nasion.drivers.simulator.photographs import painted_skin
from tests.drivers.samples import colours_near, scanned_head


@pytest.mark.parametrize("layout", LAYOUTS)
def test_round_trip(layout, tmp_path):
    head = scanned_head()
    path = export(head, tmp_path, "Zoë 患者 01", layout, image_size=(160, 240))
    (capture,) = find_captures([tmp_path])
    assert capture.geometry == path
    assert {path, *capture.side_files} == set(tmp_path.iterdir())
    assert capture.missing == (("the mesh",) if layout == "range-only" else ())

    scan, mm = read_scan(capture), 1000 if layout == "glb" else 1
    scanner = next((name for name in ("fastscan", "di3d") if layout.startswith(name)), None)
    assert (scan.driver, scan.mm_per_unit) == ((scanner, 1) if scanner else ("generic", None))
    assert scan.notes == ()
    tip = head.vertices[np.linalg.norm(head.vertices - head.landmarks["prn"], axis=1) < 25]
    gaps = np.linalg.norm(scan.surface.nearest(tip / mm).points * mm - tip, axis=1)
    assert np.median(gaps) < (0.3 if layout == "range-only" else 0.01)
    if layout not in ("range-only", "fastscan-txt"):
        assert (len(scan.vertices), len(scan.faces)) == (len(np.unique(head.faces)), len(head.faces))

    if layout.startswith(("fastscan", "stl")) or layout in ("obj", "ply"):
        assert scan.appearance is None
    else:
        marks = head.landmarks
        places = np.array([(marks["sto"] + marks["li"]) / 2, marks["pg"], marks["prn"]])
        seen, painted = colours_near(scan, places / mm), painted_skin(head)(places)
        np.testing.assert_allclose(seen / seen[:, :1], painted / painted[:, :1], atol=0.1)


@pytest.mark.parametrize("layout", ["obj", "ply", "fastscan-ply-text", "stl", "stl-text", "glb"])
def test_another_reader_agrees_with_our_writers(layout, tmp_path):
    head = scanned_head()
    mesh = open3d().io.read_triangle_mesh(str(export(head, tmp_path, "scan", layout, image_size=(32, 32))))
    area = (
        np.linalg.norm(np.cross(*np.diff(head.vertices[head.faces], axis=1).transpose(1, 0, 2)), axis=1).sum()
        / 2
    )
    assert mesh.get_surface_area() * (1e6 if layout == "glb" else 1) == pytest.approx(area, rel=1e-3)


def test_fastscan_point_list_tells_its_time(tmp_path):
    when = datetime(2027, 3, 5, 9, 30, tzinfo=UTC)
    assert (
        read_scan(export(scanned_head(), tmp_path, "a", "fastscan-txt", captured_at=when)).captured_at == when
    )


def test_configuration_overrides_the_files(tmp_path):
    path = export(scanned_head(), tmp_path, "a", "ply")
    scan = read_scan(path, DriverOptions(driver="di3d"))
    assert (scan.driver, scan.mm_per_unit, scan.unit_source) == ("di3d", 1, "driver")
    scan = read_scan(path, DriverOptions(driver="fastscan", unit="inch"))
    assert (scan.mm_per_unit, scan.unit_source) == (25.4, "configured")


def test_real_scans(outside_data):
    captures = {capture.geometry.parent.name: capture for capture in find_captures([outside_data / "scans"])}
    assert set(captures) == {folder.name for folder in (outside_data / "scans").iterdir()}
    assert [name for name, capture in captures.items() if capture.missing] == ["sideways"]
    scans = {name: read_scan(capture) for name, capture in captures.items()}
    counts = {
        "james": 6393,
        "lee-perry-smith": 8844,
        "coarse-vtk": 2205,
        "phone-cloud": 45428,
        "torso": 10000,
    }
    assert {name: len(scans[name].vertices) for name in counts} == counts
    assert {scan.driver for scan in scans.values()} == {"generic"}
    for name in ("james", "lee-perry-smith", "di3d-example", "glasgow-stereo"):
        red, _, blue = np.median(colours_near(scans[name], scans[name].vertices[::50]), axis=0)
        assert red > 1.1 * blue
    assert len(scans["james"].views()) == 2  # its texture is two photographs side by side
    assert scans["lee-perry-smith"].views() == ()


def test_real_fastscan_text(outside_data):
    """It has a stale count and no final line end, and lies beside two stylus lists."""
    (capture,) = find_captures([outside_data / "formats"])
    scan = read_scan(capture)
    assert (scan.driver, len(scan.vertices), scan.captured_at.year) == ("fastscan", 500, 2012)
