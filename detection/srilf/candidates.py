"""Each landmark's median spin image, and the samples that are most like it."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

from nasion.core.arrays import Floats, Ints
from nasion.core.geometry import unit_vectors
from nasion.detection.srilf.settings import Settings

_DIRECTIONS = 96  # of a whitened image; more add time and nothing else
_PEAK_DEPTH = 0.05  # in score


@dataclass(frozen=True, eq=False)
class Templates:
    medians: Floats
    """(k, bins * bins)"""
    origin: Floats
    """(bins * bins,)"""
    projection: Floats
    """(bins * bins, p): images are compared by their angle about the origin, in this projection."""

    @classmethod
    def learn(cls, images: Floats, elsewhere: Floats, *, whiten: bool) -> Templates:
        """From (s, k, bins, bins) images at the landmarks, NaN where unlabelled, and (n, bins, bins) others.

        Whitening plays down the ways in which one landmark differs between people. Without it the score is
        Johnson's linear correlation.
        """
        images, elsewhere = images.reshape(*images.shape[:2], -1), elsewhere.reshape(len(elsewhere), -1)
        medians, size = np.nanmedian(images, axis=0), images.shape[2]
        if not whiten:
            return cls(medians, np.zeros(size, np.float32), np.eye(size, dtype=np.float32) - 1 / size)
        departures = (images - medians)[np.isfinite(images[..., 0])]
        variances, directions = np.linalg.eigh(np.cov(departures.T) + 0.1 * np.cov(elsewhere.T))
        projection = (directions / np.sqrt(variances + variances.mean()))[:, -_DIRECTIONS:]
        return cls(medians, elsewhere.mean(axis=0), projection.astype(np.float32))

    def scores(self, images: Floats) -> Floats:
        """(k, n) for (n, bins, bins) images, from -1 to 1."""
        first, second = (
            unit_vectors((stack.reshape(len(stack), -1) - self.origin) @ self.projection)
            for stack in (self.medians, images)
        )
        return np.asarray(first @ second.T)


def best_candidates(points: Floats, scores: Floats, count: int, separation_mm: float) -> Floats:
    """At most (count, 3) peaks of the (n,) scores over (n, 3) points, best first and well apart."""
    best = np.argpartition(-scores, min(16 * count, len(scores) - 1))[: 16 * count]
    best = best[np.argsort(-scores[best], kind="stable")]
    pool = points[best]
    free = np.ones(len(pool), bool)
    chosen: list[int] = []
    while free.any() and len(chosen) < count:
        chosen.append(int(free.argmax()))
        free &= cdist(pool[chosen[-1:]], pool)[0] > separation_mm
    # A peak lies between samples, towards its better neighbours.
    weights = np.exp((scores[best] - 1) / _PEAK_DEPTH, dtype=float) * (
        cdist(pool[chosen], pool) <= 0.6 * separation_mm
    )
    return np.asarray(weights @ pool / weights.sum(axis=1, keepdims=True))


def candidate_count(needed: Ints, settings: Settings) -> int:
    """The outlier threshold of how many candidates each training scan needed."""
    lower, upper = np.percentile(needed, [25, 75])
    count = int(np.ceil(upper + settings.outlier_factor * (upper - lower)))
    return min(max(count, settings.fewest_candidates), settings.most_candidates)
