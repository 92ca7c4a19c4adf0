"""A head model: one mesh, and named shapes that move its vertices."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from nasion.core.arrays import Floats, Ints
from nasion.training.sources import cache_folder


@dataclass(frozen=True, eq=False)
class Template:
    vertices: Floats
    """(n, 3) mm, +x to the subject's left, +y up, +z forward."""
    quads: Ints
    """(m, 4); a triangle repeats its last corner."""
    names: Sequence[str]
    offsets: Floats
    """(len(names), n, 3) mm."""

    def blend(self, weights: Mapping[str, float]) -> Floats:
        """(n, 3) vertices with each named shape applied by its weight."""
        amounts = np.zeros(len(self.names), np.float32)
        amounts[[self.names.index(name) for name in weights]] = list(weights.values())
        return np.asarray(self.vertices + np.tensordot(amounts, self.offsets, 1))

    @classmethod
    def cached(cls, name: str, parse: Callable[[], Template]) -> Template:
        path = cache_folder() / f"{name}.npz"
        if not path.exists():
            partial = path.with_suffix(f".{os.getpid()}.npz")
            np.savez(partial, **vars(parse()))
            partial.replace(path)
        with np.load(path) as saved:
            return cls(saved["vertices"], saved["quads"], saved["names"].tolist(), saved["offsets"])


def obj_vertices(lines: Sequence[str]) -> Floats:
    """(n, 3) in the file's order, which mesh libraries do not keep but the models' shapes rely on."""
    return np.loadtxt([line for line in lines if line.startswith("v ")], usecols=(1, 2, 3))


def obj_quads(lines: Sequence[str]) -> Ints:
    """(m, 4) vertex numbers, counted from zero."""
    polygons = [
        [int(c.split("/")[0]) - 1 for c in line.split()[1:]] for line in lines if line.startswith("f ")
    ]
    return np.array([(corners + corners[-1:])[:4] for corners in polygons], np.int32)


def triangles(quads: Ints) -> Ints:
    return np.concatenate([quads[:, :3], quads[quads[:, 2] != quads[:, 3]][:, [0, 2, 3]]])
