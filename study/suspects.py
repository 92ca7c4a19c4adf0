"""Annotations that look like slips of the hand, found before they can spoil a model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.distance import cdist

from nasion.core.arrays import Floats
from nasion.core.errors import UnreadableScanError
from nasion.core.geometry import fit_similarity
from nasion.core.units import MM_PER_UNIT
from nasion.detection.average_face import average_face
from nasion.detection.example import Progress, unwatched
from nasion.study.labelled import Labelled, shared_names

_OFF_SURFACE_MM = 3.0
_OUT_OF_PLACE_MM = 10.0
# Why every point of a file may miss its scan, with the factors that would put them back.
_OTHER_FRAMES = [
    ("x and y are negated, as between Slicer's RAS and LPS", (-1.0, -1.0, 1.0)),
    *((f"they are in mm and the scan is in {unit}", (1 / mm,) * 3) for unit, mm in MM_PER_UNIT.items()),
]


@dataclass(frozen=True)
class Suspect:
    scan: Labelled
    problem: str
    left_out: tuple[str, ...] = ()
    """The landmarks that are not to be learnt from. A face that is merely unusual loses none."""

    def __str__(self) -> str:
        return f"{self.scan.label}: {self.problem}"


def find_suspects(scans: Sequence[Labelled], progress: Progress = unwatched) -> list[Suspect]:
    suspects = [found for scan in progress(scans, "Checking annotations") if (found := _off_surface(scan))]
    names, originals = shared_names(scans), {scan.label: scan for scan in scans}
    sound = without_suspects(scans, suspects)
    usual = _usual_shape([scan.points(names) for scan in sound], names)
    for scan in sound:
        suspects += [Suspect(originals[scan.label], *found) for found in _out_of_place(scan, names, usual)]
    return sorted(suspects, key=lambda suspect: suspect.scan.label)


def without_suspects(scans: Sequence[Labelled], suspects: Sequence[Suspect]) -> list[Labelled]:
    """The scans less the landmarks to be left out, and less those that then have none."""
    lost = {(suspect.scan.label, name) for suspect in suspects for name in suspect.left_out}
    kept = [
        replace(
            scan,
            landmarks={name: xyz for name, xyz in scan.landmarks.items() if (scan.label, name) not in lost},
        )
        for scan in scans
    ]
    return [scan for scan in kept if scan.landmarks]


def _off_surface(scan: Labelled) -> Suspect | None:
    names = tuple(scan.landmarks)
    try:
        surface = scan.read().surface
    except UnreadableScanError as error:
        return Suspect(scan, str(error), names)

    def gaps_mm(points: Floats) -> Floats:
        return np.asarray(np.linalg.norm(surface.nearest(points).points - points, axis=1) * scan.mm_per_unit)

    points = scan.points(names)
    gaps = gaps_mm(points)
    off = ~(gaps <= _OFF_SURFACE_MM)
    if off.mean() >= 0.5:
        causes = (
            cause
            for cause, factors in _OTHER_FRAMES
            if np.median(gaps_mm(points * factors) / abs(factors[0])) < 1
        )
        return Suspect(
            scan, f"the landmarks miss the scan: {next(causes, 'are they for another one?')}", names
        )
    if off.any():
        listed = ", ".join(f"{names[i]} by {gaps[i]:.0f} mm" for i in np.flatnonzero(off))
        return Suspect(scan, f"off the surface: {listed}", tuple(names[i] for i in np.flatnonzero(off)))
    return None


def _usual_shape(shapes: Sequence[Floats], names: Sequence[str]) -> Floats:
    """(k, 3): the shapes' median, or with too few the average face, NaN where it has no point."""
    average = np.array([average_face().get(name, np.full(3, np.nan)) for name in names]).reshape(-1, 3)
    whole = [shape for shape in shapes if np.isfinite(shape).all()]
    if len(whole) < 5 or len(names) < 4:
        return average
    # The average face knows left from right even if every file has them swapped.
    trusted = [shape for shape in whole if not _is_mirrored(shape, average)]
    if len(trusted) < 5:
        return average
    usual = min(
        trusted[:9], key=lambda one: np.median([_misfits(other, one).mean() for other in trusted[:30]])
    )
    return np.asarray(
        np.median([fit_similarity(usual, s, scaling=True).inverse()(s) for s in trusted], axis=0)
    )


def _misfits(points: Floats, usual: Floats) -> Floats:
    """(k,) distances as shares of the shape's radius, after an alignment that one stray point cannot sway."""
    weights = np.ones(len(points))
    radius = np.sqrt(usual.var(axis=0).sum())
    for _ in range(4):
        aligned = fit_similarity(points, usual, weights=weights, scaling=True)(points)
        gaps = np.linalg.norm(aligned - usual, axis=1) / radius
        weights = 1 / (0.05 + gaps)
    return np.asarray(gaps)


def _is_mirrored(points: Floats, usual: Floats) -> bool:
    known = np.isfinite(points + usual)[:, 0]
    if known.sum() < 5:
        return False
    as_given, mirrored = (_misfits(points[known] * (side, 1, 1), usual[known]).mean() for side in (1, -1))
    return bool(mirrored < 0.6 * as_given and as_given > 0.1)


def _out_of_place(
    scan: Labelled, names: Sequence[str], usual: Floats
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Problems, each with the landmarks that it spoils."""
    points = scan.points(names).reshape(-1, 3) * scan.mm_per_unit
    known = np.flatnonzero(np.isfinite(points + usual)[:, 0])
    names, points, usual = [names[i] for i in known.tolist()], points[known], usual[known]
    if len(known) < 5:
        return
    radius = np.sqrt(points.var(axis=0).sum())
    if radius < 1:
        yield "all the landmarks are in one place", tuple(scan.landmarks)
        return
    if _is_mirrored(points, usual):
        yield "left and right are swapped, or the scan is a mirror image", tuple(scan.landmarks)
        return
    swaps: list[tuple[str, str]] = []
    while len(swaps) < 3 and (pair := _exchanged(points, usual)):
        points[pair] = points[pair[::-1]]
        swaps.append((names[pair[0]], names[pair[1]]))
    misfits = _misfits(points, usual)
    if np.median(misfits) > 0.25:
        yield (
            "the landmarks are not arranged like the others: are they in another order?",
            tuple(scan.landmarks),
        )
        return
    for first, second in swaps:
        yield f"{first} and {second} are swapped", (first, second)
    for name, gap in zip(names, misfits * radius, strict=True):
        if gap > max(_OUT_OF_PLACE_MM, 4 * np.median(misfits) * radius):
            # No face's shape moves one point by half its radius.
            yield f"{name} is {gap:.0f} mm from its usual place", (name,) * bool(gap > max(radius / 2, 20))


def _exchanged(points: Floats, usual: Floats) -> list[int]:
    """The two of (k, 3) points in mm whose distances to the rest are each much more like the other's."""
    apart, expected = cdist(points, points), cdist(usual, usual)
    expected *= np.sqrt(points.var(axis=0).sum() / usual.var(axis=0).sum())
    # Entry i, j, m: how wrong the distance to point m is, if point i is taken for landmark j.
    wrong = np.abs(apart[:, None] - expected)
    others = 1 - np.eye(len(points))
    own = np.einsum("iim,im,jm->ij", wrong, others, others)
    crossed = np.einsum("ijm,im,jm->ij", wrong, others, others)
    before, after = own + own.T, crossed + crossed.T
    gains = np.where(after < 0.75 * before, before - after, 0) / (2 * len(points))
    return sorted(map(int, np.unravel_index(gains.argmax(), gains.shape))) if gains.max() > 2 else []
