"""What the two ends of a file tell, without reading the rest."""

import logging
import math
import os
import re
import struct
import zlib
from pathlib import Path
from typing import TYPE_CHECKING

from nasion.drivers.scanners import FASTSCAN, is_stylus_list

if TYPE_CHECKING:
    from tifffile import TiffFile

TIFF_DAMAGE = (ValueError, LookupError, TypeError, ArithmeticError, struct.error, zlib.error, Warning)

_END = 32_768
_FEWEST_POINTS = 400  # a shorter list with no scanner's header is a set of landmarks
_POINT = re.compile(rb'(?m)(?:^|\r)(?:[ \t,;"]*[-+]?\.?\d[\d.eE+-]*(?![^\s,;"])){3}')


def ends(path: Path) -> tuple[bytes, bytes]:
    """The first and the last bytes."""
    with path.open("rb") as file:
        head = file.read(_END)
        file.seek(max(0, file.seek(0, os.SEEK_END) - _END))
        return head, file.read(_END)


def comments(head: bytes) -> str:
    """The `#` and `%` lines among a text file's first bytes."""
    lines = head[:4096].decode("utf-8-sig", "replace").splitlines()
    return "\n".join(line for line in lines if line.lstrip(' \t"').startswith(("#", "%")))


def is_point_list(path: Path) -> bool:
    """Whether a `.txt` file is a scan, as against notes, landmarks or a stylus list."""
    head, _ = ends(path)
    header = comments(head)
    if is_stylus_list(header):
        return False
    if FASTSCAN.signed(header) and "points file" in header:
        return True
    points = len(_POINT.findall(head))
    enough = points >= _FEWEST_POINTS or len(head) == _END
    return enough and points > 0.9 * sum(1 for line in head.splitlines() if line.strip(b' \t,;"'))


def looks_whole(path: Path) -> bool:
    """False for an image or a range map that is still being written."""
    head, tail = ends(path)
    size = path.stat().st_size
    if head.startswith((b"II", b"MM")):
        return size >= _tiff_size(path)
    if head.startswith(b"\x93NUMPY"):
        shape = re.search(rb"(?s)'.f(\d)'.*?\((\d+), (\d+), (\d+)\).*?\n", head[:1000])
        return shape is not None and size >= shape.end() + math.prod(map(int, shape.groups()))
    if path.suffix.lower() == ".abs":
        return tail.endswith(b"\n")
    return image_looks_whole(head, tail, size)


def _tiff_size(path: Path) -> float:
    try:
        with open_tiff(path) as file:
            page = file.pages.first
            return int(max(map(sum, zip(page.dataoffsets, page.databytecounts, strict=True))))
    except TIFF_DAMAGE:
        return math.inf


def open_tiff(path: Path) -> "TiffFile":
    import tifffile  # it brings NumPy

    logging.getLogger("tifffile").setLevel(logging.CRITICAL)  # its complaints name the patient's file
    return tifffile.TiffFile(path)


def image_looks_whole(head: bytes, tail: bytes, size: int) -> bool:
    """By its end marker or stated size. `head` and `tail` may each be the whole file."""
    if head.startswith(b"\xff\xd8"):  # an embedded thumbnail has its own end marker, before the last scan
        return tail.rfind(b"\xff\xd9") > tail.rfind(b"\xff\xda")
    if head.startswith(b"\x89PNG"):
        return b"IEND" in tail
    if head.startswith(b"BM"):
        return size >= int.from_bytes(head[2:6], "little")
    return any(head[:8])
