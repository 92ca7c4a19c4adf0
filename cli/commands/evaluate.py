from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import click

from nasion.cli.labelled import Source, labelled_options, landmarks_option, settings_option, show_progress
from nasion.cli.tables import print_table
from nasion.core.errors import UsageError

if TYPE_CHECKING:
    from nasion.study.evaluate import Evaluation


@click.command("evaluate")
@click.option(
    "--detector",
    "detectors",
    multiple=True,
    default=["auto"],
    show_default=True,
    metavar="NAME[=MODEL]",
    help="Repeat it to compare detectors or models.",
)
@click.option("--model", type=click.Path(dir_okay=False), help="A model file for a single detector.")
@click.option(
    "--folds",
    type=click.IntRange(2),
    help="Cross-validate: train on the other subjects instead of using a model.",
)
@click.option(
    "--output",
    "-o",
    type=click.Path(file_okay=False, path_type=Path),
    help="A folder for CSV files and a box plot.",
)
@landmarks_option
@settings_option
@labelled_options
def command(
    source: Source,
    detectors: tuple[str, ...],
    model: str | None,
    folds: int | None,
    output: Path | None,
    landmarks: list[str] | None,
    settings: dict[str, str],
) -> None:
    """Measure detectors against your own landmarks.

    FOLDER holds scans, each with a landmark file of the same name beside it.
    """
    from nasion.detection import load_detector
    from nasion.study.evaluate import cross_validate, evaluate
    from nasion.study.scores import write_scores
    from nasion.study.train import TRAINERS, choose_landmarks, load_trainer

    if model:
        if len(detectors) > 1:
            raise UsageError("with several detectors, give each its model as --detector NAME=MODEL")
        detectors = (f"{detectors[0]}={model}",)
    trainers = {name: load_trainer(name, settings) for name in detectors if folds and name in TRAINERS}
    if (folds or settings) and not trainers:
        raise UsageError(
            f"to train in folds, give --folds and no model, with --detector {' or '.join(TRAINERS)}"
        )
    fixed = {
        given: load_detector(name, Path(file).expanduser() if file else None)
        for given in detectors
        if given not in trainers
        for name, _, file in [given.partition("=")]
    }
    scans, suspects = source.read(manual_only=True)
    names = choose_landmarks(scans, landmarks)
    if folds and not all(scan.subject for scan in scans):
        click.echo(
            "Note: each scan with no subject counts as another person; if some recur, give --pattern",
            err=True,
        )
    evaluations = {
        name: cross_validate(name, trainers[name], scans, names, folds, suspects, show_progress)
        if folds and name in trainers
        else evaluate(fixed[name], scans, landmarks and names, show_progress)
        for name in dict.fromkeys(detectors)
    }
    print_evaluations(evaluations)
    if output:
        click.echo(f"Wrote {', '.join(map(str, write_scores(evaluations, output)))}")


def print_evaluations(evaluations: Mapping[str, Evaluation]) -> None:
    from nasion.study.evaluate import FAILURE_MM
    from nasion.study.scores import paired_tests, scores

    for detector, evaluation in evaluations.items():
        verdicts = Counter(detection.verdict for detection in evaluation.detections)
        tally = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
        _print_figures(
            f"{detector} on {len(evaluation.scans)} scans: {tally}",
            ["landmark", "n", "failed", "mean mm", "SE", "median", ">10 mm", ">20 mm", "detected"],
            (_cells(row[1:], "s d d .2f .2f .2f .1% .1% .1%") for row in scores({detector: evaluation})),
        )
    if any(row.failed for row in scores(evaluations)):
        click.echo(f"A landmark that was not placed counts as an error of {FAILURE_MM:g} mm.\n")
    tests = list(paired_tests(evaluations))
    for first, second in dict.fromkeys(test[:2] for test in tests):
        _print_figures(
            f"{first} less {second}, paired by subject",
            ["landmark", "subjects", "difference mm", "t-test p", "Wilcoxon p"],
            (_cells(test[2:], "s d +.2f .2g .2g") for test in tests if test[:2] == (first, second)),
        )


def _cells(values: Iterable[object], formats: str) -> list[str]:
    return [
        "-" if value is None else format(value, each)
        for value, each in zip(values, formats.split(), strict=True)
    ]


def _print_figures(title: str, headings: list[str], rows: Iterable[list[str]]) -> None:
    click.echo(f"{title}\n")
    print_table(headings, rows, right=headings[1:])
    click.echo()
