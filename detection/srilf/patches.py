"""Small relief maps round each landmark, and the linear regressions that find it in them.

Spin images cannot tell directions apart, so they slide along lips and eyelids. Once the search has given
the pose, each landmark is seen upright along its usual normal, and windows of that view point to it.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.cluster.vq import kmeans
from scipy.ndimage import gaussian_filter

from nasion.core.arrays import Floats, Ints
from nasion.core.camera import Camera
from nasion.core.geometry import Similarity, unit_vectors


class _Stage(NamedTuple):
    """In pixels, which are millimetres on the model."""

    stride: int
    blur: float
    reach: int


_STAGES = (_Stage(3, 1.8, 9), _Stage(2, 1.0, 3))
_WINDOW = np.arange(-7, 8)
_ROAM = 12  # how far from the middle a window's centre may go
_MIDDLE = _ROAM + _STAGES[0].stride * int(_WINDOW[-1])
_DEPTH_MM = 35.0
_NEAR_MM = 6.0
_STARTS = np.array([(column, row) for column in (-1, 0, 1) for row in (-1, 0, 1)])
_WINDOWS_TO_LEARN = 6000
_LOOKS = 8
_RIDGE = 0.3  # as a share of a feature's variance


def cameras(points: Floats, views: Floats, pose: Similarity) -> list[Camera]:
    """At (k, 3) points on the scan, with (k, 3, 3) axes given in the model's frame."""
    return [
        Camera(point, axes @ pose.rotation.T, pose.scale, 2 * _MIDDLE + 1, _DEPTH_MM * pose.scale)
        for point, axes in zip(points, views, strict=True)
    ]


@dataclass(frozen=True, eq=False)
class Sighting:
    places: Floats
    """(k, 3) column, row and height in each map."""
    likeness: Floats
    """(k,) correlation of the relief there with the nearest of the landmark's looks."""
    scatter: Floats
    """(k,) mm: how far windows round the place disagree about it."""
    cover: Floats
    """(k,) the share of the map within a few millimetres of the place that is on the surface."""


@dataclass(frozen=True, eq=False)
class Regressors:
    weights: Floats
    """(k, stages, features + 1, 3): from a window to the landmark's offset; the last row is constant."""
    looks: Floats
    """(k, looks, features) unit vectors: typical finest windows on the landmark, such as an infant's."""

    @classmethod
    def learn(cls, maps: list[Floats], places: list[Floats], rng: np.random.Generator) -> Regressors:
        """From each landmark's (s, size, size) height maps and its true (s, 3) places in them."""
        weights, looks = [], []
        for heights, truth in zip(maps, places, strict=True):
            truth = truth[:, None]
            stages = []
            for stage in _STAGES:
                relief = _Relief(heights, stage)
                shape = (len(heights), max(_WINDOWS_TO_LEARN // len(heights), 8), 2)
                offsets = rng.normal(0, stage.reach * 0.6, shape)
                windows, centres = relief.windows(truth[..., :2] + offsets)
                stages.append(
                    _ridge(windows.reshape(-1, windows.shape[-1]), (truth - centres).reshape(-1, 3))
                )
            weights.append(stages)
            centred = unit_vectors(relief.windows(truth[..., :2])[0][:, 0])
            typical = kmeans(centred, min(len(centred) // 30 + 1, _LOOKS), iter=2, rng=rng)[0]
            looks.append(np.resize(unit_vectors(typical), (_LOOKS, centred.shape[1])))
        return cls(np.array(weights, np.float32), np.array(looks, np.float32))

    def find(self, heights: Floats) -> Sighting:
        """In (k, size, size) height maps, each centred near its landmark."""
        places = np.full((len(heights), 1, 3), float(_MIDDLE))
        for number, stage in enumerate(_STAGES):
            relief, weights = _Relief(heights, stage), self.weights[:, number]
            for _ in range(2):
                windows, centres = relief.windows(places[..., :2] + _STARTS * stage.stride)
                votes = centres + windows @ weights[:, :-1] + weights[:, -1:]
                places = votes.mean(axis=1, keepdims=True)
        seen = unit_vectors(relief.windows(places[..., :2])[0][:, 0])
        scatter = np.sqrt(((votes - places)[..., :2] ** 2).sum(axis=2).mean(axis=1))
        columns, rows = (np.arange(heights.shape[1]) - places[..., axis, None] for axis in (0, 1))
        near = np.hypot(columns, rows.transpose(0, 2, 1)) < _NEAR_MM
        cover = (near & np.isfinite(heights)).sum(axis=(1, 2)) / (np.pi * _NEAR_MM**2)
        return Sighting(places[:, 0], np.einsum("kf,klf->kl", seen, self.looks).max(axis=1), scatter, cover)


class _Relief:
    """Slope and curvature of (s, size, size) height maps; zero where there is no surface."""

    def __init__(self, heights: Floats, stage: _Stage) -> None:
        present = np.isfinite(heights)
        layers = np.stack([np.where(present, heights, 0), present], dtype=np.float32)
        total, cover = gaussian_filter(layers, stage.blur, axes=(2, 3), truncate=3)
        self._heights = total / np.maximum(cover, 1e-6)
        down, across = np.gradient(self._heights, axis=(1, 2))
        length = np.sqrt(1 + down**2 + across**2)
        down, across = down / length, across / length
        curvature = np.gradient(down, axis=1) + np.gradient(across, axis=2)
        channels = np.stack([across, down, np.tanh(4 * stage.blur * curvature) / 2], axis=-1)
        self._features = channels * np.clip(2 * cover - 1, 0, 1)[..., None]
        self._steps = _WINDOW * stage.stride

    def windows(self, places: Floats) -> tuple[Floats, Floats]:
        """(s, w, features) at the pixels nearest (s, w, 2) places, and those pixels' (s, w, 3) places."""
        pixels: Ints = np.clip(np.rint(places), _MIDDLE - _ROAM, _MIDDLE + _ROAM).astype(int)
        count, size = self._heights.shape[:2]
        middles = (np.arange(count)[:, None] * size + pixels[..., 1]) * size + pixels[..., 0]
        cells = middles[..., None] + (self._steps[:, None] * size + self._steps).ravel()
        windows = self._features.reshape(-1, 3).take(cells, axis=0).reshape(*middles.shape, -1)
        return windows, np.dstack([pixels, self._heights.take(middles)])


def _ridge(features: Floats, targets: Floats) -> Floats:
    centred = features - features.mean(axis=0)
    products = (centred.T @ centred).astype(float)
    products[np.diag_indices_from(products)] += _RIDGE * products.diagonal().mean() + 1e-6
    weights = np.linalg.solve(products, centred.T @ targets.astype(np.float32))
    return np.vstack([weights, targets.mean(axis=0) - features.mean(axis=0) @ weights])
