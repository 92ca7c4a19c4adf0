"""From the search's rough shape to points on the surface, with the evidence for each."""

from dataclasses import dataclass

import numpy as np

from nasion.core.arrays import Floats, Mask
from nasion.core.geometry import Similarity
from nasion.core.surface import Surface
from nasion.detection.srilf.model import Model
from nasion.detection.srilf.patches import cameras

_ROUNDS = 3
_LEAST_LIKENESS, _CLEAR_LIKENESS = 0.7, 0.9  # as a share of the usual
_LEAST_COVER = 0.88
_FAINT_WITHIN_SD = 3.5
_SETTLED_MM = 2.0
_WIDEST_SCATTER_MM = 2.0
_OFF_SURFACE_MM = 2.0
_SEEN_SD_MM = 1.0


@dataclass(frozen=True, eq=False)
class Refined:
    """In the surface's unit and frame."""

    pose: Similarity
    """From the model's frame."""
    points: Floats
    """(k, 3)"""
    sd: Floats
    """(k,) along one axis, of the points that were not seen."""
    seen: Mask
    """(k,): the relief there is the landmark's. The shape model placed the others."""
    likeness: float
    """The landmarks' mean, as a share of the usual."""


def refine(surface: Surface, model: Model, pose: Similarity, points: Floats) -> Refined | None:
    """Starts from (k, 3) points; None if too few of them look like their landmarks."""
    for _ in range(_ROUNDS):
        rig = cameras(points, model.views, pose)
        sighting = model.regressors.find(surface.heights(rig))
        aimed = np.array(
            [camera.from_image(place) for camera, place in zip(rig, sighting.places, strict=True)]
        )
        found = surface.nearest(aimed).points
        likeness = sighting.likeness / model.usual_likeness
        seen = (
            # The edge of a hole can pass for a faint landmark.
            (likeness > np.where(sighting.cover > _LEAST_COVER, _LEAST_LIKENESS, _CLEAR_LIKENESS))
            & (sighting.scatter < _WIDEST_SCATTER_MM)
            & (np.linalg.norm(found - aimed, axis=1) < _OFF_SURFACE_MM * pose.scale)
        )
        if seen.sum() < 3:
            return None
        sd = np.where(seen, _SEEN_SD_MM * pose.scale, np.inf)
        # A clear sighting stands however unusual it makes the face. A faint one must agree with the rest.
        for faint in np.flatnonzero(seen & (likeness < _CLEAR_LIKENESS)):
            if seen.sum() > 3:
                others = np.where(np.arange(len(sd)) == faint, np.inf, sd)
                expected = model.shape.fit(found, others)
                if np.linalg.norm(found[faint] - expected.points[faint]) > _FAINT_WITHIN_SD * np.hypot(
                    expected.sd[faint], sd[faint]
                ):
                    sd, seen[faint] = others, False
        fit = model.shape.fit(found, sd)
        settled = np.linalg.norm(fit.points - points, axis=1).max() < _SETTLED_MM * pose.scale
        pose, points = fit.pose, fit.points
        if settled:
            break
    return Refined(pose, np.where(seen[:, None], found, points), fit.sd, seen, float(likeness.mean()))
