"""What a worker does. It reads files and gives back values: only the main process writes."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Protocol

from nasion.core.errors import NasionError
from nasion.core.native import open3d
from nasion.core.result import Result
from nasion.detection import Detector, load_detector
from nasion.drivers import Capture, DriverOptions, Folder
from nasion.morphometrics import Measurement, measure
from nasion.pipeline import Fingerprint, Outcome, begins_with, draw_preview, fingerprint, process, read_face

_FROM_COPY = "landmarked from the kept copy of the face, since its files have changed or gone"


class Job(Protocol):
    def __call__(self, recipe: "Recipe", detector: Detector, /) -> "Done": ...


@dataclass(frozen=True)
class Done:
    outcome: Outcome
    continues: bool = False
    """Whether the file's earlier content was an unfinished beginning of this."""


@dataclass(frozen=True)
class Recipe:
    """How captures are to be processed."""

    detector: str
    model_file: Path | None = None
    measurements: tuple[Measurement, ...] = ()
    keep_faces: bool = True

    def prepare(self, threads: int) -> tuple[str, Callable[[Job], Done]]:
        """Loads everything now, so that what is missing is not blamed on a capture. Gives the model too."""
        open3d().utility.set_max_threads(threads)
        detector = load_detector(self.detector, self.model_file)
        return detector.model, lambda job: job(self, detector)

    def process(self, capture: Capture, detector: Detector) -> Outcome:
        return process(capture, detector, measurements=self.measurements, preview=True, face=self.keep_faces)


@dataclass(frozen=True)
class Read:
    capture: Capture
    earlier: Fingerprint | None = None
    """What the same path held before."""

    def __call__(self, recipe: Recipe, detector: Detector) -> Done:
        continues = self.earlier is not None and begins_with(self.capture.geometry, self.earlier)
        return Done(recipe.process(self.capture, detector), continues)


@dataclass(frozen=True)
class Reread:
    """A stored capture: from its files if they are as they were, else from the kept copy of its face."""

    before: Result
    fingerprint: Fingerprint
    files: tuple[tuple[Path, DriverOptions], ...]
    face: Path

    def __call__(self, recipe: Recipe, detector: Detector) -> Done:
        for path, options in self.files:
            try:
                capture = _folder(path.parent, path.parent.stat().st_mtime_ns, options).named_capture(
                    path.name
                )
                # The path may hold the next patient by now.
                unchanged = not path.is_symlink() and fingerprint(capture) == self.fingerprint
            except OSError:
                continue
            if unchanged and (outcome := recipe.process(capture, detector)).fingerprint == self.fingerprint:
                return Done(outcome)
        if not self.face.exists():
            raise NasionError("its files have changed or gone, and no copy of the face was kept")
        scan = read_face(self.face.read_bytes())
        found = detector(scan)
        result = replace(
            self.before,
            **vars(replace(found, reasons=(*found.reasons, _FROM_COPY))),
            observer=None,
            captured_at=None,
            measurements=measure(found, recipe.measurements),
        )
        return Done(Outcome(result, self.fingerprint, True, draw_preview(scan, result)))


@lru_cache(2)
def _folder(path: Path, modified: int, options: DriverOptions) -> Folder:
    return Folder(path, os.listdir(path), options)  # noqa: PTH208
