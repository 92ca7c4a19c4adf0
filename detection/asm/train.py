"""Trains either detector on scans with sparse 3D landmarks."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from nasion.core.arrays import Floats
from nasion.core.errors import NasionError, UsageError
from nasion.core.geometry import Similarity
from nasion.detection.asm.frame import CENTRE, paired_frames
from nasion.detection.asm.images import TEXTURE, channels
from nasion.detection.asm.layout import Layout, sparse_layout
from nasion.detection.asm.learning import Marked, Settings, learn
from nasion.detection.asm.model import AsmModel
from nasion.detection.asm.start import find_poses
from nasion.detection.auto.model import AutoModel
from nasion.detection.example import Example, Progress, completed_shapes, parse_settings
from nasion.detection.shape_model import ShapeModel

_FEWEST = 4
_NEAR_MM = 70.0


def trainer(name: str, settings: Mapping[str, str]) -> partial[str]:
    parsed = parse_settings(Settings, settings)
    if parsed.gaussian and name == TEXTURE:
        raise UsageError(f"gaussian: {TEXTURE} does not look at curvature")
    return partial(_train, name, parsed)


def _train(
    detector: str,
    settings: Settings,
    examples: Sequence[Example],
    names: Sequence[str],
    path: Path,
    progress: Progress,
) -> str:
    if len(examples) < _FEWEST or len(names) < _FEWEST:
        raise UsageError(f"{detector} needs at least {_FEWEST} scans, with at least {_FEWEST} landmarks")
    finder, views, upright = AutoModel.load(None), [], []
    poses: list[Similarity] = []
    for example, shape in zip(
        progress(examples, "Making views"), completed_shapes(examples, names), strict=True
    ):
        scan, points = example.read(), shape / example.mm_per_unit
        label = getattr(example, "label", f"scan {len(poses) + 1}")
        # Posed as in detection, whatever the landmarks are called. Of several faces, take the labelled one.
        found = [(pose, pose.inverse()(points)) for pose in find_poses(scan, finder)]
        found = [each for each in found if np.linalg.norm(np.median(each[1], axis=0) - CENTRE) < _NEAR_MM]
        if not found:
            raise NasionError(f"{label}: no face was found at its landmarks")
        pose, in_head_frame = found[0]
        frames = paired_frames(scan, pose)
        images = channels(detector, scan, frames, gaussian=settings.gaussian)
        if all(image is None for image in images):
            raise NasionError(f"{label} has no colour, which {detector} needs")
        views += [
            (len(poses), frame.camera, frame.mirror, image.astype(np.float16))
            for frame, image in zip(frames, images, strict=True)
            if image is not None
        ]
        poses.append(pose)
        upright.append(in_head_frame)
    layout, nodes = sparse_layout(names, np.array(upright))
    marked = [
        Marked(image, layout.as_shown(camera.project(poses[number](nodes[number])), mirror=mirror))
        for number, camera, mirror, image in views
    ]
    return assemble(names, np.array(upright), layout, marked, settings, progress).save(path, detector)


def assemble(
    names: Sequence[str],
    shapes: Floats,
    layout: Layout,
    marked: Sequence[Marked],
    settings: Settings,
    progress: Progress,
) -> AsmModel:
    """A model of the named landmarks, from their (s, m, 3) places in the head frame and marked frames."""
    rows = np.array([layout.names.index(name) if name in layout.names else -1 for name in names])
    return AsmModel(
        names=tuple(names),
        shapes=ShapeModel.build(shapes),
        rows=np.stack([rows, np.where(rows < 0, -1, layout.twins[rows])]),
        start=layout.contours.weights @ layout.symmetric,
        active=learn(marked, layout.contours, settings, progress),
        gaussian=settings.gaussian,
    )
