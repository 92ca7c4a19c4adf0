"""Telling systemd how the service is (sd_notify)."""

import os
import socket
from contextlib import suppress


def notify(*lines: str) -> None:
    """Does nothing unless systemd is listening."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            channel.setblocking(False)
            channel.sendto("\n".join(lines).encode(), "\0" + address[1:] if address[0] == "@" else address)


def watchdog_seconds() -> float | None:
    """How long systemd waits for a sign of life."""
    return int(os.environ.get("WATCHDOG_USEC") or 0) / 1e6 or None
