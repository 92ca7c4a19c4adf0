"""Range maps: x, y and z for each pixel, in a standard container. No vendor's own format is read."""

import gzip
import re
import tokenize
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nasion.core.arrays import Floats, Ints
from nasion.core.errors import UnreadableScanError
from nasion.core.picture import interpolate
from nasion.core.surface import Surface
from nasion.drivers import names
from nasion.drivers.formats import text
from nasion.drivers.formats.mesh import Mesh, cut_off, damaged
from nasion.drivers.limits import LIMITS, check_limit
from nasion.drivers.peek import TIFF_DAMAGE, open_tiff

_STEEPEST = 8  # neighbours this many usual steps apart lie on two sides of an occluding edge
_SAMPLES = 64  # along each side
_DAMAGE = (*TIFF_DAMAGE, EOFError, SyntaxError, tokenize.TokenError, gzip.BadGzipFile)


class RangeMap:
    """A pixel is invalid if it is not finite, or if x, y and z are equal, as in (0, 0, 0).

    Large files are mapped, not read, so a few thousand pixels cost only themselves.
    """

    def __init__(self, path: Path) -> None:
        check_limit(path.stat().st_size, "bytes")
        suffix = names.split(path.name)[1]
        try:
            grid = _frgc(path) if suffix in names.FRGC else _npy(path) if suffix == ".npy" else _tiff(path)
        except _DAMAGE:
            raise damaged("it is not a whole range map") from None
        if grid.ndim == 3 and len(grid) == 3:
            grid = grid.transpose(1, 2, 0)
        if grid.ndim != 3 or grid.shape[2] != 3 or grid.dtype.kind != "f" or min(grid.shape) < 3:
            raise UnreadableScanError("it is not a range map with x, y and z as floats for each pixel")
        self._grid = np.asarray(grid)
        self.size = (grid.shape[1], grid.shape[0])

        rows, columns = np.meshgrid(*(np.linspace(0, n - 2, _SAMPLES).astype(int) for n in grid.shape[:2]))
        points = self._at(rows, columns)
        steps = np.linalg.norm(self._at(rows + 1, columns + 1) - points, axis=-1) / np.sqrt(2)
        valid = np.isfinite(steps)
        if valid.sum() < 20:
            raise UnreadableScanError("the range map has next to no valid pixels")
        self.sample_points: Floats = points[valid]
        """(n, 3), spread over the valid part."""
        self.sample_places: Floats = np.column_stack([columns[valid], rows[valid]]).astype(float)
        """(n, 2) their columns and rows."""
        self._step, self._valid_share = float(np.median(steps[valid])), float(valid.mean())

    def points_at(self, places: Floats) -> Floats:
        """(..., 3) points at (..., 2) columns and rows; NaN at invalid pixels."""
        smooth = interpolate(self._at, self.size, places)
        columns, rows = np.moveaxis(
            np.nan_to_num(places, nan=-1).clip(-1, self.size).round().astype(int), -1, 0
        )
        inside = (columns >= 0) & (columns < self.size[0]) & (rows >= 0) & (rows < self.size[1])
        nearest = np.where(inside[..., None], self._at(rows * inside, columns * inside), np.nan)
        # Blending across an occluding edge would give points in mid-air.
        blendable = np.linalg.norm(smooth - nearest, axis=-1, keepdims=True) < _STEEPEST / 2 * self._step
        return np.where(blendable, smooth, nearest)

    def lies_on(self, surface: Surface) -> bool:
        """Whether it coincides with the surface where they overlap. Either may be cropped more tightly."""
        hits = surface.nearest(self.sample_points)
        offsets = self.sample_points - hits.points
        gaps = np.linalg.norm(offsets, axis=1)
        spread = np.linalg.norm(hits.points - np.median(hits.points, axis=0), axis=1)
        tolerance = np.median(spread) / 100  # about 0.7 mm on a face, in any unit
        # A point beyond the surface's rim is not straight above its nearest place.
        over = (gaps < tolerance) | (np.abs((offsets * hits.normals).sum(axis=1)) > 0.95 * gaps)
        return bool(over.mean() > 0.15 and np.quantile(gaps[over], 0.75) < tolerance)

    def mesh(self, most_vertices: int) -> Mesh:
        """Triangles between valid neighbours, on every pixel or on a coarser grid of them."""
        width, height = self.size
        stride = int(np.ceil(np.sqrt(self._valid_share * width * height / most_vertices)))
        rows, columns = np.mgrid[0:height:stride, 0:width:stride]
        points = self._at(rows, columns)
        numbers = np.arange(rows.size, dtype=np.int32).reshape(rows.shape)
        here, right, below, across = np.s_[:-1, :-1], np.s_[:-1, 1:], np.s_[1:, :-1], np.s_[1:, 1:]
        faces = []
        for corners in ((here, below, right), (right, below, across)):
            edges = [points[corners[n]] - points[corners[n - 1]] for n in range(3)]
            longest = np.max([np.einsum("...d,...d->...", edge, edge) for edge in edges], axis=0)
            whole = longest < (_STEEPEST * stride * self._step) ** 2
            faces.append(np.column_stack([numbers[corner][whole] for corner in corners]))
        uvs = np.column_stack([(columns.ravel() + 0.5) / width, 1 - (rows.ravel() + 0.5) / height])
        return Mesh(points.reshape(-1, 3), np.concatenate(faces), uvs=uvs)

    def _at(self, rows: Ints, columns: Ints) -> Floats:
        with np.errstate(invalid="ignore", over="ignore"):
            points = self._grid[rows, columns].astype(float)
        x, y, z = np.moveaxis(points, -1, 0)
        points[((x == y) & (y == z)) | ~(np.abs(x) + np.abs(y) + np.abs(z) < 1e12)] = np.nan
        return points


def _npy(path: Path) -> NDArray[Any]:
    return np.lib.format.open_memmap(path, mode="r")


def _tiff(path: Path) -> NDArray[Any]:
    with open_tiff(path) as file:
        series = file.series[0]
        check_limit(series.size // 3, "pixels")
        check_limit(series.nbytes, "bytes")
        if series.dataoffset is not None:
            return np.memmap(
                path, series.dtype.newbyteorder(file.byteorder), "r", series.dataoffset, series.shape
            )
        try:
            return series.asarray(maxworkers=1)
        except (ImportError, NotImplementedError, ValueError) as error:
            if "imagecodecs" in str(error):
                raise UnreadableScanError("the TIFF's compression is unknown: use none, or Deflate") from None
            raise


def _frgc(path: Path) -> Floats:
    """Three header lines, then all flags, all x, all y and all z, each row by row."""
    with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
        data = b"".join(file.read(LIMITS["bytes"] // 20 + 1) for _ in range(20))
    check_limit(len(data), "bytes")
    data = text.plain(data)
    header = re.match(rb"(?i)\s*(\d+) +rows\s+(\d+) +columns\s+pixels.*\n", data)
    if not header:
        raise UnreadableScanError("the file does not begin as an FRGC range map does")
    height, width = int(header[1]), int(header[2])
    check_limit(height * width, "pixels")
    values = text.numbers(data[header.end() :].replace(b",", b"."))
    if len(values) < 4 * height * width:
        raise cut_off()
    planes = values.reshape(4, height, width)
    return np.where(planes[0] != 0, planes[1:], np.nan)
