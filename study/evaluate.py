"""A detector's errors on labelled scans, with a fixed model or by cross-validation."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from nasion.core.arrays import Floats, Mask
from nasion.core.errors import UnreadableScanError, UsageError
from nasion.core.result import Detection
from nasion.detection import Detector, load_detector
from nasion.detection.example import Progress, unwatched
from nasion.study.labelled import Labelled
from nasion.study.suspects import Suspect, without_suspects
from nasion.study.train import Trainer

FAILURE_MM = 100.0
"""The error charged for a landmark that the detector did not place: about the size of a face."""


@dataclass(frozen=True, eq=False)
class Evaluation:
    """One detector on s scans, at the k landmarks that it offers and some scan has."""

    scans: Sequence[Labelled]
    detections: Sequence[Detection]
    names: Sequence[str]
    errors: Floats
    """(s, k) mm; NaN only where a scan has no label."""
    placed: Mask
    """(s, k); a labelled landmark that was not placed is a failure."""
    detected: Mask
    """(s, k): placed from the scan's own evidence."""


def evaluate(
    detector: Detector,
    scans: Sequence[Labelled],
    landmarks: Sequence[str] | None = None,
    progress: Progress = unwatched,
) -> Evaluation:
    detections = [_detect(detector, scan) for scan in progress(scans, f"Running {detector.name}")]
    return compare(scans, detections, landmarks)


def cross_validate(
    detector: str,
    trainer: Trainer,
    scans: Sequence[Labelled],
    landmarks: Sequence[str],
    folds: int,
    suspects: Sequence[Suspect] = (),
    progress: Progress = unwatched,
) -> Evaluation:
    """Each scan is landmarked by a model that never saw its subject. Suspects are tested but not learnt."""
    numbers, detections = assign_folds(scans, folds), {}
    with TemporaryDirectory() as folder:
        for fold in range(folds):
            path = Path(folder, "model.npz")
            others = [scan for scan, number in zip(scans, numbers, strict=True) if number != fold]
            trainer(without_suspects(others, suspects), landmarks, path, progress)
            trained = load_detector(detector, path)
            held_out = [index for index, number in enumerate(numbers) if number == fold]
            for index in progress(held_out, f"Testing {detector}, fold {fold + 1} of {folds}"):
                detections[index] = _detect(trained, scans[index])
    return compare(scans, [detections[index] for index in range(len(scans))], landmarks)


def person(scan: Labelled) -> str:
    """Who a scan counts as. With no subject known, only copies of one landmark set can be told to be one."""
    return scan.subject or repr(scan.points(sorted(scan.landmarks)).tolist())


def assign_folds(scans: Sequence[Labelled], folds: int) -> list[int]:
    """Each scan's fold. A subject's scans stay together, and the folds are as even as that allows."""
    people = Counter(map(person, scans))
    if not 2 <= folds <= len(people):
        raise UsageError(f"{folds} folds need at least as many subjects, and there are {len(people)}")
    sizes, fold_of = [0] * folds, {}
    for who, count in people.most_common():
        fold_of[who] = sizes.index(min(sizes))
        sizes[fold_of[who]] += count
    return [fold_of[person(scan)] for scan in scans]


def compare(
    scans: Sequence[Labelled], detections: Sequence[Detection], landmarks: Sequence[str] | None = None
) -> Evaluation:
    labelled = landmarks or list(dict.fromkeys(name for scan in scans for name in scan.landmarks))
    offered = {name for detection in detections for name in detection.landmarks}
    names = [name for name in labelled if name in offered or not offered]
    if not names:
        raise UsageError(
            f"the labels ({', '.join(labelled)}) and the landmarks of {detections[0].detector} "
            f"({', '.join(sorted(offered))}) have no name in common"
        )
    errors = np.full((len(scans), len(names)), np.nan)
    placed, detected = np.zeros((2, *errors.shape), bool)
    for row, (scan, detection) in enumerate(zip(scans, detections, strict=True)):
        for column, name in enumerate(names):
            if name in scan.landmarks:
                errors[row, column] = FAILURE_MM
                if point := detection.landmarks.get(name):
                    gap = np.divide(point.xyz, detection.mm_per_unit or 1) - scan.landmarks[name]
                    errors[row, column] = np.linalg.norm(gap) * scan.mm_per_unit
                    placed[row, column], detected[row, column] = True, point.origin == "detected"
    return Evaluation(scans, detections, names, errors, placed, detected)


def _detect(detector: Detector, scan: Labelled) -> Detection:
    try:
        return detector(scan.read())
    except UnreadableScanError as error:
        return Detection(
            detector=detector.name, model=detector.model, verdict="rejected", reasons=(str(error),)
        )
