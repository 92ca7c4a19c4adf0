"""A face found in a scan, and closer looks at it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nasion.core.arrays import Floats
from nasion.core.geometry import Similarity, sum_by_group
from nasion.core.surface import Surface
from nasion.detection.auto.model import AutoModel, Estimate
from nasion.detection.auto.views import FRAME_POINTS, POINTS, View, pose_of

MEAN_ERROR_PER_SD = 1.6  # of a Gaussian in three dimensions


@dataclass(frozen=True, eq=False)
class Face:
    """Lengths are in the scan's unit and frame."""

    seen: Estimate
    """(35,) what the networks saw."""
    completed: Floats
    """(35, 3) the same under the shape model, which moves a point only as far as it is in doubt."""
    completed_error: Floats
    """(35,) the mean distance expected from the truth."""
    pose: Similarity
    """From the head frame, in mm of the average face."""

    @property
    def clarity(self) -> float:
        """From 0 to 1: the share of the face's main points that were plainly seen."""
        error_mm = self.seen.error[FRAME_POINTS] / self.pose.scale
        return float(np.mean(self.seen.scanned[FRAME_POINTS] / (1 + (error_mm / 4) ** 4)))


def look(
    surface: Surface, model: AutoModel, views: Sequence[View], pose: Similarity, points: Floats
) -> Estimate:
    """All (35,) points, from each view and its mirror image, which (35, 3) points aim."""
    rows, parts = [], []
    for view in views:
        cameras = [view.camera(pose, points, mirror=mirror) for mirror in (False, True)]
        parts.append(model.estimate(view.name, surface.heights(cameras), cameras))
        rows += view.found_rows() + view.found_rows(mirror=True)
    found = np.concatenate([part.points.reshape(-1, 3) for part in parts])
    error = np.concatenate([part.error.ravel() for part in parts])
    scanned = np.concatenate([part.scanned.ravel() for part in parts])

    groups, weights = np.array(rows), error**-2
    shares = (weights / np.bincount(groups, weights)[groups])[:, None]
    merged = sum_by_group(shares * found, groups, len(POINTS))
    # Two views of one surface err alike, so agreeing earns them nothing, and disagreeing counts against them.
    squared = error**2 + ((found - merged[groups]) ** 2).sum(axis=1)
    variance, chance = sum_by_group(shares * np.column_stack([squared, scanned]), groups, len(POINTS)).T
    return Estimate(merged, np.sqrt(variance), chance)


def complete(seen: Estimate, model: AutoModel) -> Face:
    # What a network says of a point that it cannot see is a guess from the neighbours, and counts for less.
    sd = seen.error / MEAN_ERROR_PER_SD * (2 - seen.scanned)
    fit = model.shape.fit(seen.points, sd)
    return Face(seen, fit.points, fit.sd * MEAN_ERROR_PER_SD, pose_of(fit.points, model.reference))
