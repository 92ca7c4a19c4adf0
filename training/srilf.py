"""Rebuilds SRILF's packaged model from simulated scans: `python -m nasion.training.srilf`."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from rich.progress import track

from nasion.core.scan import Scan
from nasion.detection.average_face import AVERAGE_FACE
from nasion.detection.example import Example
from nasion.detection.srilf.model import PACKAGED_MODEL
from nasion.detection.srilf.settings import Settings
from nasion.detection.srilf.train import train
from nasion.drivers.simulator import Head, ScannerSettings, simulate
from nasion.training.populations import anyone, random_head

PAPER_LANDMARKS = ("n", "prn", "pg", "en_l", "en_r", "ex_l", "ex_r", "ac_l", "ac_r", "ch_l", "ch_r")
_SCANS = 400


def training_scan(number: int) -> Head:
    """Anyone at all, on a scanner that may be fine or coarse."""
    rng = np.random.default_rng([2012, number])
    settings = replace(
        ScannerSettings.ordinary(rng),
        spacing_mm=rng.uniform(1.2, 2) if rng.random() < 0.75 else rng.uniform(2, 3.5),
        beard_mm=rng.uniform(1, 4) * (rng.random() < 0.08),
        holes=rng.poisson(0.5),
    )
    return simulate(anyone(rng), settings, rng)


def write_average_face() -> None:
    rng = np.random.default_rng(2012)
    heads = [random_head(rng).landmarks for _ in range(200)]
    points = {name: np.mean([head[name] for head in heads], axis=0).round(1).tolist() for name in heads[0]}
    AVERAGE_FACE.write_text(json.dumps(points).replace("], ", "],\n ") + "\n")


def examples_of(scans: Sequence[Head]) -> list[Example]:
    return [
        Example(
            read=partial(Scan, vertices=scan.vertices, faces=scan.faces),
            landmarks=scan.landmarks,
            mm_per_unit=1.0,
        )
        for scan in scans
    ]


if __name__ == "__main__":
    write_average_face()
    scans = [training_scan(number) for number in track(range(_SCANS), "Scanning")]
    print(train(examples_of(scans), PAPER_LANDMARKS, Settings(), track).save(PACKAGED_MODEL))
