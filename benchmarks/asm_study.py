"""The IOF-ASM paper's study on simulated Di3D captures: `python -m benchmarks.asm_study`.

34 captures of 25 subjects, each a generated head that wears one held-out London photograph. Both detectors
are trained from the 11 landmarks alone, three-fold by subject.
"""

import time
from dataclasses import replace
from functools import partial
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from nasion.detection import load_detector
from nasion.detection.asm.images import CURVATURE, TEXTURE
from nasion.detection.asm.layout import PAPER_LANDMARKS
from nasion.detection.asm.start import find_poses
from nasion.drivers import read_scan
from nasion.drivers.simulator import ScannerSettings, simulate
from nasion.drivers.simulator.export import export
from nasion.drivers.simulator.scanner import random_pose
from nasion.morphometrics import measure
from nasion.morphometrics.measurements import EIGHT_DISTANCES
from nasion.study.evaluate import cross_validate
from nasion.study.labelled import Labelled
from nasion.study.train import load_trainer
from nasion.training import asm_photographs as london
from nasion.training.populations import random_head

COLUMNS = ("ch", "en", "ex", "ls", "sn", "nb", "prn")
TABLE_II = {TEXTURE: (3.2, 2.3, 3.3, 2.4, 2.9, 5.1, 4.9), CURVATURE: (3.0, 2.3, 3.5, 2.5, 3.5, 5.3, 4.7)}
SUBJECTS = (*range(25), 0, 0, 1, 1, 2, 3, 4, 5, 6)


def write_capture(subject, person, rng, folder, stem):
    """A new capture's mesh file and true landmarks. As in the paper, two in five show an expression."""
    own = np.random.default_rng([34, subject])
    population = "makehuman" if subject % 4 == 3 else "ict"
    head, paint = london.dressed(random_head(own, population, expressive=subject % 5 in (1, 3)), person)
    settings = replace(ScannerSettings.ordinary(rng), coverage="face", spacing_mm=1.0, any_pose=False)
    pose = random_pose(rng)
    scan, back = simulate(head, settings, rng).moved(pose), pose.inverse()
    path = export(
        scan, folder, stem, "di3d-range-tiff", paint=lambda points: paint(back(points)), image_size=(520, 780)
    )
    return path, scan.landmarks


def captures(folder):
    people, rng, scans = london.split_people()[1], np.random.default_rng(34), []
    for number, subject in enumerate(SUBJECTS):
        path, landmarks = write_capture(subject, people[subject], rng, folder, f"capture{number:02}")
        scans.append(
            Labelled(
                read=partial(read_scan, path),
                landmarks={name: landmarks[name] for name in PAPER_LANDMARKS},
                mm_per_unit=1.0,
                label=path.name,
                subject=str(subject),
            )
        )
    return scans


def start_errors(scans):
    """(s, 11) mm: the packaged average shape in the starting pose, before any fitting."""
    detector = load_detector(CURVATURE)
    average = detector.trained.start[detector.trained.rows[0]]
    poses = [find_poses(scan.read(), detector.finder)[0] for scan in scans]
    truth = [scan.points(PAPER_LANDMARKS) for scan in scans]
    return np.linalg.norm(np.subtract([pose(average) for pose in poses], truth), axis=2)


def by_column(errors):
    """The mean error of the worse side, so that no landmark hides behind its twin."""
    means = dict(zip(PAPER_LANDMARKS, errors.mean(axis=0), strict=True))
    return [max(mean for name, mean in means.items() if name.split("_")[0] == column) for column in COLUMNS]


def repeatability(evaluation):
    """The median difference, in mm, of the eight distances between captures of one subject."""
    sets = zip(evaluation.scans, map(measure, evaluation.detections), strict=True)
    pairs = [(a, b) for (one, a), (other, b) in combinations(sets, 2) if one.subject == other.subject]
    return np.median(
        [abs(a[name] - b[name]) for a, b in pairs for name in EIGHT_DISTANCES if name in a and name in b]
    )


def print_row(label, values, note=""):
    print(f"{label:26}" + "".join(f"{value:6.2f}" for value in values) + f"  {note}", flush=True)


def print_outcome(label, outcome, paper):
    errors = by_column(outcome.errors)
    accepted = np.array([detection.verdict == "accepted" for detection in outcome.detections])
    notes = (
        f"{'within' if np.less_equal(errors, paper).all() else 'OVER'} Table II",
        f"{accepted.sum()} accepted, worst point {outcome.errors[accepted].max(initial=0):.1f} mm",
        f"repeats {repeatability(outcome):.2f} mm",
    )
    print_row(label, errors, "; ".join(notes))


def study(scans):
    print(f"{'mean error, mm':26}" + "".join(f"{column:>6}" for column in COLUMNS))
    for detector, paper in TABLE_II.items():
        print_row(f"{detector}, Table II", paper)
        folded = cross_validate(detector, load_trainer(detector), scans, PAPER_LANDMARKS, 3)
        print_outcome(f"{detector}, 3-fold", folded, paper)
    print_row("the start", by_column(start_errors(scans)))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        study(captures(Path(scratch)))
    print(f"{time.process_time():.0f} s of CPU")
