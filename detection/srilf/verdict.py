"""Whether a fit is a face, how each landmark came by its place, and what to tell the operator."""

from dataclasses import dataclass

import numpy as np

from nasion.core.arrays import Floats, Mask
from nasion.core.landmarks import SHAPE_SUBSET
from nasion.core.result import Detection, Landmark, Origin
from nasion.core.scan import Scan
from nasion.detection.srilf.model import Model
from nasion.detection.srilf.refine import Refined
from nasion.detection.units import choose_unit

_FACE_LIKENESS, _GOOD_LIKENESS = 0.6, 0.8
_FACE_SHARE, _GOOD_SHARE = 0.5, 0.8  # of the landmarks seen
_FARTHEST_SURFACE_MM, _FARTHEST_SURFACE_SD = 5.0, 4.0  # from an inferred point, whichever is more
_WORST_ERROR_MM = 6.0
_RADIUS_IN_SD = 2.5  # holds nine in ten of a Gaussian in three dimensions


@dataclass(frozen=True, eq=False)
class Attempt:
    points: Floats
    """(k, 3) in file units, as the search left them."""
    detected: Mask
    """(k,): those that are candidates."""
    refined: Refined

    @property
    def is_face(self) -> bool:
        return self.refined.likeness >= _FACE_LIKENESS and bool(self.refined.seen.mean() >= _FACE_SHARE)

    @property
    def convincing(self) -> bool:
        return self.refined.likeness >= _GOOD_LIKENESS and bool(self.refined.seen.mean() >= _GOOD_SHARE)

    @property
    def merit(self) -> tuple[bool, bool, float]:
        return self.convincing, self.is_face, self.refined.likeness


def judge(scan: Scan, attempt: Attempt, model: Model, version: str) -> Detection:
    refined = attempt.refined
    if model.settings.refine:
        points, detected = refined.points, refined.seen
    else:
        points, detected = attempt.points, attempt.detected
        points = np.where(detected[:, None], scan.surface.nearest(points).points, points)
    # What the relief says of a point that the search placed, or else what the shape model says.
    radii = np.linalg.norm(points - refined.points, axis=1) + _RADIUS_IN_SD * refined.sd * ~refined.seen
    points, on_surface = _onto_surface(scan, points, detected, model, refined)
    unit = choose_unit(scan, refined.pose.scale * model.size)

    def listed(chosen: Mask) -> str:
        return ", ".join(np.array(model.names)[chosen])

    problems = [unit.problem] if unit.problem else []
    doubtful = on_surface & (
        (radii * (unit.mm_per_unit or 0) > _WORST_ERROR_MM) | ~(refined.seen | attempt.convincing)
    )
    if doubtful.any():
        problems.append(f"these landmarks are unclear, so check them: {listed(doubtful)}")
    elif not attempt.convincing:
        problems.append("too little of the face is clear: check the landmarks")
    gaps = [] if on_surface.all() else [f"the scan has a hole or ends at {listed(~on_surface)}"]
    # With part of the face itself gone, too few points hold the rest in place to trust them unseen.
    incomplete = bool((~on_surface & np.isin(model.names, SHAPE_SUBSET)).any())

    landmarks = {}
    for number, (x, y, z) in enumerate((points * (unit.mm_per_unit or 1)).tolist()):
        origin: Origin = (
            "detected" if detected[number] else "inferred" if on_surface[number] else "extrapolated"
        )
        radius = (
            None if refined.seen[number] else unit.mm_per_unit and float(radii[number]) * unit.mm_per_unit
        )
        landmarks[model.names[number]] = Landmark((x, y, z), origin, radius)
    left, up, forward = map(tuple, refined.pose.rotation.T.tolist())
    return Detection(
        detector="srilf",
        model=version,
        verdict="review" if problems or incomplete else "accepted",
        reasons=(*problems, *gaps),
        mm_per_unit=unit.mm_per_unit,
        unit_source=unit.source,
        landmarks=landmarks,
        head_axes=(left, up, forward) if model.in_head_frame else None,
    )


def _onto_surface(
    scan: Scan, points: Floats, detected: Mask, model: Model, refined: Refined
) -> tuple[Floats, Mask]:
    """Moves those of (k, 3) points that were inferred onto the surface, and says which points are on it."""
    towards = model.views[:, 2] @ refined.pose.rotation.T
    reach = np.maximum(_FARTHEST_SURFACE_MM * refined.pose.scale, _FARTHEST_SURFACE_SD * refined.sd)
    hits = scan.surface.cast(points + reach[:, None] * towards, -towards).points
    moved = ~detected & (np.linalg.norm(hits - points, axis=1) <= reach)
    return np.where(moved[:, None], hits, points), detected | moved
