"""The colour of a scan's surface."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from nasion.core.arrays import Floats, Pixels
from nasion.core.surface import Hits


class Appearance(Protocol):
    def colours_at(self, hits: Hits) -> Floats:
        """(..., 3) RGB from 0 to 1 at places on the scan; NaN where there is no surface or no colour."""
        ...


@dataclass(frozen=True, eq=False)
class VertexColours:
    rgb: Pixels
    """(n, 3), one row for each vertex of the scan."""

    def colours_at(self, hits: Hits) -> Floats:
        blend = np.einsum("...k,...kc->...c", hits.weights, self.rgb[hits.corners]) / 255
        return np.where(hits.found[..., None], blend, np.nan)
