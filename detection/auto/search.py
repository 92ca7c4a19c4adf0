"""Finds faces in a scan of any pose, unit and extent."""

from collections.abc import Sequence

import numpy as np

from nasion.core.arrays import Floats
from nasion.core.camera import Camera
from nasion.core.geometry import Similarity, fit_similarity, sum_by_group, voxel_groups
from nasion.core.surface import Surface
from nasion.detection.auto.face import Face, complete, look
from nasion.detection.auto.model import AutoModel
from nasion.detection.auto.views import FACE, SEARCH, rows

# What the scan's median radius may be, in mm of the average face: a face or head, a head and shoulders,
# a close crop, an upper body, a whole body, a room. Each guess holds within a factor of about 1.5.
_RADII_MM = (75, 135, 42, 245, 440, 800)
_SEED_SPACING_MM = 75
_MOST_SEEDS = 250
_MOST_GLANCES = 8
_MOST_LOOKS = 4
_SETTLED_MM = 1.0
_SAMPLE = 6000
CLEAR = 0.75
FAINTEST = 0.35
_SAME_FACE_MM = 90

NO_FACE = "no face was found: the scan must show the nose with most of the eyes and mouth"
SEVERAL_FACES = "the scan holds more than one face: check that this is the patient's"


def find_faces(surface: Surface, model: AutoModel) -> list[Face]:
    """The clearest first; empty if there is none."""
    sample = surface.vertices[:: len(surface.vertices) // _SAMPLE + 1]
    radius = float(np.median(np.linalg.norm(sample - np.median(sample, axis=0), axis=1)))
    faces: list[Face] = []
    for radius_mm in _RADII_MM if radius > 0 else ():
        for pose in _glance(surface, model, _seed_cameras(sample, radius / radius_mm)):
            clear = [face for face in faces if face.clarity > CLEAR]
            if not _among(pose, clear, model) and (face := _settle(surface, model, pose)):
                faces = sorted([*faces, face], key=lambda face: -face.clarity)
        if faces and faces[0].clarity > CLEAR:
            break
    return [face for rank, face in enumerate(faces) if not _among(face.pose, faces[:rank], model)]


def _seed_cameras(points: Floats, face_size: float) -> list[Camera]:
    """Cameras on both sides of patches of the (n, 3) points, the least flat patches first."""
    offsets = (points - np.median(points, axis=0)) / face_size
    near = np.abs(offsets).max(axis=1) < 1e5  # a stray vertex must not stretch the grid
    offsets, points = offsets[near], points[near]
    groups, count = voxel_groups(offsets, _SEED_SPACING_MM)
    sizes = np.bincount(groups)
    centres = sum_by_group(points, groups, count) / sizes[:, None]
    spokes = points - centres[groups]
    scatter = sum_by_group((spokes[:, :, None] * spokes[:, None]).reshape(-1, 9), groups, count)
    variances, directions = np.linalg.eigh(scatter.reshape(-1, 3, 3))
    cameras = []
    for seed in np.argsort(-variances[:, 0])[:_MOST_SEEDS]:
        if sizes[seed] >= 4:
            normal, _, longest = directions[seed].T
            for towards in (normal, -normal):
                axes = np.stack([np.cross(longest, towards), longest, towards])
                cameras.append(SEARCH.camera_at(centres[seed], axes, face_size))
    return cameras


def _glance(surface: Surface, model: AutoModel, cameras: Sequence[Camera]) -> list[Similarity]:
    """The poses of what looks like a face to any of the cameras, the likeliest first."""
    if not cameras:
        return []
    seen = model.estimate(SEARCH.name, surface.heights(cameras), cameras)
    chance = seen.scanned.mean(axis=1)
    doubt = seen.error.mean(axis=1) / [camera.pixel for camera in cameras]
    likely = [view for view in np.argsort(doubt / (chance + 1e-6)) if chance[view] > 0.3]
    reference = model.reference[SEARCH.found_rows()]
    return [fit_similarity(reference, seen.points[view], scaling=True) for view in likely[:_MOST_GLANCES]]


def _settle(surface: Surface, model: AutoModel, pose: Similarity) -> Face | None:
    """Looks from the front again and again, so that the answer forgets where the search began."""
    poses = _glance(surface, model, [SEARCH.camera(pose, pose(model.reference))])
    if not poses:
        return None
    pose, points = poses[0], poses[0](model.reference)
    for step in range(_MOST_LOOKS):
        face = complete(look(surface, model, [FACE], pose, points), model)
        moved = np.median(np.linalg.norm(face.completed - points, axis=1)) / pose.scale
        pose, points = face.pose, face.completed
        if face.clarity < (FAINTEST if step else FAINTEST / 5):
            return None
        if moved < _SETTLED_MM:
            break
    return face


def _among(pose: Similarity, faces: Sequence[Face], model: AutoModel) -> bool:
    nose = pose(model.reference[rows("sn")])
    return any(np.linalg.norm(nose - f.completed[rows("sn")]) < _SAME_FACE_MM * f.pose.scale for f in faces)
