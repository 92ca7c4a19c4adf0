"""`asm-texture` and `asm-curvature`: fit the 2D model to two views, lift it to 3D, and judge the outcome."""

from dataclasses import dataclass
from pathlib import Path

from nasion.core.result import Detection
from nasion.core.scan import Scan
from nasion.detection.asm.frame import paired_frames
from nasion.detection.asm.images import TEXTURE, channels
from nasion.detection.asm.lifting import lift
from nasion.detection.asm.model import AsmModel, packaged_model
from nasion.detection.asm.start import find_poses
from nasion.detection.asm.verdict import judge
from nasion.detection.auto.model import AutoModel
from nasion.detection.auto.search import NO_FACE, SEVERAL_FACES
from nasion.detection.units import choose_unit

_NO_COLOUR = f"the face has no colour, which {TEXTURE} needs: use asm-curvature or auto"


@dataclass(frozen=True)
class AsmDetector:
    name: str
    trained: AsmModel
    finder: AutoModel

    @property
    def model(self) -> str:
        return self.trained.version

    def __call__(self, scan: Scan) -> Detection:
        if self.name == TEXTURE and not scan.appearance and not any(view.colours_at for view in scan.views()):
            return self._rejected(_NO_COLOUR)
        poses = find_poses(scan, self.finder)
        if not poses:
            return self._rejected(NO_FACE)
        pose = poses[0]
        frames = paired_frames(scan, pose)
        images = channels(self.name, scan, frames, gaussian=self.trained.gaussian)
        fits = [
            (frame, self.trained.fit(frame, image))
            for frame, image in zip(frames, images, strict=True)
            if image is not None
        ]
        if not fits:
            return self._rejected(_NO_COLOUR)
        unit = choose_unit(scan, pose.scale)
        landmarks, problems = judge(
            self.trained, lift(self.trained, fits), scan.surface, pose, unit.mm_per_unit
        )
        if not landmarks:
            return self._rejected(*problems)
        if len(fits) < len(frames):
            problems.append(
                "one side of the face has no colour, so only one view was fitted: check that side"
            )
        if len(poses) > 1:
            problems.insert(0, SEVERAL_FACES)
        if unit.problem:
            problems.insert(0, unit.problem)
        left, up, forward = map(tuple, pose.rotation.T.tolist())
        return Detection(
            detector=self.name,
            model=self.model,
            verdict="review" if problems else "accepted",
            reasons=tuple(problems),
            mm_per_unit=unit.mm_per_unit,
            unit_source=unit.source,
            landmarks=landmarks,
            head_axes=(left, up, forward),
        )

    def _rejected(self, *reasons: str) -> Detection:
        return Detection(detector=self.name, model=self.model, verdict="rejected", reasons=reasons)


def load(name: str, model_file: Path | None) -> AsmDetector:
    return AsmDetector(name, AsmModel.load(model_file or packaged_model(name), name), AutoModel.load(None))
