import json
from unicodedata import normalize

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nasion.core import NasionError
from nasion.morphometrics import Sample, is_landmark_file, read_landmarks, read_names, read_sample
from nasion.morphometrics.files import FORMATS
from nasion.morphometrics.saving import save

AWKWARD = [
    "=1+1",
    "<b>",
    "Zoë O'Neil",
    'a,"b"; c',
    "SCALE_ID_landmarks",
    "-7",
    "007",
    "50%25 #1",
    "李",
    "nan",
]
POINTS = {"n": [0, 35.25, -5], "prn": [-1.5, 0, 20], "ch_r": [-24.5, -38, -6.25]}


def round_trip(folder, format_name, sample):
    path = folder / f"sample{FORMATS[format_name].suffix}"
    save(sample, format_name, path)
    assert is_landmark_file(path)
    return read_sample(path)


@pytest.mark.parametrize("format_name", FORMATS)
def test_round_trip_with_missing_points_and_awkward_names(tmp_path, format_name):
    ids = AWKWARD[:1] if FORMATS[format_name].overlay else AWKWARD
    names = ["prn", *AWKWARD, "ch_r"]
    points = np.random.default_rng(0).normal(0, 80, (len(ids), len(names), 3)).round(4)
    points[0, 0], points[-1, -1], points[0, 1] = np.nan, np.nan, (-1, 1e-4, 0)
    back = round_trip(tmp_path, format_name, Sample(ids, names, points))
    kept = slice(1, -1) if format_name == "fcsv" else slice(None)
    assert list(back.names) == names[kept]
    np.testing.assert_array_equal(back.points, points[:, kept])
    if format_name not in ("mrk.json", "fcsv", "pts", "npy"):
        assert list(back.ids) == ids


@settings(derandomize=True, max_examples=25, deadline=None, database=None)
@given(
    st.lists(
        st.text(min_size=1).filter(
            lambda text: text.isprintable() and text == normalize("NFC", text.strip())
        ),
        min_size=2,
        unique=True,
    )
)
def test_any_specimen_names_survive(tmp_path_factory, ids):
    folder = tmp_path_factory.mktemp("names")
    for format_name in ("csv", "csv-wide", "tps", "nts", "morphologika", "morphoj", "npz"):
        assert (
            list(round_trip(folder, format_name, Sample(ids, ["n", "prn"], np.ones((len(ids), 2, 3)))).ids)
            == ids
        )


def markups(system, sign):
    points = [{"label": name, "position": [sign * x, sign * y, z]} for name, (x, y, z) in POINTS.items()]
    points.append({"label": "pg", "position": "", "positionStatus": "undefined"})
    return json.dumps(
        {"markups": [{"type": "Fiducial", "coordinateSystem": system, "controlPoints": points}]}
    )


def fiducials(system, sign):
    rows = [f"1,{sign * x},{sign * y},{z},0,0,0,1,1,1,0,{name},,,2,0\n" for name, (x, y, z) in POINTS.items()]
    return f"# CoordinateSystem = {system}\n{''.join(rows)}4,0,0,0,0,0,0,1,1,1,0,pg,,,0,0\n"


AS_SAVED = {
    "excel.csv": "\ufeffsep=;\r\nClinic 4;;;\r\n;;;\r\nLandmark;X (mm);Y (mm);Z (mm);\r\n"
    "Nasion;0;35,25;-5;\r\nPronasale;\u22121,5;0;20;\r\n;;;;\r\n"
    "right cheilion;-24,5;-38;-6,25;\r\npg;NA;NA;NA;\r\n",
    "sides.tsv": "z\ty\tx\tName\tSide\n"
    "-5\t35.25\t0\tn\tM\n20\t0\t-1.5\tprn\t\n-6.25\t-38\t-24.5\tCheilion\tR\n",
    "totals.csv": "name,x,y,z\n,(mm),(mm),(mm)\nn,0,35.25,-5\nprn,-1.5,0,20\n"
    "ch_r,-24.5,-38,-6.25\nTotal,1,2,3",
    "bare.csv": "0,35.25,-5\n-1.5,0,20\n-24.5,-38,-6.25\n",
    "bare-commas.csv": "n;0;35,25;-5\nprn;-1,5;0;20\nch_r;-24,5;-38;-6,25\npg;;;\n",
    "numbered.lnd": "1 0 35.25 -5\n2  -1.5 0 2e1\n3 -24.5 -38 -6.25\n",
    "wide.csv": "id,X_n,Y_n,Z_n,X_prn,Y_prn,Z_prn,X_ch_r,Y_ch_r,Z_ch_r\n"
    "a,0,35.25,-5,-1.5,0,20,-24.5,-38,-6.25\n",
    "stylus.txt": "% Ascii stylus data file created by FastSCAN V4.0.7\r\n% raw surface, 9 visible points\r\n"
    "% x y z\r\n    0.0000   35.2500   -5.0000\r\n   -1.5000    0.0000   20.0000\r\n -24.5 -38 -6.25\r\n",
    "scaled.TPS": "lm3=3\r\n0 70,5 -10\r\n-3 0 40\r\n-49 -76 -12,5\r\n"
    "CURVES=1\r\nPOINTS=1\r\n1 2 3\r\nSCALE=0,5\r\n",
    "empty-scale.tps": "LM3=3\n0 35.25 -5\n-1.5 0 20\n-24.5 -38 -6.25\nSCALE=\n",
    "single.nts": '"one face\n1 3 3 0\n0 35.25 -5\n-1.5 0 20\n-24.5 -38 -6.25\n',
    "editor.pts": "Version 1.0\n3\nS000 0 35.25 -5\nS001 -1.5e+000 0 20\nS002 -24.5 -38 -6.25\n",
    "lps.mrk.json": markups("LPS", 1),
    "ras.mrk.json": markups("RAS", -1),
    **{f"{code}.fcsv": fiducials(code, sign) for code, sign in (("LPS", 1), (1, 1), ("RAS", -1), (0, -1))},
    "landmarks.json": json.dumps({"points": POINTS | {"pg": None}}),
}


