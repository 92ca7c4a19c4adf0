"""Where the two sockets are: one for live events, and one for replay."""

import ipaddress
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from nasion.core.errors import UsageError

SOCKETS = ("events.sock", "replay.sock")
_LONGEST_PATH = 103  # of a Unix socket, in bytes


class Addresses(NamedTuple):
    live: str
    replay: str


def is_too_deep(state: Path) -> bool:
    return len(os.fsencode(state / SOCKETS[0])) > _LONGEST_PATH


@contextmanager
def local_addresses(state: Path) -> Iterator[Addresses]:
    """A folder too deep for a socket's address is reached through a descriptor, and must exist."""
    if not is_too_deep(state):
        yield Addresses(*(f"ipc://{state / name}" for name in SOCKETS))
        return
    descriptor = os.open(state, os.O_RDONLY)
    try:
        yield Addresses(*(f"ipc:///proc/self/fd/{descriptor}/{name}" for name in SOCKETS))
    finally:
        os.close(descriptor)


def split_tcp(address: str) -> tuple[str, int]:
    match = re.fullmatch(r"(?:tcp://)?([\w.-]+|\*|\[[0-9a-fA-F:]+\]):(\d{1,5})", address.strip())
    if not match or not 0 < int(match[2]) < 65535:
        raise UsageError(f"'{address}' is not a host and port, such as 192.168.1.20:5570")
    return "127.0.0.1" if match[1] == "localhost" else match[1], int(match[2])


def tcp_addresses(address: str) -> Addresses:
    """Replay is on the next port."""
    host, port = split_tcp(address)
    return Addresses(f"tcp://{host}:{port}", f"tcp://{host}:{port + 1}")


def is_loopback(address: str) -> bool:
    try:
        return ipaddress.ip_address(split_tcp(address)[0].strip("[]")).is_loopback
    except ValueError:
        return False
