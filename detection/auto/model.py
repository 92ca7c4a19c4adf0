"""The `auto` model: its networks, the shape model, and a lab's own habits."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime

from nasion.core.arrays import Floats
from nasion.core.camera import Camera
from nasion.detection.model_file import read_model
from nasion.detection.shape_model import ShapeModel

KIND, FORMAT = "auto", 1
PACKAGED_FILE = Path(__file__).with_name("auto.npz")


@dataclass(frozen=True, eq=False)
class Estimate:
    """Points in any leading shape, in the scan's frame and unit."""

    points: Floats
    """(..., 3)"""
    error: Floats
    """(...) the mean distance expected from the truth."""
    scanned: Floats
    """(...) the chance that the scan's surface includes the point."""

    def __getitem__(self, index: Any) -> Estimate:
        return Estimate(self.points[index], self.error[index], self.scanned[index])


class AutoModel:
    def __init__(self, arrays: Mapping[str, Any], version: str) -> None:
        self.arrays, self.version = arrays, version
        self.shape = ShapeModel.from_arrays(arrays)
        self.reference: Floats = arrays["reference"]
        """(35, 3) mm in the head frame: the average adult."""
        self.habits: Floats = arrays["habits"]
        """(35, 3) mm in the head frame, at average size: from our place for each point to the lab's."""
        self._sessions: dict[str, onnxruntime.InferenceSession] = {}

    @classmethod
    def load(cls, path: Path | None = None) -> AutoModel:
        return cls(*read_model(path or PACKAGED_FILE, KIND, FORMAT))

    def estimate(self, network: str, images: Floats, cameras: Sequence[Camera]) -> Estimate:
        """(n, k) points that the named network finds in the n images that the cameras took."""
        (output,) = self._session(network).run(None, {"images": images})
        points = [camera.from_image(places) for camera, places in zip(cameras, output[..., :3], strict=True)]
        pixels = np.array([[camera.pixel] for camera in cameras])
        return Estimate(np.array(points), output[..., 3] * pixels, output[..., 4].astype(float))

    def _session(self, network: str) -> onnxruntime.InferenceSession:
        if network not in self._sessions:
            options = onnxruntime.SessionOptions()
            options.intra_op_num_threads = 1  # the images are tiny; workers give the parallelism
            onnxruntime.disable_telemetry_events()
            self._sessions[network] = onnxruntime.InferenceSession(
                self.arrays[f"network_{network}"].tobytes(), options, providers=["CPUExecutionProvider"]
            )
        return self._sessions[network]
