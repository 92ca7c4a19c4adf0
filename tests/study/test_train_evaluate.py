import csv
import json
from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from nasion.core.errors import UsageError
from nasion.core.result import Detection, Landmark
from nasion.detection import load_detector
from nasion.drivers import find_capture
from nasion.drivers.simulator import ScannerSettings, packaged_heads, simulate
from nasion.drivers.simulator.export import export
from nasion.pipeline import process
from nasion.storage import Store, correct, record
from nasion.study.evaluate import FAILURE_MM, assign_folds, compare
from nasion.study.labelled import Labelled
from nasion.study.reviewed import read_reviewed
from nasion.study.scores import paired_tests, scores
from tests.commands import nasion

# A protocol of the lab's own: other points than the packaged model's, under other names.
PROTOCOL = {"root": "se", "tip": "prn", "lip": "ls", "eye A": "en_l", "eye B": "en_r", "=wing": "al_l"}


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """Two people, each scanned five times, in metres."""
    folder, rng = tmp_path_factory.mktemp("lab"), np.random.default_rng(0)
    for number in range(10):
        head = simulate(packaged_heads()[number % 2], ScannerSettings(coverage="face", spacing_mm=2.5), rng)
        head = head.moved(lambda points: points / 1000)
        path = export(head, folder, f"p{number % 2}_{number}", "ply")
        points = {own: head.landmarks[name].tolist() for own, name in PROTOCOL.items()}
        if number == 9:
            points["tip"][0] += 0.2
        path.with_suffix(".json").write_text(json.dumps({"points": points}))
    return folder


def test_a_trained_model_finds_the_labs_own_landmarks(lab, tmp_path):
    model = tmp_path / "lab.npz"
    trained = nasion("train", lab, "-o", model, "--set", "searched=5")
    assert "Suspect: p1_9.ply: off the surface: tip" in trained.stderr
    assert "suspect points are left out" in trained.stderr
    head = simulate(packaged_heads()[0], ScannerSettings(), np.random.default_rng(1))
    unseen = export(head, tmp_path, "unseen", "ply")
    result = json.loads(nasion("detect", unseen, "--detector", "srilf", "--model", model, "--json").stdout)
    assert (result["verdict"], result["head_axes"]) == ("accepted", None)
    assert result["model"] in trained.stdout
    for own, name in PROTOCOL.items():
        assert np.linalg.norm(head.landmarks[name] - result["landmarks"][own]["xyz"]) < 2
    assert "exists" in nasion("train", lab, "-o", model, status=2).stderr


def test_only_suspect_points_among_those_to_learn_are_counted(lab, tmp_path):
    chosen = "root,lip,eye A,eye B"
    assert (
        "suspect points" not in nasion("train", lab, "-o", tmp_path / "m.npz", "--landmarks", chosen).stderr
    )


def test_cross_validation_writes_every_error(lab, tmp_path):
    options = ("--folds", 2, "--pattern", "{subject}_*", "--landmarks", "root,lip,eye A,eye B,=wing")
    printed = nasion("evaluate", lab, "--detector", "srilf", *options, "-o", tmp_path).stdout
    assert "srilf on 10 scans" in printed
    with (tmp_path / "errors.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 50
    assert len({(row["subject"], row["model"]) for row in rows}) == 2
    assert rows[4]["landmark"] == "'=wing"
    assert np.median([float(row["error_mm"]) for row in rows]) < 10  # each model has seen only one person
    assert (tmp_path / "errors.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("train --set betta=3", "no setting 'betta'"),
        ("train --set beta=-1", "beta: input should be greater than 0"),
        ("train --detector auto", "cannot be trained"),
        ("train --reviewed --unit MM", "either a folder"),
        ("evaluate --detector srilf --set beta=3", "give --folds"),
        ("evaluate --detector srilf --model absent.npz", "cannot read the model"),
    ],
)
def test_misuse_is_refused_before_any_work(lab, arguments, message):
    assert message in nasion(*arguments.split(), lab, status=2).stderr


def test_reviewed_captures_are_labelled_scans(lab, tmp_path):
    outcomes = [process(find_capture(lab / f"p0_{n}.ply"), load_detector("srilf"), face=True) for n in (0, 2)]
    with Store(tmp_path / "state", create=True) as store:
        with store.write() as transaction:
            for outcome in outcomes:
                record(transaction, outcome.result, face=outcome.face)
        with pytest.raises(UsageError, match="been reviewed"):
            read_reviewed(tmp_path / "state")
        current = store.current(outcomes[0].result.capture)
        points = current.result.landmarks
        moved = replace(current.result, landmarks={**points, "prn": Landmark(points["en_l"].xyz, "manual")})
        with store.write() as transaction:
            correct(transaction, moved.capture, moved, {}, observer="A", based_on=current.id)
    (scan,) = read_reviewed(tmp_path / "state").scans
    assert (len(scan.landmarks), scan.mm_per_unit) == (11, 1000)
    printed = nasion("evaluate", "--reviewed", "--state", tmp_path / "state", "--detector", "srilf")
    (row,) = (line.split() for line in printed.stdout.splitlines() if "(all)" in line)
    gap = np.linalg.norm(np.subtract(points["prn"].xyz, points["en_l"].xyz))
    assert (row[1], float(row[3])) == ("1", pytest.approx(gap, abs=1))


def made_up(subjects):
    return [
        Labelled(read=None, landmarks={"prn": np.array([0, n, 0])}, mm_per_unit=10, label=str(n), subject=who)
        for n, who in enumerate(subjects)
    ]


def off_by(scans, errors):
    found = Detection(detector="d", model="m", verdict="accepted", mm_per_unit=10)
    return compare(
        scans,
        [
            replace(found, landmarks={"prn": Landmark((error, 10 * n, 0))} if error else {})
            for n, error in enumerate(errors)
        ],
    )


def test_failures_stay_in_every_figure():
    errors = [1, 3, 15, FAILURE_MM]
    score = next(scores({"d": off_by(made_up("abcd"), [1, 3, 15, None])}))
    assert score[2:] == pytest.approx((4, 1, np.mean(errors), stats.sem(errors), 9, 0.5, 0.25, 0.75))


def test_paired_tests_count_each_subject_once():
    scans, first, second = made_up("aabcdef"), [1, 3, 2, 5, 4, 7, 3], [2, 4, 5, 8, 8, 6.5, 8]
    test = next(paired_tests({"x": off_by(scans, first), "y": off_by(scans, second)}))
    first, second = [2, *first[2:]], [3, *second[2:]]
    expected = stats.ttest_rel(first, second).pvalue, stats.wilcoxon(first, second).pvalue
    assert test[3:] == pytest.approx((6, np.mean(first) - np.mean(second), *expected))
    same = next(paired_tests({"x": off_by(scans, [1] * 7), "y": off_by(scans, [1] * 7)}))
    assert same[4:] == (0, None, None)


@pytest.mark.parametrize("seed", range(10))
def test_folds_never_split_a_subject(seed):
    subjects = np.random.default_rng(seed).choice(list("abcdefghijkl"), 40).tolist()
    folds = assign_folds(made_up(subjects), 4)
    assert len(set(zip(subjects, folds, strict=True))) == len(set(subjects))
    assert np.bincount(folds, minlength=4).min() >= 7
    with pytest.raises(UsageError, match="there are 2"):
        assign_folds(made_up("aab"), 3)
