import csv
from datetime import UTC, datetime

import numpy as np
import pytest

from nasion.core.landmarks import NAMES, SHAPE_SUBSET
from nasion.daemon.erasing import erase_everywhere
from nasion.daemon.outputs import Outputs
from nasion.detection import load_detector
from nasion.drivers import DriverOptions, find_capture, read_scan
from nasion.drivers.simulator import ScannerSettings, packaged_heads, simulate
from nasion.drivers.simulator.export import export
from nasion.morphometrics import read_landmarks, read_sample
from nasion.morphometrics.files import FORMATS
from nasion.pipeline import process
from nasion.storage import assign, record
from tests.study.studies import FACE, add_face, add_study, nasion, points_of


def rows_of(path):
    with path.open(newline="", encoding="utf-8") as stream:
        return list(csv.DictReader(stream))


@pytest.mark.parametrize("format_name", [name for name in FORMATS if not FORMATS[name].overlay])
def test_every_capture_has_the_same_points_in_millimetres(store, state, tmp_path, format_name):
    add_face(store, "a", extrapolated=["pg"], subject="<b>", mm_per_unit=1000.0)
    add_face(store, "b", FACE[::-1] + 1, names=NAMES[::-1])
    output = tmp_path / "new" / f"out{FORMATS[format_name].suffix}"
    printed = nasion(state, "export", "--format", format_name, "--output", output)
    assert "Left out: gn, t_l, t_r" in printed
    assert "pg on 1" in printed
    sample = read_sample(output)
    expected = FACE[[NAMES.index(name) for name in SHAPE_SUBSET]] + np.arange(2.0)[:, None, None]
    expected[0, SHAPE_SUBSET.index("pg")] = np.nan
    assert tuple(sample.names) == SHAPE_SUBSET
    np.testing.assert_array_equal(sample.points, expected)
    assert output.stat().st_mode & 0o007 == 0


@pytest.mark.parametrize("format_name", [name for name in FORMATS if FORMATS[name].overlay])
@pytest.mark.parametrize("mm_per_unit", [1.0, 25.4, 1000.0])
def test_overlays_are_in_the_units_of_their_mesh(store, state, tmp_path, format_name, mm_per_unit):
    for name in "ab":  # A scanner that reuses a file name.
        add_face(store, name, mm_per_unit=mm_per_unit, path="/scans/face.obj")
    nasion(state, "export", "--format", format_name, "--output", tmp_path / "out", "--landmarks", "all")
    files = list((tmp_path / "out").glob(f"face_*{FORMATS[format_name].suffix}"))
    assert len(files) == 2
    np.testing.assert_allclose(list(read_landmarks(files[0]).values()), FACE / mm_per_unit, atol=1e-8)


def test_an_overlay_lies_on_a_scan_in_metres(store, state, tmp_path):
    scan = simulate(packaged_heads()[0], ScannerSettings(spacing_mm=2.0), np.random.default_rng(0))
    mesh = export(scan, tmp_path, "scan", "glb")
    with store.write() as transaction:
        record(transaction, process(find_capture(mesh, DriverOptions()), load_detector()).result)
    nasion(state, "export", "--format", "pp", "--output", tmp_path / "scan.pp", "--include-review")
    points = read_landmarks(tmp_path / "scan.pp")
    on_surface = read_scan(mesh).surface.nearest(np.array(list(points.values()))).points
    assert len(points) > 25
    assert np.linalg.norm(on_surface - list(points.values()), axis=1).max() < 0.0005
    assert np.linalg.norm(points["prn"] - scan.landmarks["prn"] / 1000) < 0.005


def test_a_mesh_that_says_ras_gets_ras_points(store, state, tmp_path):
    (tmp_path / "a.obj").write_text("# 3D Slicer output. SPACE=RAS\n")
    add_face(store, "a", path=str(tmp_path / "a.obj"))
    nasion(state, "export", "--format", "fcsv", "--output", tmp_path / "a.fcsv")
    assert "CoordinateSystem = RAS\n" in (tmp_path / "a.fcsv").read_text()
    assert ",0.00000000,48.00000000,8.00000000," in (tmp_path / "a.fcsv").read_text()


@pytest.mark.parametrize("format_name", ["csv", "csv-wide", "measurements", "tps"])
def test_a_subjects_name_stays_text_in_a_spreadsheet(store, state, tmp_path, format_name):
    add_face(store, "a", subject="=1+1", visit='@x,"y"\nz')
    nasion(state, "export", "--format", format_name, "--output", tmp_path / "out")
    row = rows_of(tmp_path / ("out.specimens.csv" if format_name == "tps" else "out"))[0]
    assert (row["subject"], row["visit"]) == ("'=1+1", '\'@x,"y"\nz')
    assert row["specimen"][0] != "="


