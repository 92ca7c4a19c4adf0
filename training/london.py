"""The Face Research Lab London Set: 102 frontal photographs, each with 189 points marked by its authors."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from nasion.core.arrays import Floats
from nasion.training.sources import source

POINT_NUMBERS = {
    "en_l": 23, "ex_l": 27, "ps_l": 25, "pi_l": 32, "en_r": 22, "ex_r": 18, "ps_r": 20, "pi_r": 29,
    "ls": 90, "sto": 96, "sti": 101, "li": 106, "cph_l": 91, "cph_r": 89, "ch_l": 93, "ch_r": 87,
}  # fmt: skip
"""The set's points that are also our landmarks."""


@dataclass(frozen=True, eq=False)
class Photograph:
    path: Path
    points: Floats
    """(189, 2) column and row."""


def london_photographs() -> list[Photograph]:
    """One for each person, in a fixed order."""
    return [
        Photograph(path, np.loadtxt(path.with_suffix(".tem"), skiprows=1, max_rows=189))
        for path in sorted(source("london-faces").glob("*.jpg"))
    ]


def split_people(photographs: list[Photograph]) -> tuple[list[Photograph], list[Photograph]]:
    """Those that train `auto`, and the sixth of them that are held out to measure it."""
    return [photograph for number, photograph in enumerate(photographs) if number % 6], photographs[::6]
