import numpy as np
import pytest

from nasion.core.landmarks import NAMES, mirrored
from nasion.morphometrics import Sample
from nasion.morphometrics.files import FORMATS
from nasion.morphometrics.saving import save
from tests.storage.results import query
from tests.study.studies import FACE, add_face, add_study, nasion, points_of

MARKED = ["n", "prn", "sn", "en_l", "en_r", "ex_l", "ex_r"]


def mark(path, points, names=MARKED, format_name="csv"):
    save(Sample([""], names, np.array(points)[None], decimals=8), format_name, path)
    return path


def test_agreement_with_the_detector_and_between_observers(store, state, tmp_path):
    results = [result for pair in add_study(store, 3) for result in pair]
    for result in results:
        points, name = points_of(result, MARKED), result.path.removeprefix("/scans/").removesuffix(".obj")
        mark(tmp_path / "ann" / f"{name}_picked_points.pp", points + np.array([3, 0, 0]), format_name="pp")
        left, right = points[3:5]
        points[3] += (left - right) / np.linalg.norm(left - right)
        mark(tmp_path / "bob" / f"{name}.mrk.json", points, format_name="mrk.json")
    assert "m1 and ann: mean distance 3.00 mm" in nasion(
        state, "import", tmp_path / "ann", "--observer", "ann"
    )
    assert "ann and bob" in nasion(state, "import", tmp_path / "bob", "--observer", "bob")
    assert query(
        state,
        "SELECT method, observer, n_pairs, round(bias, 3), icc_form FROM agreement "
        "WHERE measurement = 'en_l-en_r'",
    ) == [
        ("m1", "ann", 6, 0, "ICC(2,1)"),
        ("m1", "bob", 6, -1, "ICC(2,1)"),
        ("ann", "bob", 6, -1, "ICC(2,1)"),
    ]
    assert query(
        state, "SELECT method, kind, n_pairs FROM repeatability WHERE measurement = 'prn-sn' ORDER BY 1"
    ) == [
        ("ann", "imported", 3),
        ("bob", "imported", 3),
        ("m1", "automatic", 3),
    ]
    assert [store.result(result.capture) for result in results] == results
    assert "Sets imported: 0. Already stored: 6." in nasion(
        state, "import", tmp_path / "ann", "--observer", "ann"
    )
    nasion(state, "export", "--method", "bob", "--format", "npz", "--output", tmp_path / "bob.npz")
    with np.load(tmp_path / "bob.npz") as arrays:
        np.testing.assert_allclose(arrays["points"][-1], points, atol=1e-4)


@pytest.mark.parametrize("format_name", [name for name in FORMATS if name != "npy"])
def test_every_export_comes_back_to_its_capture(store, state, tmp_path, format_name):
    for at, subject in enumerate(["=1+1", "Zoë <b>"]):
        add_face(
            store,
            subject,
            FACE + at,
            subject=subject,
            mm_per_unit=1000.0,
            path="/a/face.ply",
            extrapolated=["g"],
        )
    output = tmp_path / "out" / ("" if FORMATS[format_name].overlay else f"all{FORMATS[format_name].suffix}")
    nasion(state, "export", "--format", format_name, "--output", output)
    nasion(state, "import", tmp_path / "out", "--observer", "ann")
    assert query(state, "SELECT count(*), min(n_captures), max(max_mm) FROM landmark_agreement") == [
        (30, 2, 0)
    ]


def test_points_from_an_old_slicer_are_turned_back_onto_the_face(store, state, tmp_path):
    result = add_face(store, "a")
    file = mark(tmp_path / "a.fcsv", points_of(result, MARKED), format_name="fcsv")
    file.write_text(file.read_text().replace("LPS", "0"))
    assert "mean distance 0.00" in nasion(state, "import", file, "--observer", "ann")


def test_doubtful_files_are_named_and_the_rest_are_stored(store, state, tmp_path):
    points = points_of(add_face(store, "good"), MARKED)
    for name in ("elsewhere", "swapped", "twice", "x/face", "y/face"):
        add_face(store, name)
    add_face(store, "unitless", verdict="review", mm_per_unit=None)
    folder = tmp_path / "marks"
    for name in ("good", "twice", "twice_landmarks", "face", "stranger", "unitless"):
        mark(folder / f"{name}.csv", points)
    mark(folder / "elsewhere.csv", points + 40)
    mark(folder / "swapped.csv", points, [mirrored(name) for name in MARKED])
    (folder / "broken.tps").write_text("LM3=7\n")
    printed = nasion(state, "import", folder, "--observer", "ann", status=1)
    for cause in (
        "elsewhere.csv: its points do not lie on",
        "swapped.csv: en_r, en_l, ex_r, ex_l are on the wrong sides",
        "twice.csv is for the same capture",
        "fits 2 captures",
        "stranger.csv: no capture has that name",
        "unitless.csv: the unit of its capture is unknown",
        "broken.tps: it promises 7",
    ):
        assert cause in printed
    assert query(state, "SELECT count(*) FROM landmark_sets WHERE kind = 'imported'") == [(1,)]
    nasion(state, "import", folder / "face.csv", "--observer", "ann", "--capture", "/scans/y/face.obj")
    nasion(state, "import", folder / "unitless.csv", "--observer", "ann", "--unit", "cm")
    assert query(
        state, "SELECT value FROM all_measurements WHERE method = 'ann' AND name = 'en_l-en_r' ORDER BY 1"
    ) == [(32,), (32,), (320,)]


def test_a_labs_own_landmarks_are_stored_too(store, state, tmp_path):
    add_face(store, "visit/a")
    file = tmp_path / "a.txt"
    np.savetxt(file, FACE[[NAMES.index("g"), NAMES.index("gn")]] + 9)
    nasion(state, "import", file, "--observer", "ann", "--names", "tr,me")
    assert query(state, "SELECT name, origin FROM all_landmarks WHERE method = 'ann'") == [
        ("tr", "manual"),
        ("me", "manual"),
    ]


@pytest.mark.parametrize("folder", ["p2/v1", "jones/v1", "p1/v2"])
def test_a_file_is_not_given_to_another_folders_scan_of_the_same_name(store, state, tmp_path, folder):
    points = points_of(add_face(store, "p1/v1/scan"), MARKED)
    add_face(store, "jones/v1/other")
    file = mark(tmp_path / "marks" / folder / "scan.csv", points + 2)
    assert "the only scan of its name" in nasion(state, "import", file, "--observer", "ann", status=1)
    assert query(state, "SELECT count(*) FROM landmark_sets WHERE kind = 'imported'") == [(0,)]
    nasion(state, "import", mark(tmp_path / "marks" / "scan.csv", points), "--observer", "ann")
