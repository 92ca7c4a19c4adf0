"""What a landmark file holds, and the pieces of text that several formats share."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

import numpy as np
from numpy.typing import NDArray

from nasion.core.arrays import Floats
from nasion.core.errors import NasionError
from nasion.morphometrics.tables import Row, numbers

# geomorph looks for these anywhere in a file, specimens' names included.
_KEYWORDS = re.compile(
    "^-|scale|image|comment|curves|points|variables|individuals|landmarks|dimensions|names|label|groups"
    "|wireframe|polygon",
    re.IGNORECASE,
)


@dataclass(frozen=True, eq=False)
class Sample:
    """The same landmarks on each of several specimens."""

    ids: Sequence[str]
    """(n,); empty text where a file gives none."""
    names: Sequence[str]
    """(k,); none at all where a file gives none."""
    points: Floats
    """(n, k, 3); NaN for a missing point."""
    details: Mapping[str, Sequence[object]] = field(default_factory=dict)
    """(n,) columns that describe the specimens, for formats with room for them."""
    remarks: Mapping[str, NDArray[Any]] = field(default_factory=dict)
    """(n, k) columns of plain words or numbers about each point, for tidy CSV."""
    decimals: int = 4
    ras: bool = False
    """Whether the mesh declares itself RAS; Slicer takes any other for LPS."""

    def rows(self, index: int, *, missing: str, between: str = " ", after: str = "\n") -> str:
        """One specimen's coordinates in fixed point, which every reader understands."""
        row = between.join([f"%.{self.decimals}f"] * 3) + after
        values = self.points[index].ravel().tolist()
        return str(row * self.points.shape[1] % tuple(values)).replace("nan", missing)


def single(names: Sequence[str], points: Sequence[Sequence[float]], specimen: str = "") -> Sample:
    return Sample([specimen], names, np.array(points, float).reshape(1, -1, 3))


def words(text: str) -> list[Row]:
    """The lines that hold something, split at white space."""
    return [Row(line, row.split()) for line, row in enumerate(text.splitlines(), 1) if row.strip()]


def triples(rows: Sequence[Row], count: int | None = None) -> Floats:
    """(count, 3) from lines of x, y and z."""
    for line, cells in rows:
        if len(cells) != 3:
            raise NasionError(f"line {line} has {len(cells)} values where x, y and z were expected")
    if count is not None and len(rows) != count:
        raise NasionError(f"it promises {count} points and holds {len(rows)}: is it cut short?")
    return np.array(numbers(rows), float).reshape(-1, 3)


def plain(name: str) -> str:
    """A name that no reader trips over, percent-encoded so that `unquote` brings it back."""
    return _KEYWORDS.sub(lambda found: f"%{ord(found[0][0]):02X}{found[0][1:]}", quote(name, safe=""))
