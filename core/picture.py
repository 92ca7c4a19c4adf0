"""Images that are decoded only when, and only as finely as, they are needed."""

from collections.abc import Callable
from io import BytesIO
from threading import Lock

import numpy as np
from PIL import Image

from nasion.core.arrays import Floats, Ints, Pixels
from nasion.core.errors import UnreadableScanError

_FORMATS = ("JPEG", "PNG", "BMP", "TIFF", "PPM", "WEBP")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, Warning, Image.DecompressionBombError)


class Picture:
    """The bytes of an image file. Damage that shows only on decoding raises `UnreadableScanError` then."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._decoded: dict[int, Pixels] = {}
        self._decoding = Lock()
        self.size: tuple[int, int] = self._open().size
        """Width and height."""

    def pixels(self, reduction: int = 1) -> Pixels:
        """(height, width, 3) RGB with each side divided by 1, 2, 4 or 8, which a JPEG decodes much faster."""
        with self._decoding:
            if reduction not in self._decoded:
                self._decoded[reduction] = self._decode(reduction)
        return self._decoded[reduction]

    def colours(self, places: Floats, footprint: float = 1.0) -> Floats:
        """(..., 3) RGB from 0 to 1 at (..., 2) columns and rows, whole numbers being pixels' centres.

        `footprint` is the distance between the places in pixels: detail finer than that is averaged away.
        """
        pixels = self.pixels(2 ** int(np.clip(np.log2(max(footprint, 1)), 0, 3)))
        size, flat = (pixels.shape[1], pixels.shape[0]), pixels.reshape(-1, 3)
        places = (places + 0.5) * np.divide(size, self.size) - 0.5
        return (
            interpolate(lambda rows, columns: flat.take(rows * size[0] + columns, axis=0), size, places) / 255
        )

    def _decode(self, reduction: int) -> Pixels:
        image: Image.Image = self._open()
        try:
            image.draft("RGB", (max(1, self.size[0] // reduction), max(1, self.size[1] // reduction)))
            if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
                image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
            elif image.mode == "P":
                image = image.convert("RGBA")
            image = image if image.mode == "RGB" else image.convert("RGB")
            if image.size == self.size and reduction > 1:
                image = image.reduce(reduction)
            return np.asarray(image)
        except _DAMAGE as error:
            raise UnreadableScanError("an image is damaged") from error

    def _open(self) -> Image.Image:
        try:
            image = Image.open(BytesIO(self._data), formats=_FORMATS)
        except _DAMAGE as error:
            raise UnreadableScanError("an image is damaged or too large") from error
        # In one piece: after each, the decoder would wait for other threads to let go of the interpreter.
        image.decodermaxblock = len(self._data)
        return image


def interpolate(
    values_at: Callable[[Ints, Ints], Floats | Pixels], size: tuple[int, int], places: Floats
) -> Floats:
    """(..., c) bilinear values at (..., 2) columns and rows, of a grid that `values_at(rows, columns)` reads.

    NaN more than a pixel beyond the grid, and next to a NaN. Unlike SciPy's, it reads only the pixels that
    it needs, so the grid can be a large mapped file.
    """
    width, height = size
    x, y = places[..., 0], places[..., 1]
    inside = (x >= -1) & (x <= width) & (y >= -1) & (y <= height)
    x, y = np.where(inside, x, 0).clip(0, width - 1), np.where(inside, y, 0).clip(0, height - 1)
    left, top = x.astype(np.intp), y.astype(np.intp)
    right, bottom = np.minimum(left + 1, width - 1), np.minimum(top + 1, height - 1)
    across, down = (x - left).astype(np.float32)[..., None], (y - top).astype(np.float32)[..., None]
    upper = values_at(top, left) * (1 - across) + values_at(top, right) * across
    lower = values_at(bottom, left) * (1 - across) + values_at(bottom, right) * across
    return np.where(inside[..., None], upper * (1 - down) + lower * down, np.float32(np.nan))
