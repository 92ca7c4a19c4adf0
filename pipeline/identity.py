"""What makes two captures the same: their content, never their names or times."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from nasion.drivers import Capture
from nasion.drivers.limits import LIMITS

_DIGITS = 20
_SAMPLES, _SAMPLE_BYTES = 128, 65_536
_LARGEST_WHOLE_SIDE_FILE = 20_000_000  # hashing all of two range maps would take as long as landmarking


@dataclass(frozen=True)
class Fingerprint:
    capture: str
    """The capture's id: the start of its geometry file's SHA-256."""
    size: int
    """Of the geometry file, in bytes."""
    side_files: str
    """A hash of the side files' content. When it changes, the capture has a new revision."""


def fingerprint(capture: Capture, geometry: bytes | None = None) -> Fingerprint:
    """`geometry` is that file's content, if it has been read already."""
    sides = _hash(
        "".join(sorted(_hash_file(path, _LARGEST_WHOLE_SIDE_FILE) for path in capture.side_files)).encode()
    )
    if geometry is not None:
        return Fingerprint(_hash(geometry), len(geometry), sides)
    return Fingerprint(_hash_file(capture.geometry, LIMITS["bytes"]), capture.geometry.stat().st_size, sides)


def begins_with(path: Path, earlier: Fingerprint) -> bool:
    """Whether the earlier capture was only an unfinished beginning of this file."""
    if not earlier.size < path.stat().st_size or earlier.size > LIMITS["bytes"]:
        return False
    with path.open("rb") as file:
        return _hash(file.read(earlier.size)) == earlier.capture


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:_DIGITS]


def _hash_file(path: Path, largest_whole: int) -> str:
    """A larger file is known by its size and evenly spaced samples, the last of them at its very end."""
    size = path.stat().st_size
    with path.open("rb") as file:
        if size <= largest_whole:
            return hashlib.file_digest(file, "sha256").hexdigest()[:_DIGITS]
        samples = [b"%d" % size]
        for number in range(_SAMPLES + 1):
            file.seek((size - _SAMPLE_BYTES) * number // _SAMPLES)
            samples.append(file.read(_SAMPLE_BYTES))
    return _hash(b"".join(samples))
