import numpy as np
import pytest
from click.testing import CliRunner

from nasion.cli.main import main
from nasion.core.surface import Surface
from nasion.detection import load_detector
from nasion.detection.auto.views import POINTS
from nasion.drivers.simulator import ScannerSettings, packaged_heads, simulate
from nasion.drivers.simulator.export import export
from nasion.drivers.simulator.scanner import random_pose
from nasion.pipeline import detect
from nasion.study.calibrate import usual_shifts

MARKED = ("n", "prn", "sn", "en_l", "en_r", "ex_l", "ex_r", "ch_l", "ch_r")


def write_scan(folder, number):
    """A scan from a lab that marks nasion 9 mm higher than we do. Gives its path and that nasion."""
    rng = np.random.default_rng(number)
    settings = ScannerSettings(coverage="face", spacing_mm=2, any_pose=False, hair=False)
    scan = simulate(packaged_heads()[number % 2], settings, rng)
    marks = np.array([scan.landmarks[name] + (0, 9 * (name == "n"), 0) for name in MARKED])
    pose = random_pose(rng)
    marks = pose(Surface(scan.vertices, scan.faces).nearest(marks).points)
    rows = (f"{name},{x},{y},{z}\n" for name, (x, y, z) in zip(MARKED, marks, strict=True))
    (folder / f"s{number}.csv").write_text("name,x,y,z\n" + "".join(rows))
    return export(scan.moved(pose), folder, f"s{number}", "ply"), marks[0]


def test_a_labs_habit_is_learnt_from_five_scans_and_not_from_four(tmp_path):
    (lab := tmp_path / "lab").mkdir()
    arguments = ["calibrate", str(lab), "--output", str(tmp_path / "lab.npz")]
    for number in range(4):
        write_scan(lab, number)
    refused = CliRunner().invoke(main, arguments)
    assert (refused.exit_code, "needs 5 scans" in refused.output) == (1, True)

    write_scan(lab, 4)
    done = CliRunner().invoke(main, arguments)
    assert done.exit_code == 0, done.output
    *_, before, after = next(line for line in done.output.splitlines() if line.startswith("n ")).split()
    assert float(before) > 7
    assert float(after) < 1.5
    assert CliRunner().invoke(main, arguments).exit_code == 2

    unseen, nasion = write_scan(tmp_path, 5)
    ours, theirs = detect(unseen), detect(unseen, load_detector("auto", tmp_path / "lab.npz"))
    assert theirs.model != ours.model
    assert np.linalg.norm(nasion - theirs.landmarks["n"].xyz) < 1.5
    assert theirs.landmarks["pg"] == ours.landmarks["pg"]


def test_habits_are_symmetric_and_ignore_a_slip():
    shifts = np.full((8, len(POINTS), 3), np.nan)
    left, right = POINTS.index("ex_l"), POINTS.index("ex_r")
    shifts[:, left] = np.random.default_rng(0).normal((3, 1, 0), 0.2, (8, 3))
    shifts[0, left] = (30, 0, 0)
    habits = usual_shifts(shifts)
    assert habits[left] == pytest.approx((3, 1, 0), abs=0.3)
    assert habits[right] == pytest.approx(habits[left] * (-1, 1, 1))
