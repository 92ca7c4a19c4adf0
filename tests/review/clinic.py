"""Simulated captures stored as the daemon would store them, by a detector that is told the answer."""

import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from nasion.core import Landmark
from nasion.core.result import Detection
from nasion.drivers import DriverOptions, find_capture
from nasion.drivers.simulator import ScannerSettings, packaged_heads, simulate
from nasion.drivers.simulator.export import export
from nasion.drivers.simulator.photographs import head_axes
from nasion.pipeline import process
from nasion.storage import record


@cache
def scanned(number=0, seed=0, spacing_mm=3.5):
    """A small scan in mm, in any pose."""
    settings = ScannerSettings(coverage="face", spacing_mm=spacing_mm, hair=False, eye_artefacts=0)
    return simulate(packaged_heads()[number], settings, np.random.default_rng(seed))


@dataclass
class Told:
    detection: Detection
    name = "auto"
    model = "m1"

    def __call__(self, scan):
        return self.detection


def detection_of(head, verdict="accepted", **changes):
    landmarks = {name: Landmark(tuple(xyz.tolist()), "detected", 1.2) for name, xyz in head.landmarks.items()}
    found = {"mm_per_unit": 1.0, "unit_source": "face size", "landmarks": landmarks}
    found["head_axes"] = tuple(map(tuple, head_axes(head).tolist()))
    if verdict == "rejected":
        found = {"reasons": ("no face was found",)}
    return Detection(detector="auto", verdict=verdict, **{"model": "m1"} | found | changes)


def store_file(store, path, detection, *, face=True, **details):
    """Gives the capture's id. `details` are the Result's subject and visit."""
    outcome = process(find_capture(path, DriverOptions()), Told(detection), preview=True, face=face)
    with store.write() as transaction:
        record(
            transaction,
            replace(outcome.result, **details),
            side_files=outcome.fingerprint.side_files,
            preview=outcome.preview,
            face=outcome.face,
        )
    return outcome.result.capture


def store_head(store, head, detection=None, *, stem="scan", layout="ply", **details):
    path = export(head, store.folder.path.parent / "exports", stem, layout)
    return store_file(store, path, detection or detection_of(head), **details)


@contextmanager
def running(*arguments):
    with subprocess.Popen(
        [sys.executable, "-m", "nasion.cli", *map(str, arguments)], stdout=subprocess.PIPE, text=True
    ) as child:
        try:
            yield child
        finally:
            child.terminate()


@contextmanager
def review_address(state):
    with running("review", "--state", state) as child:
        yield child.stdout.readline().strip()
