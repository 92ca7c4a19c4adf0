"""Figures from simulated scans of people that no model was trained on."""

from collections import Counter
from dataclasses import replace

import numpy as np

from benchmarks.accuracy.trial import detect, distances, positions
from nasion.core.landmarks import NAMES, SHAPE_SUBSET
from nasion.core.scan import Scan
from nasion.drivers.simulator import ScannerSettings, simulate
from nasion.drivers.simulator.damage import cut_away, lumpy_object, with_hole, with_spikes, without
from nasion.drivers.simulator.scanner import random_pose
from nasion.morphometrics import measure
from nasion.morphometrics.measurements import EIGHT_DISTANCES
from nasion.training.populations import anyone, random_head

_GROUPS = {
    "ICT adults": ("ict", 30, 30),
    "MakeHuman 0-2": ("makehuman", 0, 2),
    "MakeHuman 2-12": ("makehuman", 2, 12),
    "MakeHuman 12-60": ("makehuman", 12, 60),
    "MakeHuman 60-90": ("makehuman", 60, 90),
}
_WHOLE = {
    "unusual": lambda rng: {},
    "expression": lambda rng: {},
    "eyes closed": lambda rng: {},
    "short beard": lambda rng: {"beard_mm": rng.uniform(0.5, 2)},
    "coarse": lambda rng: {"spacing_mm": rng.uniform(2.5, 3.5), "smoothing_mm": rng.uniform(1, 2)},
    "noisy": lambda rng: {"noise_mm": rng.uniform(0.2, 0.4)},
    "sweeps": lambda rng: {"merged": False, "sweep_error_mm": rng.uniform(0.3, 0.8), "coverage": "face"},
    "points": lambda rng: {"points_only": True, "coverage": "face"},
    "bust": lambda rng: {"coverage": "bust", "spacing_mm": 3},
    "spikes": lambda rng: {},
}
_BROKEN = ("cut", "holes", "long beard")
_NO_FACE = ("object", "back of head", "nose alone")


def _person(group, rng):
    population, youngest, oldest = _GROUPS[group]
    return random_head(rng, population, age_years=rng.uniform(youngest, oldest))


def _ordinary(group, rng):
    scan = simulate(_person(group, rng), ScannerSettings.ordinary(rng), rng)
    detection = detect(scan)
    spans = [
        [
            np.linalg.norm(np.subtract(*map(points.get, name.split("-")))) / scan.size
            for name in EIGHT_DISTANCES
        ]
        for points in (scan.landmarks, positions(detection))
    ]
    return (detection, distances(detection, scan.landmarks)), spans


def ordinary(trial):
    """whole, fair scans in any pose; errors in mm at every point that is not extrapolated"""
    groups = list(_GROUPS) * trial.count(30)
    outcomes, spans = zip(*trial.run(_ordinary, groups), strict=True)
    for title in (*_GROUPS, "all"):
        chosen = [outcome for outcome, group in zip(outcomes, groups, strict=True) if title in (group, "all")]
        by_name = {name: [errors[name] for _, errors in chosen if name in errors] for name in NAMES}
        means = {name: np.mean(errors) for name, errors in by_name.items() if errors}
        accepted = np.mean([found.verdict == "accepted" for found, _ in chosen])
        worst = max(means, key=means.get)
        within = [
            error <= found.landmarks[name].error_mm
            for found, errors in chosen
            for name, error in errors.items()
        ]
        print(
            f"{title:16} {len(chosen)} scans, {accepted:.0%} accepted,",
            f"mean {np.mean(np.concatenate(list(by_name.values()))):.2f}, worst {worst} {means[worst]:.2f},",
            f"{np.mean(within):.0%} within error_mm",
        )
    print(", ".join(f"{name} {mean:.2f}" for name, mean in means.items()))
    # A detector could make repeats agree by giving everyone the same face, which this would show.
    slopes = [np.polyfit(true, found, 1)[0] for true, found in np.transpose(spans, (2, 1, 0))]
    print(
        f"of the differences between people, size apart, the eight distances keep {np.mean(slopes):.0%}:",
        ", ".join(f"{name} {slope:.0%}" for name, slope in zip(EIGHT_DISTANCES, slopes, strict=True)),
    )
    print("reasons:", Counter(reason for found, _ in outcomes for reason in found.reasons).most_common())


