"""Measurement error: TEM, the intraclass correlation and Bland-Altman limits, on plain arrays.

Repeated values come as (n,) `values` with (n,) `groups`, which numbers the subject of each. The numbers run
from zero in order, without gaps. Two-way tables come as (subjects, raters).
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from scipy.special import fdtri

from nasion.core.arrays import Floats, Ints

_UPPER_TAIL = 0.975


class Icc(NamedTuple):
    """A single measurement's intraclass correlation in Shrout and Fleiss's notation, with a 95% interval."""

    form: str
    value: float
    low: float
    high: float


class Limits(NamedTuple):
    bias: float
    low: float
    high: float


class Anova(NamedTuple):
    """One-way mean squares, summed over any further axes of the values."""

    between: float
    within: float
    df_between: int
    df_within: int
    repeats: float
    """The effective size of a group, which is its size where all are equal."""

    @property
    def repeatability(self) -> float:
        return (self.between - self.within) / (self.between + (self.repeats - 1) * self.within)


def group_means(values: Floats, groups: Ints) -> Floats:
    """(n, ...) values, each replaced by its group's mean."""
    sizes = np.bincount(groups)
    sums = np.add.reduceat(values, np.cumsum(sizes) - sizes)
    return np.asarray((sums.T / sizes).T[groups])


def pairs(groups: Ints) -> tuple[Ints, Ints]:
    """The (p,) earlier and (p,) later places of every pair within a group."""
    lags = range(1, np.bincount(groups, minlength=1).max())
    earlier = [np.flatnonzero(groups[lag:] == groups[:-lag]) for lag in lags]
    none = np.empty(0, int)
    later = [places + lag for lag, places in zip(lags, earlier, strict=True)]
    return np.concatenate([none, *earlier]), np.concatenate([none, *later])


def tem(values: Floats, groups: Ints) -> float:
    """The technical error of measurement; for (n, 3) points, as a distance."""
    return float(
        np.sqrt(np.sum((values - group_means(values, groups)) ** 2) / (len(groups) - groups[-1] - 1))
    )


def anova(values: Floats, groups: Ints) -> Anova:
    sizes = np.bincount(groups)
    df_between, df_within = len(sizes) - 1, len(groups) - len(sizes)
    means = group_means(values, groups)
    return Anova(
        float(np.sum((means - values.mean(axis=0)) ** 2) / df_between),
        float(np.sum((values - means) ** 2) / df_within),
        df_between,
        df_within,
        float((len(groups) - sizes @ sizes / len(groups)) / df_between),
    )


def icc_one_way(values: Floats, groups: Ints) -> Icc | None:
    """ICC(1,1), for any numbers of repeats. None where nothing varies."""
    fit = anova(values, groups)
    if np.ptp(values) == 0:
        return None
    low = fit._replace(between=fit.between / float(fdtri(fit.df_between, fit.df_within, _UPPER_TAIL)))
    high = fit._replace(between=fit.between * float(fdtri(fit.df_within, fit.df_between, _UPPER_TAIL)))
    return Icc("ICC(1,1)", fit.repeatability, low.repeatability, high.repeatability)


def icc_two_way(table: Floats) -> Icc | None:
    """ICC(2,1), absolute agreement, with McGraw and Wong's interval. None where subjects do not differ."""
    n, k = table.shape
    rows, columns = table.mean(axis=1), table.mean(axis=0)
    if np.ptp(rows) == 0:
        return None
    subjects, raters = k * rows.var(ddof=1), n * columns.var(ddof=1)
    error = np.sum((table - rows[:, None] - columns + table.mean()) ** 2) / ((n - 1) * (k - 1))
    value = (subjects - error) / (subjects + (k - 1) * error + k * (raters - error) / n)
    if value > 1 - 1e-12:
        return Icc("ICC(2,1)", 1.0, 1.0, 1.0)
    # Satterthwaite's degrees of freedom for the mixture of the raters' and the error's mean squares.
    a, b = k * value * raters, (n * (1 + (k - 1) * value) - k * value) * error
    df = (a + b) ** 2 / (a**2 / (k - 1) + b**2 / ((n - 1) * (k - 1)))
    rest = k * raters + (k * n - k - n) * error
    bounds = subjects / fdtri(n - 1, df, _UPPER_TAIL), subjects * fdtri(df, n - 1, _UPPER_TAIL)
    low, high = (float(n * (bound - error) / (rest + n * bound)) for bound in bounds)
    return Icc("ICC(2,1)", float(value), low, high)


def bland_altman(differences: Floats) -> Limits:
    """The mean of (n,) differences, and the limits expected to hold 95% of them."""
    bias, spread = float(differences.mean()), 1.96 * float(differences.std(ddof=1))
    return Limits(bias, bias - spread, bias + spread)
