"""What detectors learn from: labelled examples, and the settings that a user gives."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

import numpy as np
from pydantic import BaseModel, ValidationError

from nasion.core.arrays import Floats
from nasion.core.errors import NasionError, UsageError
from nasion.core.scan import Scan
from nasion.detection.shape_model import ShapeModel

_Settings = TypeVar("_Settings", bound=BaseModel)

Progress: TypeAlias = Callable[[Sequence[Any], str], Iterable[Any]]
"""Yields the items, and may show how many are done under a description, like `rich.progress.track`."""


def unwatched(items: Sequence[Any], description: str) -> Iterable[Any]:
    return items


@dataclass(frozen=True, eq=False, kw_only=True)
class Example:
    read: Callable[[], Scan]
    """Reads the scan afresh, so that a large training set is never all in memory."""
    landmarks: Mapping[str, Floats]
    """(3,) points in the scan's file units. Any may be absent."""
    mm_per_unit: float

    def points(self, names: Sequence[str]) -> Floats:
        """(k, 3) in file units; NaN where a landmark is absent."""
        return np.array([self.landmarks.get(name, np.full(3, np.nan)) for name in names], float)


def completed_shapes(examples: Sequence[Example], names: Sequence[str]) -> Floats:
    """(s, k, 3) in mm, with each absent landmark inferred from the examples that have them all."""
    shapes = np.array([example.points(names) * example.mm_per_unit for example in examples])
    absent = np.isnan(shapes[..., 0])
    whole = ~absent.any(axis=1)
    if whole.sum() < 2:
        raise NasionError(
            f"fewer than two scans have every landmark: leave out '{names[absent.sum(axis=0).argmax()]}', "
            "which is the one most often absent"
        )
    model = ShapeModel.build(shapes[whole])
    for number in np.flatnonzero(~whole):
        shapes[number] = model.fit(shapes[number], np.where(absent[number], np.inf, 0)).points
    return shapes


def parse_settings(kind: type[_Settings], changes: Mapping[str, str]) -> _Settings:
    """A detector's default settings, with the changes that a user typed."""
    if unknown := [name for name in changes if name not in kind.model_fields]:
        raise UsageError(f"there is no setting '{unknown[0]}': choose from {', '.join(kind.model_fields)}")
    try:
        return kind.model_validate(changes)
    except ValidationError as error:
        raise UsageError(
            "; ".join(f"{each['loc'][0]}: {each['msg'].lower()}" for each in error.errors())
        ) from None
