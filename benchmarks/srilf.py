"""SRILF's accuracy, verdicts and speed.

    python -m benchmarks.srilf [paper] [real] [hard]

paper: the paper's experiment, on 144 simulated FastSCAN scans in 6 folds (about 5 minutes).
real: the packaged model on the real development scans, as saved and in random poses.
hard: the packaged model's verdicts on simulated scans, damaged scans and things that are no face.
"""

import sys
import time
from collections import Counter, defaultdict
from dataclasses import replace
from functools import partial

import numpy as np

from benchmarks.real_scans import LABELLED, NOT_A_FACE, real_scans
from nasion.core.result import Detection, Landmark
from nasion.core.scan import Scan
from nasion.detection import load_detector
from nasion.detection.srilf.candidates import best_candidates
from nasion.detection.srilf.constraints import Constraints
from nasion.detection.srilf.detector import Srilf
from nasion.detection.srilf.samples import sample_surface, triangle_areas
from nasion.detection.srilf.search import Search
from nasion.detection.srilf.settings import Settings
from nasion.detection.srilf.spin import spin_images
from nasion.detection.srilf.train import train
from nasion.drivers.simulator import ScannerSettings, simulate
from nasion.drivers.simulator.damage import cut_away, lumpy_object, with_hole
from nasion.drivers.simulator.scanner import random_pose
from nasion.study.evaluate import assign_folds, compare
from nasion.study.labelled import Labelled
from nasion.study.scores import ALL, paired_tests, scores
from nasion.training.populations import anyone, random_head
from nasion.training.srilf import PAPER_LANDMARKS

TABLE_1 = {"n": 3.08, "prn": 2.43, "pg": 4.52, "en": 2.26, "ex": 3.67, "ac": 2.45, "ch": 2.69}
FORMS = ("gaussian", "paper", "rigid")
SCANS, FOLDS = 144, 6


def fastscan(number):
    rng = np.random.default_rng([144, number])
    head = simulate(random_head(rng), ScannerSettings(spacing_mm=1.55), rng)
    read = partial(Scan, vertices=head.vertices, faces=head.faces, mm_per_unit=1.0)
    return Labelled(read=read, landmarks=head.landmarks, mm_per_unit=1.0, label=str(number))


def search_alone(scan, model, constraints):
    """Algorithm 1's own answer under each of the constraints, from the same candidates and unrefined."""
    settings = model.settings
    samples = sample_surface(scan.surface, triangle_areas(scan.surface), 1, settings.spacing_mm)
    likeness = model.templates.scores(spin_images(samples, settings))
    candidates = [
        best_candidates(samples.points, row, count, settings.separation_mm)
        for row, count in zip(likeness, model.candidate_counts, strict=True)
    ]
    for rules in constraints:
        match = Search(candidates, rules).best()
        found = zip(model.searched, match.points, match.detected, strict=True) if match else ()
        points = {model.names[n]: Landmark(xyz, "detected" if seen else "inferred") for n, xyz, seen in found}
        yield Detection(detector="srilf", model=None, verdict="review", landmarks=points)


def timed(function, *arguments):
    start = time.process_time()
    return function(*arguments), time.process_time() - start


