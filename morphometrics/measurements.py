"""Straight-line distances, angles and ratios in 3D, with size and asymmetry. Nothing is projected."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np

from nasion.core.errors import UsageError
from nasion.core.landmarks import NAMES, SHAPE_SUBSET
from nasion.core.result import Detection, Expression, Point
from nasion.morphometrics.names import catalogue_name
from nasion.morphometrics.shape import asymmetry, centroid_size

# Points that every packaged detector gives, and that closed eyes or parted lips leave in place.
CORE_SUBSET = ("prn", "en_l", "en_r", "ex_l", "ex_r", "ch_l", "ch_r")
EIGHT_DISTANCES = (
    *("en_l-en_r", "ex_l-ex_r", "nb_l-nb_r", "prn-sn"),
    *("en_l-ex_l", "en_r-ex_r", "en_l-prn", "en_r-prn"),
)
_LIDS = {"ps_l", "ps_r", "pi_l", "pi_r"}
_BELOW_THE_MOUTH = {"li", "sl", "pg", "gn"}


@dataclass(frozen=True)
class Measurement:
    name: str
    title: str
    kind: Literal["distance", "angle", "ratio", "size", "asymmetry"]
    landmarks: tuple[str, ...]
    """An angle's vertex is in the middle; a ratio is the first pair's distance over the second's."""

    @property
    def unit(self) -> str:
        return {"angle": "deg", "ratio": "ratio"}.get(self.kind, "mm")

    @property
    def formula(self) -> str:
        if self.kind == "ratio":
            return "{}-{} / {}-{}".format(*self.landmarks)
        return ("-" if self.kind in ("distance", "angle") else " ").join(self.landmarks)

    def spoilt_by(self, expression: Collection[Expression]) -> bool:
        if self.kind == "asymmetry":  # Both expressions move the two sides alike.
            return False
        if "eyes closed" in expression and not _LIDS.isdisjoint(self.landmarks):
            return True
        spans = (self.landmarks[:2], self.landmarks[2:]) if self.kind == "ratio" else (self.landmarks,)
        return "lips parted" in expression and any(
            len({name in _BELOW_THE_MOUTH for name in span}) == 2 for span in spans
        )

    def value(self, points: list[Point]) -> float:
        """From this measurement's landmarks, in order and in mm. NaN where points coincide."""
        match self.kind:
            case "distance":
                return math.dist(*points)
            case "ratio":
                return math.dist(*points[:2]) / (math.dist(*points[2:]) or math.nan)
            case "angle":
                first, vertex, last = points
                a, b, across = math.dist(first, vertex), math.dist(last, vertex), math.dist(first, last)
                if not a * b:
                    return math.nan
                return math.degrees(math.acos(max(-1, min(1, (a * a + b * b - across**2) / (2 * a * b)))))
            case "size":
                return centroid_size(np.array(points))
            case "asymmetry":
                return asymmetry(np.array(points), self.landmarks)


# A `*` stands for each side in turn.
_TITLES = {
    "en_l-en_r": "intercanthal width",
    "ex_l-ex_r": "outercanthal width",
    "nb_l-nb_r": "nostril base width",
    "prn-sn": "nasal protrusion",
    "en_*-ex_*": "palpebral fissure length",
    "en_*-prn": "inner canthus to nose tip",
    "ps_*-pi_*": "palpebral fissure height",
    "t_l-t_r": "cranial base width",
    "n-t_*": "upper facial depth",
    "sn-t_*": "middle facial depth",
    "gn-t_*": "lower facial depth",
    "n-gn": "morphological facial height",
    "n-sto": "upper facial height",
    "sn-gn": "lower facial height",
    "al_l-al_r": "nasal width",
    "sbal_l-sbal_r": "subnasal width",
    "ac_*-prn": "nasal ala length",
    "n-sn": "nasal height",
    "n-prn": "nasal bridge length",
    "ch_l-ch_r": "mouth width",
    "cph_l-cph_r": "philtrum width",
    "sn-ls": "philtrum length",
    "sn-sto": "upper lip height",
    "sto-sl": "lower lip height",
    "ls-sto": "upper vermilion height",
    "sto-li": "lower vermilion height",
    "li-sl": "cutaneous lower lip height",
    "g-n-prn": "nasofrontal angle",
    "n-prn-c": "nasal tip angle",
    "c-sn-ls": "nasolabial angle",
    "li-sl-pg": "mentolabial angle",
    "g-sn-pg": "facial convexity",
    "g-prn-pg": "total facial convexity",
    "ex_l-sn-ex_r": "outer canthal angle",
}


def _built_in() -> Iterable[Measurement]:
    for pattern, title in _TITLES.items():
        for side, word in (("l", "left "), ("r", "right ")) if "*" in pattern else (("", ""),):
            name = pattern.replace("*", side)
            points = tuple(name.split("-"))
            yield Measurement(name, word + title, "distance" if len(points) == 2 else "angle", points)
    for prefix, subset in (("", SHAPE_SUBSET), ("core_", CORE_SUBSET)):
        yield Measurement(f"{prefix}centroid_size", f"centroid size of {len(subset)} points", "size", subset)
        yield Measurement(f"{prefix}asymmetry", f"asymmetry of {len(subset)} points", "asymmetry", subset)


MEASUREMENTS = {measurement.name: measurement for measurement in _built_in()}


def measure(detection: Detection, extra: Iterable[Measurement] = ()) -> dict[str, float]:
    """Every measurement that the landmarks allow, in mm and degrees.

    One that needs an extrapolated point, or that the expression spoils, is left out.
    """
    if detection.mm_per_unit is None:
        return {}
    points = {name: point.xyz for name, point in detection.landmarks.items() if point.measurable}
    values = {
        item.name: item.value([points[name] for name in item.landmarks])
        for item in (*MEASUREMENTS.values(), *extra)
        if all(name in points for name in item.landmarks) and not item.spoilt_by(detection.expression)
    }
    return {name: round(value, 4) for name, value in values.items() if math.isfinite(value)}


def parse_measurements(
    formulas: Mapping[str, str], known: Collection[str] | None = NAMES
) -> tuple[Measurement, ...]:
    """Users' own `prn-pg`, `n-prn-pg` and `al_l-al_r / n-sn`, by name.

    `known` holds the landmarks that may be named; None allows any, for a lab's own model.
    """
    parsed, problems = [], []
    for name, formula in formulas.items():
        # Spaces round the dashes allow landmarks whose own names hold one.
        dash = r"\s[-\u2013]\s" if re.search(r"\s[-\u2013]\s", formula) else r"[-\u2013]"
        spans = [re.split(dash, span.strip(" ()")) for span in formula.split("/")]
        points = tuple(catalogue_name(point) for span in spans for point in span)
        unknown = [point for point in points if known is not None and point not in known]
        lengths = [len(span) for span in spans]
        if name in MEASUREMENTS:
            problems.append(f"'{name}' is built in: give yours another name")
        elif lengths not in ([2], [3], [2, 2]) or not all(points):
            problems.append(
                f"'{name}': '{formula}' is not a distance (prn-pg), an angle (n-prn-pg) "
                "or a ratio (al_l-al_r / n-sn)"
            )
        elif unknown:
            problems.append(f"'{name}': there is no landmark '{unknown[0]}' (a paired one ends in _l or _r)")
        elif lengths == [2, 2]:
            parsed.append(Measurement(name, name, "ratio", points))
        else:
            parsed.append(Measurement(name, name, "distance" if lengths == [2] else "angle", points))
    if problems:
        raise UsageError("; ".join(f"measurement {problem}" for problem in problems))
    return tuple(parsed)
