"""Curvature at a mesh's vertices, and its mapping into an image.

The operators are those of Meyer, Desbrun, Schröder and Barr, "Discrete Differential-Geometry Operators for
Triangulated 2-Manifolds" (2002). Lengths are in the mesh's unit.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from nasion.core.arrays import Floats, Ints, batches
from nasion.core.geometry import unit_vectors
from nasion.core.view import Pinhole

APERTURE_MM = 0.33
_WIDENING = 0.8  # the narrowest aperture, in vertex spacings, that leaves no facets in the image
_REACH = 2.1  # apertures, at which a vertex's weight is about a hundredth
_WIDEST = 25  # pixels


@dataclass(frozen=True, eq=False)
class Curvature:
    """At the n vertices that triangles surround, all wound one way. An edge has no curvature."""

    vertices: Floats
    """(n, 3)"""
    normals: Floats
    """(n, 3) unit vectors, on the side that the winding gives."""
    areas: Floats
    """(n,) each vertex's share of the surface: Meyer's mixed area."""
    mean: Floats
    """(n,) positive where the surface bulges towards its normals, as on a sphere wound outwards."""
    gaussian: Floats
    """(n,)"""

    @classmethod
    def of(cls, vertices: Floats, faces: Ints) -> Curvature:
        """Of (n, 3) welded vertices and (m, 3) faces."""
        places = np.ascontiguousarray((vertices - vertices[:1]).T, np.float32)
        sums = np.zeros((9, len(vertices)))
        for some in batches(faces):
            numbers = np.ascontiguousarray(some.T, np.intp)
            for total, term in zip(sums, _corner_terms(places, numbers), strict=True):
                np.add.at(total, numbers.ravel(), np.broadcast_to(term, numbers.shape).astype(float).ravel())
        (areas, tags, angles), gradient, normals = sums.reshape(3, 3, len(vertices))
        inner = (areas > 0) & (np.abs(tags) < 1e-9)
        areas, deficit = areas[inner], 2 * np.pi - angles[inner]
        gradient, outwards = gradient.T[inner], unit_vectors(normals.T[inner])
        # Only the part along the normal: its length alone would turn noise on flat skin into curvature.
        mean = np.einsum("nd,nd->n", gradient, outwards) / (4 * areas)
        return cls(vertices[inner], outwards, areas, mean, deficit / areas)

    def through_aperture(self, values: Floats, camera: Pinhole, points: Floats, sigma: float) -> Floats:
        """An (h, w, c) image of (n, c) values, for a camera that sees (h, w, 3) points; NaN off the surface.

        A vertex counts by exp(-distance² / sigma²), with sigma widened where the mesh is coarser than that.
        It also counts by its area, which changes nothing on an even mesh and tames slivers on an uneven one.
        """
        height, width = points.shape[:2]
        origin, spacings = self.vertices[0], np.sqrt(self.areas)
        usual = float(np.median(spacings[:: len(spacings) // 2000 + 1]))
        pixel = camera.pixel_at(self.vertices.mean(axis=0))
        column, row = np.rint(camera.project(self.vertices)).astype(np.intp).T
        inside = (column >= 0) & (column < width) & (row >= 0) & (row < height)
        # Only in whole octaves: neighbours' opposite noise cancels only if they share one aperture.
        octaves = np.rint(np.log2(spacings / usual)).clip(np.floor(np.log2(sigma / _WIDENING / usual)), 3)
        sums = np.zeros((values.shape[1] + 1, height * width))
        image = np.nan_to_num((points - origin).reshape(-1, 3).T, nan=1e6 * pixel).astype(
            np.float32, order="C"
        )
        for octave in np.unique(octaves[inside]):
            chosen = np.flatnonzero(inside & (octaves == octave))
            aperture = max(sigma, _WIDENING * usual * 2**octave)
            reach = int(min(_REACH * aperture / pixel + 0.5, _WIDEST))
            steps = np.arange(-reach, reach + 1)[:, None]
            rows, columns = row[chosen] + steps, column[chosen] + steps
            pixels = (rows.clip(0, height - 1)[:, None] * width + columns.clip(0, width - 1)).reshape(
                -1, len(chosen)
            )
            places = (self.vertices[chosen] - origin).T.astype(np.float32)
            squares = sum((axis.take(pixels) - place) ** 2 for axis, place in zip(image, places, strict=True))
            weights = np.exp(np.maximum(squares / np.float32(-(aperture**2)), -30))
            shares = self.areas[chosen] / aperture**2
            for total, factor in zip(sums, (1, *values[chosen].T), strict=True):
                total += np.bincount(pixels.ravel(), (weights * (shares * factor)).ravel(), len(total))
        return np.asarray((sums[1:] / np.where(sums[0] > 1e-6, sums[0], np.nan)).T.reshape(height, width, -1))


def _corner_terms(places: Floats, numbers: Ints) -> list[Floats]:
    """What the (3, m) corners of triangles add to their vertices, which lie at (3, n) places.

    Nine terms: the mixed area, a tag, the angle, and three axes each of the area's gradient and the normal.
    """
    corners = places.take(numbers, axis=1)  # (axis, corner, triangle), so that operations run along long rows
    ahead, behind = [1, 2, 0], [2, 0, 1]
    edges = corners[:, behind] - corners[:, ahead]  # each lies opposite its corner
    normals = np.cross(edges[:, 0], edges[:, 1], axis=0)
    squares = (edges**2).sum(axis=0)
    doubled_areas = np.sqrt((normals**2).sum(axis=0))
    dots = squares.sum(axis=0) / 2 - squares
    cotangents = dots / np.maximum(doubled_areas, 1e-4 * squares.max(axis=0) + 1e-30)
    voronoi, obtuse, pulls = cotangents * squares / 8, dots < 0, cotangents * edges
    mixed = np.where(obtuse, doubled_areas / 4, doubled_areas / 8)
    # Round a surrounded vertex each neighbour comes once before it and once after, so any tags cancel.
    tags = np.sqrt(numbers + 0.5)
    return [
        np.where(obtuse.any(axis=0), mixed, voronoi[ahead] + voronoi[behind]),
        tags[ahead] - tags[behind],
        np.arctan2(doubled_areas, dots, dtype=float),
        *(pulls[:, ahead] - pulls[:, behind]),
        *normals,
    ]
