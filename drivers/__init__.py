"""Scanner files to Scan. Light to import: NumPy is loaded only when a scan is read."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from nasion.drivers.capture import Capture, Folder, find_capture, find_captures
from nasion.drivers.names import is_relevant, is_searched
from nasion.drivers.options import DEFAULT_OPTIONS, DriverOptions
from nasion.drivers.scanners import DRIVERS

if TYPE_CHECKING:
    from nasion.core.scan import Scan

__all__ = [
    "DRIVERS",
    "Capture",
    "DriverOptions",
    "Folder",
    "find_capture",
    "find_captures",
    "is_relevant",
    "is_searched",
    "read_scan",
]


def read_scan(source: str | os.PathLike[str] | Capture, options: DriverOptions = DEFAULT_OPTIONS) -> Scan:
    """The scan in a file and its side files. A `Capture` brings its own options.

    Raises `UnreadableScanError` if the content is not a whole scan, and `OSError` if it cannot be got at.
    """
    from nasion.drivers.reading import read_geometry, scan_of

    capture = source if isinstance(source, Capture) else find_capture(source, options)
    return scan_of(capture, read_geometry(capture))
