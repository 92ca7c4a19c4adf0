"""Each point's local classifier, and the robust choice along its profile."""

from dataclasses import dataclass

import numpy as np

from nasion.core.arrays import Floats, Ints
from nasion.detection.asm.invariants import Invariants

REACH = 4
CLASSES = np.arange(-REACH, REACH + 1)
"""How many steps away the point lies. The first and last mean that far or further."""
SPREAD = 2.4
"""The standard deviation, in steps, of the misplacements that a classifier learns from."""

_PROFILE = np.arange(-2, 3)
_PLACES = np.arange(-REACH - 2, REACH + 3)
_DISSENT = 0.05  # the least odds that one probe can give a place, so that it cannot veto the others


@dataclass(frozen=True, eq=False)
class Choice:
    """Each array is (k, 2), across the contour and along it."""

    shift: Floats
    """In pixels."""
    precision: Floats
    """One over the shift's variance; near zero where the image says nothing."""
    support: Floats
    """The log odds that the point already lies in the right place."""


@dataclass(frozen=True, eq=False)
class Classifiers:
    """For k points at one level: a perceptron each, with f selected features and h hidden units."""

    step: float
    """Pixels between classes, and between the probes of a profile."""
    features: Ints
    """(k, f, 4)"""
    hidden: Floats
    """(k, f + 1, h), the last row being the bias."""
    output: Floats
    """(k, h + 1, 2 * classes): log odds against the training prior, across the contour and along it."""

    def choose(self, invariants: Invariants, shape: Floats, directions: Floats) -> Choice:
        """Where each of the (k, 2) pixels should move, given its (k, 2, 2) directions.

        Every probe on the profile says where the point is, and the place with the best bounded odds wins.
        """
        probes = shape[:, None] + self.step * _PROFILE[:, None] * directions[:, None, 0]
        _, logits = forward(invariants.sample(probes, self.features), self.hidden, self.output)
        odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
        votes = np.log(_DISSENT + odds / (odds @ class_prior())[..., None])
        seen_as = np.clip(_PLACES - _PROFILE[:, None, None] * [[1], [0]], -REACH, REACH) + REACH
        scores = np.take_along_axis(votes, seen_as[None].astype(int), axis=-1).mean(axis=1)

        window = np.exp(-0.5 * (_PLACES / SPREAD) ** 2)
        belief = np.exp(scores) * window
        belief /= belief.sum(axis=-1, keepdims=True)
        peak = belief * (np.abs(_PLACES - _PLACES[belief.argmax(axis=-1)][..., None]) <= 2)
        shift = peak @ _PLACES / peak.sum(axis=-1)
        variance = (belief * (_PLACES - shift[..., None]) ** 2).sum(axis=-1)
        precision = np.maximum(1 / variance - 1 / SPREAD**2, 0.01)
        return Choice(self.step * shift, precision / self.step**2, scores[..., len(_PLACES) // 2])


def forward(values: Floats, hidden: Floats, output: Floats) -> tuple[Floats, Floats]:
    """From (k, p, f) features, the (k, p, h) hidden units and (k, p, 2, classes) logits."""
    units = np.maximum(values @ hidden[:, :-1] + hidden[:, -1:], 0)
    return units, (units @ output[:, :-1] + output[:, -1:]).reshape(*units.shape[:2], 2, -1)


def class_shares(steps: Floats) -> Floats:
    """(..., classes): each misplacement shared between its two nearest classes, which keeps its fraction."""
    gaps = np.clip(steps, -REACH, REACH)[..., None] - CLASSES.astype(np.float32)
    return np.asarray(np.maximum(1 - np.abs(gaps), 0))


def class_prior() -> Floats:
    """(classes,) how often each occurs in training."""
    steps = np.linspace(-10, 10, 81)
    weights = np.exp(-0.5 * (steps / SPREAD) ** 2)
    return np.asarray(weights @ class_shares(steps) / weights.sum())
