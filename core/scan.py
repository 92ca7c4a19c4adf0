"""A capture once its driver has read it. Nothing after this knows the scanner."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

import numpy as np

from nasion.core.appearance import Appearance
from nasion.core.arrays import Floats, Ints
from nasion.core.result import UnitSource
from nasion.core.surface import Surface
from nasion.core.view import View


@dataclass(frozen=True, eq=False, kw_only=True)
class Scan:
    vertices: Floats
    """(n, 3) finite float64, in file units along the scan's own axes."""
    faces: Ints = field(default_factory=lambda: np.empty((0, 3), np.int32))
    """(m, 3) vertex numbers, wound either way and perhaps unwelded; empty for a point cloud."""
    driver: str = "generic"
    mm_per_unit: float | None = None
    """None leaves the unit for the detector to choose from the size of the face."""
    unit_source: UnitSource | None = None
    captured_at: datetime | None = None
    notes: tuple[str, ...] = ()
    """What the operator should know of the files, such as a missing image."""
    appearance: Callable[[], Appearance] | None = None
    """Loads the colours when called; None if the scan has none."""
    views: Callable[[], tuple[View, ...]] = tuple
    """Loads the scanner's own photographs, if it has any. `rendering.paired_views` serves any scan."""

    _built: list[Surface] = field(default_factory=list, init=False, repr=False)

    @property
    def surface(self) -> Surface:
        """For rays and nearest points. It is built once, and shared by all that look at the scan."""
        if not self._built:
            self._built.append(Surface(self.vertices, self.faces))
        return self._built[0]

    def changed(self, **changes: Any) -> Scan:
        """Like `dataclasses.replace`, but it shares the surface if the geometry stays."""
        scan = replace(self, **changes)
        if not changes.keys() & {"vertices", "faces"}:
            vars(scan)["_built"] = self._built
        return scan
