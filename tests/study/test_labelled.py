from dataclasses import replace

import numpy as np
import pytest

from nasion.core.errors import NasionError, UsageError
from nasion.core.scan import Scan
from nasion.drivers.simulator import packaged_heads, writers
from nasion.morphometrics.files import FORMATS
from nasion.morphometrics.formats.sample import Sample
from nasion.study.labelled import Labelled, read_labelled
from nasion.study.suspects import find_suspects, without_suspects

NAMES = ["n", "prn", "pg", "en_l", "en_r", "ex_l", "ex_r", "ch_l", "ch_r"]
HEADS = packaged_heads()
POINTS = np.array([HEADS[0].landmarks[name] for name in NAMES])


def put_scans(folder, *paths):
    for path in paths:
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_bytes(writers.obj(np.eye(3), np.array([[0, 1, 2]]), ""))


def put_landmarks(path, kind="csv", ids=("",), shift=0.0, mm_per_unit=1.0):
    points = [(POINTS + shift + number) / mm_per_unit for number in range(len(ids))]
    with path.open("wb") as stream:
        FORMATS[kind].write(Sample(ids, NAMES, np.array(points), decimals=7), stream)


def shifts(found):
    return {s.label: round(s.landmarks["prn"][0] * s.mm_per_unit - POINTS[1, 0]) for s in found.scans}


def test_every_format_and_way_of_naming_finds_its_scan(tmp_path):
    files = {
        "s1.obj": ("s1.csv", "csv"),
        "s10.obj": ("S10.mrk.json", "mrk.json"),
        "s1_2.obj": ("s1_2_picked_points.pp", "pp"),
        "a.b.OBJ": ("a.b.OBJ.fcsv", "fcsv"),
        "né.obj": ("né landmarks.pts", "pts"),
        "own/face.obj": ("own/landmarks.tps", "tps"),
    }
    put_scans(tmp_path, *files, "bare.obj")
    for number, (name, kind) in enumerate(files.values()):
        put_landmarks(tmp_path / name, kind, shift=number, mm_per_unit=[1, 10, 25.4, 1000][number % 4])
    put_landmarks(tmp_path / "s1_3.csv")
    (tmp_path / "ages.csv").write_text("subject,age\ns1,30\n")
    found = read_labelled(tmp_path, names=NAMES)
    assert shifts(found) == {scan: number for number, scan in enumerate(files)}
    notes = "\n".join(found.notes)
    assert all(part in notes for part in ("ages.csv", "no scan goes with s1_3.csv", "left out: bare.obj"))


def test_one_table_for_many_scans_with_subjects_from_paths(tmp_path):
    put_scans(tmp_path, "ann/first.obj", "ann/scan.obj", "bob/scan.obj")
    put_landmarks(
        tmp_path / "all.tps", "tps", ids=("C:\\lab\\First.ply", "bob/scan", "ann\\scan.obj", "gone")
    )
    found = read_labelled(tmp_path, names=NAMES, pattern="{subject}/*")
    assert shifts(found) == {"ann/first.obj": 0, "bob/scan.obj": 1, "ann/scan.obj": 2}
    assert [scan.subject for scan in found.scans] == ["ann", "ann", "bob"]
    assert found.notes == ["no scan goes with 'gone' in all.tps"]
    with pytest.raises(UsageError, match=r"no subject for ann/first\.obj"):
        read_labelled(tmp_path, names=NAMES, pattern="{subject}_*")
    put_landmarks(tmp_path / "all.tps", "tps", ids=("first", "scan"))
    with pytest.raises(NasionError, match="several scans are called 'scan'"):
        read_labelled(tmp_path, names=NAMES)


def test_all_problems_are_named_together(tmp_path):
    put_scans(tmp_path, "a.obj", "b.obj", "c.obj")
    with pytest.raises(UsageError, match="has landmarks"):
        read_labelled(tmp_path)
    put_landmarks(tmp_path / "a.tps", "tps")
    for name, shift in (("b", 1), ("c", 0)):
        put_landmarks(tmp_path / f"{name}.csv")
        put_landmarks(tmp_path / f"{name}.pp", "pp", shift=shift)
    with pytest.raises(NasionError, match=r"a\.tps: .*--names\n.*b\.csv and b\.pp give different.*keep one$"):
        read_labelled(tmp_path)


@pytest.fixture(scope="module")
def sound():
    scans = [Scan(vertices=head.vertices, faces=head.faces) for head in HEADS]
    return [
        Labelled(
            read=lambda scan=scans[number % 3]: scan,
            landmarks={name: HEADS[number % 3].landmarks[name] for name in NAMES},
            mm_per_unit=1.0,
            label=str(number),
        )
        for number in range(9)
    ]


def swapped(points, *pairs):
    return points | {a: points[b] for pair in pairs for a, b in (pair, pair[::-1])}


SIDES = (("en_l", "en_r"), ("ex_l", "ex_r"), ("ch_l", "ch_r"))


@pytest.mark.parametrize(
    ("spoil", "problem", "left_out"),
    [
        (lambda p: swapped(p, *SIDES), "left and right are swapped", NAMES),
        (lambda p: swapped(p, SIDES[1]), "ex_l and ex_r are swapped", SIDES[1]),
        (lambda p: swapped(p, ("en_l", "ex_l")), "en_l and ex_l are swapped", ("en_l", "ex_l")),
        (lambda p: p | {"prn": p["prn"] + (0, 0, 9)}, "off the surface: prn by", ["prn"]),
        (lambda p: p | {"ch_l": HEADS[0].landmarks["t_l"]}, "ch_l is", ["ch_l"]),
        (lambda p: {n: xyz * (-1, -1, 1) for n, xyz in p.items()}, "RAS and LPS", NAMES),
        (lambda p: dict(zip(NAMES, np.roll(POINTS, 1, axis=0), strict=True)), "another order", NAMES),
    ],
)
def test_slips_are_named_and_left_out(sound, spoil, problem, left_out):
    scans = [replace(sound[0], landmarks=spoil(sound[0].landmarks)), *sound[1:]]
    (suspect,) = find_suspects(scans)
    assert (suspect.scan.label, set(suspect.left_out)) == ("0", set(left_out))
    assert problem in suspect.problem
    assert sum(len(scan.landmarks) for scan in without_suspects(scans, [suspect])) == 81 - len(left_out)


def test_sides_are_checked_under_any_names_and_when_every_file_is_wrong(sound):
    wrong = [replace(scan, landmarks=swapped(scan.landmarks, *SIDES)) for scan in sound]
    assert len(find_suspects(wrong)) == 9
    renamed = [
        replace(scan, landmarks={f"p{number}": scan.landmarks[name] for number, name in enumerate(NAMES)})
        for scan in [wrong[0], *sound[1:]]
    ]
    assert [suspect.scan.label for suspect in find_suspects(renamed)] == ["0"]
