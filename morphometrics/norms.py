"""A user's table of means and standard deviations by age and sex."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from nasion.core.errors import NasionError
from nasion.morphometrics.measurements import Measurement
from nasion.morphometrics.names import catalogue_name
from nasion.morphometrics.tables import heading, is_missing, raise_problems, read_table, reading

_COLUMNS = {
    "measurement": ("measurement", "measure", "name", "variable"),
    "sex": ("sex", "gender"),
    "age_from": ("agefrom", "agemin", "minage", "fromage", "from"),
    "age_to": ("ageto", "agemax", "maxage", "toage", "to"),
    "age": ("age", "agerange", "agegroup", "ageyears"),
    "mean": ("mean", "average", "meanmm"),
    "sd": ("sd", "std", "stdev", "stddev", "standarddeviation", "sdmm"),
    "source": ("source", "reference"),
}
_SEXES = {"F": ("f", "female", "woman", "girl", "w"), "M": ("m", "male", "man", "boy")}
_NO_SEX = ("u", "x", "unknown", "other", "any", "all", "both", "notstated", "notknown")
_AGES = re.compile(r"(\d+(?:[.,]\d+)?)\s*(?:(\+)|(?:-|\u2013|to)\s*(\d+(?:[.,]\d+)?))?")
_OLDEST = 200.0


@dataclass(frozen=True)
class Norm:
    measurement: str
    sex: str | None
    """F, M, or None for either."""
    age_from: float
    age_below: float
    """In years; the range holds its start and not its end."""
    mean: float
    sd: float
    source: str | None


def parse_sex(cell: str) -> str | None:
    for code, spellings in _SEXES.items():
        if heading(cell).removesuffix("s") in spellings:
            return code
    if is_missing(cell) or heading(cell) in _NO_SEX:
        return None
    raise NasionError(f"the sex '{cell}' is not F, M, female, male or unknown")


def read_norms(path: Path, measurements: Iterable[Measurement]) -> list[Norm]:
    """Ages `6` to `8` run up to the ninth birthday, unless the next range starts at 8."""
    spellings = _spellings(measurements)
    with reading(path):
        table = read_table(path, _COLUMNS, "measurement", "mean", "sd")
        if any("month" in table.header[at].lower() for at in table.columns.values()):
            raise NasionError("its ages are in months: give them in years")
        cells = zip(*map(table.texts, ("measurement", "sex", "age", "source")), strict=True)
        ranges: dict[tuple[str, str | None], list[tuple[Norm, int]]] = defaultdict(list)
        problems = []
        for row, (name, sex, ages, source), (mean, sd, start, end) in zip(
            table.rows, cells, table.numbers(["mean", "sd", "age_from", "age_to"]), strict=True
        ):
            try:
                if not (sd > 0 and math.isfinite(mean)):
                    raise NasionError("it needs a mean, and a standard deviation above zero")
                for meant in _meant(name, spellings):
                    norm = Norm(meant, parse_sex(sex), *_ages(ages, start, end), mean, sd, source or None)
                    ranges[meant, norm.sex].append((norm, row.line))
            except NasionError as error:
                problems.append(f"line {row.line}: {error}")
        norms: list[Norm] = []
        for entries in ranges.values():
            entries.sort(key=lambda entry: entry[0].age_from)
            for (one, line), (other, other_line) in pairwise(entries):
                if other.age_from < one.age_below or other.age_from == one.age_from:
                    problems.append(f"lines {line} and {other_line} give {one.measurement} for the same ages")
            norms += _with_ends([norm for norm, _ in entries])
        raise_problems(problems)
        return norms


def _with_ends(written: list[Norm]) -> Iterator[Norm]:
    """Ranges that meet (6-8, 8-10) are in exact years; others (6-8, 9-11) are in completed years."""
    meet = any(one.age_below == other.age_from for one, other in pairwise(written))
    for norm, limit in zip(written, [*(other.age_from for other in written[1:]), _OLDEST], strict=True):
        exact = (meet or norm.age_below % 1) and norm.age_below > norm.age_from
        yield replace(norm, age_below=min(limit, norm.age_below + (0 if exact else 1)))


def _ages(text: str, start: float, end: float) -> tuple[float, float]:
    if text and math.isnan(start) and math.isnan(end):
        if not (match := _AGES.fullmatch(text)):
            raise NasionError(f"the age '{text}' is not like 7, 6-8 or 18+")
        start = float(match[1].replace(",", "."))
        end = _OLDEST if match[2] else float((match[3] or match[1]).replace(",", "."))
    start, end = (0 if math.isnan(start) else start), (_OLDEST if math.isnan(end) else end)
    if not 0 <= start <= end <= _OLDEST:
        raise NasionError(f"{start:g} to {end:g} is not a range of ages in years")
    return start, end


def _spellings(measurements: Iterable[Measurement]) -> dict[str, list[str]]:
    """`ex-en` and `palpebral fissure length`, having no side, stand for both."""
    spellings: dict[str, list[str]] = {}
    for item in measurements:
        keys = {heading(item.name), heading(item.title), heading(re.sub("^(left|right) ", "", item.title))}
        if item.kind in ("distance", "angle"):
            for points in (item.landmarks, item.landmarks[::-1]):
                keys |= {"-".join(points), "-".join(re.sub("_[lr]$", "", point) for point in points)}
        for key in keys:
            spellings.setdefault(key, []).append(item.name)
    return spellings


def _meant(name: str, spellings: dict[str, list[str]]) -> list[str]:
    points = "-".join(catalogue_name(point).lower() for point in re.split("[-\u2013]", name))
    if found := spellings.get(points) or spellings.get(heading(name)):
        return found
    raise NasionError(f"there is no measurement '{name}': correct it, or define it in the configuration")
