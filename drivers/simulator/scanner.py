"""The simulated scanner: a head with known landmarks to the surface that a scanner would give."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

import numpy as np
from scipy.spatial.transform import Rotation

from nasion.core.arrays import Mask
from nasion.core.camera import Camera, turned_axes
from nasion.core.geometry import Similarity, vertex_normals
from nasion.core.surface import Surface
from nasion.drivers.simulator.artefacts import grow_beard, spoil_eyes
from nasion.drivers.simulator.damage import with_hole, without
from nasion.drivers.simulator.fields import lumps
from nasion.drivers.simulator.head import Head
from nasion.drivers.simulator.surroundings import with_hair, with_shoulders
from nasion.drivers.simulator.sweeps import merge, smoothed, sweep

Coverage: TypeAlias = Literal["face", "ear to ear", "head", "bust"]

# Half the field of view for an average adult (mm), and each sweep's yaw and pitch (degrees).
_FRONT = ((0, 5), (50, -5), (-50, -5), (0, -45))
_RIGS: dict[Coverage, tuple[float, tuple[tuple[float, float], ...]]] = {
    "face": (105, _FRONT),
    "ear to ear": (135, ((0, 10), (62, -5), (-62, -5), (0, -45))),
    "head": (165, ((0, 5), (70, 0), (-70, 0), (0, -45), (180, 0), (0, 80))),
    "bust": (330, (*_FRONT, (0, 55))),
}


@dataclass(frozen=True, kw_only=True)
class ScannerSettings:
    coverage: Coverage = "ear to ear"
    spacing_mm: float = 1.8
    """Between vertices. The default gives about 21,000 of them."""
    smoothing_mm: float = 0.8
    noise_mm: float = 0.1
    """The standard deviation along the normal."""
    sweep_error_mm: float = 0.15
    """How far the sweeps lie out of register."""
    merged: bool = True
    """False leaves the sweeps as separate, overlapping sheets, as in FastSCAN's raw export."""
    points_only: bool = False
    holes: int = 0
    """How many, each 4 to 20 mm across and anywhere on the scan."""
    hair: bool = True
    beard_mm: float = 0.0
    eye_artefacts: float = 0.6
    """From 0, eyes as they are, to 1, the worst that stereo scanners make of them."""
    any_pose: bool = True
    """False leaves the scan in the head frame."""

    @classmethod
    def ordinary(cls, rng: np.random.Generator) -> ScannerSettings:
        """Any of the whole, fair scans that a clinic might make."""
        coverages: list[Coverage] = ["face", "ear to ear", "ear to ear", "head"]
        return cls(
            coverage=coverages[rng.integers(len(coverages))],
            spacing_mm=rng.uniform(1.0, 2.0),
            smoothing_mm=rng.uniform(0.3, 1.4),
            noise_mm=rng.uniform(0.02, 0.15),
            sweep_error_mm=rng.uniform(0, 0.2),
            hair=rng.random() < 0.8,
            eye_artefacts=rng.random(),
        )


def simulate(head: Head, settings: ScannerSettings, rng: np.random.Generator) -> Head:
    """The scanned surface with the true landmarks, in mm. `head` must be in the head frame."""
    return finished(flawless_scan(head, settings, rng), settings, rng)


def flawless_scan(head: Head, settings: ScannerSettings, rng: np.random.Generator) -> Head:
    """The slow half of `simulate`: what the sweeps see, before any artefact or noise."""
    scene = with_hair(head, rng) if settings.hair else head
    if settings.coverage == "bust":
        scene = with_shoulders(scene, rng)
    scan = _scanned(scene, settings, rng)
    return without(scan, _outside(scan, settings.coverage, rng))


def finished(scan: Head, settings: ScannerSettings, rng: np.random.Generator) -> Head:
    """The quick half of `simulate`."""
    scan = replace(scan, vertices=spoil_eyes(scan, settings.eye_artefacts, rng))
    if settings.beard_mm:
        scan = replace(scan, vertices=grow_beard(scan, settings.beard_mm, rng))
    vertices = smoothed(scan.vertices, scan.faces, settings.smoothing_mm)
    # Half the noise's variance is in each vertex alone, and half is shared with its neighbours.
    noise = rng.standard_normal(len(vertices)) + lumps(vertices, rng.uniform(2, 6), rng)
    vertices += vertex_normals(vertices, scan.faces) * (settings.noise_mm * noise / np.sqrt(2))[:, None]
    scan = replace(scan, vertices=vertices)
    for _ in range(settings.holes):
        scan = with_hole(scan, rng.choice(scan.vertices), rng.uniform(4, 20))
    if settings.points_only:
        scan = replace(scan, faces=scan.faces[:0])
    return scan.moved(random_pose(rng)) if settings.any_pose else scan


def random_pose(rng: np.random.Generator) -> Similarity:
    """Any rotation, and a shift of some hundreds of mm."""
    return Similarity(Rotation.random(rng=rng).as_matrix(), rng.normal(0, 300, 3))


def _scanned(scene: Head, settings: ScannerSettings, rng: np.random.Generator) -> Head:
    half_field, directions = _RIGS[settings.coverage]
    half_field *= scene.size**0.7  # a child's skull is large for its face
    pixel = settings.spacing_mm * (0.85 if settings.merged else 1.2)
    centre = scene.landmarks["sn"] + np.multiply(
        (0, 10, -60 if settings.coverage != "face" else -30), scene.size
    )
    size = round(2 * half_field / pixel)
    cameras = [
        Camera(centre, turned_axes(*rng.normal(direction, 6)), pixel, size, 2 * half_field)
        for direction in directions
    ]
    surface = Surface(scene.vertices, scene.faces)
    sweeps = sweep(surface, cameras, slit_mm=rng.uniform(1.5, 3.5), overlap=0.02 if settings.merged else 0.3)
    starts = np.cumsum([0] + [len(points) for points, _ in sweeps])
    vertices = np.concatenate(
        [points + rng.normal(0, settings.sweep_error_mm / np.sqrt(3), 3) for points, _ in sweeps]
    )
    faces = np.concatenate([faces + start for (_, faces), start in zip(sweeps, starts, strict=False)])
    if settings.merged:
        turn = Rotation.random(rng=rng).as_matrix()  # keeps the cubes from lining up with the face
        vertices, faces = merge(vertices @ turn, faces, settings.spacing_mm * 1.15)
        vertices = vertices @ turn.T
    return replace(scene, vertices=vertices, faces=faces)


def _outside(scan: Head, coverage: Coverage, rng: np.random.Generator) -> Mask:
    """(n,) vertices beyond the ragged edge of the capture."""
    if coverage == "bust":
        return np.zeros(len(scan.vertices), bool)
    if coverage == "face":
        centre, reach = (0, 8, 0), rng.uniform((78, 92, 62), (100, 115, 95))
    elif coverage == "ear to ear":
        centre, reach = (0, 10, -50), rng.uniform((105, 112, 75), (135, 140, 110))
    else:
        centre, reach = (0, 35, -80), rng.uniform(150, 190, 3)
    offsets = (scan.vertices - scan.landmarks["sn"]) / scan.size - centre
    offsets[:, 2] = np.minimum(offsets[:, 2], 0)
    edge = 1 + rng.uniform(0, 0.04) * lumps(offsets, rng.uniform(8, 30), rng)
    return np.asarray(np.linalg.norm(offsets / reach, axis=1) > edge)
