"""The steps that every change is made of. A change and its events commit together."""

from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Row, insert, select, update

from nasion.core.result import Detection
from nasion.core.state import StateFolder
from nasion.storage.engine import to_json
from nasion.storage.schema import captures, events, sets, settings
from nasion.storage.sets import EVERY_SET, Kind, LandmarkSet, to_columns, to_set


class Transaction:
    """Made by `Store.write`."""

    def __init__(self, connection: Connection, folder: StateFolder) -> None:
        self.connection = connection
        self.folder = folder
        self.changed_subjects: set[str] = set()
        self.obsolete_files: list[Path] = []
        """Deleted once the transaction has committed."""

    def touch(self, *subjects: str | None) -> None:
        """Has these subjects' figures refreshed before the commit."""
        self.changed_subjects.update(filter(None, subjects))

    def emit(
        self, kind: str, data: Mapping[str, Any], *, capture: str | None = None, subject: str | None = None
    ) -> int:
        """Adds an event and gives its number. Name whom it concerns, or erasure will not find it."""
        row = {"type": kind, "data": to_json(data), "capture": capture, "subject": subject}
        return int(self.connection.execute(insert(events), row).lastrowid)

    def setting(self, name: str) -> Any:
        return self.connection.scalar(select(settings.c.value).where(settings.c.name == name))

    def remember(self, name: str, value: Any) -> None:
        """Keeps a JSON value for every process that uses this database."""
        self.connection.execute(insert(settings).prefix_with("OR REPLACE"), {"name": name, "value": value})

    def capture(self, capture: str) -> Row[Any] | None:
        return self.connection.execute(select(captures).where(captures.c.capture == capture)).first()

    def update(self, capture: str, /, **values: Any) -> None:
        self.connection.execute(update(captures).where(captures.c.capture == capture), values)

    def add_set(
        self,
        capture: str,
        revision: int,
        kind: Kind,
        detection: Detection,
        measurements: Mapping[str, float],
        observer: str | None = None,
    ) -> int:
        method = observer or detection.model or detection.detector
        earlier = update(sets).where(sets.c.capture == capture, sets.c.kind == kind, sets.c.method == method)
        self.connection.execute(earlier.values(latest=False))
        row = to_columns(detection) | {
            "capture": capture,
            "revision": revision,
            "kind": kind,
            "method": method,
            "latest": True,
            "observer": observer,
            "created_at": datetime.now(UTC),
            "measurements": dict(measurements),
        }
        return int(self.connection.execute(insert(sets), row).lastrowid)

    def announce(self, set_id: int, *, make_current: bool) -> LandmarkSet:
        """Publishes a set as a `result` event."""
        query = EVERY_SET.where(sets.c.id == set_id)
        if make_current:
            owner = self.connection.execute(
                select(sets.c.capture, sets.c.verdict).where(sets.c.id == set_id)
            ).one()
            self.update(owner.capture, current_set=set_id, verdict=owner.verdict)
        found = to_set(self.connection.execute(query).one())
        result = found.result
        self.emit("result", result.to_dict(), capture=result.capture, subject=result.subject)
        self.touch(result.subject)
        return found
