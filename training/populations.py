"""Random heads with known landmarks, from two independent models. All in mm, in the head frame."""

from functools import cache
from typing import Literal, TypeAlias

import numpy as np

from nasion.core.arrays import Floats
from nasion.core.geometry import unit_vectors
from nasion.drivers.simulator import Head
from nasion.drivers.simulator.fields import bump
from nasion.training.ict import IctModel
from nasion.training.makehuman import MakeHumanModel

Population: TypeAlias = Literal["ict", "makehuman"]

_ict, _makehuman = cache(IctModel), cache(MakeHumanModel)

# The strongest weight of each action, where a name ending in _ stands for both sides.
_AT_REST = {
    "eyeBlink_": 0.25, "eyeWide_": 0.4, "eyeSquint_": 0.4, "browDown_": 0.3, "browOuterUp_": 0.3,
    "mouthSmile_": 0.15, "mouthFrown_": 0.3, "mouthPress_": 0.4, "mouthRollLower": 0.25,
    "mouthRollUpper": 0.25, "mouthShrugLower": 0.25, "mouthPucker": 0.12, "mouthStretch_": 0.15,
}  # fmt: skip
_EXPRESSIONS = (
    {"mouthSmile_": 0.8, "cheekSquint_": 0.6, "eyeSquint_": 0.6},
    {"mouthSmile_": 0.9, "mouthUpperUp_": 0.5, "mouthLowerDown_": 0.5, "jawOpen": 0.1},
    {"jawOpen": 0.12},
    {"jawOpen": 0.35, "browOuterUp_": 0.7},
    {"mouthPucker": 0.6, "mouthFunnel": 0.25},
    {"browDown_": 0.9, "noseSneer_": 0.5, "mouthFrown_": 0.7},
    {"mouthLeft": 0.4, "jawLeft": 0.3},
    {"mouthRight": 0.4, "jawRight": 0.3},
)


def random_head(
    rng: np.random.Generator,
    population: Population = "ict",
    *,
    age_years: float = 30,
    expressive: bool = False,
    eyes_closed: bool = False,
    unusual: bool = False,
) -> Head:
    """A person with the origin between the ears. Only `makehuman` heeds the age; ICT's heads are adults.

    An `unusual` face has strong local deformations, which stand in for dysmorphology.
    """
    actions = {name: rng.uniform(0, most) for name, most in _AT_REST.items() if rng.random() < 0.35}
    if expressive:
        chosen = _EXPRESSIONS[rng.integers(len(_EXPRESSIONS))]
        actions |= {name: rng.uniform(0.3, 1) * most for name, most in chosen.items()}
    elif rng.random() < 0.9:
        actions["mouthClose"] = rng.uniform(0, 0.09) * (
            1 if population == "ict" else 0.5
        )  # sitters close their lips
    if eyes_closed:
        actions |= {"eyeBlink_": rng.uniform(0.92, 1.02), "eyeWide_": 0, "eyeSquint_": 0}
    expression = {
        name + side: weight
        for name, weight in actions.items()
        for side in ("LR" if name[-1] == "_" else [""])
    }
    if population == "ict":
        anatomy, vertices = _ict().anatomy, _ict().vertices(expression, rng)
    else:
        anatomy, vertices = _makehuman().anatomy, _makehuman().vertices(expression, age_years, rng)
    head = anatomy.head(vertices)
    head = anatomy.head(_deformed(head, unusual, rng))
    origin = (head.landmarks["t_l"] + head.landmarks["t_r"]) / 2
    return head.moved(lambda points: points - origin)


def anyone(rng: np.random.Generator) -> Head:
    """A head from the whole range that the packaged models are meant for."""
    return random_head(
        rng,
        "ict" if rng.random() < 0.65 else "makehuman",
        age_years=rng.uniform(*rng.choice([(0, 2), (2, 12), (12, 90)])),
        expressive=rng.random() < 0.2,
        eyes_closed=rng.random() < 0.15,
        unusual=rng.random() < 0.3,
    )


def _deformed(head: Head, unusual: bool, rng: np.random.Generator) -> Floats:
    """(n, 3) vertices under smooth pushes near landmarks: no face is symmetric or quite the model's."""
    vertices = head.vertices * rng.normal(1, 0.05 if unusual else 0.02, 3)
    for features in (("en_l ex_l", "en_r ex_r"), ("ch_l ch_r",), ("al_l al_r prn",)):
        growth = rng.normal(0, 0.14 if unusual else 0.07, 3)
        for names in features:
            corners = np.array([head.landmarks[name] for name in names.split()])
            centre, spread = corners.mean(axis=0), 0.6 * np.linalg.norm(corners[0] - corners[1])
            vertices += bump(head.vertices, centre, spread)[:, None] * growth * (head.vertices - centre)
    centres = np.array(list(head.landmarks.values()))
    for slope in [0.08] * 6 + [0.45] * (rng.integers(1, 4) * unusual):
        spread = rng.uniform(7, 20) * head.size
        push = unit_vectors(rng.standard_normal(3)) * slope * spread * rng.uniform(0.4, 1)
        vertices += np.outer(bump(head.vertices, rng.choice(centres) + rng.normal(0, 4, 3), spread), push)
    return vertices
