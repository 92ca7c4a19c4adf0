"""Stored landmarks and measurements in other tools' formats."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal, get_args

import numpy as np

from nasion.core.errors import NasionError, UsageError
from nasion.core.geometry import fit_similarity
from nasion.core.result import Origin
from nasion.morphometrics import Sample
from nasion.morphometrics.files import FORMATS, SPECIMENS_SUFFIX
from nasion.morphometrics.saving import file_stem, on_mesh, replacing, save, specimen_name
from nasion.morphometrics.shape import in_shape_subset, procrustes
from nasion.morphometrics.tables import csv_line
from nasion.storage import Database
from nasion.study.selection import Gathered, Selection, check_filters, gather, gather_measurements

_ORIGINS = (*get_args(Origin), "")
_CODES = {origin: code for code, origin in enumerate(_ORIGINS)}


@dataclass(frozen=True)
class Exported:
    files: list[Path]
    captures: int
    notes: list[str]
    """What was left out, and why."""


def export(
    database: Database,
    format_name: str,
    output: Path,
    selection: Selection | None = None,
    *,
    landmarks: Sequence[str] | Literal["all"] | None = None,
    align: Literal["rigid", "procrustes"] | None = None,
    complete: bool = False,
    include_extrapolated: bool = False,
) -> Exported:
    """`format_name` is `measurements` or one of FORMATS. An overlay format writes a file for each capture
    into the folder `output`, or to `output` itself if that has the format's extension."""
    selection = selection or Selection()
    with database.read() as connection:
        check_filters(connection, selection)
    if format_name == "measurements":
        if landmarks or align or complete or include_extrapolated:
            raise UsageError("the options that choose or align landmarks do not apply to measurements")
        return _export_measurements(database, output, selection)
    if format_name not in FORMATS:
        raise UsageError(f"there is no format '{format_name}': choose {', '.join(FORMATS)} or measurements")
    overlay = FORMATS[format_name].overlay
    if overlay and align:
        raise UsageError(f"{format_name} files lie on their own mesh, so they cannot be aligned")
    with database.read() as connection:
        found = gather(connection, selection, "landmarks", 5, _flatten, needs_unit=not overlay)
    _require_captures(found)
    sample, notes = _choose_points(found, landmarks, complete or bool(align), include_extrapolated)
    if format_name != "csv":
        sample = replace(sample, remarks={})
    if align:
        sample = _align(database, sample, scaling=align == "procrustes")
    if overlay:
        return Exported(_save_overlays(sample, format_name, output), len(sample.ids), notes)
    files = save(sample, format_name, output)
    if len(files) > 1:
        files.append(output.with_name(output.name + SPECIMENS_SUFFIX))
        _write_rows(
            files[-1], ["specimen", *sample.details], zip(sample.ids, *sample.details.values(), strict=True)
        )
    return Exported(files, len(sample.ids), notes)


def _flatten(points: Iterable[list[Any]]) -> list[Any]:
    return [number for x, y, z, origin, error in points for number in (x, y, z, _CODES[origin], error)]


def _left_out(reasons: Counter[str]) -> list[str]:
    return [f"{count} capture{'s' * (count > 1)} {reason}" for reason, count in reasons.items() if count]


def _require_captures(found: Gathered) -> None:
    if not len(found.values):
        reasons = "; ".join(_left_out(found.left_out))
        raise NasionError(f"nothing to export: {f'left out {reasons}' if reasons else 'no capture matches'}")


def _described(found: Gathered) -> tuple[list[str], dict[str, list[Any]]]:
    # Ages are cut rather than rounded, so that nobody has a birthday early.
    ages = [age and math.floor(100 * age) / 100 for age in found.details["age"]]
    parts = (found.details[name] for name in ("capture", "path", "subject", "visit"))
    return list(map(specimen_name, *parts)), found.details | {"age": ages}


