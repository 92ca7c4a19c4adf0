"""NumPy's .npy, holding the (n, k, 3) points, and .npz, which adds `ids`, `names` and the details."""

from pathlib import Path
from typing import IO, Any
from zipfile import BadZipFile

import numpy as np

from nasion.core.errors import NasionError
from nasion.morphometrics.formats.sample import Sample


def read(path: Path) -> Sample:
    try:
        with path.open("rb") as stream:
            loaded = np.load(stream)
            arrays = {"points": loaded} if isinstance(loaded, np.ndarray) else dict(loaded)
        points = arrays["points"].astype(float)
        points = points[None] if points.ndim == 2 else points
        ids, names = arrays.get("ids", [""] * len(points)), arrays.get("names", ())
        if points.ndim == 3 and points.shape[::2] == (len(ids), 3) and len(names) in (0, points.shape[1]):
            return Sample([str(item) for item in ids], [str(name) for name in names], points)
    except (KeyError, ValueError, TypeError, EOFError, BadZipFile):
        pass
    raise NasionError("it holds no array of points shaped (specimens, landmarks, 3)")


def write_npy(sample: Sample, stream: IO[bytes]) -> None:
    np.save(stream, sample.points)


def write_npz(sample: Sample, stream: IO[bytes]) -> None:
    details: dict[str, Any] = {
        key: ["" if value is None else str(value) for value in column]
        for key, column in sample.details.items()
    }
    np.savez(stream, points=sample.points, ids=list(sample.ids), names=list(sample.names), **details)
