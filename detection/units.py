"""Which unit a scan is in, judged by the size of its face."""

from dataclasses import dataclass

from nasion.core.result import UnitSource
from nasion.core.scan import Scan
from nasion.core.units import MM_PER_UNIT

# From a newborn's face to the largest adult's, as a share of the average adult's. The ends are less than
# 2.54 times apart, so cm and inches can never both fit.
HUMAN_SIZES = (0.5, 1.265)


@dataclass(frozen=True)
class Unit:
    mm_per_unit: float | None
    source: UnitSource | None
    problem: str | None = None
    """Why the unit is unknown, which makes the verdict `review`."""


def choose_unit(scan: Scan, face_size: float) -> Unit:
    """`face_size` is in file units for each millimetre of the average adult face."""
    smallest, largest = HUMAN_SIZES
    if scan.mm_per_unit is not None:
        if smallest <= face_size * scan.mm_per_unit <= largest:
            return Unit(scan.mm_per_unit, scan.unit_source)
        expected = f"at {scan.mm_per_unit:g} mm a unit"
    else:
        for mm_per_unit in MM_PER_UNIT.values():
            if smallest <= face_size * mm_per_unit <= largest:
                return Unit(mm_per_unit, "face size")
        expected = "in mm, cm, inches or m"
    return Unit(None, None, f"the face is not human-sized {expected}: check the unit of the export")
