"""Deciding that a capture is finished: all its files are there, and none has changed for a while.

Quiet is timed on our own clock, from when we saw a change, since a scanner's clock may be wrong.
"""

import os
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from nasion.daemon.config import Watch
from nasion.daemon.tree import STAMP_SIZE, Tree, stamp
from nasion.drivers import Capture, Folder
from nasion.pipeline import Fingerprint, fingerprint
from nasion.storage.files import key_of

# Stands in a signature for a file that has not come, so that every later change in the folder gets a look.
_AWAITED = bytes(STAMP_SIZE)
_RETRY_SECONDS = 5.0
_FRESH_SECONDS = 900.0  # how far a file's mtime may be from now if it has just come from the scanner


@dataclass(frozen=True)
class Settled:
    path: Path
    signature: bytes | None
    """The stamps of the geometry file and its side files; None if it has gone."""
    capture: Capture | None = None
    """None if it has gone, or is no scan."""
    fingerprint: Fingerprint | None = None
    seen: float | None = None
    """When it appeared, on our clock; None for the backlog."""
    arrived_at: datetime | None = None
    """Set only if it seems to have come straight from the scanner."""


@dataclass(slots=True)
class _Waiting:
    due: float
    seen: float | None = None
    crowded: bool = False
    problem: str | None = None


