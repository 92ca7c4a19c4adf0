"""Training any detector on a lab's labelled scans."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import Protocol

from nasion.core.errors import UsageError
from nasion.detection.example import Example, Progress, unwatched
from nasion.study.labelled import shared_names

# Each module has `trainer(name, settings) -> Trainer`, which raises UsageError for a wrong setting.
TRAINERS = {
    "srilf": "nasion.detection.srilf.train",
    "asm-texture": "nasion.detection.asm.train",
    "asm-curvature": "nasion.detection.asm.train",
}


class Trainer(Protocol):
    def __call__(
        self, examples: Sequence[Example], names: Sequence[str], path: Path, progress: Progress
    ) -> str:
        """Writes a model of the named landmarks that `load_detector` accepts, and returns its version."""
        ...


def load_trainer(detector: str, settings: Mapping[str, str] | None = None) -> Trainer:
    if detector not in TRAINERS:
        raise UsageError(f"'{detector}' cannot be trained: choose one of {', '.join(TRAINERS)}")
    trainer: Trainer = import_module(TRAINERS[detector]).trainer(detector, settings or {})
    return trainer


def choose_landmarks(examples: Sequence[Example], wanted: Sequence[str] | None = None) -> list[str]:
    """Those wanted, or else those that most of the examples have."""
    present = dict.fromkeys(name for example in examples for name in example.landmarks)
    if absent := [name for name in wanted or () if name not in present]:
        raise UsageError(f"no scan has {', '.join(absent)}: they have {', '.join(present)}")
    return list(dict.fromkeys(wanted)) if wanted else shared_names(examples)


def train_model(
    detector: str,
    examples: Sequence[Example],
    path: Path,
    *,
    landmarks: Sequence[str] | None = None,
    settings: Mapping[str, str] | None = None,
    progress: Progress = unwatched,
) -> str:
    """Writes the model file, and returns its version."""
    return load_trainer(detector, settings)(examples, choose_landmarks(examples, landmarks), path, progress)
