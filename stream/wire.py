"""What travels on the sockets. Everything is JSON."""

import json
from dataclasses import dataclass
from typing import Any

from nasion.core.result import Result

TYPES = ("result", "assigned", "replaced", "repeatability", "repeat_mismatch", "erased")
HEARTBEAT = "heartbeat"
HEARTBEAT_SECONDS = 1.0
LARGEST_PAGE = 500


@dataclass(frozen=True)
class Event:
    log: str
    """The identity of the event log, which changes when a backup is restored."""
    seq: int
    type: str
    data: dict[str, Any]

    @property
    def result(self) -> Result | None:
        return Result.from_dict(self.data) if self.type == "result" else None

    def to_json(self) -> str:
        return json.dumps(vars(self))


def encode(log: str, seq: int, kind: str, data: str) -> str:
    """An event whose data is JSON already."""
    return f'{{"log":"{log}","seq":{seq},"type":"{kind}","data":{data}}}'


def topic(kind: str) -> bytes:
    """Topics match by prefix, so each ends with a full stop."""
    return f"{kind}.".encode()
