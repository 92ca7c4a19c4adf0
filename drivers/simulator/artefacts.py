"""What scanners make of eyes, lashes, brows and beards. All in mm, in the head frame."""

import numpy as np

from nasion.core.arrays import Floats
from nasion.core.geometry import unit_vectors
from nasion.drivers.simulator.fields import bump, lumps, ramp
from nasion.drivers.simulator.head import Head


def spoil_eyes(head: Head, strength: float, rng: np.random.Generator) -> Floats:
    """(n, 3) vertices with the clear cornea dented, the wet eye uneven, and lashes and brows as ridges."""
    vertices = head.vertices.copy()
    dent, fill, lashes, brows, unevenness = strength * rng.uniform(
        (-0.3, -0.4, 0, 0, 0), (2.4, 1.6, 1.8, 1.8, 0.5)
    )
    brow_height = rng.uniform(10, 19) * head.size
    for side in "lr":
        inner, outer, top, bottom = (head.landmarks[f"{name}_{side}"] for name in ("en", "ex", "ps", "pi"))
        near = np.flatnonzero(bump(vertices, top, 15 * head.size) > 0.03)
        points = vertices[near]
        along = (points[:, 0] - inner[0]) / (outer[0] - inner[0])
        corner_line = inner[1] + along * (outer[1] - inner[1])
        arch = np.clip(4 * along * (1 - along), 0, None)
        upper, lower = (corner_line + arch * (lid[1] - (inner[1] + outer[1]) / 2) for lid in (top, bottom))
        height = points[:, 1]
        opening = ramp((upper - height) / 1.5) * ramp((height - lower) / 1.5)
        iris = bump(points, (top + bottom) / 2 + rng.normal(0, 1, 3), rng.uniform(2.5, 5))
        lash_line = (
            np.exp(-(((height - upper - rng.uniform(-0.8, 1)) / 1.3) ** 2))
            * ramp(4 * along - 0.5)
            * ramp(6 - 5.5 * along)
        )
        brow_line = np.exp(-(((height - corner_line - brow_height - 3 * arch) / 3) ** 2)) * ramp(
            2.2 - 2.6 * np.abs(along - 0.55)
        )
        rough = lumps(points, rng.uniform(2, 5), rng)
        vertices[near, 2] += (
            opening * (fill - dent * iris)
            + (lashes * lash_line + brows * brow_line) * (1 + 0.35 * rough)
            + unevenness * lumps(points, 4, rng) * bump(points, top, 11 * head.size)
        )
    return vertices


def grow_beard(head: Head, thickness_mm: float, rng: np.random.Generator) -> Floats:
    """(n, 3) vertices with a rough layer over the jaw and upper lip; the lips stay bare."""
    marks, vertices = head.landmarks, head.vertices
    half_mouth = np.linalg.norm(marks["ch_l"] - marks["ch_r"]) / 2
    lips = np.array([half_mouth + 2, (marks["ls"][1] - marks["li"][1]) / 2 + 1, 40])
    from_lips = np.linalg.norm((vertices - (marks["ls"] + marks["li"]) / 2) / lips, axis=1)
    below_nose = ramp((marks["sn"][1] - 2 - vertices[:, 1]) / 8)
    cover = below_nose * ramp((from_lips - 1) / 0.8) * bump(vertices, marks["pg"], rng.uniform(35, 80))
    outwards = unit_vectors(vertices - marks["sn"] + (0, 0, 70))
    layer = cover * (thickness_mm + (0.3 + thickness_mm / 8) * lumps(vertices, rng.uniform(2, 6), rng))
    return np.asarray(vertices + outwards * layer[:, None])
