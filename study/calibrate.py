"""Learns where a lab marks each landmark, against where `auto` does."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from nasion.core.arrays import Floats
from nasion.core.errors import NasionError
from nasion.core.landmarks import NAMES
from nasion.core.surface import Surface
from nasion.detection.auto.detector import AutoDetector
from nasion.detection.auto.face import Face
from nasion.detection.auto.model import FORMAT, KIND, AutoModel
from nasion.detection.auto.placing import place
from nasion.detection.auto.search import CLEAR
from nasion.detection.auto.views import FACE, POINTS
from nasion.detection.example import Progress, unwatched
from nasion.detection.model_file import write_model
from nasion.study.labelled import Labelled

FEWEST_SCANS = 5


@dataclass(frozen=True)
class Habit:
    name: str
    scans: int
    shift_mm: tuple[float, float, float]
    """To the subject's left, up and forward, on an average adult."""
    before_mm: float
    after_mm: float
    """The mean error when each subject in turn is left out of the learning."""


@dataclass(frozen=True)
class Calibration:
    version: str
    habits: Sequence[Habit]
    notes: Sequence[str]


def calibrate(
    scans: Sequence[Labelled], output: Path, *, model_file: Path | None = None, progress: Progress = unwatched
) -> Calibration:
    """Writes an `auto` model with the lab's habits. They replace any that `model_file` had."""
    detector = AutoDetector(AutoModel.load(model_file))
    found, shifts, notes = [], [], []
    for labelled in progress(scans, "Finding landmarks"):
        scan = labelled.read()
        faces = detector.faces(scan)
        if not faces or faces[0].clarity < CLEAR:
            notes.append(f"{labelled.label} is left out: no whole face was found in it")
            continue
        found.append((labelled, faces[0]))
        shifts.append(_misses(labelled, faces[0], scan.surface, np.zeros((len(POINTS), 3))))
    shifts_mm = np.array([shift / face.pose.scale for shift, (_, face) in zip(shifts, found, strict=True)])
    counts = np.isfinite(shifts_mm.reshape(-1, len(POINTS), 3)[..., 0]).sum(axis=0)
    if counts.max() < FEWEST_SCANS:
        problem = f"calibration needs {FEWEST_SCANS} scans with a landmark in common, and has {counts.max()}"
        raise NasionError("\n  ".join([problem, *notes]))
    learnt = counts >= FEWEST_SCANS
    if scarce := [name for name, count in zip(POINTS, counts, strict=True) if 0 < count < FEWEST_SCANS]:
        notes.append(f"too few scans have these to calibrate them: {', '.join(scarce)}")
    if foreign := sorted({name for labelled in scans for name in labelled.landmarks} - set(NAMES)):
        notes.append(f"auto has no such landmarks, but `nasion train` can learn them: {', '.join(foreign)}")
    shifts_mm[:, ~learnt] = np.nan

    people = np.array([labelled.subject or labelled.label for labelled, _ in found])
    after = [
        _misses(labelled, face, labelled.read().surface, usual_shifts(shifts_mm[people != person]))
        for (labelled, face), person in zip(progress(found, "Leaving each out"), people, strict=True)
    ]
    units = np.array([[labelled.mm_per_unit] for labelled, _ in found])
    before_mm, after_mm = (np.linalg.norm(misses, axis=2) * units for misses in (shifts, after))
    habits = usual_shifts(shifts_mm)
    version = write_model(output, KIND, FORMAT, {**detector.trained.arrays, "habits": habits})
    rows = [
        Habit(
            POINTS[row],
            int(counts[row]),
            tuple(habits[row].tolist()),
            *(float(np.nanmean(errors[:, row])) for errors in (before_mm, after_mm)),
        )
        for row in np.flatnonzero(learnt)
    ]
    return Calibration(version, rows, notes)


def usual_shifts(shifts: Floats) -> Floats:
    """(35, 3) mm from each scan's (s, 35, 3) shifts in the head frame, which are NaN where it has no label.

    Both sides share one habit, so that calibration cannot invent asymmetry. A shift no greater than its own
    scatter would explain fades to nothing, because copying noise would add error.
    """
    sides = np.stack([shifts, shifts[:, FACE.found_rows(mirror=True)] * (-1, 1, 1)], axis=2)
    labelled = np.asarray(np.isfinite(sides).any(axis=(2, 3)))
    habits = np.zeros((len(POINTS), 3))
    for row in np.flatnonzero(labelled.sum(axis=0) >= 2):
        samples = np.nanmean(sides[labelled[:, row], row], axis=1)
        gaps = np.linalg.norm(samples - np.median(samples, axis=0), axis=1)
        samples = samples[gaps <= 3 * np.median(gaps) + 1]  # one slip of the hand is no habit
        mean = samples.mean(axis=0)
        noise = samples.var(axis=0, ddof=1).sum() / len(samples)
        habits[row] = mean * max(0, 1 - noise / (mean @ mean + 1e-9))
    return habits


def _misses(labelled: Labelled, face: Face, surface: Surface, habits: Floats) -> Floats:
    """(35, 3) file units along the head's axes, from our points to the lab's; NaN where either is lacking."""
    ours = place(face, surface, habits, None)
    misses = labelled.points(POINTS)
    for row, point in enumerate(ours.values()):
        misses[row] -= point.xyz if point.measurable else np.nan
    misses[len(ours) :] = np.nan
    return np.asarray(misses @ face.pose.rotation)
