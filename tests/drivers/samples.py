"""Small scans to read, and ways to compare them."""

from functools import cache

import numpy as np

from nasion.drivers import read_scan
from nasion.drivers.simulator import ScannerSettings, packaged_heads, simulate


@cache
def scanned_head():
    """About 3,000 vertices, in a random pose."""
    settings = ScannerSettings(spacing_mm=4.0, hair=False)
    return simulate(packaged_heads()[0], settings, np.random.default_rng(3))


def sheet(side=12):
    """A bumpy square: its (n, 3) vertices, (q, 4) quads and (2q, 3) triangles."""
    rows, columns = np.mgrid[:side, :side]
    bumps = np.random.default_rng(0).normal(0, 0.3, (side, side, 3))
    vertices = (np.dstack([2.0 * columns - 9, 2.0 * rows - 7, 30 + 0 * rows]) + bumps).reshape(-1, 3).round(3)
    first = (rows * side + columns)[:-1, :-1].reshape(-1, 1)
    quads = first + np.array([0, 1, side + 1, side])
    return vertices, quads, quads[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)


def read_bytes(folder, name, data):
    (folder / name).write_bytes(data)
    return read_scan(folder / name)


def assert_same_triangles(scan, vertices, faces, tolerance=1e-4):
    np.testing.assert_allclose(scan.vertices[scan.faces], vertices[faces], atol=tolerance, rtol=0)


def colours_near(scan, points):
    return scan.appearance().colours_at(scan.surface.nearest(np.asarray(points, float)))
