"""`auto`: find the face, look closely at each region, fill in what cannot be seen, and judge the outcome."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from nasion.core.result import Detection
from nasion.core.scan import Scan
from nasion.detection.auto.colour import with_lip_colours
from nasion.detection.auto.face import Face, complete, look
from nasion.detection.auto.model import AutoModel
from nasion.detection.auto.placing import place
from nasion.detection.auto.search import CLEAR, FAINTEST, NO_FACE, SEVERAL_FACES, find_faces
from nasion.detection.auto.verdict import EXPRESSION_NOTES, expression_of, faults
from nasion.detection.auto.views import POINTS, REGIONS
from nasion.detection.units import choose_unit

_MOST_CLOSE_LOOKS = 3
_WELL_AIMED_MM = np.array([9 if name.startswith("t_") else 4 for name in POINTS])


@dataclass(frozen=True)
class AutoDetector:
    trained: AutoModel
    name: str = "auto"

    @property
    def model(self) -> str:
        return self.trained.version

    def __call__(self, scan: Scan) -> Detection:
        faces = self.faces(scan)
        no_face = Detection(detector=self.name, model=self.model, verdict="rejected", reasons=(NO_FACE,))
        if not faces:
            return no_face
        face = faces[0]
        unit = choose_unit(scan, face.pose.scale)
        # Among enough lumps, something at some size looks like part of a face.
        if face.clarity < (CLEAR if unit.problem else FAINTEST):
            return no_face
        landmarks = place(face, scan.surface, self.trained.habits, unit.mm_per_unit)
        problems, notes = faults(face, landmarks)
        if any(other.clarity > CLEAR for other in faces[1:]):
            problems.insert(0, SEVERAL_FACES)
        if unit.problem:
            problems.insert(0, unit.problem)
        expression = expression_of(face)
        left, up, forward = map(tuple, face.pose.rotation.T.tolist())
        return Detection(
            detector=self.name,
            model=self.model,
            verdict="review" if problems else "accepted",
            reasons=(*problems, *notes, *(EXPRESSION_NOTES[name] for name in expression)),
            mm_per_unit=unit.mm_per_unit,
            unit_source=unit.source,
            landmarks=landmarks,
            expression=expression,
            head_axes=(left, up, forward),
        )

    def faces(self, scan: Scan) -> list[Face]:
        """The clearest first, which alone is looked at closely."""
        faces = find_faces(scan.surface, self.trained)
        return [self._refined(scan, face) for face in faces[:1]] + faces[1:]

    def _refined(self, scan: Scan, face: Face) -> Face:
        for _ in range(_MOST_CLOSE_LOOKS):
            aim = face.completed
            face = complete(look(scan.surface, self.trained, REGIONS, face.pose, aim), self.trained)
            # Looking again gains nothing unless a view was badly aimed.
            missed = np.linalg.norm(face.completed - aim, axis=1) * face.seen.scanned / face.pose.scale
            if (missed < _WELL_AIMED_MM).all():
                break
        if scan.appearance:
            seen = with_lip_colours(face, scan.surface, scan.appearance(), self.trained)
            face = complete(seen, self.trained)
        return face


def load(name: str, model_file: Path | None) -> AutoDetector:
    return AutoDetector(AutoModel.load(model_file), name)