@pytest.mark.parametrize("name", AS_SAVED)
def test_files_as_people_and_tools_save_them(tmp_path, name):
    (tmp_path / name).write_bytes(AS_SAVED[name].encode())
    found = read_landmarks(tmp_path / name, names=["n", "prn", "ch_r"])
    assert {key: xyz.tolist() for key, xyz in found.items()} == POINTS


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "name,x,y,z\nnasión,1,2,3".encode("cp1252"), "not UTF-8"),
        ("a.csv", "name,x,y,z\nn,1,2,3".encode("utf-16"), "not UTF-8"),
        ("a.csv", b"name,x,y,z\nn,1,5,2,5,3,5", "line 2 has 7 cells under 4 headings"),
        ("a.csv", b"n,1,5,2,5,3,5\nprn,1,5,2,25,3,0", "have no names"),
        ("a.csv", b"name;x;y;z\nn;1.234;2,5;3", "mix decimal points and commas"),
        ("a.csv", b"name,x,y,z\nn,1,two,3", "line 2: 'two' is not a number"),
        ("a.csv", b"n,#DIV/0!,2,3\nprn,1,2,3", "line 1: '#DIV/0!' is not a number"),
        ("a.csv", b"n_x,n_y,n_z,g_x,g_y\n1,2,3,4,5", "'g' lacks one of its three columns"),
        ("a.csv", b"name,x,y,z\nn,1,2,", "'n' lacks one of its coordinates"),
        ("a.csv", b"name,x,y,z\nn,1,2,3\nn,1,2,4", "lines 2 and 3 both give 'n'"),
        ("a.csv", b"name,x,y,z\nn,1,2,3\nNasion,1,2,4", "2 points are named 'n'"),
        ("a.csv", b"name,x,y,z,x\nn,1,2,3,4", "two columns are headed 'x'"),
        ("a.csv", b"name,x,y,z\n", "no landmarks"),
        ("a.csv", b"", "no columns headed x, y and z"),
        ("a.csv", b"1,2,3\n4,5,6", "2 points have no names"),
        ("a.tps", b"LM=2\n1 2\n3 4", "2D landmarks"),
        ("a.tps", b"LM3=2\n1 2 3\n", "cut short"),
        ("a.nts", b"1 1L 6 0 DIM=3\nmy face\n1 2 3 4 5 6", "promises 7 values, and it holds 8"),
        ("a.pp", b"<PickedPoints><point x='1'", "not valid XML"),
        ("a.json", b'{"points": {"n": [1, 2]}}', "neither Slicer markups"),
        ("a.json", b'{"points": {"n": [1, 2, 3], "n": [1, 2, 4]}}', "'n' appears twice"),
        ("a.txt", b"% Ascii 3D points file created by FastSCAN\n1 2 3", "not a list of stylus points"),
        ("a.npz", b"PK\x03\x04", "no array of points"),
    ],
)
def test_refusals_name_the_file_and_the_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(NasionError, match=f"{name}: .*{cause}"):
        read_landmarks(tmp_path / name)


@pytest.mark.parametrize("row", ['n,"1,020.5",2.5,3', "n;1.020,5;2,5;3", "n;1\u00a0020,5;2,5;3"])
def test_thousands_separators_that_can_mean_only_one_thing(tmp_path, row):
    (tmp_path / "a.csv").write_text(row, encoding="utf-8")
    assert read_landmarks(tmp_path / "a.csv")["n"].tolist() == [1020.5, 2.5, 3]


def test_a_name_list_must_fit_and_never_overrides_real_names(tmp_path):
    (tmp_path / "names.txt").write_text("Nasion\n\nleft cheilion\n")
    assert read_names(str(tmp_path / "names.txt")) == read_names("n, CH_L") == ["n", "ch_l"]
    (tmp_path / "a.csv").write_text("prn,1,2,3\nsn,4,5,6")
    assert list(read_landmarks(tmp_path / "a.csv", names=["n", "g"])) == ["prn", "sn"]
    (tmp_path / "a.csv").write_text("F-1,1,2,3\nF-2,4,5,6")
    with pytest.raises(NasionError, match="2 points, and 3 names"):
        read_landmarks(tmp_path / "a.csv", names=["n", "g", "sn"])


def test_real_files_of_other_tools(outside_data):
    samples = outside_data / "formats"
    assert len(read_landmarks(samples / "landmark-editor-pts/landmarks.pts")) == 624
    assert read_landmarks(samples / "slicer-fcsv-lps/F_1.fcsv")["Different name"][0] == pytest.approx(
        49.698263
    )
    assert read_landmarks(samples / "slicer-fcsv-ras/SCP1_Endo.fcsv")["SCP1_Endo-1"][0] == -128.019
    assert read_landmarks(samples / "fastscan-txt/test_elp.txt", names=list("abdefhij"))["a"][1] == 13.1613
    assert len(read_landmarks(outside_data / "scans/james/landmarks.json")) == 10
    assert not is_landmark_file(samples / "fastscan-txt/test_hsp.txt")
