"""Simulated scans to the labelled height images that the networks learn from."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TypeAlias

import numpy as np
from scipy.spatial.transform import Rotation

from nasion.core.arrays import Floats
from nasion.core.camera import Camera
from nasion.core.geometry import Similarity, unit_vectors
from nasion.core.surface import Surface
from nasion.detection.auto.views import FACE, POINTS, REGIONS, SEARCH, View, pose_of, rows
from nasion.drivers.simulator import Head
from nasion.drivers.simulator.damage import lumpy_object
from nasion.training.auto.scans import scan_pairs
from nasion.training.populations import random_head

Examples: TypeAlias = dict[str, Floats]
"""For each view, `NAME.images`: (n, size, size) heights in pixels, NaN where empty; and `NAME.labels`:
(n, k, 4) column, row and height of each point (NaN if the view shows no face), and 1 if it was scanned.
A region's rows come in twos: the same place on two scans of one person."""

_Shot: TypeAlias = tuple[Camera, Floats]
_SCANNED_WITHIN_MM = 2.8
_SIDES = (False, True)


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


def make_examples(seed: int, people: int) -> Examples:
    rng = np.random.default_rng(seed)
    parts = defaultdict(list)
    for view, images, labels in _pictures(people, rng):
        parts[f"{view.name}.images"].append(images.astype(np.float16))
        parts[f"{view.name}.labels"].append(labels.astype(np.float32))
    return {key: np.concatenate(arrays) for key, arrays in parts.items()}


def _pictures(people: int, rng: np.random.Generator) -> Iterator[tuple[View, Floats, Floats]]:
    for _ in range(people):
        for scans in scan_pairs(rng):
            first, second = (_Sitting(scan, rng) for scan in scans)
            looks = [first.near(FACE, side, 6, 4, 0.05) for side in _SIDES]
            yield FACE, *first.taken(looks + [first.elsewhere(FACE)] * (rng.random() < 0.2))
            glances = [second.searching(side) for side in _SIDES * 5]
            yield SEARCH, *second.taken(glances + [second.elsewhere(SEARCH) for _ in range(4)])
            for view in REGIONS:
                for side in _SIDES:
                    # Most pictures of nothing would teach nothing.
                    if (first.reaches(view, side) and second.reaches(view, side)) or rng.random() < 0.3:
                        for each in (first, second):
                            shift_mm = 4.5 if view.name == "ear" else 1.8
                            yield view, *each.taken([each.near(view, side, 4, shift_mm, 0.04)])
    for _ in range(people // 10):
        vertices, faces = lumpy_object(rng)
        surface = Surface(vertices, faces)
        for view, count in ((SEARCH, 30), (FACE, 3)):
            cameras = [_anywhere(view, vertices, 1, rng) for _ in range(count)]
            yield view, surface.heights(cameras), np.array([_no_face(view)] * count)


class _Sitting:
    """One scan, and cameras aimed at it about as badly as detection will aim them."""

    def __init__(self, scan: Head, rng: np.random.Generator) -> None:
        self._rng, self._surface, self._points = rng, Surface(scan.vertices, scan.faces), points_of(scan)
        self._pose = pose_of(self._points, reference_face())
        self._gaps_mm = np.linalg.norm(self._surface.nearest(self._points).points - self._points, axis=1)
        self._scanned = self._gaps_mm < _SCANNED_WITHIN_MM

    def taken(self, shots: Sequence[_Shot]) -> tuple[Floats, Floats]:
        cameras, labels = zip(*shots, strict=True)
        return self._surface.heights(cameras), np.array(labels)

    def reaches(self, view: View, mirror: bool) -> bool:
        return bool(self._gaps_mm[view.found_rows(mirror=mirror)].min() < 12)

    def near(self, view: View, mirror: bool, degrees: float, shift_mm: float, zoom: float) -> _Shot:
        rng, slack = self._rng, self._rng.choice([0.5, 0.5, 1, 2])
        turn = Rotation.from_rotvec(rng.normal(0, degrees * slack, 3), degrees=True)
        return self._aimed(
            view, mirror, turn, rng.normal(0, shift_mm * slack, 3), rng.lognormal(0, zoom * slack)
        )

    def searching(self, mirror: bool) -> _Shot:
        rng, slack = self._rng, self._rng.choice([0.3, 1, 1])
        tilt = unit_vectors(rng.standard_normal(3) * (0.8, 1, 0)) * 60 * slack * np.sqrt(rng.random())
        roll = rng.uniform(-180, 180) if slack == 1 else rng.normal(0, 15)
        turn = Rotation.from_rotvec(tilt, degrees=True) * Rotation.from_euler("z", roll, degrees=True)
        shift = slack * rng.normal((0, 0, -12), (24, 24, 12))
        camera, label = self._aimed(SEARCH, mirror, turn, shift, 1.5 ** (slack * rng.uniform(-1, 1)))
        label[:, 3] = self._scanned[SEARCH.found_rows()].sum() >= 3
        return camera, label

    def elsewhere(self, view: View) -> _Shot:
        pose = self._pose
        while True:
            camera = _anywhere(view, self._surface.vertices, pose.scale, self._rng)
            frontal = camera.axes[2] @ pose.rotation[:, 2] > np.cos(np.radians(75))
            centred = np.linalg.norm(camera.centre - self._points[rows("sn")]) < 85 * pose.scale
            if not (frontal and centred and 1 / 1.9 < camera.pixel / view.pixel_mm / pose.scale < 1.9):
                return camera, _no_face(view)

    def _aimed(self, view: View, mirror: bool, turn: Rotation, shift_mm: Floats, zoom: float) -> _Shot:
        pose, found = self._pose, view.found_rows(mirror=mirror)
        guess = Similarity(pose.rotation @ turn.as_matrix(), pose.translation, pose.scale * zoom)
        camera = view.camera(guess, self._points + shift_mm * pose.scale, mirror=mirror)
        return camera, np.column_stack([camera.to_image(self._points[found]), self._scanned[found]])


def _anywhere(view: View, vertices: Floats, face_size: float, rng: np.random.Generator) -> Camera:
    """A camera on a random one of the (n, 3) vertices, from any side and at any scale."""
    zoom = 2 ** rng.normal(0, 1)
    centre = vertices[rng.integers(len(vertices))]
    return view.camera_at(centre, Rotation.random(rng=rng).as_matrix(), face_size * zoom)


def _no_face(view: View) -> Floats:
    return np.tile(np.array([np.nan, np.nan, np.nan, 0], np.float32), (len(view.found_rows()), 1))
