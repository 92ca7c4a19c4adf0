"""Evidence from a scan's colours for the height of the lips' red borders.

Colour is used nowhere else: at the corners of the eyes and mouth it made real scans' errors greater.
"""

import numpy as np

from nasion.core.appearance import Appearance
from nasion.core.surface import Surface
from nasion.detection.auto.face import Face
from nasion.detection.auto.model import AutoModel, Estimate
from nasion.detection.auto.views import LIP_COLOURS, rows

_BORDERS = rows("ls li")
_DOUBT_MM = 0.8  # a scan's colours are not laid on its shape as exactly as a photograph's labels are
_DISAGREEMENT_MM = 3.0  # colours this far from the shape have slipped, or show make-up


def with_lip_colours(face: Face, surface: Surface, appearance: Appearance, model: AutoModel) -> Estimate:
    """(35,) points, with the borders slid towards where the colours put them, by the doubt of each."""
    seen, size, (_, up, forward) = face.seen, face.pose.scale, face.pose.rotation.T
    cameras = [LIP_COLOURS.camera(face.pose, face.completed, mirror=mirror) for mirror in (False, True)]
    images = np.array([appearance.colours_at(surface.look(camera)) for camera in cameras], np.float32)
    coloured = model.estimate(LIP_COLOURS.name, images, cameras)
    found = np.array([LIP_COLOURS.found_rows(), LIP_COLOURS.found_rows(mirror=True)])

    rises = (coloured.points - seen.points[found]) @ up
    shape_variance, colour_variance = seen.error[found] ** 2, coloured.error**2 + (_DOUBT_MM * size) ** 2
    trust = coloured.scanned * shape_variance / (shape_variance + colour_variance)
    trust /= 1 + (rises / (_DISAGREEMENT_MM * size)) ** 6
    steps = np.array([np.mean((trust * rises)[found == row]) * up for row in _BORDERS])

    # Follow the surface's slope, unless the line of sight falls into a fold or a hole.
    above = seen.points[_BORDERS] + 10 * size * forward
    over_skin = surface.cast(above + steps, -forward).points - surface.cast(above, -forward).points
    gentle = np.linalg.norm(over_skin, axis=1) <= 2 * np.linalg.norm(steps, axis=1)
    points = seen.points.copy()
    points[_BORDERS] += np.where(gentle[:, None], over_skin, steps)
    return Estimate(points, seen.error, seen.scanned)
