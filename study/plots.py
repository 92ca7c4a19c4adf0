"""The plots that landmarking papers print. Labels are users' text, and are never read as mathematics."""

from __future__ import annotations

import io
import warnings
from collections.abc import Mapping

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from numpy.typing import ArrayLike

from nasion.core.arrays import Floats
from nasion.morphometrics.statistics import bland_altman

# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = ("#56b4e9", "#e69f00", "#009e73", "#cc79a7", "#0072b2", "#d55e00", "#f0e442", "#999999")
_INK = "#222222"
_MOST_DOTS = 2000
_style = rc_context(
    {"text.parse_math": False, "font.size": 9, "axes.spines.top": False, "axes.spines.right": False}
)


@_style
def box_plot(
    series: Mapping[str, Mapping[str, ArrayLike]], *, label: str = "Error (mm)", limit: float | None = None
) -> Figure:
    """For each category, a box for each series, side by side. `limit` draws a dashed line."""
    categories = list(dict.fromkeys(category for values in series.values() for category in values))
    width = float(np.clip(1.5 + len(categories) * (0.15 + 0.2 * len(series)), 7, 11))
    figure = Figure(figsize=(width, 3.6), layout="constrained")
    axes = figure.subplots()
    step, legend = 0.8 / max(len(series), 1), []
    for index, (name, values) in enumerate(series.items()):
        colour = _COLOURS[index % len(_COLOURS)]
        arrays = {categories.index(category): np.asarray(items, float) for category, items in values.items()}
        known = {
            place: items[np.isfinite(items)] for place, items in arrays.items() if np.isfinite(items).any()
        }
        legend.append(Patch(facecolor=colour, edgecolor=_INK, label=name))
        if known:
            axes.boxplot(
                list(known.values()),
                positions=np.array(list(known)) + (index - (len(series) - 1) / 2) * step,
                widths=min(0.8 * step, 0.5),
                patch_artist=True,
                manage_ticks=False,
                boxprops={"facecolor": colour, "linewidth": 0.8},
                medianprops={"color": _INK, "linewidth": 1.4},
                flierprops={
                    "marker": "+",
                    "markersize": 4,
                    "markeredgecolor": "#666666",
                    "rasterized": max(map(len, known.values())) > _MOST_DOTS,
                },
            )
    if limit is not None:
        axes.axhline(limit, color="#b00020", linestyle="--", linewidth=0.8)
    axes.set_xticks(range(len(categories)), categories, rotation=90 if len(categories) > 14 else 0)
    axes.set(ylabel=label, xlim=(-0.6, len(categories) - 0.4), ylim=(0, None), axisbelow=True)
    axes.grid(axis="y", color="#e4e4e4")
    figure.legend(handles=legend, loc="outside upper center", ncols=min(len(legend), 4) or 1, frameon=False)
    return figure


@_style
def bland_altman_plot(paired: Mapping[str, tuple[Floats, Floats]], *, label: str) -> Figure:
    """A panel for each measurement's two (n,) sets of values in mm: the second minus the first."""
    figure, panels = _panels(list(paired), share_y=True)
    for axes, (first, second) in zip(panels, paired.values(), strict=True):
        known = np.isfinite(first + second)
        means, differences = (first + second)[known] / 2, (second - first)[known]
        shown = slice(None, None, len(means) // _MOST_DOTS + 1)
        axes.plot(means[shown], differences[shown], ".", color=_COLOURS[4], alpha=0.6, markersize=5)
        if len(differences) >= 3:
            for level, line in zip(bland_altman(differences), ("-", "--", "--"), strict=True):
                axes.axhline(level, color=_INK, linestyle=line, linewidth=0.8)
    figure.supxlabel("Mean of the pair (mm)", fontsize=9)
    figure.supylabel(label, fontsize=9)
    return figure


@_style
def course_plot(visits: Mapping[str, Mapping[str, list[float]]]) -> Figure:
    """A panel for each measurement: its values in mm at each visit, with their means joined."""
    figure, panels = _panels(list(visits), share_y=False)
    for axes, values in zip(panels, visits.values(), strict=True):
        for place, items in enumerate(values.values()):
            axes.plot([place] * len(items), items, "o", color=_COLOURS[4], alpha=0.6, markersize=4)
        axes.plot([np.mean(items or np.nan) for items in values.values()], color=_INK, linewidth=0.8)
        axes.set_xticks(range(len(values)), list(values), rotation=30, ha="right")
        # At least 4 mm tall, so that noise does not look like growth.
        low, high = axes.get_ylim()
        margin = max(0, 2 - (high - low) / 2)
        axes.set(xlim=(-0.5, len(values) - 0.5), ylim=(low - margin, high + margin))
    figure.supylabel("mm", fontsize=9)
    return figure


@_style
def to_svg(figure: Figure) -> bytes:
    """Text stays text, so the reader's fonts supply any script that matplotlib's lack."""
    stream = io.BytesIO()
    with rc_context({"svg.fonttype": "none"}), warnings.catch_warnings():
        warnings.filterwarnings(
            "ignore", "Glyph|Matplotlib currently does not support|constrained_layout not"
        )
        figure.savefig(stream, format="svg", dpi=150)
    return stream.getvalue()


def _panels(titles: list[str], *, share_y: bool) -> tuple[Figure, list[Axes]]:
    columns = min(len(titles), 4)
    rows = -(-len(titles) // columns)
    figure = Figure(figsize=(1 + 2.25 * columns, 0.5 + 2.1 * rows), layout="constrained")
    panels = list(
        figure.subplots(
            rows, columns, squeeze=False, sharey=share_y, gridspec_kw={"hspace": 0.08, "wspace": 0.06}
        ).ravel()
    )
    for axes in panels[len(titles) :]:
        axes.remove()
    for axes, title in zip(panels, titles, strict=False):
        axes.set_title(title, fontsize=9)
        axes.locator_params("x", nbins=4, steps=[1, 2, 5, 10])
        axes.locator_params("y", nbins=6, steps=[1, 2, 5, 10])
    return figure, panels[: len(titles)]