class Settler:
    """`known` holds the signature with which each geometry file was last dealt with, by `key_of` its path."""

    def __init__(
        self,
        watch: Watch,
        state: Path,
        known: dict[bytes, bytes],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.tree = Tree(watch.path, state, self._notice)
        self.quiet = 2.0 if watch.quiet_seconds is None else watch.quiet_seconds
        self._image_wait, self._options = watch.image_wait_seconds, watch.driver_options
        self._known, self._clock = known, clock
        self._live = False
        self._waiting: dict[tuple[str, str], _Waiting] = {}
        self._changed_at: dict[tuple[str, str], float] = {}
        self._groups: dict[str, tuple[Folder, set[str]]] = {}
        self._gone: list[Path] = []
        self._last_arrival: tuple[float, tuple[str, str], list[_Waiting]] = (-1e9, ("", ""), [])

    def catch_up(self, known_paths: Iterable[str] = ()) -> None:
        """Looks at everything. What this finds came or went while we were not looking, so it is backlog."""
        self._live = False
        self.tree.scan()
        self._live = True
        for path in known_paths:
            if not self.tree.may_hold(path):
                self._depart(path)

    def recheck(self, path: Path) -> None:
        """Has a file dealt with again, even if it seems unchanged."""
        folder, name = str(path.parent), path.name
        if name in self.tree.files(folder):
            self._known[key_of(path)] = _AWAITED
            self._wait(folder, name, max(self.quiet, 1.0))

    @property
    def next_due(self) -> float | None:
        return 0.0 if self._gone else min((waiting.due for waiting in self._waiting.values()), default=None)

    @property
    def waiting(self) -> dict[tuple[str, str], str | None]:
        """Each unsettled capture's folder and name, and why it cannot be opened if that is so."""
        return {place: waiting.problem for place, waiting in self._waiting.items()}

    def settled(self) -> Iterator[Settled]:
        """What is ready now, newest first. It reads those files; stop early and the rest stay waiting."""
        now = self._clock()
        due = [
            (-(waiting.seen or -1e9), place) for place, waiting in self._waiting.items() if waiting.due <= now
        ]
        for _, place in sorted(due):
            yield from self._departures()
            if waiting := self._waiting.get(place):
                try:
                    found = self._look(*place, waiting)
                except Exception as error:  # noqa: BLE001
                    # Such as a file that is still open on a share. Whatever it is, the others must go on.
                    waiting.due = now + _RETRY_SECONDS
                    waiting.problem = getattr(error, "strerror", None) or type(error).__name__
                else:
                    if found:
                        yield found
        yield from self._departures()
        if not self._waiting:
            self._changed_at.clear()
            self._groups.clear()

    def _depart(self, path: str) -> None:
        if self._known.pop(key_of(path), None) is not None:
            self._gone.append(Path(path))

    def _departures(self) -> Iterator[Settled]:
        while self._gone:
            yield Settled(self._gone.pop(), None)

    def _notice(self, folder: str, names: set[str]) -> None:
        now, files = self._clock(), self.tree.files(folder)
        # More bytes for files that are being written change nothing but the clock.
        growing = all(
            name in files and now - self._changed_at.get((folder, name), -1e9) < self.quiet for name in names
        )
        for name in names:
            if name in files:
                self._changed_at[folder, name] = now
            else:
                self._changed_at.pop((folder, name), None)
                self._waiting.pop((folder, name), None)
                self._depart(folder + os.sep + name)
        if not growing:
            self._groups.pop(folder, None)
            if not self._find_changed(folder, names):
                self._find_changed(folder.rpartition(os.sep)[0], set())  # these may be its textures
        if self._live:
            for name in names & files.keys():
                for owner in (name, *self._group(folder)[0].claimants(name)):
                    if waiting := self._waiting.get((folder, owner)):
                        self._note_arrival(now, (folder, owner.rpartition(".")[0]), waiting)

    def _find_changed(self, folder: str, changed: set[str]) -> bool:
        """Starts waiting for each capture whose files are not as they were. Gives whether there are any."""
        files, (group, names) = self.tree.files(folder), self._group(folder)
        present, claimed = set(files.values()), set()
        for name in names:
            stamps = _stamps(self._known.get(key_of(folder + os.sep + name), _AWAITED))
            claimed.update(stamps)
            if not present.issuperset(stamps):
                self._wait(folder, name, self.quiet)
        for name in changed.difference(names):
            if name in files and files[name] not in claimed:
                for owner in group.claimants(name):
                    self._wait(folder, owner, self.quiet)
        return bool(names)

    def _wait(self, folder: str, name: str, delay: float) -> None:
        due = self._clock() + delay
        waiting = self._waiting.setdefault((folder, name), _Waiting(due))
        waiting.due = min(waiting.due, due)

    def _note_arrival(self, now: float, scan: tuple[str, str], waiting: _Waiting) -> None:
        """A scanner writes one capture at a time. Captures that overlap are a copy, of unknown age."""
        waiting.seen = waiting.seen or now
        when, last_scan, last = self._last_arrival
        if now - when > max(self.quiet, 1.0):
            last = []
        elif scan != last_scan:
            for each in (*last, waiting):
                each.crowded = True
            last = []
        self._last_arrival = (now, scan, [waiting, *(each for each in last if each is not waiting)])

    def _group(self, folder: str) -> tuple[Folder, set[str]]:
        """The folder's captures, and the names of their geometry files."""
        if folder not in self._groups:
            if len(self._groups) > 100:
                self._groups.clear()
            group = Folder(Path(folder), self.tree.files(folder), self._options)
            self._groups[folder] = group, set(group.geometry_names())
        return self._groups[folder]

    def _look(self, folder: str, name: str, waiting: _Waiting) -> Settled | None:
        path = Path(folder, name)
        if self._must_wait(waiting, [path], self.quiet) or (folder, name) not in self._waiting:
            return None
        group, names = self._group(folder)
        # A range map stops being a capture when its mesh comes.
        capture = group.capture(name) if name in names else None
        members = [path, *(capture.side_files if capture else ())]
        waiting.problem = None
        if self._must_wait(waiting, members, self.quiet) or (folder, name) not in self._waiting:
            return None
        stamps = [stamp(str(member)) or _AWAITED for member in members]
        signature = b"".join(stamps) + _AWAITED * bool(capture and capture.missing)
        before = self._known.get(key_of(path), b"")
        if signature == before:
            del self._waiting[folder, name]
            return None
        if capture and self._must_wait(waiting, members, self._patience(capture, stamps, before)):
            return None
        found = Settled(
            path,
            signature,
            capture,
            fingerprint(capture) if capture else None,
            waiting.seen,
            _arrival(path, waiting),
        )
        if [stamp(str(member)) or _AWAITED for member in members] != stamps:
            return None
        self._waiting.pop((folder, name), None)
        self._known[key_of(path)] = signature
        return found

    def _must_wait(self, waiting: _Waiting, members: list[Path], seconds: float) -> bool:
        """Looks at the files once more, since a change may have sent no event."""
        for member in members:
            self.tree.check(str(member.parent), [member.name])
        last = max(self._changed_at.get((str(member.parent), member.name), -1e9) for member in members)
        if last + seconds <= self._clock():
            return False
        waiting.due = last + seconds
        return True

    def _patience(self, capture: Capture, stamps: list[bytes], before: bytes) -> float:
        """How long to wait for files that may still come."""
        if capture.missing:
            return self._image_wait
        # Scanners reuse names. While only some of the files are new, they may show two different patients.
        earlier = _stamps(before)
        files = zip((capture.geometry, *capture.side_files), stamps, strict=True)
        kept = [now in earlier for file, now in files if file.suffix.lower() != ".mtl"]
        if _AWAITED not in earlier and len(earlier) == len(stamps) and any(kept) and not all(kept):
            return self._image_wait if kept[0] else self._image_wait / 3
        return 0.0


def _stamps(signature: bytes) -> list[bytes]:
    return [signature[start : start + STAMP_SIZE] for start in range(0, len(signature), STAMP_SIZE)]


def count_files(signature: bytes) -> int:
    return sum(each != _AWAITED for each in _stamps(signature))


def _arrival(path: Path, waiting: _Waiting) -> datetime | None:
    alone = waiting.seen is not None and not waiting.crowded
    return datetime.now(UTC) if alone and abs(time.time() - path.stat().st_mtime) < _FRESH_SECONDS else None
