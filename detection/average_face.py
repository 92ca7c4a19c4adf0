"""The catalogue's landmarks on an average adult, which give any named set its pose and size."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from nasion.core.arrays import Floats
from nasion.core.geometry import Similarity, fit_similarity

AVERAGE_FACE = Path(__file__).with_suffix(".json")


@cache
def average_face() -> dict[str, Floats]:
    """(3,) points in mm in the head frame."""
    return {name: np.array(point) for name, point in json.loads(AVERAGE_FACE.read_bytes()).items()}


def pose_of_face(names: Sequence[str], points: Floats) -> Similarity | None:
    """From the average face to (k, 3) named points; None unless four of the names are in the catalogue."""
    known = [number for number, name in enumerate(names) if name in average_face()]
    if len(known) < 4:
        return None
    return fit_similarity(np.array([average_face()[names[i]] for i in known]), points[known], scaling=True)
