"""Ways in which a scan goes wrong, and things that are no face at all. All in mm."""

from dataclasses import replace

import numpy as np

from nasion.core.arrays import Floats, Ints, Mask
from nasion.core.geometry import drop_unused_vertices, unit_vectors
from nasion.drivers.simulator.fields import lumps
from nasion.drivers.simulator.head import Head
from nasion.drivers.simulator.surroundings import GLOBE, GLOBE_FACES


def without(scan: Head, lost: Mask) -> Head:
    """The mesh less the vertices marked in the (n,) mask."""
    used, faces = drop_unused_vertices(scan.faces[~np.logical_or.reduce(lost[scan.faces.T])], len(lost))
    return replace(scan, vertices=scan.vertices[used], faces=faces)


def with_hole(scan: Head, centre: Floats, width_mm: float) -> Head:
    return without(scan, np.linalg.norm(scan.vertices - centre, axis=1) < width_mm / 2)


def cut_away(scan: Head, rng: np.random.Generator) -> Head:
    """A scan in the head frame, less up to half of its face on any side."""
    outwards = unit_vectors(rng.standard_normal(3) * (1, 1, 0))
    beyond = (scan.vertices - scan.landmarks["prn"]) @ outwards + rng.uniform(0, 3) * lumps(
        scan.vertices, 12, rng
    )
    return without(scan, beyond > rng.uniform(3, 60) * scan.size)


def with_spikes(scan: Head, rng: np.random.Generator) -> Head:
    """Stray vertices, as stereo matching leaves on shiny skin."""
    vertices = scan.vertices.copy()
    stray = rng.integers(len(vertices), size=len(vertices) // 400)
    vertices[stray] += rng.normal(0, 4, (len(stray), 3))
    return replace(scan, vertices=vertices)


def lumpy_object(rng: np.random.Generator) -> tuple[Floats, Ints]:
    """(n, 3) vertices and (m, 3) faces of a head-sized thing, anywhere between a ball, a box and a rock."""
    body = np.sign(GLOBE) * np.abs(GLOBE) ** rng.uniform(0.3, 1.2) * rng.uniform(50, 130, 3)
    for width in (rng.uniform(25, 60), rng.uniform(8, 25)):
        body += GLOBE * (width * 0.3 * rng.random() ** 2 * lumps(body, width, rng))[:, None]
    return body, GLOBE_FACES
