"""What a change in a folder means: a new capture, a revision, a copy, a move or a replacement."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

from sqlalchemy import Row

from nasion.core.result import Result
from nasion.daemon.config import Config
from nasion.daemon.dispatcher import Task
from nasion.daemon.jobs import Done, Job, Read
from nasion.daemon.settling import Settled, count_files
from nasion.daemon.tree import STAMP_SIZE
from nasion.pipeline import Fingerprint, Outcome
from nasion.storage import LandmarkSet, Place, Transaction, assign, captures, files
from nasion.storage.database import printable
from nasion.storage.placement import move

Recheck: TypeAlias = Callable[[Path], bool]
"""Asks for a file to be looked at again soon, and gives whether it will be."""

_FIRST = -1e18


def task_for(found: Settled, config: Config, recheck: Recheck) -> Task:
    return Arrival(found, config, recheck) if found.capture else Vacancy(found, recheck)


class Vacancy(Task):
    """A path that holds no scan now. Absence never deletes a result."""

    rank = _FIRST

    def __init__(self, found: Settled, recheck: Recheck) -> None:
        self.key, self._found, self._recheck = found.path, found, recheck

    def admit(self, transaction: Transaction) -> None:
        connection, path = transaction.connection, self._found.path
        before = files.last_seen(connection, path)
        if self._found.signature:
            files.sight(connection, path, self._found.signature, None)
        else:
            files.lose(connection, path)
        if before and before.capture:
            _look_for_copies(transaction, before.capture, self._recheck)


class Relabel(Task):
    """A known file under a path pattern that has changed."""

    def __init__(self, path: Path, config: Config) -> None:
        self.key, self._path, self._config = ("relabel", path), path, config

    def admit(self, transaction: Transaction) -> None:
        seen, place = files.last_seen(transaction.connection, self._path), _place(self._path, self._config)
        row = seen and seen.capture and transaction.capture(seen.capture)
        if row and _is_home(row, self._path) and place != Place(place.path):
            move(transaction, row, place)


class Arrival(Task):
    """Files that have settled."""

    def __init__(self, found: Settled, config: Config, recheck: Recheck) -> None:
        assert found.capture
        assert found.fingerprint
        assert found.signature
        self._files, self._identity, self._signature = found.capture, found.fingerprint, found.signature
        self.key = self._path = found.path
        self.capture, self.rank = found.fingerprint.capture, -(found.seen or 0.0)
        self._arrived_at, self._config, self._recheck = found.arrived_at, config, recheck

    def admit(self, transaction: Transaction) -> Job | None:
        earlier = self._earlier(transaction)
        if earlier and earlier.readable and earlier.size < self._identity.size:
            return Read(self._files, Fingerprint(earlier.capture, earlier.size, earlier.side_files))
        if self._is_news(transaction):
            return Read(self._files)
        self._store(transaction, None)
        return None

    def finish(self, transaction: Transaction, done: Done) -> LandmarkSet | str | None:
        if done.outcome.fingerprint != self._identity:  # the files changed while they were queued
            return None if self.postpone() else "its files are still changing"
        return self._store(transaction, done.outcome, continues=done.continues)

    def set_aside(self, transaction: Transaction, reason: str) -> LandmarkSet | None:
        if transaction.capture(self.capture):  # its earlier result stands
            self._store(transaction, None)
            return None
        result = Result(
            capture=self.capture,
            path=str(self._path),
            driver=self._files.options.driver or "generic",
            detector=self._config.detector,
            model=None,
            verdict="rejected",
            reasons=(f"set aside because {reason}: `nasion retry` tries it again",),
        )
        return self._store(transaction, Outcome(result, self._identity, True), set_aside=True)

    def postpone(self) -> bool:
        return self._recheck(self._path)

    def _earlier(self, transaction: Transaction) -> Row[Any] | None:
        """Another capture, whose own path this was."""
        before = files.last_seen(transaction.connection, self._path)
        if before and before.capture not in (None, self.capture):
            row = transaction.capture(before.capture)
            return row if row and _is_home(row, self._path) else None
        return None

    def _is_news(self, transaction: Transaction) -> bool:
        """A new capture or revision. A copy is none, and nor is losing a side file."""
        connection, row = transaction.connection, transaction.capture(self.capture)
        if row is None:
            return not captures.is_erased(transaction, self.capture)
        if row.side_files == self._identity.side_files or not self._files.side_files:
            return False
        if not _is_home(row, self._path) and _is_at_home(transaction, row):
            return False
        before = files.last_seen(connection, self._path)
        if before and before.capture == self.capture and before.signature:
            return count_files(self._signature) >= count_files(before.signature)
        return not self._files.missing

    def _store(
        self,
        transaction: Transaction,
        outcome: Outcome | None,
        *,
        continues: bool = False,
        set_aside: bool = False,
    ) -> LandmarkSet | None:
        connection, place, stored = transaction.connection, _place(self._path, self._config), None
        news, earlier = self._is_news(transaction), self._earlier(transaction)
        before = files.last_seen(connection, self._path)
        files.sight(connection, self._path, self._signature, self.capture)
        if captures.is_erased(transaction, self.capture):
            files.forget_paths(connection, self.capture)
        elif row := transaction.capture(self.capture):
            # Every empty file is the same capture, yet the operator must hear of each failed export.
            failed_again = not row.readable and not (
                before and before.signature and before.capture == self.capture
            )
            if failed_again:
                captures.arrive_again(transaction, self.capture)
                move(transaction, transaction.capture(self.capture) or row, place)
                transaction.announce(row.current_set, make_current=True)
            elif not _is_at_home(transaction, row):
                move(transaction, row, place)
        if outcome and news:
            stored = record(
                transaction, outcome, place=place, arrived_at=self._arrived_at, set_aside=set_aside
            )
        if earlier and not _look_for_copies(transaction, earlier.capture, self._recheck):
            if continues and stored:
                kept = {
                    name: getattr(earlier, name)
                    for name in ("subject", "visit")
                    if getattr(earlier, f"{name}_fixed")
                }
                assign(transaction, self.capture, **kept)
            if continues or not earlier.readable:
                captures.replace(transaction, earlier.capture, self.capture)
        for side_file in self._files.side_files if stored else ():
            # Range maps stood for the capture until their mesh came, unless they are new under an old name.
            part = files.last_seen(connection, side_file)
            if part and part.capture and part.signature and part.signature[:STAMP_SIZE] in self._signature:
                captures.replace(transaction, part.capture, self.capture)
        return stored


def record(transaction: Transaction, outcome: Outcome, **options: Any) -> LandmarkSet | None:
    return captures.record(
        transaction,
        outcome.result,
        size=outcome.fingerprint.size,
        side_files=outcome.fingerprint.side_files,
        readable=outcome.readable,
        preview=outcome.preview,
        face=outcome.face,
        **options,
    )


def _place(path: Path, config: Config) -> Place:
    watch = config.watch_of(path)
    return watch.place(path) if watch else Place(str(path))


def _is_home(row: Row[Any], path: Path) -> bool:
    return bool(row.path == printable(str(path)))


def _is_at_home(transaction: Transaction, row: Row[Any]) -> bool:
    return files.holds(transaction.connection, row.path, row.capture)


def _look_for_copies(transaction: Transaction, capture: str, recheck: Recheck) -> bool:
    """If a capture's own file has gone but a copy remains, that was a move. Gives whether there are copies.

    They are looked at afresh, since they may be going too, and must not then change the subject.
    """
    row = transaction.capture(capture)
    if row is None or _is_at_home(transaction, row):
        return False
    copies = files.paths_of(transaction.connection, capture)
    for copy in copies[:10]:
        recheck(copy)
    return bool(copies)
