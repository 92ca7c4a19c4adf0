"""Spin images (Johnson and Hebert, 1999): the surface round a point, swept about its normal."""

import numpy as np

from nasion.core.arrays import Floats, Ints
from nasion.core.geometry import sum_by_group, voxel_groups
from nasion.detection.srilf.compiled import compiled
from nasion.detection.srilf.samples import Samples
from nasion.detection.srilf.settings import Settings

_CELL_MM = 14.0  # samples in one cube of this side share a list of neighbours


def spin_images(samples: Samples, settings: Settings, wanted: Ints | None = None) -> Floats:
    """(n, bins, bins) float32 at the wanted samples, or at all.

    Rows go out from the normal's line, columns up along it with the sample in the middle. A value is the
    square root of the surface's density there, so that outer rings do not outweigh inner ones.
    """
    cells, count = voxel_groups(samples.points, _CELL_MM)
    order, sizes = np.argsort(cells, kind="stable"), np.bincount(cells)
    points = (samples.points - samples.points.mean(axis=0)) / settings.bin_mm
    centres = sum_by_group(points, cells, count) / sizes[:, None]
    radii = np.zeros(count)
    np.maximum.at(radii, cells, np.linalg.norm(points - centres[cells], axis=1))
    chosen = np.arange(len(points)) if wanted is None else np.unique(wanted)
    rows = np.full(len(points), -1)
    rows[chosen] = np.arange(len(chosen))
    table = np.column_stack([points, samples.normals, samples.weights])[order].astype(np.float32)
    images = np.zeros((len(chosen), settings.bins + 1, settings.bins + 2), np.float32)
    _spin(table, rows[order], np.append(0, sizes.cumsum()), centres, radii, images)
    rings = np.maximum(np.arange(settings.bins, dtype=np.float32), 1)[:, None]
    images = np.sqrt(images[:, :-1, 1:-1] / rings)
    return images if wanted is None else images[rows[wanted]]


@compiled
def _spin(table: Floats, rows: Ints, starts: Ints, centres: Floats, radii: Floats, images: Floats) -> None:
    """Lengths are in bins. Each image has a border, where what falls partly outside it is shared."""
    bins = np.float32(images.shape[1] - 1)
    middle, top, one = np.float32((bins + 1) / 2), np.float32(bins + 1), np.float32(1)
    x, y, z, weight, out, up = np.empty((6, len(table)), np.float32)
    for cell in range(len(centres)):
        reach, near = 1.12 * bins + radii[cell], 0
        cx, cy, cz = centres[cell, 0], centres[cell, 1], centres[cell, 2]
        for other in range(len(centres)):
            apart = (
                (centres[other, 0] - cx) ** 2 + (centres[other, 1] - cy) ** 2 + (centres[other, 2] - cz) ** 2
            )
            if apart < (reach + radii[other]) ** 2:
                for j in range(starts[other], starts[other + 1]):
                    x[near], y[near], z[near], weight[near] = (
                        table[j, 0],
                        table[j, 1],
                        table[j, 2],
                        table[j, 6],
                    )
                    near += (x[near] - cx) ** 2 + (y[near] - cy) ** 2 + (z[near] - cz) ** 2 < reach**2
        for i in range(starts[cell], starts[cell + 1]):
            if rows[i] < 0:
                continue
            px, py, pz, nx, ny, nz = (
                table[i, 0],
                table[i, 1],
                table[i, 2],
                table[i, 3],
                table[i, 4],
                table[i, 5],
            )
            for j in range(near):
                dx, dy, dz = x[j] - px, y[j] - py, z[j] - pz
                height = dx * nx + dy * ny + dz * nz
                out[j] = np.sqrt(abs(dx * dx + dy * dy + dz * dz - height * height))
                up[j] = height + middle
            image = images[rows[i]]
            for j in range(near):
                if (out[j] < bins) & (up[j] > 0) & (up[j] < top):
                    row, column = np.uint32(out[j]), np.uint32(up[j])
                    outer = (out[j] - np.float32(row)) * weight[j]
                    inner, upper = weight[j] - outer, up[j] - np.float32(column)
                    image[row, column] += inner * (one - upper)
                    image[row, column + np.uint32(1)] += inner * upper
                    image[row + np.uint32(1), column] += outer * (one - upper)
                    image[row + np.uint32(1), column + np.uint32(1)] += outer * upper
