"""Where the fit starts. `auto` finds the face, and only its pose and size are taken: seven numbers."""

from collections.abc import Mapping

import numpy as np

from nasion.core.arrays import Floats
from nasion.core.geometry import Similarity, fit_similarity
from nasion.core.landmarks import NAMES
from nasion.core.scan import Scan
from nasion.detection.auto.model import AutoModel
from nasion.detection.auto.search import CLEAR, find_faces
from nasion.detection.auto.views import POINTS
from nasion.detection.average_face import average_face

_CENTRAL = ("en", "ex", "se", "prn", "sn", "al", "nb", "ls", "li", "sl", "ch")


def find_poses(scan: Scan, finder: AutoModel) -> list[Similarity]:
    """From the head frame, in mm of the average face, to the clearest face and any other clear one."""
    faces = find_faces(scan.surface, finder)
    clear = faces[:1] + [face for face in faces[1:] if face.clarity > CLEAR]
    return [head_pose(dict(zip(POINTS, face.pose(finder.reference), strict=True))) for face in clear]


def head_pose(landmarks: Mapping[str, Floats]) -> Similarity:
    """From the head frame, in mm of the average face, to all the catalogue's (3,) points."""
    central = [name for name in NAMES if name.split("_")[0] in _CENTRAL]
    average, given = (np.array([face[name] for name in central]) for face in (average_face(), landmarks))
    return fit_similarity(average, given, scaling=True)
