"""Landmarks that people placed in other tools, stored beside the detector's for comparison."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from sqlalchemy import text

from nasion.core.arrays import Floats
from nasion.core.errors import NasionError, UsageError
from nasion.core.landmarks import mirrored
from nasion.core.result import Detection, Landmark, Result
from nasion.morphometrics import is_landmark_file, measure, read_sample
from nasion.storage import Database, Store, import_set
from nasion.storage.definitions import extra_measurements
from nasion.storage.study_figures import refresh_study
from nasion.study.matching import Captures

# Observers and detectors differ by a few mm; another scan's landmarks, or another frame's, by far more.
_SAME_PLACE_MM = 12.0
_ON_THE_FACE_MM = 35.0
_BATCH = 50


@dataclass
class Imported:
    stored: int = 0
    unchanged: int = 0
    """Sets that this observer had already imported."""
    problems: list[str] = field(default_factory=list)


def import_landmarks(
    store: Store,
    paths: Sequence[Path],
    observer: str,
    *,
    names: Sequence[str] | None = None,
    capture: str | None = None,
    mm_per_unit: float | None = None,
) -> Imported:
    """From files and folders. Each specimen is matched to a capture by name, unless `capture` is given.

    `mm_per_unit` is the files' unit, needed only for captures whose own unit is unknown.
    """
    observer = observer.strip()
    if not observer:
        raise UsageError("the observer's name cannot be blank")
    files = [file for path in paths for file in _files(path)]
    if not files or (capture and len(files) > 1):
        raise UsageError(
            "--capture goes with a single file" if files else "there are no landmark files there"
        )
    with store.read() as connection:
        index, extra = Captures(connection), extra_measurements(connection)
    outcome = Imported()
    ready: dict[str, tuple[str, Detection] | None] = {}
    for file in files:
        try:
            sample = read_sample(file, names=names)
        except NasionError as error:
            outcome.problems.append(str(error))
            continue
        alone = len(sample.ids) == 1
        for specimen, points in zip(sample.ids, sample.points, strict=True):
            source = str(file) if alone else f"{file}, specimen '{specimen}'"
            try:
                if capture and not alone:
                    raise UsageError(f"--capture goes with one specimen, and {file} holds {len(sample.ids)}")
                targets = [capture] if capture else _targets(index, file if alone else None, specimen)
                placed = {n: xyz for n, xyz in zip(sample.names, points, strict=True) if np.isfinite(xyz[0])}
                detection = _on_capture(placed, store.result(targets[0]), mm_per_unit)
                if (other := ready.setdefault(targets[0], (source, detection))) != (source, detection):
                    ready[targets[0]] = None
                    raise NasionError(
                        f"{other[0] if other else 'another file'} is for the same capture, so neither is used"
                    )
            except UsageError:
                raise
            except NasionError as error:
                outcome.problems.append(f"{source}: {error}")
    fresh = []
    for target, entry in ready.items():
        own = (s for s in store.sets(target) if s.latest and (s.kind, s.method) == ("imported", observer))
        if entry and any(earlier.result.landmarks == entry[1].landmarks for earlier in own):
            outcome.unchanged += 1
        elif entry:
            fresh.append((target, entry[1]))
    for start in range(0, len(fresh), _BATCH):  # In batches, so that a running daemon gets its turn.
        with store.write() as transaction:
            for target, detection in fresh[start : start + _BATCH]:
                import_set(transaction, target, detection, measure(detection, extra), observer=observer)
                outcome.stored += 1
    refresh_study(store)
    return outcome


def _files(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
    for file in sorted(path.rglob("*")):
        hidden = any(part.startswith((".", "~$")) for part in file.relative_to(path).parts)
        if file.is_file() and not hidden and is_landmark_file(file):
            yield file


def _targets(index: Captures, file: Path | None, specimen: str) -> list[str]:
    """A file of one specimen goes by its own name first, since the name inside is often a stale default."""
    try:
        if found := (file and index.for_file(file, specimen)) or (specimen and index.named(specimen)):
            return found
    except NasionError as error:
        raise NasionError(f"{error}, with --capture" if file else str(error)) from None
    raise NasionError("no capture has that name: name it after its scan, or give --capture")


def _on_capture(points: dict[str, Floats], capture: Result, mm_per_unit: float | None) -> Detection:
    """In millimetres along the scan's axes, once the points are known to be on this face."""
    if not points:
        raise NasionError("all its points are missing")
    scale = mm_per_unit or capture.mm_per_unit
    if scale is None:
        raise NasionError("the unit of its capture is unknown: give --unit")
    names, xyz = list(points), np.array(list(points.values()))
    # Overlays are in the mesh's unit and our other exports in mm. Slicer before 4.11 took meshes for RAS.
    sizes = [scale] if mm_per_unit else [scale, 1.0]
    readings = [xyz * size * turn for size in sizes for turn in ([1, 1, 1], [-1, -1, 1])]
    if capture.mm_per_unit and capture.landmarks:
        known = {name: np.array(point.xyz) for name, point in capture.landmarks.items()}
        misfits = [_misfit(names, reading, known) for reading in readings]
        best = readings[int(np.argmin(misfits))]
        # A doubtful detection is no ground for refusing a person's work, nor for reinterpreting it.
        if capture.verdict == "accepted":
            for reading in readings:
                _check_sides(names, reading, known)
        if min(misfits) <= 1:
            readings = [best]
        elif capture.verdict == "accepted":
            raise NasionError(
                f"its points do not lie on capture {capture.capture[:12]}: are they another scan's?"
            )
    return Detection(
        detector="manual",
        model=None,
        verdict="accepted",
        mm_per_unit=capture.mm_per_unit or scale,
        unit_source=capture.unit_source or "configured",
        landmarks={
            name: Landmark((x, y, z), "manual")
            for name, (x, y, z) in zip(names, readings[0].round(4).tolist(), strict=True)
        },
        expression=capture.expression,
        head_axes=capture.head_axes,
    )