def paper():
    scans = [fastscan(number) for number in range(SCANS)]
    folds = np.array(assign_folds(scans, FOLDS))
    detections, training, running, tested = defaultdict(list), [], [], []
    load_detector("srilf")(scans[0].read())  # compiles the loops
    for fold in range(FOLDS):
        model, seconds = timed(
            train, [scans[n] for n in np.flatnonzero(folds != fold)], PAPER_LANDMARKS, Settings()
        )
        training.append(seconds)
        detector = Srilf(model)
        constraints = [Constraints.build(model.searched_shape, Settings(completion=form)) for form in FORMS]
        for number in np.flatnonzero(folds == fold):
            tested.append(scans[number])
            scan = scans[number].read()
            detection, seconds = timed(detector, scan)
            running.append(seconds)
            for label, found in zip(
                ("default", *FORMS), (detection, *search_alone(scan, model, constraints)), strict=True
            ):
                detections[label].append(found)
    evaluations = {label: compare(tested, found, PAPER_LANDMARKS) for label, found in detections.items()}
    rows = {row[:2]: row for row in scores(evaluations)}
    vertices = np.mean([len(scan.read().vertices) for scan in scans])
    print(f"Simulated: {SCANS} scans of {vertices:.0f} vertices; mean ± standard error, mm")
    print(f"{'':6} {'Table 1':>8}", *(f"{label:>13}" for label in evaluations))
    for name in (*PAPER_LANDMARKS, ALL):
        cells = (
            f"{rows[label, name].mean_mm:6.2f} ± {rows[label, name].standard_error_mm:.2f}"
            for label in evaluations
        )
        print(f"{name:6} {TABLE_1.get(name.partition('_')[0], ''):8}", *cells)
    print(f"{'median':15}", *(f"{rows[label, ALL].median_mm:13.2f}" for label in evaluations))
    for figure in ("over_10_mm", "over_20_mm", "detected"):
        print(f"{figure:15}", *(f"{getattr(rows[label, ALL], figure):13.1%}" for label in evaluations))
    for test in paired_tests({form: evaluations[form] for form in FORMS}):
        if test.landmark == ALL:
            print(
                f"{test.first} less {test.second}: {test.difference_mm:+.2f} mm,",
                f"t p={test.t_test_p:.1g}, Wilcoxon p={test.wilcoxon_p:.1g}",
            )
    print("Verdicts:", dict(Counter(detection.verdict for detection in detections["default"])))
    print(f"CPU seconds: {np.mean(running):.3f} a scan, {np.mean(training):.0f} to train a fold")


def real():
    detector, rng, means = load_detector("srilf"), np.random.default_rng(0), []
    print("Real scans: verdict, CPU seconds, mean error; then verdicts and mean shift in 3 random poses")
    for name, each in real_scans().items():
        scan = each.read()
        detection, seconds = timed(detector, scan)
        errors, verdicts, shifts = list(each.errors(detection).values()), Counter(), []
        for _ in range(3 * (name != NOT_A_FACE)):
            pose = replace(random_pose(rng), translation=np.zeros(3))
            turned = detector(scan.changed(vertices=pose(scan.vertices)))
            verdicts[turned.verdict] += 1
            shared = turned.landmarks.keys() & detection.landmarks.keys()
            shifts += [
                np.linalg.norm(pose(np.array(detection.landmarks[n].xyz)) - turned.landmarks[n].xyz)
                for n in shared
            ]
        if name in LABELLED:
            means.append(np.mean(errors))
        error, shift = (f"{np.mean(values):5.2f} mm" if values else " " * 8 for values in (errors, shifts))
        print(
            f"{name:18} {detection.verdict:8} {seconds:5.2f} s {error} {dict(verdicts)} {shift}",
            *detection.reasons,
        )
    print(f"Mean error on the labelled real scans: {np.mean(means):.2f} mm")


def hard():
    detector = load_detector("srilf")
    spoilers = {
        "anyone, ordinary scan": lambda head, rng: head,
        "hole at a landmark": lambda head, rng: with_hole(
            head, head.landmarks[rng.choice(PAPER_LANDMARKS)], 15
        ),
        "part cut away": cut_away,
        "no face": lambda head, rng: replace(
            head, **dict(zip(("vertices", "faces"), lumpy_object(rng), strict=True))
        ),
    }
    print(
        "Simulated: verdicts; then, of the accepted, measurable points' mean error and scans by worst error"
    )
    for kind, ((label, spoil), count) in enumerate(zip(spoilers.items(), (100, 30, 30, 10), strict=True)):
        verdicts, errors = Counter(), []
        for number in range(count):
            rng = np.random.default_rng([7, kind, number])
            head = simulate(anyone(rng), replace(ScannerSettings.ordinary(rng), any_pose=False), rng)
            head = spoil(head, rng).moved(random_pose(rng))
            detection = detector(Scan(vertices=head.vertices, faces=head.faces, mm_per_unit=1.0))
            verdicts[detection.verdict] += 1
            if detection.verdict == "accepted":
                errors.append(
                    [
                        np.linalg.norm(head.landmarks[n] - p.xyz)
                        for n, p in detection.landmarks.items()
                        if p.measurable
                    ]
                )
        worst = np.array([max(row) for row in errors])
        mean = f"{np.concatenate(errors).mean():.2f} mm" if errors else ""
        print(
            f"{label:22} {dict(verdicts)} {mean}; over 6 mm:",
            (worst > 6).sum(),
            "over 10:",
            (worst > 10).sum(),
        )


if __name__ == "__main__":
    for part in sys.argv[1:] or ("paper", "real", "hard"):
        {"paper": paper, "real": real, "hard": hard}[part]()