def _choose_points(
    found: Gathered, wanted: Sequence[str] | None, complete: bool, include_extrapolated: bool
) -> tuple[Sample, list[str]]:
    """Uses up `found`, whose array is most of an export's memory."""
    names = [name for name in found.names if wanted == "all" or in_shape_subset(name)] or found.names
    notes = []
    if wanted and wanted != "all":
        names = list(dict.fromkeys(wanted))
        if unknown := [name for name in names if name not in found.names]:
            raise UsageError(f"there is no landmark '{unknown[0]}': these sets have {' '.join(found.names)}")
    elif others := [name for name in found.names if name not in names]:
        notes.append(f"{', '.join(others)}, which scans often lack (--landmarks all adds them)")
    places = [found.names.index(name) for name in names]
    origins = np.nan_to_num(found.values[:, places, 3], nan=_CODES[""]).astype(np.int8)
    errors, points = found.values[:, places, 4], found.values[:, places, :3]
    found.values = np.empty((0, 0, 0))
    if not include_extrapolated:
        points[origins == _CODES["extrapolated"]] = np.nan
    missing = np.isnan(points[:, :, 0])
    ids, details = _described(found)
    if missing.any():
        counts = Counter(dict(zip(names, missing.sum(axis=0).tolist(), strict=True)))
        which = ", ".join(f"{name} on {count}" for name, count in counts.most_common() if count)
        remedy = "see --landmarks and --include-extrapolated"
        if complete:
            kept = np.flatnonzero(~missing.any(axis=1))
            found.left_out[f"with missing or extrapolated points ({which}; {remedy})"] = len(ids) - len(kept)
            if not len(kept):
                _require_captures(found)
            points, origins, errors, ids = points[kept], origins[kept], errors[kept], [ids[at] for at in kept]
            details = {name: [items[at] for at in kept] for name, items in details.items()}
        else:
            notes.append(f"missing or extrapolated points: {which} ({remedy})")
    remarks = {"origin": np.array(_ORIGINS, object)[origins], "error_mm": errors.round(2)}
    return Sample(ids, names, points, details, remarks), [*_left_out(found.left_out), *notes]


def _align(database: Database, sample: Sample, *, scaling: bool) -> Sample:
    """In the head frame of the first capture, if its detector gave one, so that the faces stand upright."""
    if len(sample.names) < 3:
        raise UsageError("alignment needs at least three landmarks")
    axes = database.result(str(sample.details["capture"][0])).head_axes
    upright = fit_similarity(np.array([*axes, (0, 0, 0)]), np.eye(4, 3), scaling=False) if axes else None
    start = upright(sample.points[0]) if upright else None
    points = procrustes(sample.points, scaling=scaling, start=start)
    return replace(sample, points=points, decimals=8 if scaling else sample.decimals)


def _save_overlays(sample: Sample, format_name: str, output: Path) -> list[Path]:
    suffix = FORMATS[format_name].suffix
    to_file = (
        output.name.lower().endswith(suffix.replace(".mrk", ""))
        or output.is_char_device()
        or output.is_fifo()
    )
    if to_file and len(sample.ids) > 1:
        raise UsageError(f"a {suffix} file holds one capture, and {len(sample.ids)} match: name a folder")
    files = []
    columns: list[Any] = [sample.details[name] for name in ("capture", "path", "mm_per_unit")]
    for points, capture, mesh, mm_per_unit in zip(sample.points, *columns, strict=True):
        one = on_mesh(Sample([""], sample.names, points[None]), mesh, mm_per_unit)
        files += save(one, format_name, output if to_file else output / f"{file_stem(capture, mesh)}{suffix}")
    return files


def _export_measurements(database: Database, output: Path, selection: Selection) -> Exported:
    with database.read() as connection:
        found, scores = gather_measurements(connection, selection)
    _require_captures(found)
    ids, details = _described(found)
    scored = np.flatnonzero(np.isfinite(scores).any(axis=0))
    values = np.hstack([found.values[:, :, 0], scores[:, scored].round(3)])

    def rows() -> Iterator[list[Any]]:
        for numbers, *about in zip(values, ids, *details.values(), strict=True):
            yield [*about, *[None if math.isnan(number) else number for number in numbers.tolist()]]

    _write_rows(
        output, ["specimen", *details, *found.names, *(f"{found.names[at]}_z" for at in scored)], rows()
    )
    notes = _left_out(found.left_out)
    if gaps := int(np.isnan(found.values).sum()):
        notes.append(f"{gaps} values that need a missing point, or that closed eyes or parted lips spoil")
    return Exported([output], len(ids), notes)


def _write_rows(path: Path, header: list[str], rows: Iterable[Iterable[object]]) -> None:
    with replacing(path) as stream:
        stream.write(f"{csv_line(header)}\n".encode())
        stream.writelines(f"{csv_line(row)}\n".encode() for row in rows)
