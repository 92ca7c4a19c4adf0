"""A reviewer's changes to a stored set. The page works in file units; millimetres are made here alone."""

from dataclasses import replace
from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from nasion.core.errors import UsageError
from nasion.core.geometry import Similarity
from nasion.core.result import Expression, Landmark, Result
from nasion.core.scan import Scan
from nasion.detection.units import Unit, choose_unit
from nasion.morphometrics import MEASUREMENTS, measure
from nasion.review.dossier import Dossier
from nasion.review.framing import frame_of_scan, in_file_units, pose_of
from nasion.storage import StaleEditError

_Coordinate = Annotated[float, Field(allow_inf_nan=False, gt=-1e12, lt=1e12)]
_TOO_FEW = "the unit is not known yet: place at least four landmarks across the face, such as ex, prn and pg"
_UNACCEPTED = "landmarked by hand, but not yet accepted"
_SAME_SIZE, _SAME_TURN = 0.15, np.radians(10)
_OFF_SURFACE = 0.01  # of the scan's width, which allows for a compact copy's smoothing


class Edit(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    version: str
    changes: dict[str, tuple[_Coordinate, _Coordinate, _Coordinate] | Literal["automatic"] | None] = {}
    """Places in file units. None removes a point."""
    expression: tuple[Expression, ...] | None = None
    decision: Literal["keep", "accept", "reject"] = "keep"
    reason: Annotated[str, StringConstraints(strip_whitespace=True, max_length=500)] = ""
    observer: Annotated[str, StringConstraints(strip_whitespace=True, max_length=100)] = ""


def check_version(dossier: Dossier, edit: Edit) -> None:
    if edit.version != dossier.version:
        raise StaleEditError("this capture changed while you were editing it: open it again")


def snapped(edit: Edit, scan: Scan) -> Edit:
    """With its points on this surface exactly, since the page may have shown a coarser one."""
    placed = {name: change for name, change in edit.changes.items() if isinstance(change, tuple)}
    if not placed:
        return edit
    given = np.array(list(placed.values()))
    nearest = scan.surface.nearest(given).points
    near = np.linalg.norm(nearest - given, axis=1) <= _OFF_SURFACE * frame_of_scan(scan.vertices)["field"]
    if strays := [name for name, close in zip(placed, near, strict=True) if not close]:
        raise UsageError(f"not on this scan's surface: {', '.join(strays)}")
    moved = dict(zip(placed, map(tuple, nearest.tolist()), strict=True))
    return edit.model_copy(update={"changes": edit.changes | moved})


def edited(dossier: Dossier, edit: Edit, scan: Scan | None) -> Result:
    """The set that saving would store. `scan` is asked only what unit its files declare."""
    current, start = dossier.current.result, dossier.start
    if edit.decision == "reject":
        reasons = (edit.reason or "rejected on review",)
        return replace(current, verdict="rejected", reasons=reasons, landmarks={}, measurements={})
    points = _points(dossier, edit)
    pose = pose_of({name: np.array(point.xyz) / scale for name, (point, scale) in points.items()})
    unit = _unit(start, pose, scan)
    axes = start.head_axes
    if pose and not (axes and np.trace(np.array(axes) @ pose.rotation) > 1 + 2 * np.cos(_SAME_TURN)):
        left, up, forward = map(tuple, pose.rotation.T.tolist())
        axes = left, up, forward
    expression = start.expression if edit.expression is None else tuple(sorted(set(edit.expression)))
    result = replace(
        current,
        verdict="accepted",
        reasons=expression,
        mm_per_unit=unit.mm_per_unit,
        unit_source=unit.source,
        expression=expression,
        head_axes=axes,
        landmarks={
            name: replace(point, xyz=tuple(np.multiply(point.xyz, (unit.mm_per_unit or 1) / scale).tolist()))
            for name, (point, scale) in points.items()
        },
    )
    if unit.problem:
        result = replace(result, verdict="review", reasons=(unit.problem,))
    elif edit.decision == "keep" and current.verdict != "accepted":
        doubts_stand = current.verdict == "review" and current.mm_per_unit
        result = replace(
            result, verdict="review", reasons=current.reasons if doubts_stand else (_UNACCEPTED,)
        )
    extra = [item for name, item in dossier.definitions.items() if name not in MEASUREMENTS]
    return replace(result, measurements=measure(result, extra))


def _points(dossier: Dossier, edit: Edit) -> dict[str, tuple[Landmark, float]]:
    """Each landmark, with the factor from file units to its coordinates."""
    kept, automatic = (
        {name: (point, result.mm_per_unit or 1) for name, point in result.landmarks.items()}
        for result in (dossier.start, dossier.automatic)
    )
    names = dossier.names
    for name, change in edit.changes.items():
        if name not in names:
            raise UsageError(f"there is no landmark '{name}'")
        if isinstance(change, tuple):
            kept[name] = Landmark(change, "manual"), 1
        elif change == "automatic" and name in automatic:
            kept[name] = automatic[name]
        else:
            kept.pop(name, None)
    return {name: kept[name] for name in names if name in kept}


def _unit(start: Result, pose: Similarity | None, scan: Scan | None) -> Unit:
    """A unit that rests on the earlier points does not outlive moving them to a face of another size."""
    before = pose_of(in_file_units(start))
    if before and pose:
        holds = abs(pose.scale / before.scale - 1) < _SAME_SIZE
    else:
        holds = not before or start.unit_source != "face size"
    if start.mm_per_unit and holds:
        return Unit(start.mm_per_unit, start.unit_source)
    return choose_unit(scan, pose.scale) if pose and scan else Unit(None, None, _TOO_FEW)
