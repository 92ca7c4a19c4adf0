"""Where the face is, which way up and how large. Everything here is in file units, along the scan's axes."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from nasion.core.arrays import Floats
from nasion.core.geometry import Similarity
from nasion.core.landmarks import mirrored
from nasion.core.result import Detection
from nasion.detection.average_face import average_face, pose_of_face

# Points that are closer together than this, or more nearly in line, say too little of size and direction.
_SPREAD_MM = (18.0, 6.0)
_FIELD_MM = 225.0


def in_file_units(detection: Detection) -> dict[str, Floats]:
    """(3,) points."""
    scale = detection.mm_per_unit or 1
    return {name: np.array(point.xyz) / scale for name, point in detection.landmarks.items()}


def pose_of(points: Mapping[str, Floats]) -> Similarity | None:
    """From the average face, in mm, to these (3,) points; None if they are too few to tell."""
    names = [name for name in points if name in average_face()]
    if len(names) < 4:
        return None
    usual = np.array([average_face()[name] for name in names])
    if (np.linalg.eigvalsh(np.cov(usual.T, bias=True))[:0:-1] < np.square(_SPREAD_MM)).any():
        return None
    pose = pose_of_face(names, np.array([points[name] for name in names]))
    return pose if pose and pose.scale > 0 else None


def sides_swapped(points: Mapping[str, Floats]) -> bool:
    """Whether the points make a much likelier face with `_l` and `_r` exchanged."""

    def misfit(named: Mapping[str, Floats]) -> float:
        pose = pose_of(named)
        known = named.keys() & average_face().keys()
        return (
            sum(float(np.linalg.norm(pose(average_face()[n]) - named[n])) for n in known) if pose else np.nan
        )

    return misfit({mirrored(name): point for name, point in points.items()}) < 0.6 * misfit(points)


def frame_of_face(detection: Detection) -> dict[str, Any] | None:
    """A centre, the subject's left, up and forward, and the height of a view that the face fills."""
    pose = pose_of(in_file_units(detection))
    if pose is None:
        return None
    centre = pose((average_face()["n"] + average_face()["sn"]) / 2 - (0, 14, 35))
    axes = detection.head_axes or pose.rotation.T.tolist()
    return {"centre": centre.tolist(), "axes": axes, "field": _FIELD_MM * pose.scale}


def frame_of_scan(vertices: Floats) -> dict[str, Any]:
    """A guess for (n, 3) vertices with no landmarks: a face is a shallow dome, taller than it is wide."""
    sample = vertices[:: len(vertices) // 5000 + 1]
    centre = np.median(sample, axis=0)
    offsets = sample - centre
    reach = np.linalg.norm(offsets, axis=1)
    field = 2.3 * float(np.quantile(reach, 0.97)) or 1.0
    offsets = offsets[reach <= field]
    forward, _, up = np.linalg.eigh(offsets.T @ offsets)[1].T
    heights = offsets @ forward
    outer = np.linalg.norm(offsets - heights[:, None] * forward, axis=1)
    forward = forward * (1 if (heights - heights.mean()) @ outer <= 0 else -1)
    up = up * (1 if up[1] >= 0 else -1)
    return {
        "centre": centre.tolist(),
        "axes": np.array([np.cross(up, forward), up, forward]).tolist(),
        "field": field,
    }
