"""The figures that a study reports: repeatability between captures, and agreement between methods.

Each function takes whatever there is, with NaN for a missing value, and gives None for a figure that too few
values would make meaningless. `groups` numbers each capture's set of repeats and is sorted; `subjects`
numbers its person, who may have a set of repeats at each visit.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from nasion.core.arrays import Floats, Ints, Mask
from nasion.morphometrics.shape import in_shape_subset, procrustes, rotations_onto
from nasion.morphometrics.statistics import (
    Icc,
    anova,
    bland_altman,
    group_means,
    icc_one_way,
    icc_two_way,
    pairs,
    tem,
)

# Fewer people than this say nothing of how people differ, or of the spread of their errors.
MIN_SUBJECTS = 3


@dataclass(frozen=True)
class Precision:
    """How closely one measurement repeats, or two methods agree on it."""

    n_subjects: int = 0
    n_pairs: int = 0
    mean: float | None = None
    mad: float | None = None
    """The mean absolute difference over pairs."""
    median_ad: float | None = None
    tem: float | None = None
    rtem: float | None = None
    """Per cent of the mean."""
    icc: float | None = None
    icc_form: str | None = None
    icc_low: float | None = None
    icc_high: float | None = None
    bias: float | None = None
    """The later minus the earlier, or the second method minus the first."""
    loa_low: float | None = None
    loa_high: float | None = None


@dataclass(frozen=True)
class Scatter:
    n_subjects: int
    n_captures: int
    scatter_mm: float
    """The 3D standard deviation of a landmark about its own mean, after rigid alignment."""


@dataclass(frozen=True)
class ShapePrecision:
    n_subjects: int = 0
    n_captures: int = 0
    repeatability: float | None = None
    """The share of shape variation, with size scaled out, that lies between subjects."""
    landmarks: str = ""


@dataclass(frozen=True)
class Separation:
    """How far apart two methods place one landmark on the same captures."""

    n_captures: int
    mean_mm: float
    median_mm: float
    max_mm: float


def repeated(present: Mask, groups: Ints) -> tuple[Ints, Ints]:
    """The places of the present captures that have a present repeat, and their groups numbered afresh."""
    sizes = np.bincount(groups, present)
    places = np.flatnonzero(present & (sizes[groups] > 1))
    return places, (np.cumsum(sizes > 1) - 1)[groups[places]]


def _people(subjects: Ints) -> int:
    return int(np.count_nonzero(np.bincount(subjects)))


def precision(values: Floats, groups: Ints, subjects: Ints) -> Precision:
    """Of (n,) values, each group's in the order of capture."""
    places, groups = repeated(np.isfinite(values), groups)
    if not len(places):
        return Precision()
    values = values[places]
    earlier, later = pairs(groups)
    differences = values[later] - values[earlier]
    mean, error, sizes = float(values.mean()), tem(values, groups), np.bincount(groups)
    figures = Precision(
        _people(subjects[places]),
        len(differences),
        mean,
        float(np.abs(differences).mean()),
        float(np.median(np.abs(differences))),
        error,
        100 * error / mean if mean else None,
    )
    if figures.n_subjects < MIN_SUBJECTS:
        return figures
    icc = icc_one_way(values, groups) if np.ptp(sizes) else icc_two_way(values.reshape(len(sizes), -1))
    bias, low, high = bland_altman(differences)
    return replace(figures, bias=bias, loa_low=low, loa_high=high, **_icc_columns(icc))


def _icc_columns(icc: Icc | None) -> dict[str, Any]:
    if icc is None or not all(map(math.isfinite, icc[1:])):
        return {}
    return {"icc_form": icc.form, "icc": icc.value, "icc_low": icc.low, "icc_high": icc.high}


def agreement(first: Floats, second: Floats, subjects: Ints) -> Precision:
    """Of two methods' (n,) values on the same captures."""
    groups = np.arange(len(first)).repeat(2)
    return precision(np.stack([first, second], axis=1).ravel(), groups, subjects.repeat(2))


def separation(distances: Floats) -> Separation:
    """Of (n,) mm, at least one of them known."""
    known = distances[np.isfinite(distances)]
    return Separation(len(known), float(known.mean()), float(np.median(known)), float(known.max()))


def shape_subset(names: Sequence[str], points: Floats) -> list[int]:
    """The places of the one set of landmarks by which all of (n, k, 3) configurations are compared.

    It is the fixed subset, without any landmark that this method lacks on half of the captures or more.
    """
    usual = 2 * np.isfinite(points[:, :, 0]).sum(axis=0) > len(points)
    return [i for i, name in enumerate(names) if usual[i] and in_shape_subset(name)]


def shape_precision(
    names: Sequence[str], points: Floats, groups: Ints, subjects: Ints
) -> tuple[ShapePrecision, dict[str, Scatter]]:
    """Of (n, k, 3) points in mm: the whole shape's repeatability, and each landmark's scatter."""
    subset = shape_subset(names, points)
    places, groups = repeated(np.isfinite(points[:, subset, 0].sum(axis=1)), groups)
    if len(subset) < 3 or not len(places):
        return ShapePrecision(), {}
    points, subjects = points[places], subjects[places]
    points -= points[:, subset].mean(axis=1, keepdims=True)
    shapes = points[:, subset]
    # Repeats are so alike that their mean has settled once each is turned to the first.
    turns = rotations_onto(shapes, shapes[np.searchsorted(groups, groups)])
    points = points @ rotations_onto(shapes, group_means(shapes @ turns, groups))
    scatter = {}
    for name, landmark in zip(names, points.swapaxes(0, 1), strict=True):
        seen, seen_groups = repeated(np.isfinite(landmark[:, 0]), groups)
        if len(seen):
            scatter[name] = Scatter(_people(subjects[seen]), len(seen), tem(landmark[seen], seen_groups))
    del points, landmark  # A large study's are 80 MB.
    whole = ShapePrecision(_people(subjects), len(places), None, " ".join(names[i] for i in subset))
    if whole.n_subjects >= MIN_SUBJECTS:
        shapes = procrustes(shapes, scaling=True)
        fit = anova(shapes, groups)
        whole = replace(whole, repeatability=fit.repeatability if fit.between + fit.within > 1e-20 else None)
    return whole, scatter
