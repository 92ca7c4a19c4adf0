"""From the fits in two views to points on the scan."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nasion.core.arrays import Floats, Mask
from nasion.core.geometry import unit_vectors
from nasion.detection.asm.fitting import Fit
from nasion.detection.asm.frame import PIXEL_MM, Frame
from nasion.detection.asm.model import AsmModel

_RING = 2 / PIXEL_MM * np.array([(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)])
_NEIGHBOURHOOD = 9 / PIXEL_MM
_SIGHT_MM = 20.0  # a surface further than this from the landmark's usual depth is not its own
_BEHIND_MM = 7.0


@dataclass(frozen=True, eq=False)
class Lifted:
    """For the model's m landmarks. All are NaN for one that no view shows."""

    points: Floats
    """(m, 3) in the scan's unit and frame."""
    support: Floats
    """(m,) the log odds that the contours round each one were found."""
    disagreement_mm: Floats
    """(m,) how far the views' fits lie from the merged point, at the average face's size."""


def lift(model: AsmModel, fits: Sequence[tuple[Frame, Fit]]) -> Lifted:
    """Merges the views, favouring the camera that faces each point."""
    views = [_one_view(model, frame, fit) for frame, fit in fits]
    pixels, points, weights, support = map(np.array, zip(*views, strict=True))
    if len(fits) > 1:
        weights *= ~_seen_through_a_hole([frame for frame, _ in fits], pixels, points)
    total = weights.sum(axis=0)
    shares = weights / np.where(total > 0, total, np.nan)
    merged = np.einsum("vm,vmd->md", shares, np.nan_to_num(points))
    misses = np.linalg.norm([frame.camera.project(merged) for frame, _ in fits] - pixels, axis=2)
    return Lifted(merged, (shares * support).sum(axis=0), PIXEL_MM * misses.max(axis=0))


def _seen_through_a_hole(frames: Sequence[Frame], pixels: Floats, points: Floats) -> Mask:
    """(views, m) whether each view's point lies well behind the place where the views' rays meet."""
    rays = np.array([frame.camera.directions(each) for frame, each in zip(frames, pixels, strict=True)])
    across = np.eye(3) - rays[..., None] * rays[..., None, :]
    centres = np.array([frame.camera.centre for frame in frames])[:, None, :, None]
    meeting = np.linalg.solve(across.sum(axis=0), (across @ centres).sum(axis=0))[..., 0]
    return np.asarray(((points - meeting) * rays).sum(axis=2) > _BEHIND_MM * frames[0].pose.scale)


def _one_view(model: AsmModel, frame: Frame, fit: Fit) -> tuple[Floats, Floats, Floats, Floats]:
    """Each landmark's (m, 2) pixel, (m, 3) point, (m,) weight and (m,) support."""
    rows = model.rows[int(frame.mirror)]
    pixels = fit.shape[rows]
    points, right, below, left, above = frame.points_at(pixels + _RING[:, None])
    usual = frame.pose(model.start[model.rows[0]])
    towards = unit_vectors(frame.camera.centre - usual)
    depth_mm = np.abs(((points - usual) * towards).sum(axis=1)) / frame.pose.scale
    # The steeper the surface, the further a pixel's error moves the point; an occluding edge is steepest.
    steps = np.linalg.norm([right, below, left, above] - points, axis=2) / (2 * frame.pose.scale)
    facing = 1 / np.nan_to_num(steps, nan=4).max(axis=0).clip(1)
    far_side = model.start[rows, 0] < -5
    weights = np.where((rows >= 0) & (depth_mm < _SIGHT_MM), facing**2 * np.where(far_side, 0.3, 1), 0)
    near = np.exp(-((np.linalg.norm(fit.shape - pixels[:, None], axis=2) / _NEIGHBOURHOOD) ** 2))
    return pixels, points, weights, near @ fit.support / near.sum(axis=1)
