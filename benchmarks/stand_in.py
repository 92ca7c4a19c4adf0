"""The daemon with a detector that costs nothing: `python -m benchmarks.stand_in CONFIG`."""

import sys
from collections.abc import Callable
from pathlib import Path

from nasion.core.result import Detection, Landmark
from nasion.core.scan import Scan
from nasion.daemon.jobs import Done, Job, Recipe
from nasion.detection import Detector
from nasion.drivers import Capture
from nasion.pipeline import Outcome, process


class _FirstVertices:
    name, model = "auto", "stand-in"

    def __call__(self, scan: Scan) -> Detection:
        points = zip(("en_l", "en_r", "prn", "sn"), scan.vertices.tolist(), strict=False)
        landmarks = {name: Landmark(tuple(xyz)) for name, xyz in points}
        return Detection(
            detector=self.name, model=self.model, verdict="accepted", mm_per_unit=1.0, landmarks=landmarks
        )


class _NoPictures(Recipe):
    def process(self, capture: Capture, detector: Detector) -> Outcome:
        return process(capture, detector)


def prepare(threads: int) -> tuple[str, Callable[[Job], Done]]:
    return _FirstVertices.model, lambda job: job(_NoPictures("auto"), _FirstVertices())


if __name__ == "__main__":
    from nasion.daemon.config import load_config
    from nasion.daemon.startup import serve

    serve(load_config(Path(sys.argv[1])), prepare)