def _repeat(group, rng):
    head, settings = _person(group, rng), ScannerSettings.ordinary(rng)
    first, second = (measure(detect(simulate(head, settings, rng))) for _ in range(2))
    return [abs(first.get(name, np.nan) - second.get(name, np.nan)) for name in EIGHT_DISTANCES]


def repeats(trial):
    """mean absolute difference in mm between two captures of one person on one scanner"""
    gaps = np.array(trial.run(_repeat, list(_GROUPS) * trial.count(40)))
    print(
        ", ".join(
            f"{name} {gap:.2f}" for name, gap in zip(EIGHT_DISTANCES, np.nanmean(gaps, axis=0), strict=True)
        )
    )
    means = np.nanmean(gaps, axis=1)
    print(f"{len(gaps)} pairs: {means.mean():.3f}, standard error {means.std() / np.sqrt(len(means)):.3f}")


def _holed(names, rng):
    scan = simulate(random_head(rng), ScannerSettings.ordinary(rng), rng)
    points = [detect(with_hole(scan, scan.landmarks[name], 15)).landmarks[name] for name in names]
    return [(p.origin, np.linalg.norm(scan.landmarks[n] - p.xyz)) for n, p in zip(names, points, strict=True)]


def holes(trial):
    """a hole 15 mm across at each landmark of the shape subset in turn, on adults"""
    cases = [SHAPE_SUBSET[start::4] for start in range(4)] * trial.count(4)
    origins, errors = zip(*(each for case in trial.run(_holed, cases) for each in case), strict=True)
    print(f"{dict(Counter(origins))}; mean error {np.mean(errors):.2f} mm")


def _hard(kind, rng):
    if kind == "object":
        vertices, faces = lumpy_object(rng)
        return detect(Scan(vertices=vertices, faces=faces)), {}
    options = {"unusual": "unusual", "expression": "expressive", "eyes closed": "eyes_closed"}
    population, youngest, oldest = list(_GROUPS.values())[rng.choice(5, p=(0.6, 0.1, 0.1, 0.1, 0.1))]
    head = anyone(rng)
    if kind in options:
        head = random_head(rng, population, age_years=rng.uniform(youngest, oldest), **{options[kind]: True})
    changes = _WHOLE[kind](rng) if kind in _WHOLE else {}
    changes |= {
        "long beard": {"beard_mm": rng.uniform(4, 12)},
        "back of head": {"coverage": "head", "spacing_mm": 3},
    }.get(kind, {})
    scan = simulate(head, replace(ScannerSettings.ordinary(rng), any_pose=False, **changes), rng)
    if kind == "spikes":
        scan = with_spikes(scan, rng)
    elif kind == "cut":
        scan = cut_away(scan, rng)
    elif kind == "holes":
        for name in rng.choice(NAMES, 3):
            scan = with_hole(scan, scan.landmarks[name] + rng.normal(0, 4, 3), rng.uniform(6, 30))
    elif kind == "back of head":
        scan = without(scan, scan.vertices[:, 2] > 25)
    elif kind == "nose alone":
        scan = without(scan, np.linalg.norm(scan.vertices - scan.landmarks["prn"], axis=1) > 33 * scan.size)
    scan = scan.moved(random_pose(rng))
    detection = detect(scan)
    return detection, distances(detection, scan.landmarks, ("detected",))


def hard(trial):
    """hard faces and things that are no face; 'wrong' is accepted with a detected point over 6 mm off"""
    kinds = ([*_WHOLE, *_BROKEN, *_NO_FACE] * 63)[: trial.count(1000)]
    outcomes = trial.run(_hard, kinds)
    families = {kind: [kind] for kind in kinds} | {
        "ALL WHOLE": _WHOLE,
        "ALL BROKEN": _BROKEN,
        "ALL NO FACE": _NO_FACE,
    }
    for title, family in families.items():
        chosen = [outcome for outcome, kind in zip(outcomes, kinds, strict=True) if kind in family]
        accepted = [errors for found, errors in chosen if found.verdict == "accepted"]
        wrong = [f"{name} {error:.1f}" for errors in accepted for name, error in errors.items() if error > 6]
        mean = (
            f"{np.mean([np.mean(list(errors.values() or [np.inf])) for errors in accepted]):.2f}"
            if accepted
            else "-"
        )
        verdicts = dict(Counter(found.verdict for found, _ in chosen))
        print(f"{title:13} {verdicts}, mean error when accepted {mean}, wrong: {', '.join(wrong) or 'none'}")
