"""The 2D model, and its coarse-to-fine fit to an image."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nasion.core.arrays import Floats
from nasion.core.geometry import fit_similarity
from nasion.detection.asm.classifier import Choice, Classifiers
from nasion.detection.asm.invariants import Invariants
from nasion.detection.shape_model import ShapeModel, pose_directions

_ITERATIONS = 3
_OUTLIER = 2.5  # standard deviations from the shape at which a point's weight is halved
_FREEDOM = 2.5  # pixels by which a point may leave the model, beyond the residual that training measured


@dataclass(frozen=True, eq=False)
class Fit:
    shape: Floats
    """(k, 2) pixels."""
    support: Floats
    """(k,) the log odds that each point lies on its contour."""


@dataclass(frozen=True, eq=False)
class ActiveShape:
    """Lengths are in the pixels of a frame."""

    shapes: ShapeModel
    directions: Floats
    """(k, 2, 2) unit rows across and along the contour at each point."""
    levels: Sequence[Classifiers]
    """The coarsest first."""

    def fit(self, image: Floats, start: Floats) -> Fit:
        """From a (k, 2) shape, in an (h, w, c) image that shows the face roughly upright."""
        invariants, shape = Invariants(image), start
        for level in self.levels:
            for _ in range(_ITERATIONS):
                choice = level.choose(invariants, shape, self.directions)
                shape = self._constrained(shape, choice)
        return Fit(shape, self.levels[-1].choose(invariants, shape, self.directions).support[:, 0])

    def _constrained(self, shape: Floats, choice: Choice) -> Floats:
        """The likeliest (k, 2) shape. Unlike `ShapeModel.fit`, it lets a point slide along its contour."""
        model = self.shapes
        pose = fit_similarity(model.mean, shape, scaling=True)
        mean = pose(model.mean)
        moves = np.hstack([model.modes, pose_directions(model.mean)]).reshape(len(mean), 2, -1)
        basis = (self.directions @ (pose.scale * pose.rotation) @ moves).reshape(mean.size, -1)
        wanted = (np.einsum("kad,kd->ka", self.directions, shape - mean) + choice.shift).ravel()
        prior = np.diag(np.append(1 / model.variances, np.full(4, 1e-6)))
        residual = model.residual_variance + _FREEDOM**2
        weights = trusted = 1 / (residual + 1 / choice.precision.ravel())
        for _ in range(2):
            explained = basis @ np.linalg.solve(
                (basis.T * weights) @ basis + prior, (weights * wanted) @ basis
            )
            weights = trusted / (1 + trusted * (wanted - explained) ** 2 / _OUTLIER**2)
        offsets = explained + residual * weights * (wanted - explained)
        return np.asarray(mean + np.einsum("ka,kad->kd", offsets.reshape(-1, 2), self.directions))
