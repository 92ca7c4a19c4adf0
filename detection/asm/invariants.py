"""Differential invariants of an image at several scales, and the features that sample them."""

import numpy as np
from scipy.ndimage import gaussian_filter, uniform_filter

from nasion.core.arrays import Floats, Ints

OCTAVES = 5
INVARIANTS = 5
_FAINT = 0.03  # a slope, in channel units a pixel, below which contrast is not amplified
_OCTAVES_A_LEVEL = 3
_GRID = np.arange(-4, 5, 2)


class Invariants:
    """Of an (h, w, c) image with NaN where it is blank. Each octave is half as large as the last."""

    def __init__(self, image: Floats) -> None:
        smooth = _blurred(_filled(np.moveaxis(image, -1, 0).astype(np.float32)), 0.9)
        octaves = []
        for _ in range(OCTAVES):
            wider = _blurred(smooth, 1.6)
            octaves.append(_invariants(smooth, wider))
            smooth = wider[:, ::2, ::2]
        self._channels = image.shape[2]
        self._values = np.concatenate([octave.ravel() for octave in octaves])
        self._starts = np.cumsum([0, *(octave.size for octave in octaves)])
        self._heights, self._widths = np.array([octave.shape[1:] for octave in octaves]).T

    def sample(self, pixels: Floats, features: Ints) -> Floats:
        """(k, p, f) values round (k, p, 2) pixels, of each point's own (k, f, 4) rows of `all_features`."""
        octave, layer, across, down = np.ascontiguousarray(features.T[:, :, None], np.intp)
        return self._sample(pixels, octave, layer, across, down).T

    def sample_all(self, pixels: Floats, finest_octave: int) -> Floats:
        """(k, p, f) values round (k, p, 2) pixels, of `all_features`."""
        choices = np.ix_(*_choices(finest_octave, self._channels))
        octave, layer, across, down = (choice[..., None, None] for choice in choices)
        return self._sample(pixels, octave, layer, across, down).reshape(-1, *pixels.shape[1::-1]).T

    def _sample(self, pixels: Floats, octave: Ints, layer: Ints, across: Ints, down: Ints) -> Floats:
        """(..., p, k) bilinear values. The points come last, because NumPy is slow along short rows."""
        height, width, scale = self._heights[octave], self._widths[octave], np.float32(0.5**octave)

        def split(place: Floats, offset: Ints, length: Ints) -> tuple[Ints, Floats]:
            moved = np.ascontiguousarray(place.T, np.float32) * scale + offset.astype(np.float32)
            np.minimum(np.maximum(moved, 0, out=moved), (length - 1.001).astype(np.float32), out=moved)
            whole = np.floor(moved)
            return whole.astype(np.intp), moved - whole

        column, right = split(pixels[..., 0], across, width)
        row, below = split(pixels[..., 1], down, height)
        first = row * width + column + (self._starts[octave] + layer * height * width)
        upper, lower = (
            (left := self._values.take(index)) + right * (self._values[1:].take(index) - left)
            for index in (first, first + width)
        )
        return np.asarray(upper + below * (lower - upper))


def all_features(finest_octave: int, channels: int) -> Ints:
    """(f, 4) to choose from: an octave, one channel's invariant, and a step across and down in it."""
    choices = np.meshgrid(*_choices(finest_octave, channels), indexing="ij")
    return np.stack(choices, axis=-1).reshape(-1, 4).astype(np.int8)


def _choices(finest_octave: int, channels: int) -> tuple[Ints, ...]:
    return finest_octave + np.arange(_OCTAVES_A_LEVEL), np.arange(channels * INVARIANTS), _GRID, _GRID


def _invariants(smooth: Floats, wider: Floats) -> Floats:
    """(5c, h, w): a complete set to second order, each of first degree and divided by the contrast."""
    padded = np.pad(smooth, ((0, 0), (1, 1), (1, 1)), mode="edge")
    left, right, up, down = (
        padded[:, 1:-1, :-2],
        padded[:, 1:-1, 2:],
        padded[:, :-2, 1:-1],
        padded[:, 2:, 1:-1],
    )
    x, y = (right - left) / 2, (down - up) / 2
    xx, yy = left + right - 2 * smooth, up + down - 2 * smooth
    xy = (padded[:, 2:, 2:] + padded[:, :-2, :-2] - padded[:, 2:, :-2] - padded[:, :-2, 2:]) / 4
    squared_slope = x * x + y * y
    slope = np.sqrt(squared_slope)
    layers = [
        smooth - uniform_filter(wider, (0, 9, 9)),
        slope,
        xx + yy,
        (x * x * xx + 2 * x * y * xy + y * y * yy) / (squared_slope + 1e-5),
        np.sqrt(xx * xx + 2 * xy * xy + yy * yy),
    ]
    return np.concatenate(layers / (uniform_filter(slope, (0, 11, 11)) + _FAINT))


def _filled(image: Floats) -> Floats:
    """Blanks in a (c, h, w) image take their surroundings' value, so that a hole's rim is no feature."""
    known = np.isfinite(image)
    if known.all() or not known.any():
        return np.nan_to_num(image)
    values, weights = np.where(known, image, 0), known.astype(np.float32)
    average = values.sum(axis=(1, 2), keepdims=True) / weights.sum(axis=(1, 2), keepdims=True)
    sums, shares = (uniform_filter(array, (0, 25, 25)) for array in (values, weights[:1]))
    return np.where(known, image, (sums + 0.02 * average) / (shares + 0.02))


def _blurred(image: Floats, sigma: float) -> Floats:
    return gaussian_filter(image, (0, sigma, sigma), truncate=3)
