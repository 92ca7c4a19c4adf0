"""Evidence from a scan's colours, at the eye corners, lids and lip borders."""

import numpy as np

from nasion.core.appearance import Appearance
from nasion.core.surface import Surface
from nasion.detection.auto.face import Face
from nasion.detection.auto.model import AutoModel, Estimate
from nasion.detection.auto.views import COLOUR_VIEWS

_SHAPE_FLOOR_MM = 0.7  # real skin does not show these borders in relief as faithfully as the head models do
_DISAGREEMENT_MM = 4.0  # colours this far from the shape have slipped, or show make-up


def with_colours(
    face: Face, surface: Surface, appearance: Appearance, model: AutoModel, *, eyes: bool
) -> Estimate:
    """(35,) points, each slid over the surface towards where the colours put it, by the doubt of each."""
    seen, size = face.seen, face.pose.scale
    points = seen.points.copy()
    for view in COLOUR_VIEWS if eyes else COLOUR_VIEWS[1:]:
        cameras = [view.camera(face.pose, face.completed, mirror=mirror) for mirror in (False, True)]
        images = np.array([appearance.colours_at(surface.look(camera)) for camera in cameras], np.float32)
        coloured = model.estimate(view.name, images, cameras)
        rows = np.array([view.found_rows(), view.found_rows(mirror=True)])
        towards = np.array([camera.axes[2] for camera in cameras])[:, None]
        gaps = coloured.points - seen.points[rows]
        gaps -= towards * (gaps * towards).sum(axis=2, keepdims=True)
        shape_variance = seen.error[rows] ** 2 + (_SHAPE_FLOOR_MM * size) ** 2
        trust = coloured.scanned * shape_variance / (shape_variance + coloured.error**2)
        trust /= 1 + (np.linalg.norm(gaps, axis=2) / (_DISAGREEMENT_MM * size)) ** 6
        slid = seen.points[rows] + trust[..., None] * gaps
        # Follow the surface's slope, unless the line of sight falls into a fold or a hole.
        below, beside = (
            surface.cast(p + 10 * size * towards, -towards).points for p in (seen.points[rows], slid)
        )
        steps = beside - below
        gentle = np.linalg.norm(steps, axis=2) <= 2 * np.linalg.norm(slid - seen.points[rows], axis=2)
        steps = np.where(gentle[..., None], steps, slid - seen.points[rows])
        np.add.at(points, rows, steps / np.bincount(rows.ravel())[rows, None])
    return Estimate(points, seen.error, seen.scanned)
