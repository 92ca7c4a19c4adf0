"""Reading and writing landmark files, whatever their format."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO

import numpy as np

from nasion.core.arrays import Floats
from nasion.core.errors import NasionError, UsageError
from nasion.morphometrics.formats import (
    arrays,
    delimited,
    landmark_editor,
    meshlab,
    morphologika,
    nts,
    points_json,
    slicer,
    stylus,
    tps,
)
from nasion.morphometrics.formats.sample import Sample
from nasion.morphometrics.names import catalogue_name
from nasion.morphometrics.tables import read_text, reading


@dataclass(frozen=True)
class Format:
    suffix: str
    write: Callable[[Sample, IO[bytes]], None]
    overlay: bool = False
    """One specimen to a file, in the mesh's own units, to be laid over it."""
    named: bool = True
    """Whether the file holds the landmarks' names."""


def _text(lines: Callable[[Sample], Iterable[str]]) -> Callable[[Sample, IO[bytes]], None]:
    return lambda sample, stream: stream.writelines(map(str.encode, lines(sample)))


FORMATS = {
    "csv": Format(".csv", _text(delimited.write_tidy)),
    "csv-wide": Format(".wide.csv", _text(delimited.write_wide)),
    "tps": Format(".tps", _text(tps.write), named=False),
    "nts": Format(".nts", _text(nts.write), named=False),
    "morphologika": Format(".morphologika.txt", _text(morphologika.write), named=False),
    "morphoj": Format(".morphoj.txt", _text(delimited.write_morphoj), named=False),
    "mrk.json": Format(".mrk.json", _text(slicer.write_markups), overlay=True),
    "fcsv": Format(".fcsv", _text(slicer.write_fiducials), overlay=True),
    "pp": Format(".pp", _text(meshlab.write), overlay=True),
    "pts": Format(".pts", _text(landmark_editor.write), overlay=True, named=False),
    "npy": Format(".npy", arrays.write_npy, named=False),
    "npz": Format(".npz", arrays.write_npz),
}
_READERS = {
    ".tps": tps.read,
    ".nts": nts.read,
    ".dta": nts.read,
    ".fcsv": slicer.read_fiducials,
    ".pp": meshlab.read,
    ".pts": landmark_editor.read,
}
_SUFFIXES = {*_READERS, ".csv", ".tsv", ".lnd", ".json", ".txt", ".npy", ".npz"}
NAMES_SUFFIX, SPECIMENS_SUFFIX = ".names.txt", ".specimens.csv"


def is_landmark_file(path: Path) -> bool:
    """By its name; a .txt by its first lines too, since FastSCAN's point clouds share the extension."""
    if path.suffix.lower() not in _SUFFIXES or path.name.endswith((NAMES_SUFFIX, SPECIMENS_SUFFIX)):
        return False
    if path.suffix.lower() != ".txt":
        return True
    with path.open("rb") as stream:
        start = stream.read(20_000).lower()
    if b"fastscan" in start:
        return b"stylus" in start
    if b"[individuals]" in start or start.startswith(b"id,x1"):
        return True
    return len(start) < 20_000 and bool(re.search(rb"\d[\s,;]+-?\d[\d.]*[\s,;]+-?\d", start))


def _parse(path: Path) -> Sample:
    suffix = path.suffix.lower()
    if suffix in (".npy", ".npz"):
        return arrays.read(path)
    text = read_text(path)
    start = text[:5000].lower()
    if suffix in _READERS:
        return _READERS[suffix](text)
    if suffix == ".json":
        return slicer.read_markups(text) if '"markups"' in text else points_json.read(text)
    if "[individuals]" in start:
        return morphologika.read(text)
    if re.search(r"^%.*fastscan", start, re.MULTILINE):
        if "stylus" not in start:
            raise NasionError("it is a FastSCAN surface, not a list of stylus points")
        return stylus.read(text)
    return delimited.read(text)


def read_sample(path: Path | str, *, names: Sequence[str] | None = None) -> Sample:
    """Every specimen in a file, in its own units, under the catalogue's names where they are ours.

    `names` serves, in order, for a file whose points have no names or are only numbered (S000, F-1).
    It defaults to the list that an export leaves beside such a file.
    """
    path = Path(path)
    if not names and (beside := path.with_name(path.name + NAMES_SUFFIX)).is_file():
        names = read_names(str(beside))
    with reading(path):
        sample = _parse(path)
        if not sample.points.size:
            raise NasionError("it holds no landmarks")
        own = sample.names if any(sample.names) else ()
        stems = {re.sub(r"\d+$", "#", name) for name in own}
        if names and (not own or (len(stems) == 1 and stems.pop().endswith("#"))):
            own = names
        if not own:
            raise NasionError(f"its {sample.points.shape[1]} points have no names: list them with --names")
        if len(own) != sample.points.shape[1]:
            raise NasionError(f"it holds {sample.points.shape[1]} points, and {len(own)} names were given")
        ours = [catalogue_name(name) for name in own]
        name, count = Counter(ours).most_common(1)[0]
        if count > 1 or not all(ours):
            raise NasionError(f"{count} points are named '{name}'" if count > 1 else "a point has no name")
        absent = ~np.isfinite(sample.points)
        if (partial := np.argwhere(absent.any(axis=2) & ~absent.all(axis=2))).size:
            raise NasionError(f"'{own[partial[0, 1]]}' lacks one of its coordinates")
        return replace(sample, names=ours, points=np.where(absent, np.nan, sample.points))


def read_landmarks(path: Path | str, *, names: Sequence[str] | None = None) -> dict[str, Floats]:
    """The (3,) points of a file that holds one specimen, in its own units; missing ones are left out."""
    sample = read_sample(path, names=names)
    if len(sample.ids) != 1:
        raise NasionError(f"{path}: it holds {len(sample.ids)} specimens where one was expected")
    return {
        name: xyz for name, xyz in zip(sample.names, sample.points[0], strict=True) if np.isfinite(xyz[0])
    }


def read_names(given: str) -> list[str]:
    """Landmark names from `n,prn,sn`, or from a file with one on each line."""
    names = given.split(",")
    if len(given) < 255 and Path(given).is_file():
        with reading(Path(given)):
            lines = read_text(Path(given)).strip().splitlines()
        names = lines if len(lines) > 1 else "".join(lines).split(",")
    elif len(names) == 1 and Path(given).suffix:
        raise UsageError(f"there is no file of names '{given}'")
    return [catalogue_name(name) for name in names if name.strip()]
