"""A trained IOF-ASM: the 2D model, and how its points relate to landmarks in 3D."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from nasion.core.arrays import Floats, Ints
from nasion.detection.asm.classifier import Classifiers
from nasion.detection.asm.fitting import ActiveShape, Fit
from nasion.detection.asm.frame import Frame
from nasion.detection.model_file import read_model, write_model
from nasion.detection.shape_model import ShapeModel

_FORMAT = 1


def packaged_model(detector: str) -> Path:
    return Path(__file__).with_name(f"{detector}.npz")


@dataclass(frozen=True, eq=False, kw_only=True)
class AsmModel:
    names: tuple[str, ...]
    """The m landmarks."""
    shapes: ShapeModel
    """Of the landmarks in 3D, to fill in those that no view shows."""
    rows: Ints
    """(2, m) each landmark's point in a plain frame and in a mirrored one; -1 if no frame holds it."""
    start: Floats
    """(k, 3) the average contours, in mm in the head frame, for a plain frame."""
    active: ActiveShape
    gaussian: bool
    version: str = ""

    def start_in(self, frame: Frame) -> Floats:
        """(k, 2) pixels."""
        return frame.camera.project(frame.pose(self.start * (-1 if frame.mirror else 1, 1, 1)))

    def fit(self, frame: Frame, image: Floats) -> Fit:
        return self.active.fit(image, self.start_in(frame))

    def save(self, path: Path, detector: str) -> str:
        """Returns the version."""
        levels = self.active.levels
        arrays: dict[str, Any] = {
            "names": self.names,
            "rows": self.rows,
            "start": self.start,
            "gaussian": self.gaussian,
            "directions": self.active.directions,
            "steps": [level.step for level in levels],
            "features": [level.features for level in levels],
            "hidden": np.array([level.hidden for level in levels], np.float16),
            "output": np.array([level.output for level in levels], np.float16),
        }
        arrays |= self.shapes.to_arrays("landmarks_") | self.active.shapes.to_arrays("contours_")
        return write_model(path, detector, _FORMAT, arrays)

    @classmethod
    def load(cls, path: Path, detector: str) -> AsmModel:
        arrays, version = read_model(path, detector, _FORMAT)
        hidden, output = (arrays[name].astype(np.float32) for name in ("hidden", "output"))
        levels = list(map(Classifiers, arrays["steps"].tolist(), arrays["features"], hidden, output))
        return cls(
            names=tuple(arrays["names"].tolist()),
            shapes=ShapeModel.from_arrays(arrays, "landmarks_"),
            rows=arrays["rows"],
            start=arrays["start"],
            active=ActiveShape(ShapeModel.from_arrays(arrays, "contours_"), arrays["directions"], levels),
            gaussian=bool(arrays["gaussian"]),
            version=version,
        )
