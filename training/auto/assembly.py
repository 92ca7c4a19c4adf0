"""Puts the trained networks and the shape model into one model file."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from nasion.detection.auto.model import FORMAT, KIND
from nasion.detection.model_file import write_model
from nasion.detection.shape_model import ShapeModel
from nasion.training.auto.examples import points_of, reference_face
from nasion.training.populations import anyone

_SHAPES = 1500


def assemble(networks: Mapping[str, bytes], path: Path) -> str:
    """Writes the model from each network's ONNX, and returns its version."""
    rng = np.random.default_rng(0)
    shape = ShapeModel.build(np.array([points_of(anyone(rng)) for _ in range(_SHAPES)]))
    arrays = {f"network_{name}": np.frombuffer(onnx, np.uint8) for name, onnx in networks.items()}
    arrays |= {"reference": reference_face(), "habits": np.zeros_like(reference_face())}
    return write_model(path, KIND, FORMAT, arrays | shape.to_arrays())
