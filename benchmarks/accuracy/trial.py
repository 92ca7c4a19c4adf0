"""Runs cases on worker processes that each hold the detector."""

from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import repeat

import numpy as np

from nasion.core.native import open3d
from nasion.core.scan import Scan
from nasion.detection import load_detector

_worker = {}


def start_worker(model_file):
    open3d().utility.set_max_threads(1)
    _worker["detector"] = load_detector("auto", model_file)


def detect(scan):
    """A Scan, or anything with vertices and faces. No unit is given to the detector."""
    if not isinstance(scan, Scan):
        scan = Scan(vertices=scan.vertices, faces=scan.faces)
    return _worker["detector"](scan)


def model():
    return _worker["detector"].trained


def distances(detection, truth, origins=("detected", "inferred")):
    """Name to mm from the true point, for the landmarks of those origins."""
    return {
        name: float(np.linalg.norm(truth[name] - point.xyz))
        for name, point in detection.landmarks.items()
        if point.origin in origins and name in truth
    }


def positions(detection):
    return {name: np.array(point.xyz) for name, point in detection.landmarks.items()}


@dataclass(frozen=True)
class Trial:
    pool: Executor
    share: float
    seed: int
    """Far from the seeds that train the model."""

    def count(self, full):
        return max(1, round(full * self.share))

    def run(self, case, arguments):
        """`case(argument, rng)` for each argument, with a generator fixed by the case's name and place."""
        seeds = [[self.seed, *case.__name__.encode(), place] for place in range(len(arguments))]
        return list(self.pool.map(_seeded, repeat(case), arguments, seeds))


def _seeded(case, argument, seed):
    return case(argument, np.random.default_rng(seed))
