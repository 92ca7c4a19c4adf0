"""The shape model as tables for the search: one entry for every subset of the landmarks."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.special import chdtri

from nasion.core.arrays import Floats
from nasion.detection.shape_model import ShapeModel
from nasion.detection.srilf.settings import Settings


@dataclass(frozen=True, eq=False)
class Constraints:
    """Bit j of a subset's number says that landmark j is fixed. Lengths are mm in the model's frame."""

    mean: Floats
    """(k, 3)"""
    estimates: Floats
    """(2 ** k, 3 k, 3 k): a row of the fixed points' deviations, times this, gives the whole estimate's."""
    forms: Floats
    """(2 ** k, 3 k, 3 k) quadratic forms of the same deviations: how implausible they are."""
    limits: Floats
    """(k + 1,) for those forms, by the number of fixed points."""
    slack: Floats
    """(k, k): how far the distance between two landmarks can depart from the mean's."""

    @classmethod
    def build(cls, shape: ShapeModel, settings: Settings) -> Constraints:
        k = len(shape.mean)
        subsets = (np.arange(2**k)[:, None] >> np.arange(k) & 1).astype(bool)
        limits = chdtri(np.maximum(3 * np.arange(k + 1) - 7, 1), 1 - settings.confidence)
        noise = shape.residual_variance + settings.candidate_sd_mm**2
        # Four points within the chi-square limit have every pair within this slack.
        spread = (shape.modes * np.sqrt(shape.variances)).reshape(k, 3, -1)
        widest = np.linalg.norm(spread[:, None] - spread, 2, axis=(2, 3)) ** 2 + 2 * noise
        slack = np.sqrt(limits[4] * widest)
        if settings.completion == "gaussian":
            weights = np.repeat(subsets / noise, 3, axis=1)
            estimates = weights[:, :, None] * shape.smooth_covariance(weights)
            forms = (np.eye(3 * k) - estimates) * weights[:, None]
        elif settings.completion == "paper":
            coefficients = np.stack([shape.completion(seen).T @ shape.modes for seen in subsets])
            estimates = coefficients @ shape.modes.T
            forms = coefficients / shape.variances @ coefficients.transpose(0, 2, 1)
            limits = np.full(k + 1, settings.beta**2)
        else:  # the mean shape alone: any four points pass, and no fifth joins them
            estimates = forms = np.zeros((2**k, 3 * k, 3 * k))
            limits = np.where(np.arange(k + 1) == 4, 1.0, -1.0)
        return cls(shape.mean, estimates.astype(np.float32), forms.astype(np.float32), limits, slack)
