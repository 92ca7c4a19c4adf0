"""A lab's labelled scans: a folder in which each scan has its landmarks beside it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PureWindowsPath

import numpy as np
from scipy.spatial.distance import pdist

from nasion.core.arrays import Floats
from nasion.core.errors import NasionError, UnreadableScanError, UsageError
from nasion.core.scan import Scan
from nasion.core.units import MM_PER_UNIT
from nasion.daemon.patterns import place_of
from nasion.detection.average_face import pose_of_face
from nasion.detection.example import Example
from nasion.drivers import Capture, DriverOptions, find_captures, is_searched, read_scan
from nasion.drivers.options import DEFAULT_OPTIONS
from nasion.morphometrics import is_landmark_file, read_sample
from nasion.morphometrics.formats.sample import Sample
from nasion.morphometrics.tables import first_few, raise_problems

_USUAL_SPAN_MM = 100.0  # between the farthest two of a facial landmark set
# What may follow a scan's stem. Anything else may be another scan's number, or another visit.
_ENDING = re.compile(r"([ ._-]+(landmarks?|lmk?s?|markups|picked|points|stylus|mrk|obj|ply|stl))*\.\w+")


@dataclass(frozen=True, eq=False, kw_only=True)
class Labelled(Example):
    label: str
    """What the user calls it: the scan's path within the folder, or a capture's id."""
    subject: str | None = None


@dataclass(frozen=True)
class LabelledSet:
    scans: Sequence[Labelled]
    notes: Sequence[str] = ()
    """What was passed over, for the user to see."""


def read_labelled(
    folder: Path,
    *,
    names: Sequence[str] | None = None,
    options: DriverOptions = DEFAULT_OPTIONS,
    pattern: str | None = None,
) -> LabelledSet:
    """Every scan under a folder that has landmarks. Only the landmark files are read yet.

    `names` serves files whose points have none, and `pattern` reads subjects from the paths.
    """
    captures = find_captures([folder], options)
    parts = {path for capture in captures for path in capture.side_files}
    files = [
        path
        for path in sorted(folder.rglob("*"))
        if all(map(is_searched, path.relative_to(folder).parts))
        and path not in parts
        and path.is_file()
        and is_landmark_file(path)
    ]
    # A short list of points passes both for a point cloud and for landmarks.
    scans = {capture.geometry: capture for capture in captures if capture.geometry not in set(files)}
    found, notes = _pair(list(scans), files, names, folder)
    if not found:
        raise UsageError(
            f"no scan in {folder} has landmarks: face.obj needs a file such as face.csv beside it"
            + "".join(f"\n  {note}" for note in notes)
        )
    if bare := [_within(path, folder) for path in scans if path not in found]:
        notes.append(f"{len(bare)} scans have no landmarks and are left out: {first_few(bare)}")
    labelled = [
        Labelled(
            read=partial(_read, scans[path]),
            landmarks=landmarks,
            mm_per_unit=MM_PER_UNIT[options.unit] if options.unit else _unit(landmarks),
            label=_within(path, folder),
            subject=place_of(path, folder, pattern).subject,
        )
        for path, landmarks in sorted(found.items())
    ]
    if pattern and (nameless := [scan.label for scan in labelled if scan.subject is None]):
        raise UsageError(f"the pattern gives no subject for {first_few(nameless)}")
    return LabelledSet(labelled, notes)


def shared_names(scans: Sequence[Example]) -> list[str]:
    """The landmarks that more than half of the scans have, in their files' order."""
    counts = Counter(name for scan in scans for name in scan.landmarks)
    return [name for name, count in counts.items() if 2 * count > len(scans)]


