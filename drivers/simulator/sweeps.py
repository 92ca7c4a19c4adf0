"""Range images of a head from several sides, and their merging into one mesh. All in mm."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import ndimage, sparse

from nasion.core.arrays import Floats, Ints, Mask
from nasion.core.camera import Camera
from nasion.core.geometry import drop_unused_vertices, grid_faces, sum_by_group, voxel_groups
from nasion.core.surface import Surface

_STEEPEST = 5.0  # pixels of height between neighbours; a greater step is an outline, not a slope


@dataclass(frozen=True, eq=False)
class _RangeImage:
    camera: Camera
    heights: Floats
    """(size, size) in pixels; NaN where nothing was seen."""
    facing: Floats
    """(size, size) cosine of the angle between the surface's normal and the line of sight."""


def sweep(
    surface: Surface, cameras: Sequence[Camera], *, slit_mm: float, overlap: float
) -> list[tuple[Floats, Ints]]:
    """(n, 3) vertices and (m, 3) faces for each camera.

    Slits narrower than `slit_mm` are bridged, as scanners bridge the lips and lid folds. A sweep leaves out
    what another camera faces better, by more than `overlap` in cosine.
    """
    images = [_range_image(surface, camera, slit_mm) for camera in cameras]
    return [_mesh(image, [other for other in images if other is not image], overlap) for image in images]


def merge(vertices: Floats, faces: Ints, spacing: float) -> tuple[Floats, Ints]:
    """Overlapping sweeps as one surface, with one vertex in each cube of side `spacing`."""
    groups, count = voxel_groups(vertices, spacing)
    centres = sum_by_group(vertices, groups, count) / np.bincount(groups)[:, None]
    faces = groups[faces]
    corners = np.ascontiguousarray(faces.T)
    low, high = corners.min(axis=0), corners.max(axis=0)
    middle = corners.sum(axis=0) - low - high
    whole = np.flatnonzero((low < middle) & (middle < high))
    _, first = np.unique(((low * count + middle) * count + high)[whole], return_index=True)
    used, faces = drop_unused_vertices(faces[whole[first]], count)
    return centres[used], faces


def smoothed(vertices: Floats, faces: Ints, spread_mm: float) -> Floats:
    """(n, 3) vertices with detail finer than `spread_mm` blurred away, and the overall size kept."""
    starts, ends = faces.ravel(), np.roll(faces, 1, axis=1).ravel()
    edges = sparse.coo_array((np.ones(len(starts), np.float32), (starts, ends)), shape=(len(vertices),) * 2)
    neighbours = (edges + edges.T).tocsr()
    counts = np.maximum(neighbours.sum(axis=1), 1)[:, None]
    edge_mm = np.median(np.linalg.norm(vertices[starts[::50]] - vertices[ends[::50]], axis=1))
    # A full step to the neighbours' mean adds half the squared edge length of variance along each axis.
    amount = 2 * (spread_mm / edge_mm) ** 2
    steps = int(np.ceil(amount / 0.7))

    def blurred(values: Floats) -> Floats:
        for _ in range(steps):
            values = values + amount / steps * (neighbours @ values / counts - values)
        return values

    once = blurred(vertices)
    return once + blurred(vertices - once)  # puts back the shrinkage of broad curves


def _range_image(surface: Surface, camera: Camera, slit_mm: float) -> _RangeImage:
    heights = surface.heights([camera])[0]
    width = round(slit_mm / camera.pixel) + 1
    closed = ndimage.grey_closing(np.nan_to_num(heights, nan=-1e6), size=(width, width))
    # Closing would also flatten the floor of every valley, so only deep slits take its value.
    heights = np.where(heights > closed - 0.8 / camera.pixel, heights, closed - 0.8 / camera.pixel)
    heights[heights < -1e5] = np.nan
    down, across = np.gradient(heights)
    facing = ndimage.uniform_filter(np.nan_to_num((1 + down**2 + across**2) ** -0.5), 3)
    return _RangeImage(camera, heights, facing)


def _mesh(image: _RangeImage, others: Sequence[_RangeImage], overlap: float) -> tuple[Floats, Ints]:
    size, heights = image.camera.size, image.heights.ravel()
    seen = np.flatnonzero(np.isfinite(heights))
    points = np.zeros((size * size, 3))
    points[seen] = image.camera.from_image(np.column_stack([seen % size, seen // size, heights[seen]]))
    for other in others:
        seen = seen[~_seen_better(other, points[seen], image.facing.ravel()[seen] + overlap)]
    owned = np.zeros((size, size), bool)
    owned.flat[seen] = True
    kept = np.where(ndimage.maximum_filter(owned, 3).ravel(), heights, np.nan)  # a margin closes the seams
    faces = grid_faces(size, size)
    corners = np.ascontiguousarray(kept[faces.T])  # reduces ten times faster
    faces = faces[np.maximum.reduce(corners) - np.minimum.reduce(corners) < _STEEPEST]
    used, faces = drop_unused_vertices(faces, size * size)
    return points[used], faces


def _seen_better(image: _RangeImage, points: Floats, facing: Floats) -> Mask:
    places = image.camera.to_image(points)
    columns, rows = np.clip(np.rint(places[:, :2]), 0, image.camera.size - 1).astype(int).T
    visible = np.abs(image.heights[rows, columns] - places[:, 2]) < 1.5
    return np.asarray(visible & (image.facing[rows, columns] > facing))
