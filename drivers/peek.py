"""What the two ends of a file tell, without reading the rest."""

import os
import re
from pathlib import Path

from nasion.drivers.scanners import FASTSCAN, is_stylus_list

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


def image_looks_whole(head: bytes, tail: bytes, size: int) -> bool:
    """False for an image that is still being written. `tail` may be the whole file."""
    if head.startswith(b"\xff\xd8"):  # an embedded thumbnail has its own end marker, before the last scan
        return tail.rfind(b"\xff\xd9") > tail.rfind(b"\xff\xda")
    if head.startswith(b"\x89PNG"):
        return b"IEND" in tail
    if head.startswith(b"BM"):
        return size >= int.from_bytes(head[2:6], "little")
    return any(head[:8])
