"""A point distribution model in two or three dimensions, and regression from partial shapes.

A shape is the mean, plus Gaussian principal modes, plus a small independent residual at every coordinate,
seen in any pose and size. "The model's frame" is the mean's: centred, at the examples' average size and in
their unit, and turned like the first example. Equation numbers are those of Sukno, Waddington and Whelan,
"3D Facial Landmark Localization using Combinatorial Search and Shape Regression" (2012).
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np

from nasion.core.arrays import Floats, Mask
from nasion.core.geometry import Similarity, fit_similarity

_SMALLEST_RESIDUAL = 1e-3  # as a share of the shape's radius; keeps every regression well posed
_FOLDS = 5


@dataclass(frozen=True, eq=False)
class ShapeFit:
    """Lengths are in the unit and frame of the observed points."""

    pose: Similarity
    """From the model's frame to the observed points'."""
    points: Floats
    """(k, d) posterior positions. A point observed with a standard deviation of zero does not move."""
    sd: Floats
    """(k,) their standard deviations along one axis, doubt about the pose included."""


@dataclass(frozen=True, eq=False)
class ShapeModel:
    mean: Floats
    """(k, d) in the model's frame."""
    modes: Floats
    """(k * d, m) orthonormal columns."""
    variances: Floats
    """(m,) along the modes, descending."""
    residual_variance: float
    """For each coordinate, of what the modes miss in shapes that they were not built from."""

    @classmethod
    def build(cls, shapes: Floats, *, variance_kept: float = 0.99) -> ShapeModel:
        """From (s, k, d) examples, s >= 2, in one unit and any poses."""
        mean, aligned = superimpose(shapes)
        deviations = (aligned - mean).reshape(len(shapes), -1)
        floor = _SMALLEST_RESIDUAL**2 * float((mean**2).sum(axis=1).mean())
        _, strengths, directions = np.linalg.svd(deviations, full_matrices=False)
        variances = strengths**2 / (len(shapes) - 1)
        count = int(np.searchsorted(variances.cumsum(), variance_kept * variances.sum())) + 1
        count = min(count, int((variances > floor).sum()))
        # The discarded variance flatters a model of few examples, so measure it on examples held out.
        missed = 0.0
        for fold in range(_FOLDS):
            held = np.arange(len(shapes)) % _FOLDS == fold
            if held.any():
                basis = np.linalg.svd(deviations[~held], full_matrices=False)[2][:count]
                missed += ((deviations[held] - deviations[held] @ basis.T @ basis) ** 2).sum()
        spare = max(mean.size - pose_directions(mean).shape[1] - count, 1)
        return cls(mean, directions[:count].T, variances[:count], max(missed / len(shapes) / spare, floor))

    def to_arrays(self, prefix: str = "shape_") -> dict[str, Any]:
        return {prefix + item.name: np.asarray(getattr(self, item.name)) for item in fields(self)}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Any], prefix: str = "shape_") -> ShapeModel:
        mean, modes, variances, residual = (arrays[prefix + item.name] for item in fields(cls))
        return cls(mean, modes, variances, float(residual))

    def completion(self, seen: Mask) -> Floats:
        """Equation (3) as a (k * d, k * d) matrix: from deviations at the (k,) seen points to all of them.

        With as many unknown coordinates as modes the equation is singular. This takes its smallest solution,
        which still passes test (1) whatever was seen: `fit` has neither fault.
        """
        fixed = np.repeat(seen, self.mean.shape[1])
        whitened = self.modes / np.sqrt(self.variances)
        matrix = np.diag(fixed.astype(float))
        matrix[np.ix_(~fixed, fixed)] = -np.linalg.pinv(whitened[~fixed].T) @ whitened[fixed].T
        return matrix

    def fit(self, points: Floats, sd: Floats) -> ShapeFit:
        """The conditional Gaussian, given (k, d) points in any pose, size and unit.

        `sd` is (k,): each point's standard deviation along one axis, in the points' unit; infinite for a
        point that was not seen, whose coordinates are ignored. At least d seen points must fix the pose.
        """
        k, d = self.mean.shape
        seen = np.isfinite(sd)
        if seen.sum() < d:
            raise ValueError(f"at least {d} points must be seen")
        points = np.where(seen[:, None], points, 0.0)
        pose = fit_similarity(self.mean[seen], points[seen], scaling=True)
        basis, count = self._basis, len(self.variances)
        for step in range(20):
            if step < 2:  # the scale, which converts `sd`, has settled by then
                weights = np.repeat(1 / (self.residual_variance + (sd / pose.scale) ** 2), d)
                covariance = self._covariance(weights)
            deviations = (pose.inverse()(points) - self.mean).ravel()
            solution = covariance @ ((weights * deviations) @ basis)
            shift = (basis[:, count:] @ solution[count:]).reshape(k, d)
            if step == 19 or (step and (shift**2).mean() < 1e-6 * self.residual_variance):
                break
            pose = fit_similarity(self.mean, pose(self.mean + shift), scaling=True)
        explained = basis @ solution
        trust = self.residual_variance * weights
        posterior = explained + trust * (deviations - explained)
        spread = (1 - trust) * (
            (1 - trust) * ((basis @ covariance) * basis).sum(axis=1) + self.residual_variance
        )
        return ShapeFit(
            pose,
            pose(self.mean + posterior.reshape(k, d)),
            pose.scale * np.sqrt(np.maximum(spread, 0).reshape(k, d).mean(axis=1)),
        )

    def smooth_covariance(self, weights: Floats) -> Floats:
        """(..., k * d, k * d) posterior covariance of pose and modes, from each coordinate's precision."""
        return np.asarray(self._basis @ self._covariance(weights) @ self._basis.T)

    def _covariance(self, weights: Floats) -> Floats:
        return np.linalg.inv((self._basis.T * weights[..., None, :]) @ self._basis + np.diag(self._prior))

    @cached_property
    def _prior(self) -> Floats:
        # The pose has a flat prior; the trace of precision only keeps points on one line solvable.
        return np.append(1 / self.variances, np.full(self._basis.shape[1] - len(self.variances), 1e-12))

    @cached_property
    def _basis(self) -> Floats:
        return np.hstack([self.modes, pose_directions(self.mean)])


def pose_directions(shape: Floats) -> Floats:
    """(k * d, 4 or 7): how a (k, d) shape moves under small shifts, turns and changes of size."""
    k, d = shape.shape
    axes = np.eye(d)
    turns = [
        np.outer(shape[:, i], axes[j]) - np.outer(shape[:, j], axes[i]) for i in range(d) for j in range(i)
    ]
    moves = np.stack([shape, *turns, *(np.tile(axis, (k, 1)) for axis in axes)], axis=-1).reshape(k * d, -1)
    return np.asarray(moves / np.linalg.norm(moves, axis=0))


def superimpose(shapes: Floats) -> tuple[Floats, Floats]:
    """The (k, d) mean of (s, k, d) shapes, and the shapes in its frame with pose and size taken out."""
    centred = shapes - shapes.mean(axis=1, keepdims=True)
    size = np.linalg.norm(centred, axis=(1, 2)).mean()
    aligned = centred[:1]
    for _ in range(4):
        mean = aligned.mean(axis=0)
        mean *= size / np.linalg.norm(mean)
        aligned = np.stack([fit_similarity(mean, shape, scaling=True).inverse()(shape) for shape in centred])
    return aligned.mean(axis=0), aligned
