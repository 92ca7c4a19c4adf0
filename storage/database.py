"""Reading the database. Nothing here writes, or needs permission to."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import Any, Self

from sqlalchemy import ColumnElement, Connection, func, or_, select
from sqlalchemy.exc import DBAPIError

from nasion.core.errors import NasionError, UsageError
from nasion.core.result import Result, Verdict
from nasion.core.state import StateFolder
from nasion.storage.engine import StorageUnavailableError, make_engine
from nasion.storage.migrations import HEAD, revision_of
from nasion.storage.schema import captures, events, sets, settings
from nasion.storage.sets import (
    CURRENT_SETS,
    EVERY_SET,
    LandmarkSet,
    UnknownCaptureError,
    current_set,
    to_set,
)
from nasion.stream.wire import Event


@dataclass(frozen=True)
class Summary:
    """A capture with its current verdict, without its landmarks."""

    capture: str
    path: str
    subject: str | None
    visit: str | None
    captured_at: datetime | None
    received_at: datetime
    revision: int
    verdict: Verdict
    set_aside: bool
    detector: str
    model: str | None
    observer: str | None
    reasons: list[str]


_SUMMARIES = select(
    *((captures if name in captures.c else sets).c[name] for name in Summary.__dataclass_fields__)
).select_from(captures.join(sets, sets.c.id == captures.c.current_set))


class Database:
    """The database of a state folder, whether or not the daemon runs. Threads may share one."""

    def __init__(self, state: str | PathLike[str]) -> None:
        self.folder = StateFolder(Path(state).absolute())
        self._reader = make_engine(self.folder.database, writable=False)
        try:
            self._open()
        except BaseException as error:
            self._reader.dispose()
            if isinstance(error, PermissionError):
                raise NasionError(f"you have no permission to use {self.folder.path}") from error
            raise

    def _open(self) -> None:
        if not self.folder.database.is_file():
            raise self._missing()
        with self.read() as connection:
            revision = revision_of(connection)
        if revision is None:
            raise self._missing()
        if revision != HEAD:
            raise NasionError("the database is from an older Nasion: start `nasion run` to upgrade it")

    def _missing(self) -> NasionError:
        return NasionError(
            f"there is no database in {self.folder.path}: start `nasion run`, or give --state or --config"
        )

    def close(self) -> None:
        self._reader.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One consistent snapshot. Keep it short: the write-ahead log grows while it is open."""
        try:
            with self._reader.begin() as connection:
                yield connection
        except DBAPIError as error:
            raise StorageUnavailableError(f"the database cannot be read: {error.orig}") from error

    def captures(
        self,
        *,
        search: str | None = None,
        subject: str | None = None,
        verdict: Verdict | None = None,
        review_first: bool = False,
        limit: int = 50,
        offset: int = 0,
    ) -> list[Summary]:
        """One page, newest first. `search` is plain text in the id, path, subject or visit."""
        page = select(captures.c.number).where(*_filters(search, subject, verdict))
        order = [(captures.c.verdict != "review").asc()] * review_first + [captures.c.number.desc()]
        numbers = page.order_by(*order).limit(limit).offset(offset)
        with self.read() as connection:
            rows = connection.execute(_SUMMARIES.where(captures.c.number.in_(numbers)).order_by(*order))
            return [Summary(**row._asdict()) for row in rows]

    def set_aside(self) -> list[Summary]:
        """The captures that no worker survived."""
        query = _SUMMARIES.where(captures.c.verdict == "rejected", captures.c.set_aside)
        with self.read() as connection:
            return [Summary(**row._asdict()) for row in connection.execute(query.order_by(captures.c.number))]

    def counts(self, *, search: str | None = None, subject: str | None = None) -> dict[Verdict, int]:
        query = select(captures.c.verdict, func.count()).where(*_filters(search, subject, None))
        with self.read() as connection:
            found = dict(connection.execute(query.group_by(captures.c.verdict)).all())
        return {verdict: found.get(verdict, 0) for verdict in ("accepted", "review", "rejected")}

    def find(self, name: str) -> str:
        """The id of the one capture whose id starts with `name`, or else the newest with that path."""
        ids = select(captures.c.capture)
        with self.read() as connection:
            if re.fullmatch("[0-9a-fA-F]{4,}", name):
                starts = captures.c.capture.between(name.lower(), f"{name.lower()}g")
                found = connection.scalars(ids.where(starts).limit(2)).all()
                if len(found) > 1:
                    raise UsageError(f"several captures start with {name}: give more of the id")
            else:
                here = captures.c.path == printable(str(Path(name).resolve()))
                found = connection.scalars(ids.where(here).order_by(captures.c.number.desc()).limit(1)).all()
        if not found:
            raise UnknownCaptureError(name)
        return str(found[0])

    def current(self, capture: str) -> LandmarkSet:
        """The latest review correction, else the configured model's set."""
        with self.read() as connection:
            return current_set(connection, capture)

    def result(self, capture: str) -> Result:
        return self.current(capture).result

    def sets(self, capture: str) -> list[LandmarkSet]:
        """Every set of a capture, oldest first."""
        with self.read() as connection:
            rows = connection.execute(EVERY_SET.where(captures.c.capture == capture).order_by(sets.c.id))
            return [to_set(row) for row in rows]

    def results(
        self,
        *,
        search: str | None = None,
        subject: str | None = None,
        verdict: Verdict | None = None,
        newest: int | None = None,
    ) -> Iterator[Result]:
        """Current Results from one snapshot, in constant memory: oldest first, or the `newest` few."""
        order = captures.c.number.asc() if newest is None else captures.c.number.desc()
        query = CURRENT_SETS.where(*_filters(search, subject, verdict)).order_by(order).limit(newest)
        with self.read() as connection, connection.execute(query) as rows:
            for row in rows:
                yield to_set(row).result

    def setting(self, name: str) -> Any:
        with self.read() as connection:
            return connection.scalar(select(settings.c.value).where(settings.c.name == name))

    def position(self) -> tuple[str, int]:
        """The event log's identity, and its last number."""
        with self.read() as connection:
            log = connection.scalar(select(settings.c.value).where(settings.c.name == "log"))
            return str(log), connection.scalar(select(func.max(events.c.seq))) or 0

    def raw_events(self, after: int, limit: int) -> list[tuple[int, str, str]]:
        """The number, type and JSON data of the events that follow number `after`."""
        query = select(events.c.seq, events.c.type, events.c.data).where(events.c.seq > after)
        with self.read() as connection:
            return [tuple(row) for row in connection.execute(query.order_by(events.c.seq).limit(limit))]

    def events(self, after: int = 0, limit: int = 1000) -> list[Event]:
        log = self.position()[0]
        return [Event(log, seq, kind, json.loads(data)) for seq, kind, data in self.raw_events(after, limit)]


def printable(text: str) -> str:
    """SQLite and JSON need UTF-8, so a file name's other bytes become escapes such as `\\xe9`."""
    return text.encode(errors="surrogateescape").decode(errors="backslashreplace")


def _filters(search: str | None, subject: str | None, verdict: Verdict | None) -> list[ColumnElement[bool]]:
    found = [
        captures.c[name] == value for name, value in (("subject", subject), ("verdict", verdict)) if value
    ]
    if search:
        columns = (captures.c[name] for name in ("capture", "path", "subject", "visit"))
        found.append(or_(*(column.contains(printable(search), autoescape=True) for column in columns)))
    return found
