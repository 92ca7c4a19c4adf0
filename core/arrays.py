"""Array types. Each use states its own shape, unit and frame."""

from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]
Pixels: TypeAlias = NDArray[np.uint8]

_BATCH_ROWS = 5000


def batches(rows: Ints) -> Iterator[Ints]:
    """Few enough rows at a time for the work on them to stay in the processor's cache."""
    return (rows[start : start + _BATCH_ROWS] for start in range(0, len(rows), _BATCH_ROWS))
