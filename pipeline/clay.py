"""A surface drawn as lit clay, from its depth image alone."""

import numpy as np
from PIL import Image, ImageFilter

from nasion.core.arrays import Floats

SHADOW, LIT = (112, 88, 82), (250, 232, 216)
_KEY = np.array([-0.36, 0.48, 0.80], np.float32)  # towards the main light: rightwards, upwards, forwards
_PALETTE = np.linspace(SHADOW, LIT, 256).round().astype(np.uint8).tobytes()
_CRISP = np.clip((np.arange(256) - 120) * 3.5 + 128, 0, 255).astype(int).tolist()
# Softening before enlarging hides the steps of single rays along edges.
_SOFTEN = ImageFilter.Kernel((3, 3), [1, 3, 1, 3, 14, 3, 1, 3, 1])
_ROUND = ImageFilter.Kernel((3, 3), [2, 3, 2, 3, 5, 3, 2, 3, 2])


def paint_clay(canvas: Image.Image, heights: Floats, zoom: int) -> None:
    """Paints (rows, columns) heights, in their own pixels and NaN off the surface, `zoom` times larger."""
    seen = np.isfinite(heights)
    if not seen.any():
        return
    rightwards, upwards = _slope(heights), -_slope(heights.T).T
    facing = 1 / np.sqrt(1 + rightwards**2 + upwards**2)
    key = np.maximum(0, (_KEY[2] - _KEY[0] * rightwards - _KEY[1] * upwards) * facing)
    # Hollows are darker, which brings out the lids, nostrils and lips.
    solid = np.where(seen, heights, 0)
    hollow = _blurred(solid) / np.maximum(_blurred(seen.astype(np.float32)), 1e-3) - solid
    light = 0.14 + 0.58 * key + 0.27 * facing - 0.07 * np.clip(hollow, -0.6, 3)
    light = np.where(seen, light, 0.45).clip(0, 1)

    size = (zoom * heights.shape[1], zoom * heights.shape[0])
    clay = (
        Image.fromarray((255 * light).astype(np.uint8)).filter(_SOFTEN).resize(size, Image.Resampling.BICUBIC)
    )
    clay.putpalette(_PALETTE)
    outline = (
        Image.fromarray(seen * np.uint8(255))
        .filter(_ROUND)
        .resize(size, Image.Resampling.BILINEAR)
        .point(_CRISP)
    )
    canvas.paste(clay.convert("RGB"), mask=outline)


def _slope(heights: Floats) -> Floats:
    """Along each row, from both neighbours, or from the one that is there."""
    steps = np.pad(np.diff(heights), ((0, 0), (1, 1)), constant_values=np.nan)
    before, after = steps[:, :-1], steps[:, 1:]
    return np.asarray(np.nan_to_num((np.fmin(before, after) + np.fmax(before, after)) / 2).clip(-50, 50))


def _blurred(values: Floats) -> Floats:
    image = Image.fromarray(values)
    small = image.resize((image.width // 5, image.height // 5), Image.Resampling.BILINEAR)
    return np.asarray(small.resize(image.size, Image.Resampling.BILINEAR))
