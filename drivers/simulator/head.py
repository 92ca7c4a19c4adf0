"""A head whose landmarks are known."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from nasion.core.arrays import Floats, Ints

PACKAGED_FOLDER = Path(__file__).parent / "heads"
_STEP_MM = 0.02  # files hold whole multiples, which compress well


@dataclass(frozen=True, eq=False)
class Head:
    """Everything is in mm and in one frame: the head frame, until a scanner has posed it."""

    vertices: Floats
    """(n, 3)"""
    faces: Ints
    """(m, 3), wound anticlockwise from outside; empty for a point cloud."""
    landmarks: Mapping[str, Floats]
    """(3,) true positions, whether or not the surface reaches them."""
    guides: Mapping[str, Floats] = field(default_factory=dict)
    """(3,) points outside the catalogue: `sti`, the lower lip's edge, tells whether the lips are parted."""

    def moved(self, move: Callable[[Floats], Floats]) -> Head:
        """The head under any map of (k, 3) points, rigid or not."""

        def carried(points: Mapping[str, Floats]) -> dict[str, Floats]:
            return dict(zip(points, move(np.reshape(list(points.values()), (-1, 3))), strict=True))

        return replace(
            self, vertices=move(self.vertices), landmarks=carried(self.landmarks), guides=carried(self.guides)
        )

    @property
    def size(self) -> float:
        """The face's size as a share of an average adult's."""
        eyes = np.linalg.norm(self.landmarks["ex_l"] - self.landmarks["ex_r"])
        return float(eyes + np.linalg.norm(self.landmarks["se"] - self.landmarks["sl"])) / 185

    def save(self, path: Path) -> None:
        np.savez_compressed(
            path,
            vertices=np.rint(self.vertices / _STEP_MM).astype(np.int16),
            faces=self.faces.astype(np.uint16),
            names=list(self.landmarks),
            points=list(self.landmarks.values()),
        )

    @classmethod
    def load(cls, path: Path) -> Head:
        with np.load(path) as saved:
            landmarks = dict(zip(saved["names"].tolist(), saved["points"], strict=True))
            return cls(saved["vertices"] * _STEP_MM, saved["faces"].astype(np.int32), landmarks)


def packaged_heads() -> list[Head]:
    """Two generated adults and a child, in the head frame. No model was trained on them."""
    return [Head.load(path) for path in sorted(PACKAGED_FOLDER.glob("*.npz"))]