def test_filters_and_what_is_left_out(store, state, tmp_path):
    add_face(store, "old", model="m0", subject="old")
    add_face(store, "doubtful", verdict="review", subject="doubtful")
    add_face(store, "unitless", verdict="review", mm_per_unit=None, subject="unitless")
    add_face(store, "holed", extrapolated=["sl"], subject="holed", visit="2")
    add_face(store, "dated", subject="dated", captured_at=datetime(2020, 6, 15, tzinfo=UTC))
    add_face(store, "bad", np.empty((0, 3)), names=(), verdict="rejected", model=None)
    nasion(state, "assign", "--subject", "dated", "--group", "control", "--sex", "F")

    def exported(*options):
        printed = nasion(state, "export", "--format", "csv-wide", "--output", tmp_path / "o.csv", *options)
        return [row["subject"] for row in rows_of(tmp_path / "o.csv")], printed

    subjects, printed = exported()
    assert subjects == ["holed", "dated"]
    assert all(part in printed for part in ("model m0, not m1", "2 captures awaiting", "1 capture rejected"))
    assert exported("--pool-models")[0] == ["old", "holed", "dated"]
    assert exported("--method", "m0")[0] == exported("--subject", "old")[0] == ["old"]
    assert exported("--include-review")[0] == ["doubtful", "holed", "dated"]
    assert exported("--visit", "2")[0] == exported("--capture", "/scans/holed.obj")[0] == ["holed"]
    for options in (["--complete"], ["--group", "control"], ["--sex", "f"], ["--since", "2020-06-01"]):
        assert exported(*options)[0] == ["dated"]
    assert len(exported("--complete", "--include-extrapolated")[0]) == 2
    assert len(exported("--complete", "--landmarks", "Nasion,prn")[0]) == 2
    before = (tmp_path / "o.csv").read_bytes()
    for options, status, cause in (
        (["--until", "2020-06-01"], 1, "no capture matches"),
        (["--subject", "doubtful"], 1, "awaiting review"),
        (["--subject", "holed", "--complete"], 1, "sl on 1"),
        (["--method", "nobody"], 2, "no model or observer"),
        (["--method", "auto"], 2, "m0 (auto)"),
        (["--landmarks", "n,zz"], 2, "no landmark 'zz'"),
        (["--format", "xls"], 2, "no format 'xls'"),
        (["--format", "pp", "--align", "rigid"], 2, "cannot be aligned"),
    ):
        assert cause in nasion(state, "export", "--output", tmp_path / "o.csv", *options, status=status)
    assert (tmp_path / "o.csv").read_bytes() == before


def test_aligned_faces_stand_upright_and_keep_their_sides(store, state, tmp_path):
    sideways = FACE[:, [1, 2, 0]]
    add_face(store, "first", sideways, head_axes=((0, 0, 1), (1, 0, 0), (0, 1, 0)))
    results = [result for pair in add_study(store, 3) for result in pair]
    upright = FACE[[NAMES.index(name) for name in SHAPE_SUBSET]]
    nasion(state, "export", "--format", "npy", "--align", "rigid", "--output", tmp_path / "a.npy")
    points = np.load(tmp_path / "a.npy")
    assert np.abs(points[0] - (upright - upright.mean(axis=0))).max() < 0.5
    assert np.abs(points - points[0]).max() < 15
    assert np.linalg.norm(points[-1, 0] - points[-1, 1]) == pytest.approx(
        np.linalg.norm(np.subtract(*points_of(results[-1], SHAPE_SUBSET[:2])))
    )
    nasion(state, "export", "--format", "tps", "--align", "procrustes", "--output", tmp_path / "a.tps")
    assert np.linalg.norm(read_sample(tmp_path / "a.tps").points, axis=(1, 2)) == pytest.approx(1, abs=1e-6)


def test_the_output_folder_follows_the_results(store, tmp_path):
    folder = tmp_path / "out"
    outputs = Outputs(folder, ["csv", "pp"])
    result = add_face(store, "a", mm_per_unit=10.0, extrapolated=["pg"])
    add_face(store, "b", verdict="review")
    assert outputs.follow(store)
    assert not outputs.follow(store)
    stem = f"a_{result.capture[:12]}"
    assert sorted(file.name for file in folder.iterdir()) == [f"{stem}.csv", f"{stem}.pp"]
    assert read_landmarks(folder / f"{stem}.pp")["prn"].tolist() == [0, -0.4, 2.6]
    assert "pg" not in read_landmarks(folder / f"{stem}.csv")
    with store.write() as transaction:
        assign(transaction, result.capture, subject="s")
    outputs.follow(store)
    assert rows_of(folder / f"{stem}.csv")[0]["subject"] == "s"
    (folder / "notes.csv").touch()
    add_face(store, "a", verdict="review")
    add_face(store, "c", subject="private")
    outputs.follow(store)
    assert sorted(file.name[:2] for file in folder.iterdir()) == ["c_", "c_", "no"]
    erase_everywhere(store, subject="private")
    assert [file.name for file in folder.iterdir()] == ["notes.csv"]


def test_a_misspelt_filter_among_several_is_refused(store, state, tmp_path):
    add_face(store, "one", subject="a")
    add_face(store, "two", subject="b")
    output = tmp_path / "all.csv"
    assert "subject 'B'" in nasion(
        state, "export", "-o", output, "--subject", "a", "--subject", "B", status=1
    )
    assert not output.exists()
