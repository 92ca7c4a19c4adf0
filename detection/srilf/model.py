"""What SRILF learns, and its file."""

from __future__ import annotations

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np

from nasion.core.arrays import Floats, Ints
from nasion.detection.model_file import content_version, read_model, write_model
from nasion.detection.shape_model import ShapeModel
from nasion.detection.srilf.candidates import Templates
from nasion.detection.srilf.patches import Regressors
from nasion.detection.srilf.settings import Settings

PACKAGED_MODEL = Path(__file__).with_name("model.npz")
_KIND, _FORMAT = "srilf", 1
_PLAIN = ("searched", "candidate_counts", "views", "usual_likeness")


@dataclass(frozen=True, eq=False, kw_only=True)
class Model:
    """Of k landmarks, c take part in the search. Lengths are millimetres in the shape model's frame."""

    names: tuple[str, ...]
    settings: Settings
    shape: ShapeModel
    in_head_frame: bool
    """Whether the shape model's frame is the head frame, which takes landmarks from the catalogue."""
    size: float
    """Of the mean shape, as a share of the average adult's."""
    searched: Ints
    """(c,) landmark numbers, the easiest to find first."""
    searched_shape: ShapeModel
    templates: Templates
    candidate_counts: Ints
    """(c,)"""
    views: Floats
    """(k, 3, 3) camera axes that face each landmark."""
    regressors: Regressors
    usual_likeness: Floats
    """(k,) the training scans' median."""

    @property
    def version(self) -> str:
        return content_version(self._arrays())

    def save(self, path: Path) -> str:
        """Returns the version."""
        return write_model(path, _KIND, _FORMAT, self._arrays())

    @classmethod
    def read(cls, path: Path) -> Model:
        arrays, _ = read_model(path, _KIND, _FORMAT)
        return cls(
            names=tuple(arrays["names"].tolist()),
            settings=Settings.model_validate_json(str(arrays["settings"])),
            shape=ShapeModel.from_arrays(arrays),
            in_head_frame=bool(arrays["in_head_frame"]),
            size=float(arrays["size"]),
            searched_shape=ShapeModel.from_arrays(arrays, "searched_shape_"),
            templates=Templates(*(arrays[item.name] for item in fields(Templates))),
            regressors=Regressors(*(arrays[item.name] for item in fields(Regressors))),
            **{name: arrays[name] for name in _PLAIN},
        )

    def _arrays(self) -> dict[str, Any]:
        return {
            "names": np.array(self.names),
            "settings": self.settings.model_dump_json(),
            "in_head_frame": self.in_head_frame,
            "size": self.size,
            **vars(self.templates),
            **vars(self.regressors),
            **self.shape.to_arrays(),
            **self.searched_shape.to_arrays("searched_shape_"),
            **{name: getattr(self, name) for name in _PLAIN},
        }
