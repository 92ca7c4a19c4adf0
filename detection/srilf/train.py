"""Labelled scans to a SRILF model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.spatial.distance import cdist
from scipy.spatial.transform import Rotation

from nasion.core.arrays import Floats, Ints
from nasion.core.errors import NasionError
from nasion.core.geometry import Similarity, fit_similarity, unit_vectors
from nasion.detection.average_face import pose_of_face
from nasion.detection.example import Example, Progress, completed_shapes, parse_settings, unwatched
from nasion.detection.shape_model import ShapeModel, superimpose
from nasion.detection.srilf.candidates import Templates, best_candidates, candidate_count
from nasion.detection.srilf.model import Model
from nasion.detection.srilf.patches import Regressors, cameras
from nasion.detection.srilf.samples import Samples, sample_surface, triangle_areas
from nasion.detection.srilf.search import SIZE_STEP
from nasion.detection.srilf.settings import Settings
from nasion.detection.srilf.spin import spin_images

FEWEST_SCANS = 5
_MAPS_TO_LEARN = 360  # a small set is seen from several slightly wrong poses
_SCANS_TO_COUNT = 150  # quartiles need no more, and describing whole scans is most of the work


def trainer(
    name: str, changes: Mapping[str, str]
) -> Callable[[Sequence[Example], Sequence[str], Path, Progress], str]:
    settings = parse_settings(Settings, changes)
    return lambda examples, names, path, progress: train(examples, names, settings, progress).save(path)


def train(
    examples: Sequence[Example], names: Sequence[str], settings: Settings, progress: Progress = unwatched
) -> Model:
    if len(names) < 4:
        raise NasionError(f"SRILF needs at least four landmarks, and there are {len(names)}")
    labelled = np.array([np.isfinite(example.points(names)[:, 0]) for example in examples], bool)
    usable = np.flatnonzero(labelled.reshape(-1, len(names)).sum(axis=1) >= 4)
    if len(usable) < FEWEST_SCANS:
        raise NasionError(
            f"SRILF needs at least {FEWEST_SCANS} scans with four landmarks, and there are {len(usable)}"
        )
    examples, labelled = [examples[number] for number in usable.tolist()], labelled[usable]
    shapes = completed_shapes(examples, names)
    mean, aligned = superimpose(shapes)
    head = pose_of_face(names, mean)
    if head:
        mean, aligned = mean @ head.rotation, aligned @ head.rotation
    shape = ShapeModel.build(aligned, variance_kept=settings.variance_kept)
    # From the model's frame to each scan's file units.
    poses = [
        fit_similarity(shape.mean, points / example.mm_per_unit, scaling=True)
        for example, points in zip(examples, shapes, strict=True)
    ]

    counted, images, elsewhere, normals = [], [], [], []
    for number in progress(range(len(examples)), "Describing landmarks"):
        example, pose = examples[number], poses[number]
        # The detector tries sizes a step apart, so describe each face at the step nearest to its own.
        step = SIZE_STEP ** np.rint(np.log(pose.scale * example.mm_per_unit) / np.log(SIZE_STEP))
        surface = example.read().surface
        samples = sample_surface(
            surface, triangle_areas(surface), example.mm_per_unit / step, settings.spacing_mm
        )
        nearest = cdist(shapes[number] / step, samples.points).argmin(axis=1)
        others = np.linspace(0, len(samples.points) - 1, 50, dtype=int)
        described = spin_images(samples, settings, np.append(nearest, others))
        images.append(np.where(labelled[number, :, None, None], described[: len(names)], np.nan))
        elsewhere.append(described[len(names) :])
        normals.append(samples.normals[nearest] @ pose.rotation)
        if number % -(-len(examples) // _SCANS_TO_COUNT) == 0:
            counted.append((samples, shapes[number] / step))
    templates = Templates.learn(np.array(images), np.concatenate(elsewhere), whiten=settings.whiten)
    needed = np.array(
        [
            _candidates_needed(samples, truth, templates, settings)
            for samples, truth in progress(counted, "Counting candidates")
        ]
    )
    searched = _spread_and_distinct(shape.mean, np.log(needed).mean(axis=0), settings.searched)

    views = _views(unit_vectors(np.sum(normals, axis=0)), shape.mean)
    regressors, likeness = _learn_patches(examples, names, poses, views, progress)
    return Model(
        names=tuple(names),
        settings=settings,
        shape=shape,
        in_head_frame=head is not None,
        size=head.scale if head else 1.0,
        searched=searched,
        searched_shape=ShapeModel.build(aligned[:, searched], variance_kept=settings.variance_kept),
        templates=replace(templates, medians=templates.medians[searched]),
        candidate_counts=np.array([candidate_count(column, settings) for column in needed.T[searched]]),
        views=views,
        regressors=regressors,
        usual_likeness=likeness,
    )


def _candidates_needed(
    samples: Samples, truth: Floats, templates: Templates, settings: Settings
) -> list[int]:
    """For each of the (k, 3) true points, how many candidates it takes to get one that is acceptable."""
    needed = []
    for scores, point in zip(templates.scores(spin_images(samples, settings)), truth, strict=True):
        candidates = best_candidates(samples.points, scores, settings.most_candidates, settings.separation_mm)
        acceptable = np.linalg.norm(candidates - point, axis=1) <= settings.acceptance_radius_mm
        needed.append(int(np.append(acceptable, True).argmax()) + 1)
    return needed


def _spread_and_distinct(mean: Floats, difficulty: Floats, count: int) -> Ints:
    """`count` landmarks that are far apart and of low (k,) difficulty, the easiest first."""
    chosen = [int(difficulty.argmin())]
    while len(chosen) < min(count, len(mean)):
        merit = cdist(mean, mean[chosen]).min(axis=1) / (1 + difficulty) ** 2
        merit[chosen] = -1
        chosen.append(int(merit.argmax()))
    return np.array(sorted(chosen, key=lambda number: difficulty[number]))


def _views(normals: Floats, mean: Floats) -> Floats:
    """(k, 3, 3) axes along the (k, 3) normals. Any fixed roll serves: this takes the most level axis."""
    uprights = np.eye(3)[np.abs(normals).argmin(axis=1)]
    rights = unit_vectors(np.cross(uprights, normals))
    return np.stack([rights, np.cross(normals, rights), normals], axis=1)


def _learn_patches(
    examples: Sequence[Example],
    names: Sequence[str],
    poses: list[Similarity],
    views: Floats,
    progress: Progress,
) -> tuple[Regressors, Floats]:
    """The regressors, and each landmark's usual (k,) likeness."""
    rng = np.random.default_rng(0)
    maps: list[list[Floats]] = [[] for _ in names]
    places: list[list[Floats]] = [[] for _ in names]
    for example, pose in progress(list(zip(examples, poses, strict=True)), "Learning the relief"):
        surface, truth = example.read().surface, example.points(names)
        present = np.flatnonzero(np.isfinite(truth[:, 0]))
        for _ in range(min(-(-_MAPS_TO_LEARN // len(examples)), 12)):
            turn = Rotation.from_rotvec(rng.normal(0, 2.5, 3), degrees=True).as_matrix()
            guess = Similarity(pose.rotation @ turn, pose.translation, pose.scale * rng.lognormal(0, 0.04))
            centres = truth + rng.normal(0, pose.scale, truth.shape)
            rig = cameras(centres[present], views[present], guess)
            for number, camera, heights in zip(present, rig, surface.heights(rig), strict=True):
                maps[number].append(heights)
                places[number].append(camera.to_image(truth[number]))
    regressors = Regressors.learn(list(map(np.array, maps)), list(map(np.array, places)), rng)
    rounds = zip(*(group[:: len(group) // 60 + 1] for group in maps), strict=False)
    likeness = np.median([regressors.find(np.array(heights)).likeness for heights in rounds], axis=0)
    return regressors, np.maximum(likeness, 0.3)  # so that a place that is never seen does not pass for seen