def _misfit(names: list[str], points: Floats, known: dict[str, Floats]) -> float:
    """Over 1 if the (k, 3) points are not on the face that has the known landmarks."""
    if same := [
        np.linalg.norm(xyz - known[name]) for name, xyz in zip(names, points, strict=True) if name in known
    ]:
        return float(np.median(same)) / _SAME_PLACE_MM
    nearest = np.linalg.norm(points[:, None] - np.array(list(known.values())), axis=2).min(axis=1)
    return float(np.median(nearest)) / _ON_THE_FACE_MM


def _check_sides(names: list[str], points: Floats, known: dict[str, Floats]) -> None:
    if _misfit([mirrored(name) for name in names], points, known) > 1 and _misfit(names, points, known) > 1:
        return
    swapped = [
        name
        for name, xyz in zip(names, points, strict=True)
        if name in known
        and mirrored(name) in known
        and np.linalg.norm(xyz - known[name]) > 2 * np.linalg.norm(xyz - known[mirrored(name)]) + 3
    ]
    if both := [name for name in swapped if mirrored(name) in swapped]:
        raise NasionError(f"{', '.join(both)} are on the wrong sides: left and right are the subject's own")


def agreement_summary(database: Database, observer: str) -> Iterator[str]:
    """A line for each model and each other observer with whom this one shares captures."""
    query = text(
        "SELECT method, observer, max(n_captures), sum(mean_mm * n_captures) / sum(n_captures) "
        "FROM landmark_agreement WHERE :name IN (method, observer) GROUP BY kind, method, observer"
    )
    with database.read() as connection:
        for method, other, count, mean in connection.execute(query, {"name": observer.strip()}):
            yield f"{method} and {other}: mean distance {mean:.2f} mm. Captures compared: {count}."
