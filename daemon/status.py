"""How an installation is doing, for people and for monitoring."""

import json
import time
from dataclasses import asdict
from pathlib import Path
from typing import Any

from nasion.storage import Database
from nasion.stream.addresses import SOCKETS
from nasion.stream.installation import is_running

_STALE_SECONDS = 60


def read_status(state: Path) -> dict[str, Any]:
    """`problems` is empty only if the daemon is running and nothing needs attention."""
    with Database(state) as database:
        log, seq = database.position()
        last = database.captures(limit=1)
        set_aside = database.set_aside()
        status: dict[str, Any] = {
            "state": str(state),
            "running": is_running(state),
            "sockets": {
                name: f"ipc://{state / file}" for name, file in zip(("live", "replay"), SOCKETS, strict=True)
            },
            "log": log,
            "last_seq": seq,
            "captures": database.counts(),
            "last_result": asdict(last[0]) if last else None,
            "set_aside": [{"capture": each.capture, "reasons": each.reasons} for each in set_aside],
        }
        try:
            daemon = json.loads(database.folder.status.read_bytes()) if status["running"] else {}
        except (OSError, ValueError):
            daemon = {}
    problems = daemon.pop("problems", [])
    if not status["running"]:
        problems.append("the daemon is not running")
    elif time.time() - daemon.get("updated", 0) > _STALE_SECONDS:
        problems.append("the daemon has stopped reporting: it may hang, or its disk may be full")
    for source in daemon.get("sources", ()):
        problems += [f"{source['path']}: {problem}" for problem in source["problems"]]
    if set_aside:
        problems.append(f"{len(set_aside)} captures were set aside: see `nasion retry`")
    return status | {"sources": []} | daemon | {"problems": problems}
