"""A capture once its driver has read it. Nothing after this knows the scanner."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime

import numpy as np

from nasion.core.appearance import Appearance
from nasion.core.arrays import Floats, Ints
from nasion.core.result import UnitSource


@dataclass(frozen=True, eq=False, kw_only=True)
class Scan:
    vertices: Floats
    """(n, 3) finite float64, in file units along the scan's own axes."""
    faces: Ints = field(default_factory=lambda: np.empty((0, 3), np.int32))
    """(m, 3) vertex numbers, wound either way; empty for a point cloud."""
    driver: str = "generic"
    mm_per_unit: float | None = None
    """None leaves the unit for the detector to choose from the size of the face."""
    unit_source: UnitSource | None = None
    captured_at: datetime | None = None
    notes: tuple[str, ...] = ()
    """What the operator should know of the files, such as a missing image."""
    appearance: Callable[[], Appearance] | None = None
    """Loads the colours when called; None if the scan has none."""
