"""Simulated scans to the labelled height images that the networks learn from."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import TypeAlias

import numpy as np
from scipy.spatial.transform import Rotation

from nasion.core.arrays import Floats
from nasion.core.camera import Camera
from nasion.core.geometry import Similarity, unit_vectors
from nasion.core.surface import Surface
from nasion.detection.auto.views import FACE, POINTS, REGIONS, SEARCH, View, pose_of, rows
from nasion.drivers.simulator import Head, ScannerSettings, simulate
from nasion.drivers.simulator.damage import cut_away, lumpy_object, with_hole, with_spikes
from nasion.drivers.simulator.scanner import Coverage
from nasion.drivers.simulator.sweeps import smoothed
from nasion.training.populations import anyone, random_head

Examples: TypeAlias = dict[str, Floats]
"""For each view, `NAME.images`: (n, size, size) heights in pixels, NaN where empty; and `NAME.labels`:
(n, k, 4) column, row and height of each point (NaN if the view shows no face), and 1 if it was scanned."""

_SCANNED_WITHIN_MM = 2.8


def points_of(head: Head) -> Floats:
    """(35, 3) mm."""
    known = {**head.landmarks, **head.guides}
    return np.array([known[name] for name in POINTS])


@cache
def reference_face() -> Floats:
    """(35, 3) mm in the head frame: the average adult, made symmetric."""
    rng = np.random.default_rng(0)
    average = np.mean([points_of(random_head(rng)) for _ in range(200)], axis=0)
    return np.asarray((average + average[FACE.found_rows(mirror=True)] * (-1, 1, 1)) / 2)


def make_examples(seed: int, scans: int) -> Examples:
    rng = np.random.default_rng(seed)
    parts = defaultdict(list)
    for _ in range(scans):
        scan = simulate(anyone(rng), _any_settings(rng), rng)
        # A head straight from its model costs little, and looks like a cleaned or sculpted mesh.
        unscanned = [_damaged(anyone(rng), rng)] if rng.random() < 0.4 else []
        for variant in (scan, _damaged(scan, rng), *unscanned):
            for view, images, labels in _pictures(variant, rng):
                parts[f"{view.name}.images"].append(images.astype(np.float16))
                parts[f"{view.name}.labels"].append(labels.astype(np.float32))
    for _ in range(scans // 10):
        vertices, faces = lumpy_object(rng)
        surface = Surface(vertices, faces)
        for view, count in ((SEARCH, 30), (FACE, 3)):
            cameras = [_anywhere(view, vertices, 1, rng) for _ in range(count)]
            parts[f"{view.name}.images"].append(surface.heights(cameras).astype(np.float16))
            parts[f"{view.name}.labels"].append(np.array([_no_face(view)] * count))
    return {key: np.concatenate(arrays) for key, arrays in parts.items()}


def _any_settings(rng: np.random.Generator) -> ScannerSettings:
    finest: dict[Coverage, float] = {"face": 0.8, "ear to ear": 1.2, "head": 2.0, "bust": 3.5}
    coverage = list(finest)[rng.choice(4, p=(0.4, 0.45, 0.1, 0.05))]
    return ScannerSettings(
        coverage=coverage,
        spacing_mm=finest[coverage] * (4 / finest[coverage]) ** rng.random() ** 2,
        smoothing_mm=rng.uniform(0.2, 1.5),
        noise_mm=0.35 * rng.random() ** 3,
        sweep_error_mm=0.7 * rng.random() ** 3,
        merged=rng.random() < 0.9,
        hair=rng.random() < 0.7,
        beard_mm=8 * rng.random() ** 2 * (rng.random() < 0.15),
        eye_artefacts=rng.uniform(0, 1.2) * (rng.random() < 0.85),
        any_pose=False,
    )


def _damaged(scan: Head, rng: np.random.Generator) -> Head:
    """A second scan for little work: the first in other proportions, blurred, holed or cut."""
    stretch = np.eye(3) + rng.normal(0, 0.025, (3, 3))
    scan = scan.moved(lambda points: points @ stretch)
    if rng.random() < 0.6:
        scan = replace(
            scan, vertices=smoothed(scan.vertices, scan.faces, (0.8 + 3.2 * rng.random() ** 2) * scan.size)
        )
    for _ in range(rng.integers(4)):
        scan = with_hole(scan, rng.choice(points_of(scan)) + rng.normal(0, 3, 3), rng.uniform(5, 24))
    if rng.random() < 0.25:
        scan = cut_away(scan, rng)
    if rng.random() < 0.15:
        scan = with_spikes(scan, rng)
    return replace(scan, faces=scan.faces[:0]) if rng.random() < 0.06 else scan


def _pictures(scan: Head, rng: np.random.Generator) -> Iterator[tuple[View, Floats, Floats]]:
    surface, points = Surface(scan.vertices, scan.faces), points_of(scan)
    pose = pose_of(points, reference_face())
    scanned = np.linalg.norm(surface.nearest(points).points - points, axis=1) < _SCANNED_WITHIN_MM

    def aimed(view: View, mirror: bool, turn: Floats, shift_mm: Floats, zoom: float) -> tuple[Camera, Floats]:
        guess = Similarity(pose.rotation @ turn, pose.translation, pose.scale * zoom)
        camera = view.camera(guess, points + shift_mm * pose.scale, mirror=mirror)
        found = view.found_rows(mirror=mirror)
        return camera, np.column_stack([camera.to_image(points[found]), scanned[found]])

    def near(view: View, mirror: bool, degrees: float, shift_mm: float, zoom: float) -> tuple[Camera, Floats]:
        slack = rng.choice([0.6, 1, 2])
        turn = Rotation.from_rotvec(rng.normal(0, degrees * slack, 3), degrees=True).as_matrix()
        return aimed(view, mirror, turn, rng.normal(0, shift_mm * slack, 3), rng.lognormal(0, zoom * slack))

    def searching(mirror: bool) -> tuple[Camera, Floats]:
        slack = rng.choice([0.3, 1, 1])
        tilt = unit_vectors(rng.standard_normal(3) * (0.8, 1, 0)) * 60 * slack * np.sqrt(rng.random())
        roll = rng.uniform(-180, 180) if slack == 1 else rng.normal(0, 15)
        turn = Rotation.from_rotvec(tilt, degrees=True) * Rotation.from_euler("z", roll, degrees=True)
        shift = slack * rng.normal((0, 0, -12), (24, 24, 12))
        camera, label = aimed(SEARCH, mirror, turn.as_matrix(), shift, 1.5 ** (slack * rng.uniform(-1, 1)))
        label[:, 3] = scanned[SEARCH.found_rows()].sum() >= 3
        return camera, label

    def elsewhere(view: View) -> tuple[Camera, Floats]:
        while True:
            camera = _anywhere(view, scan.vertices, pose.scale, rng)
            frontal = camera.axes[2] @ pose.rotation[:, 2] > np.cos(np.radians(75))
            centred = np.linalg.norm(camera.centre - points[rows("sn")]) < 85 * pose.scale
            if not (frontal and centred and 1 / 1.9 < camera.pixel / view.pixel_mm / pose.scale < 1.9):
                return camera, _no_face(view)

    sides = (False, True)
    shots = {SEARCH: [searching(side) for side in sides * 8] + [elsewhere(SEARCH) for _ in range(7)]}
    shots[FACE] = [near(FACE, side, 6, 4, 0.05) for side in sides * 2] + [elsewhere(FACE)] * (
        rng.random() < 0.4
    )
    for view in REGIONS:
        in_reach = np.linalg.norm(
            surface.nearest(points[view.found_rows()]).points - points[view.found_rows()], axis=1
        )
        if in_reach.min() < 12 or rng.random() < 0.2:  # most pictures of nothing would teach nothing
            shots[view] = [
                near(view, side, 4, 4.5 if view.name == "ear" else 1.8, 0.04) for side in sides * 2
            ]
    for view, taken in shots.items():
        yield view, surface.heights([camera for camera, _ in taken]), np.array([label for _, label in taken])


def _anywhere(view: View, vertices: Floats, face_size: float, rng: np.random.Generator) -> Camera:
    """A camera on a random one of the (n, 3) vertices, from any side and at any scale."""
    zoom = 2 ** rng.normal(0, 1)
    centre = vertices[rng.integers(len(vertices))]
    return view.camera_at(centre, Rotation.random(rng=rng).as_matrix(), face_size * zoom)


def _no_face(view: View) -> Floats:
    return np.tile(np.array([np.nan, np.nan, np.nan, 0], np.float32), (len(view.found_rows()), 1))
