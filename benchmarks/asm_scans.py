"""Both IOF-ASM detectors on the real scans, then their verdicts on simulated ones, whole and spoilt.

python -m benchmarks.asm_scans
"""

from dataclasses import replace

import numpy as np

from benchmarks.real_scans import LABELLED, real_scans
from nasion.core.scan import Scan
from nasion.detection import load_detector
from nasion.detection.asm.images import CURVATURE, TEXTURE
from nasion.detection.asm.layout import PAPER_LANDMARKS
from nasion.drivers.simulator import ScannerSettings, simulate
from nasion.drivers.simulator.damage import cut_away, with_hole
from nasion.training import asm_photographs as london
from nasion.training.asm import Painted
from nasion.training.populations import anyone

FAULTS = ("hole", "cut", "slipped texture", "painted over", "covered")
WHOLE, SPOILT = 25, 25
WRONG_MM = 8.0


def real(detector):
    means = []
    for name, scan in real_scans().items():
        detection, error = detector(scan.read()), ""
        if name in LABELLED:
            means.append(np.mean(list(scan.errors(detection).values()) or np.inf))
            error = f"{means[-1]:.2f} mm"
        print(f"  {name:18}{detection.verdict:9}{error:9}{'; '.join(detection.reasons)}")
    print(f"  mean error of the labelled scans: {np.mean(means):.2f} mm")


def simulated(head, fault, person, rng):
    """A scan of the head wearing a person's photograph, and its true landmarks."""
    head, paint = london.dressed(head, person)
    head = simulate(head, replace(ScannerSettings.ordinary(rng), coverage="face", any_pose=False), rng)
    place, angle = head.landmarks[rng.choice(PAPER_LANDMARKS)], rng.uniform(0, 2 * np.pi)
    slip = (fault == "slipped texture") * rng.uniform(4, 15) * np.array([np.cos(angle), np.sin(angle), 0])
    if fault == "hole":
        head = with_hole(head, place + rng.normal(0, 2, 3), rng.uniform(6, 25))
    elif fault == "cut":
        head = cut_away(head, rng)
    elif fault == "covered":
        radii = np.linalg.norm((head.vertices - place)[:, :2], axis=1)
        dome = np.where(radii < 25, place[2] + 10 - radii**2 / 40, -np.inf)
        head.vertices[:, 2] = np.maximum(head.vertices[:, 2], dome)

    def spoilt(points):
        hidden = np.linalg.norm((points - place)[:, :2], axis=1) < 20 * (fault in ("painted over", "covered"))
        return np.where(hidden[:, None], 0.8, paint(points + slip))

    appearance = Painted(spoilt, np.array([0, 0.1, 0.25]), np.full(3, np.nan))
    return Scan(vertices=head.vertices, faces=head.faces, appearance=lambda: appearance), head.landmarks


def verdicts(detectors, numbers, faults):
    people, rows = london.split_people()[1], {detector.name: [] for detector in detectors}
    for number in numbers:
        rng = np.random.default_rng([7, number])
        scan, truth = simulated(anyone(rng), faults[number % len(faults)], people[number % len(people)], rng)
        for detector in detectors:
            found = detector(scan)
            errors = [np.linalg.norm(point.xyz - truth[name]) for name, point in found.landmarks.items()]
            rows[detector.name].append(
                (found.verdict == "accepted", max(errors or [np.inf]), np.mean(errors or np.nan))
            )
    for name, outcomes in rows.items():
        accepted, worst, mean = map(np.array, zip(*outcomes, strict=True))
        print(
            f"  {name:14} mean {np.nanmean(mean):.2f} mm; {accepted.sum()} accepted, worst point "
            f"{worst[accepted].max(initial=0):.1f} mm; {(worst > WRONG_MM).sum()} wrong by {WRONG_MM:g} mm, "
            f"{(accepted & (worst > WRONG_MM)).sum()} of them accepted"
        )


if __name__ == "__main__":
    both = [load_detector(TEXTURE), load_detector(CURVATURE)]
    for each in both:
        print(f"{each.name} on real scans")
        real(each)
    print(f"{WHOLE} whole simulated scans")
    verdicts(both, range(WHOLE), [None])
    print(f"{SPOILT} spoilt simulated scans: {', '.join(FAULTS)}")
    verdicts(both, range(WHOLE, WHOLE + SPOILT), FAULTS)
