"""From what the networks saw to landmarks: which points were seen, which lie on the surface, and how well."""

import numpy as np

from nasion.core.arrays import Floats
from nasion.core.landmarks import NAMES
from nasion.core.result import Landmark, Origin
from nasion.core.surface import Surface
from nasion.detection.auto.face import Face
from nasion.detection.auto.views import POINTS, rows

# A point expected to err by more than this was not plainly seen. On a sloping chin, `gn` can slide far.
_PLAIN_MM = np.array([1.6 if name == "gn" else 2.4 for name in POINTS])
_ON_SURFACE_MM = 3.0
_PAST_EDGE_MM = 1.5
_RADIUS_PER_ERROR = 1.6  # nine points in ten lie within this many mean errors, on simulated scans
# Real eyes and mouths end in folds, not in the points that head models have. People who mark these corners
# differ by 1.3 to 1.7 mm on average (White et al. 2019), and no simulated scan can teach a network that.
_CORNER_RADIUS_MM = _RADIUS_PER_ERROR * 1.3
_OFTEN_HIDDEN = rows("gn t_l t_r")
_CORNERS = rows("en_l en_r ex_l ex_r ch_l ch_r")


def place(face: Face, surface: Surface, habits: Floats, mm_per_unit: float | None) -> dict[str, Landmark]:
    """`habits` is (35, 3), as in `AutoModel`. With no unit, points are in file units and have no error."""
    size, seen = face.pose.scale, face.seen
    scanned = seen.scanned > 0.5
    # A point that was plainly seen stays there: the shape model must not pull it towards the average.
    plain = scanned & (seen.error < _PLAIN_MM * size)
    points = np.where(plain[:, None], seen.points, face.completed)
    radii = _RADIUS_PER_ERROR * np.where(plain, seen.error, np.maximum(seen.error, face.completed_error))
    radii[_CORNERS] = np.hypot(radii[_CORNERS], _CORNER_RADIUS_MM * size)

    nearest = surface.nearest(points)
    gaps = points - nearest.points
    sideways = np.linalg.norm(np.cross(gaps, nearest.normals), axis=1)  # only an edge lies to one side
    on_surface = (
        scanned & (np.linalg.norm(gaps, axis=1) < _ON_SURFACE_MM * size) & (sideways < _PAST_EDGE_MM * size)
    )
    # No verdict guards these, and a guess at one is mostly on hair or collar: it must not be measured.
    on_surface[_OFTEN_HIDDEN] &= plain[_OFTEN_HIDDEN]
    points = points + size * habits @ face.pose.rotation.T
    points = np.where(on_surface[:, None], surface.nearest(points).points, points)

    landmarks = {}
    for row, name in enumerate(NAMES):
        origin: Origin = "extrapolated" if not on_surface[row] else "detected" if plain[row] else "inferred"
        x, y, z = (np.round(points[row] * mm_per_unit, 3) if mm_per_unit else points[row]).tolist()
        radius = mm_per_unit and round(float(radii[row] * mm_per_unit), 2)
        landmarks[name] = Landmark((x, y, z), origin, radius)
    return landmarks
