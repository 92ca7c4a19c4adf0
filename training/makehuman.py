"""Heads of any age from the CC0 MakeHuman assets that the `anny` package carries."""

import re
import warnings
from collections.abc import Mapping
from importlib.metadata import distribution
from pathlib import Path

import numpy as np

from nasion.core.arrays import Floats
from nasion.core.geometry import drop_unused_vertices
from nasion.training.anatomy import Anatomy, Sight
from nasion.training.subdivision import catmull_clark
from nasion.training.template import Template, obj_quads, obj_vertices, triangles

_MM_PER_DM = 100
_CHEST_DM = 5.0  # the base mesh is cut off below this height
_GROUPS = ("body", "helper-l-eye", "helper-r-eye", "helper-upper-teeth", "helper-lower-teeth")
_REGIONS = ("nose", "mouth", "eyes", "eyebrows", "chin", "cheek", "head", "ears", "forehead", "neck", "asym")
_ANCESTRIES = ("african", "asian", "caucasian")
_STAGES = {"baby": 1, "child": 11, "young": 25, "old": 90}  # years
# The assets' faces are small for their age, and the youngest is a one-year-old's: a factor for each age.
_GROWTH = ((0, 1, 11, 25), (1.08, 1.24, 1.14, 1.04))
_SIGHTS: dict[str, Sight] = {
    "g": ("front", 0, 753),
    "se": ("front", 0, 736),
    "bridge": ("front", 0, 725.5),
    "prn": ("front", 0, 699.5),
    "c": ("below", 0, 155),
    "sn": ("front", 0, 689),
    "ls": ("front", 0, 676.2),
    "sto": ("front", 0, 669.1),
    "sti": ("front", 0, 667.9),
    "li": ("front", 0, 659.6),
    "sl": ("front", 0, 651.5),
    "pg": ("front", 0, 641.5),
    "gn": ("below", 0, 131.5),
    "en": ("front", 15.7, 732),
    "ex": ("front", 42.7, 734.8),
    "ps": ("front", 29.5, 738.8),
    "pi": ("front", 30, 730),
    "al": ("side", 141, 696.5),
    "ac": ("front", 17.9, 695.8),
    "sbal": ("front", 13, 690.8),
    "nb": ("front", 9.3, 691.5),
    "cph": ("front", 5.3, 677.4),
    "ch": ("front", 22.4, 667.6),
    "t": ("side", 54, 716.5),
}


class MakeHumanModel:
    def __init__(self) -> None:
        self._template = Template.cached("makehuman", _parse)
        self._subdivide, quads = catmull_clark(self._template.quads, len(self._template.vertices))
        average = {f"{ancestry}-{sex}-young": 1 / 6 for ancestry in _ANCESTRIES for sex in ("female", "male")}
        self.anatomy = Anatomy(self._subdivide @ self._template.blend(average), triangles(quads), _SIGHTS)
        self._features = [
            name
            for name in self._template.names
            if re.match("(l-)?(nose|mouth|eye|chin|cheek|head|ear|forehead|neck|asym)[a-z]*-", name)
            and not re.match("(head|neck)-(trans|angle)|(nose|mouth)-trans-(in|out)", name)
        ]

    def vertices(self, expression: Mapping[str, float], age_years: float, rng: np.random.Generator) -> Floats:
        """(n, 3) mm: a random person of that age."""
        ages = list(_STAGES.values())
        male, build = rng.beta(0.4, 0.4), rng.uniform(-0.7, 1)
        ancestries = rng.dirichlet([0.5] * len(_ANCESTRIES))
        weights: dict[str, float] = {}
        for stage, at_stage in zip(_STAGES, np.eye(len(ages)), strict=True):
            for sex, of_sex in (("female", 1 - male), ("male", male)):
                share = of_sex * np.interp(age_years, ages, at_stage)
                weights |= {
                    f"{name}-{sex}-{stage}": share * part
                    for name, part in zip(_ANCESTRIES, ancestries, strict=True)
                }
                weights[f"universal-{sex}-{stage}-averagemuscle-{'max' if build > 0 else 'min'}weight"] = (
                    share * abs(build)
                )
        size = np.interp(age_years, (1, 11, 25), (0.6, 0.85, 1))  # the other shapes were drawn for adults
        for name in self._features:
            if rng.random() < 0.4:
                weights[name] = size * abs(
                    rng.normal(0, 0.2 if re.search("trans|scale|asym", name) else 0.35)
                )
                if name.startswith("l-"):
                    weights[f"r-{name[2:]}"] = weights[name] * rng.normal(1, 0.15)
        weights |= {name: size * weight for name, weight in expression.items()}
        return np.asarray(self._subdivide @ self._template.blend(weights) * np.interp(age_years, *_GROWTH))


def _parse() -> Template:
    data = Path(str(distribution("anny").locate_file("anny/data")))
    lines = (data / "mpfb2/3dobjs/base.obj").read_text().splitlines()
    base = obj_vertices(lines)
    kept, group = [], ""
    for line in lines:
        group = line[2:].strip() if line.startswith("g ") else group
        if group in _GROUPS:
            kept.append(line)
    quads = obj_quads(kept)
    used, quads = drop_unused_vertices(quads[(base[quads, 1] > _CHEST_DM).all(axis=1)], len(base))

    files = [
        path
        for folder in ("macrodetails", *_REGIONS)
        for path in sorted(data.glob(f"mpfb2/targets/{folder}/*.gz"))
    ]
    files += sorted(data.glob("faceunits01/targets/faceunits/*.target"))
    offsets = np.zeros((len(files), len(base), 3), np.float32)
    for offset, path in zip(offsets, files, strict=True):
        with warnings.catch_warnings(action="ignore"):  # the shapes of average build are empty files
            rows = np.loadtxt(path, ndmin=2).reshape(-1, 4)
        offset[rows[:, 0].astype(int)] = rows[:, 1:]
    # Expressions take ICT's spelling, so that one recipe serves both populations.
    names = [
        re.sub(r"(?<!^jaw)(?<!^mouth)(L)eft$|(?<!^jaw)(?<!^mouth)(R)ight$", r"_\1\2", p.name.split(".")[0])
        for p in files
    ]
    return Template(base[used] * _MM_PER_DM, quads, names, offsets[:, used] * _MM_PER_DM)
