"""Pairs of simulated scans of one person, whole and damaged, all in mm in the head frame."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from nasion.core.arrays import Floats
from nasion.core.geometry import unit_vectors
from nasion.drivers.simulator import Head, ScannerSettings
from nasion.drivers.simulator.damage import cut_away, with_hole, with_spikes
from nasion.drivers.simulator.fields import bump, ramp
from nasion.drivers.simulator.scanner import Coverage, finished, flawless_scan
from nasion.drivers.simulator.sweeps import smoothed
from nasion.training.populations import anyone

_FINEST_MM: dict[Coverage, float] = {"face": 0.8, "ear to ear": 1.3, "head": 2.0, "bust": 3.5}


def scan_pairs(rng: np.random.Generator) -> Iterator[list[Head]]:
    """Scanning is slow, so one person's two scans serve again, reshaped into other people."""
    head = anyone(rng)
    rigs = [_any_rig(rng) for _ in range(2)]
    scans = [flawless_scan(head, rig, rng) for rig in rigs]

    def captures() -> list[Head]:
        beard_mm = 8 * rng.random() ** 2 * (rng.random() < 0.15)
        return [
            finished(scan, _any_flaws(rig, beard_mm, rng), rng) for scan, rig in zip(scans, rigs, strict=True)
        ]

    def reshaped(pair: list[Head]) -> list[Head]:
        move = _reshaping(head, rng)
        return [scan.moved(move) for scan in pair]

    yield captures()
    yield reshaped(captures())
    yield [_damaged(scan, rng) for scan in reshaped(captures())]
    if rng.random() < 0.5:  # a head straight from its model looks like a cleaned or sculpted mesh
        unscanned, scan = reshaped([head, finished(scans[0], _any_flaws(rigs[0], 0, rng), rng)])
        yield [_damaged(unscanned, rng), scan]


def _any_rig(rng: np.random.Generator) -> ScannerSettings:
    coverage = list(_FINEST_MM)[rng.choice(4, p=(0.55, 0.35, 0.06, 0.04))]
    return ScannerSettings(
        coverage=coverage,
        spacing_mm=_FINEST_MM[coverage] * (4 / _FINEST_MM[coverage]) ** rng.random() ** 2,
        sweep_error_mm=0.7 * rng.random() ** 3,
        merged=rng.random() < 0.9,
        hair=rng.random() < 0.7,
        any_pose=False,
    )


def _any_flaws(rig: ScannerSettings, beard_mm: float, rng: np.random.Generator) -> ScannerSettings:
    return replace(
        rig,
        smoothing_mm=rng.uniform(0.2, 1.5),
        noise_mm=0.42 * rng.random() ** 2,
        beard_mm=beard_mm,
        eye_artefacts=rng.uniform(0, 1.3) * (rng.random() < 0.9),
    )


def _reshaping(head: Head, rng: np.random.Generator) -> Callable[[Floats], Floats]:
    """A smooth map of (n, 3) points: other proportions, other eyes, and parts of the face out of place."""
    marks, size = head.landmarks, head.size
    stretch = np.eye(3) + rng.normal(0, 0.025, (3, 3))
    eyes = [((marks[f"en_{side}"] + marks[f"ex_{side}"]) / 2, rng.normal(0, 0.06, (3, 3))) for side in "lr"]
    parts = [
        (marks[name] + rng.normal(0, 3, 3), rng.uniform(2, 14) * size, rng.uniform(14, 28) * size)
        for name in (*rng.choice(list(marks), 2), *rng.choice(["pg", "gn", "sl", "g"], rng.integers(2)))
    ]
    pushes = [unit_vectors(rng.standard_normal(3)) * rng.uniform(0, 0.25) * fade for _, _, fade in parts]

    def move(points: Floats) -> Floats:
        for centre, strain in eyes:
            points = points + bump(points, centre, 14 * size)[:, None] * ((points - centre) @ strain)
        for (centre, reach, fade), push in zip(parts, pushes, strict=True):
            away = np.linalg.norm(points - centre, axis=1)
            points = points + np.outer(1 - ramp((away - reach) / fade), push)
        return points @ stretch

    return move


def _damaged(scan: Head, rng: np.random.Generator) -> Head:
    """Blurred, holed, cut or spiked."""
    if rng.random() < 0.5:
        spread_mm = (0.8 + 5 * rng.random() ** 3) * scan.size
        scan = replace(scan, vertices=smoothed(scan.vertices, scan.faces, spread_mm))
    for _ in range(rng.integers(4)):
        centre = rng.choice(list(scan.landmarks.values())) + rng.normal(0, 3, 3)
        scan = with_hole(scan, centre, rng.uniform(5, 24))
    if rng.random() < 0.25:
        scan = cut_away(scan, rng)
    if rng.random() < 0.15:
        scan = with_spikes(scan, rng)
    return replace(scan, faces=scan.faces[:0]) if rng.random() < 0.08 else scan
