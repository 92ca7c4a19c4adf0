import numpy as np

from nasion.core import mesh


def test_weld_joins_exactly_the_equal_vertices(monkeypatch):
    vertices = np.random.default_rng(0).integers(-3, 4, (3000, 3)) * np.array([1.0, -1.0, 0.1])
    vertices[::2] += 0.0  # both kinds of zero
    faces = np.arange(3000).reshape(-1, 3)
    kept, welded = mesh.weld(vertices, faces)
    assert len(kept) == len(np.unique(vertices + 0.0, axis=0))
    np.testing.assert_array_equal(vertices[kept][welded], vertices[faces])
    monkeypatch.setattr(mesh, "_MIXERS", np.ones(3, np.uint64))  # hashes that collide
    np.testing.assert_array_equal(mesh.weld(vertices, faces)[1], welded)
