"""The sections on repeatability and agreement, for the whole study or a part of it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

import numpy as np
from sqlalchemy import Connection

from nasion.core.arrays import Floats
from nasion.morphometrics import Measurement
from nasion.morphometrics.measurements import EIGHT_DISTANCES
from nasion.morphometrics.repeatability import (
    MIN_SUBJECTS,
    Precision,
    agreement,
    precision,
    separation,
    shape_precision,
)
from nasion.morphometrics.statistics import pairs
from nasion.storage.comparisons import comparisons
from nasion.storage.definitions import defined
from nasion.storage.stacks import load_repeats
from nasion.storage.study_figures import list_methods
from nasion.study.plots import bland_altman_plot, box_plot, to_svg
from nasion.study.report.page import NAMED, Heading, Picture, Piece, Table, amount, cell, method_label, named

_BOXES = "Boxes hold the median and quartiles; crosses lie over 1.5 inter-quartile ranges beyond them."
_LINES = "The lines are the bias and the 95% limits of agreement."
_LEGEND = (
    "MAD is the mean absolute difference over pairs, and TEM the technical error of measurement. "
    f"The ICC and the limits of agreement need {MIN_SUBJECTS} subjects."
)


def repeatability_section(
    connection: Connection, threshold_mm: float, subject: str | None = None
) -> Iterator[Piece]:
    yield Heading("Repeatability")
    known = defined(connection)
    series: dict[str, dict[str, Floats]] = {}
    parts: list[Piece] = []
    for kind, method in list_methods(connection):
        stack, groups, subjects = load_repeats(connection, kind, method, subject)
        if not len(groups):
            continue
        label = method_label(kind, method)
        columns = dict(zip(stack.measurements, stack.values.T, strict=True))
        earlier, later = pairs(groups)
        paired = _plotted({name: (values[earlier], values[later]) for name, values in columns.items()}, known)
        series[label] = {name: np.abs(second - first) for name, (first, second) in paired.items()}
        parts += [
            Heading(f"Repeatability of {label}", 3),
            _table({name: precision(values, groups, subjects) for name, values in columns.items()}, known),
        ]
        shape, scatter = shape_precision(stack.landmarks, stack.points, groups, subjects)
        if paired and subjects.max() + 1 >= MIN_SUBJECTS:
            figure = bland_altman_plot(paired, label="Later minus earlier (mm)")
            parts.append(Picture(to_svg(figure), f"Bland-Altman plots of repeat captures. {_LINES}"))
        if shape.repeatability is not None:
            parts.append(
                f"Procrustes repeatability of the whole shape, with size scaled out, is "
                f"{shape.repeatability:.3f}, from {shape.n_captures} captures of {shape.n_subjects} subjects."
            )
        if scatter:
            rows = [
                (name, item.n_subjects, item.n_captures, item.scatter_mm) for name, item in scatter.items()
            ]
            parts += [
                f"Each landmark's 3D standard deviation, after rigid alignment on {shape.landmarks}:",
                Table(["Landmark", "Subjects", "Captures", "Scatter (mm)"], rows),
            ]
    if not parts:
        yield "There are no repeats: two accepted captures of one subject in one visit, or on one known day."
        return
    yield f"Repeats are captures of one subject in one visit. {_LEGEND}"
    if any(series.values()):
        figure = box_plot(series, label="Absolute difference (mm)", limit=threshold_mm)
        caption = f"Differences between repeat captures. {_BOXES} The dashed line is the mismatch threshold."
        yield Picture(to_svg(figure), caption)
    yield from parts


def agreement_section(
    connection: Connection, *, subject: str | None = None, capture: str | None = None
) -> Iterator[Piece]:
    """Nothing, where no landmarks were imported."""
    known = defined(connection)
    found = {
        f"{method_label(pair.kind, pair.method)} against {pair.observer}": pair
        for pair in comparisons(connection, subject=subject, capture=capture)
        if pair.distances
    }
    if not found:
        return
    yield Heading("Agreement with manual landmarks")
    if capture:
        names = dict.fromkeys(name for pair in found.values() for name in pair.distances)
        rows = [[name, *(pair.distances.get(name, [None])[0] for pair in found.values())] for name in names]
        yield Table(["Landmark", *(f"{label} (mm)" for label in found)], rows)
        return
    yield f"Both methods landmarked the same captures, so nothing is aligned. {_LEGEND}"
    figure = box_plot({label: pair.distances for label, pair in found.items()}, label="Distance (mm)")
    yield Picture(to_svg(figure), f"Distances between two placements of each landmark. {_BOXES}")
    for label, pair in found.items():
        yield Heading(f"Agreement of {label}", 3)
        distances = pair.distances | {"all": np.concatenate(list(pair.distances.values()))}
        rows = [[name, *vars(separation(values)).values()] for name, values in distances.items()]
        yield Table(["Landmark", "Placements", "Mean (mm)", "Median (mm)", "Largest (mm)"], rows)
        yield _table({name: agreement(*both, pair.subjects) for name, both in pair.values.items()}, known)
        if (paired := _plotted(pair.values, known)) and pair.subjects.max() + 1 >= MIN_SUBJECTS:
            figure = bland_altman_plot(paired, label=f"{pair.method} minus {pair.observer} (mm)")
            yield Picture(to_svg(figure), f"Bland-Altman plots of {label}. {_LINES}")


def _plotted(
    paired: Mapping[str, tuple[Floats, Floats]], known: Mapping[str, Measurement]
) -> dict[str, tuple[Floats, Floats]]:
    """Those of the eight distances that have pairs, or else the first eight other distances."""
    names = [name for name, (first, second) in paired.items() if np.isfinite(first + second).any()]
    chosen = [name for name in EIGHT_DISTANCES if name in names]
    return {name: paired[name] for name in chosen or [n for n in names if known[n].kind == "distance"][:8]}


def _table(found: Mapping[str, Precision], known: Mapping[str, Measurement]) -> Table:
    headings = [*NAMED, "Subjects", "Pairs", "Mean", "MAD", "Median", "TEM", "rTEM (%)"]
    wide = any(item.bias is not None for item in found.values())
    rows = []
    for name, measurement in known.items():
        if (item := found.get(name)) and item.n_pairs:
            sizes = [amount(value, measurement) for value in (item.mean, item.mad, item.median_ad, item.tem)]
            icc = (
                item.icc_form and f"{cell(item.icc, 3)} ({cell(item.icc_low, 3)} to {cell(item.icc_high, 3)})"
            )
            bias, low, high = (
                amount(value, measurement) for value in (item.bias, item.loa_low, item.loa_high)
            )
            more = [icc, item.icc_form, bias, None if item.bias is None else f"{low} to {high}"]
            rows.append([*named(measurement), item.n_subjects, item.n_pairs, *sizes, item.rtem, *more * wide])
    return Table([*headings, *["ICC (95% interval)", "Form", "Bias", "Limits"] * wide], rows, len(NAMED))
