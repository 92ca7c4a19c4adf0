"""Adult heads from ICT-FaceKit, a model built from light-stage scans."""

import tarfile
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from nasion.core.arrays import Floats
from nasion.training.anatomy import Anatomy, Sight
from nasion.training.sources import source
from nasion.training.template import Template, obj_quads, obj_vertices, triangles

_NEUTRAL = "generic_neutral_mesh"
_SEEN_POLYGONS = 24692  # skin, sockets, teeth and eyeballs; no scanner sees the lashes and shading aids after
_MM_PER_CM = 10
_SIGHTS: dict[str, Sight] = {
    "g": ("front", 0, 55.5),
    "se": ("front", 0, 41),
    "bridge": ("front", 0, 30),
    "prn": ("front", 0, 2),
    "c": ("below", 0, 124.5),
    "sn": ("front", 0, -10.8),
    "ls": ("front", 0, -26.5),
    "sto": ("front", 0, -32.9),
    "sti": ("front", 0, -34.1),
    "li": ("front", 0, -41.8),
    "sl": ("front", 0, -52),
    "pg": ("front", 0, -63),
    "gn": ("below", 0, 98),
    "en": ("front", 17.3, 33),
    "ex": ("front", 46.5, 34.3),
    "ps": ("front", 31.5, 40.4),
    "pi": ("front", 32.5, 29.4),
    "al": ("side", 107.5, -2.5),
    "ac": ("front", 18.8, -3.5),
    "sbal": ("front", 12.5, -9.7),
    "nb": ("front", 8.5, -9),
    "cph": ("front", 5.8, -25.2),
    "ch": ("front", 24.8, -35.2),
    "t": ("side", 11.5, 12.5),
}


class IctModel:
    def __init__(self) -> None:
        self._template = Template.cached("ict", _parse)
        self.anatomy = Anatomy(self._template.vertices, triangles(self._template.quads), _SIGHTS)

    def vertices(self, expression: Mapping[str, float], rng: np.random.Generator) -> Floats:
        """(n, 3) mm: a random adult."""
        identity = {f"identity{mode:03}": weight for mode, weight in enumerate(rng.standard_normal(100))}
        return self._template.blend({**identity, **expression})


def _parse() -> Template:
    meshes = {}
    with tarfile.open(source("ict-facekit.tar.xz")) as members:
        for member in members:
            if member.name.endswith(".obj") and (file := members.extractfile(member)):
                lines = file.read().decode().splitlines()
                meshes[Path(member.name).stem] = obj_vertices(lines) * _MM_PER_CM
                if Path(member.name).stem == _NEUTRAL:
                    quads = obj_quads(lines)[:_SEEN_POLYGONS]
    count = quads.max() + 1
    neutral = meshes.pop(_NEUTRAL)[:count]
    offsets = np.array([mesh[:count] - neutral for mesh in meshes.values()], np.float32)
    return Template(neutral, quads, list(meshes), offsets)
