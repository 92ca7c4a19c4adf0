"""Evaluations as figures: each landmark's accuracy, and paired tests between detectors."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import stats

from nasion.core.arrays import Floats
from nasion.core.errors import NasionError
from nasion.morphometrics.tables import csv_line
from nasion.study.evaluate import Evaluation, person

ALL = "(all)"


class Score(NamedTuple):
    """Every figure includes the failures."""

    detector: str
    landmark: str
    n: int
    failed: int
    mean_mm: float
    standard_error_mm: float | None
    median_mm: float
    over_10_mm: float
    over_20_mm: float
    detected: float


class PairedTest(NamedTuple):
    first: str
    second: str
    landmark: str
    subjects: int
    difference_mm: float
    """The first's mean error less the second's."""
    t_test_p: float | None
    wilcoxon_p: float | None


def scores(evaluations: Mapping[str, Evaluation]) -> Iterator[Score]:
    """For each landmark, then for all of a detector's together."""
    for detector, evaluation in evaluations.items():
        for landmark, names in _groups(evaluation.names):
            columns = [evaluation.names.index(name) for name in names]
            errors = evaluation.errors[:, columns]
            labelled = np.isfinite(errors)
            values, means = errors[labelled], _subject_means(evaluation, errors)
            yield Score(
                detector,
                landmark,
                len(values),
                int((~evaluation.placed[:, columns][labelled]).sum()),
                float(values.mean()),
                float(stats.sem(means)) if len(means) > 1 else None,
                float(np.median(values)),
                float((values > 10).mean()),
                float((values > 20).mean()),
                float(evaluation.detected[:, columns][labelled].mean()),
            )


def paired_tests(evaluations: Mapping[str, Evaluation]) -> Iterator[PairedTest]:
    """Two-sided, between every two detectors, at the landmarks that both offer."""
    for (first, one), (second, other) in combinations(evaluations.items(), 2):
        for landmark, names in _groups([name for name in one.names if name in other.names]):
            ours, theirs = (
                each.errors[:, [each.names.index(name) for name in names]] for each in (one, other)
            )
            gaps = _subject_means(one, ours - theirs)
            testable = np.ptp(gaps) > 1e-9
            yield PairedTest(
                first,
                second,
                landmark,
                len(gaps),
                float(gaps.mean()),
                float(stats.ttest_1samp(gaps, 0).pvalue) if testable else None,
                float(stats.wilcoxon(gaps).pvalue) if testable else None,
            )


def write_scores(evaluations: Mapping[str, Evaluation], folder: Path) -> list[Path]:
    """Writes the figures and every single error as CSV, and a box plot. Returns the files."""
    from nasion.study.plots import box_plot  # Matplotlib is slow to import

    tables: dict[str, list[Sequence[object]]] = {
        "summary.csv": [Score._fields, *scores(evaluations)],
        "tests.csv": [PairedTest._fields, *paired_tests(evaluations)],
        "errors.csv": [
            ("detector", "model", "scan", "subject", "verdict", "landmark", "origin", "error_mm"),
            *(row for item in evaluations.items() for row in _errors(*item)),
        ],
    }
    boxes = {
        detector: {
            name: column[np.isfinite(column)] for name, column in zip(each.names, each.errors.T, strict=True)
        }
        for detector, each in evaluations.items()
    }
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, rows in tables.items():
            cells = (
                [float(f"{cell:.5g}") if isinstance(cell, float) else cell for cell in row] for row in rows
            )
            (folder / name).write_text("".join(csv_line(row) + "\n" for row in cells), encoding="utf-8")
        box_plot(boxes).savefig(folder / "errors.png")
    except OSError as error:
        raise NasionError(f"cannot write in {folder}: {error.strerror}") from error
    return [folder / name for name in (*tables, "errors.png")]


def _groups(names: Sequence[str]) -> list[tuple[str, Sequence[str]]]:
    return [*((name, [name]) for name in names), (ALL, names)] if names else []


def _subject_means(evaluation: Evaluation, values: Floats) -> Floats:
    """One mean of the (s, k) values for each subject, since a person's repeats are not independent."""
    rows, columns = np.nonzero(np.isfinite(values))
    people = np.array([person(scan) for scan in evaluation.scans])[rows]
    groups = np.unique(people, return_inverse=True)[1]
    return np.asarray(np.bincount(groups, values[rows, columns]) / np.bincount(groups))


def _errors(detector: str, evaluation: Evaluation) -> Iterator[Sequence[object]]:
    for scan, detection, errors in zip(
        evaluation.scans, evaluation.detections, evaluation.errors, strict=True
    ):
        for name, error in zip(evaluation.names, errors.tolist(), strict=True):
            if np.isfinite(error):
                origin = detection.landmarks[name].origin if name in detection.landmarks else "failed"
                yield (
                    detector,
                    detection.model,
                    scan.label,
                    scan.subject,
                    detection.verdict,
                    name,
                    origin,
                    error,
                )
