"""The real development scans under NASION_DATA, and their labels. They are for measuring, never training."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from nasion.drivers import find_captures, read_scan

LABELLED = ("glasgow-stereo", "glasgow-artec", "james", "lee-perry-smith")
SCORED = ("se", "prn", "sn", "ls", "li", "en_l", "en_r", "ex_l", "ex_r", "ch_l", "ch_r")
NOT_A_FACE = "nose-only"


@dataclass(frozen=True)
class RealScan:
    name: str
    path: Path
    labels: dict
    """Name to (3,) mm along the scan's axes; empty for a scan that nobody labelled."""

    def read(self):
        return read_scan(self.path)

    def errors(self, detection, names=SCORED):
        """Name to the distance in mm, for each of the names that both the labels and the detection have."""
        shared = [name for name in names if name in self.labels and name in detection.landmarks]
        return {n: float(np.linalg.norm(self.labels[n] - detection.landmarks[n].xyz)) for n in shared}


def real_scans():
    """By name."""
    scans = {}
    for folder in sorted((Path(os.environ["NASION_DATA"]) / "scans").iterdir()):
        (capture,) = find_captures([folder])
        labels = {}
        if (folder / "landmarks.json").exists():
            saved = json.loads((folder / "landmarks.json").read_text())
            labels = {name: np.array(xyz) * saved["mm_per_unit"] for name, xyz in saved["points"].items()}
        scans[folder.name] = RealScan(folder.name, capture.geometry, labels)
    return scans
