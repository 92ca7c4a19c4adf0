"""From lifted points to landmarks, and what is wrong with them in an operator's words."""

import numpy as np

from nasion.core.arrays import Floats
from nasion.core.geometry import Similarity
from nasion.core.result import Landmark, Origin
from nasion.core.surface import Surface
from nasion.detection.asm.lifting import Lifted
from nasion.detection.asm.model import AsmModel

_LEAST_SUPPORT = 0.0
_MOST_DISAGREEMENT_MM = 2.5
_FURTHEST_MM = 10.0
_SLIPPED_MM = 3.0
_TIP_MM, _TIP_SHORTFALL_MM = 14.0, 1.3
_OUT_OF_THE_FACE = np.array([0, 0.12, 0.99])
_FEWEST_SEEN = 4


def judge(
    model: AsmModel, lifted: Lifted, surface: Surface, pose: Similarity, mm_per_unit: float | None
) -> tuple[dict[str, Landmark], list[str]]:
    """Any reason makes the verdict `review`. With too few seen to place the rest, there are none."""
    seen, in_frame = np.isfinite(lifted.points[:, 0]), model.rows[0] >= 0
    if seen.sum() < _FEWEST_SEEN:
        return {}, ["the views show too little of the face: scan again"]
    points = lifted.points.copy()
    points[seen] = surface.nearest(points[seen]).points
    points = model.shapes.fit(points, np.where(seen, 0, np.inf)).points
    moves = pose.inverse()(points) - model.start[model.rows[0]]
    strayed = np.linalg.norm(moves, axis=1) > _FURTHEST_MM
    faults = {
        "the scan has a hole or ends at {}: scan again": in_frame & ~seen,
        "the image is unclear at {}: check there": seen & (lifted.support < _LEAST_SUPPORT),
        "the two views disagree at {}: check there": seen & (lifted.disagreement_mm > _MOST_DISAGREEMENT_MM),
        "the face is unusual, or the fit has gone astray, at {}: check there": seen & strayed,
    }
    landmarks = {}
    for row, name in enumerate(model.names):
        unclear = lifted.support[row] < _LEAST_SUPPORT
        origin: Origin = "extrapolated" if not seen[row] else "inferred" if unclear else "detected"
        x, y, z = (points[row] * (mm_per_unit or 1)).tolist()
        landmarks[name] = Landmark((x, y, z), origin)
    names = np.array(model.names)
    reasons = [fault.format(", ".join(names[at])) for fault, at in faults.items() if at.any()]
    # A texture that has slipped over its mesh gives a sharp, plausible fit in the wrong place.
    if np.linalg.norm(moves[seen].mean(axis=0)) > _SLIPPED_MM:
        reasons.append("the whole fit lies off the face's shape: check the landmarks, and any texture")
    if "prn" in model.names and _misses_the_tip(points[model.names.index("prn")], surface, pose):
        reasons.append("the nose stands out further beside prn: check there")
    return landmarks, reasons


def _misses_the_tip(point: Floats, surface: Surface, pose: Similarity) -> bool:
    """Shape alone defines the (3,) tip of the nose, so a picture can put it sharply in the wrong place."""
    offsets = (surface.vertices - point) / pose.scale
    near = offsets[np.einsum("nd,nd->n", offsets, offsets) < _TIP_MM**2]
    return bool((near @ (pose.rotation @ _OUT_OF_THE_FACE)).max(initial=0) > _TIP_SHORTFALL_MM)
