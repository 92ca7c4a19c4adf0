"""What a detector is, and how one is loaded by name."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from nasion.core.errors import UsageError

if TYPE_CHECKING:
    from nasion.core.result import Detection
    from nasion.core.scan import Scan

# Each module has `load(name, model_file)`. Each brings heavy libraries, so it is imported on demand.
_MODULES = {
    "auto": "nasion.detection.auto.detector",
    "srilf": "nasion.detection.srilf.detector",
    "asm-texture": "nasion.detection.asm.detector",
    "asm-curvature": "nasion.detection.asm.detector",
}
DETECTORS = tuple(_MODULES)


class Detector(Protocol):
    """A pure, deterministic function of a Scan and a model."""

    @property
    def name(self) -> str: ...

    @property
    def model(self) -> str:
        """The model's version, which changes whenever its content does."""
        ...

    def __call__(self, scan: Scan) -> Detection: ...


def load_detector(name: str = "auto", model_file: Path | None = None) -> Detector:
    """The named detector, with its packaged model unless a file is given."""
    if name not in _MODULES:
        raise UsageError(f"there is no detector '{name}': choose one of {', '.join(DETECTORS)}")
    detector: Detector = import_module(_MODULES[name]).load(name, model_file)
    return detector