def _pair(
    scans: list[Path], files: list[Path], names: Sequence[str] | None, folder: Path
) -> tuple[dict[Path, dict[str, Floats]], list[str]]:
    """Each scan's landmarks, and notes on the files that belong to no scan."""
    beside: dict[Path, list[Path]] = defaultdict(list)
    called: dict[str, list[Path]] = defaultdict(list)
    for scan in scans:
        beside[scan.parent].append(scan)
        for name in {scan.name, scan.stem, _within(scan, folder), _within(scan.with_suffix(""), folder)}:
            called[name.casefold()].append(scan)
    claims: dict[Path, dict[Path, dict[str, Floats]]] = defaultdict(dict)
    notes, problems = [], []
    for file in files:
        owners = _owners(file, beside[file.parent])
        try:
            sample = read_sample(file, names=names)
        except NasionError as error:
            if owners:
                problems.append(str(error))
            else:
                notes.append(f"passed over {error}")
            continue
        alone = len({scan.stem for scan in beside[file.parent]}) == 1
        if alone and not re.search(r"\d", file.name):  # such as `landmarks.json` in a scan's own folder
            owners = beside[file.parent]
        for specimen, landmarks in _specimens(sample):
            written = PureWindowsPath(specimen.casefold() or "?")  # which takes either kind of slash
            if len(sample.ids) > 1 or not owners:
                by_id = (
                    called.get(written.as_posix()) or called.get(written.name) or called.get(written.stem, [])
                )
                owners = [scan for scan in by_id if scan.parent == file.parent] or by_id
            if len({scan.with_suffix("") for scan in owners}) > 1:
                problems.append(
                    f"{file}: several scans are called '{specimen}': give its path within the folder"
                )
            elif owners and file in claims[owners[0]]:
                problems.append(f"{file}: it has two sets of landmarks for {_within(owners[0], folder)}")
            elif owners and landmarks:
                claims[owners[0]][file] = landmarks  # one scan saved in two formats counts once
            elif not owners:
                which = f"'{specimen}' in " if len(sample.ids) > 1 else ""
                notes.append(f"no scan goes with {which}{_within(file, folder)}")
    for scan, sets in claims.items():
        if not all(_same(one, other) for one in sets.values() for other in sets.values()):
            listed = " and ".join(_within(file, folder) for file in sets)
            problems.append(f"{listed} give different landmarks for {_within(scan, folder)}: keep one")
    raise_problems(problems, "some landmark files cannot be used:")
    return {scan: next(iter(sets.values())) for scan, sets in claims.items() if sets}, notes


def _owners(file: Path, scans: list[Path]) -> list[Path]:
    """The scans in its folder that a file is named after: `a.csv`, `a.obj.pp` or `a_picked_points.pp`."""
    name = file.name.casefold()
    stems = sorted(
        {scan.stem for scan in scans if name.startswith(scan.stem.casefold())}, key=len, reverse=True
    )
    for stem in stems:
        if _ENDING.fullmatch(name[len(stem) :]):
            return [scan for scan in scans if scan.stem == stem]
    return []


def _specimens(sample: Sample) -> Iterator[tuple[str, dict[str, Floats]]]:
    for specimen, points in zip(sample.ids, sample.points, strict=True):
        yield (
            specimen,
            {name: xyz for name, xyz in zip(sample.names, points, strict=True) if np.isfinite(xyz[0])},
        )


def _same(first: Mapping[str, Floats], second: Mapping[str, Floats]) -> bool:
    return first.keys() == second.keys() and all(
        np.allclose(first[name], second[name], rtol=0, atol=1e-3) for name in first
    )


def _unit(landmarks: Mapping[str, Floats]) -> float:
    """The millimetres in a file unit that bring the landmarks nearest to a human's size."""
    points = np.array(list(landmarks.values()))
    pose = pose_of_face(list(landmarks), points)
    size = pose.scale if pose else pdist(points).max(initial=0) / _USUAL_SPAN_MM
    # 0.85 lies midway between a newborn's face and a large adult's.
    return min(MM_PER_UNIT.values(), key=lambda unit: abs(np.log((size or 1) * unit / 0.85)))


def _read(capture: Capture) -> Scan:
    try:
        return read_scan(capture)
    except OSError as error:
        raise UnreadableScanError(f"the file cannot be read: {error.strerror}") from error


def _within(path: Path, folder: Path) -> str:
    return path.relative_to(folder).as_posix()
