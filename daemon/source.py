"""One watched folder, on a thread of its own, since a dead share can stall any call for minutes."""

import logging
import os
import threading
import time
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.api import BaseObserver

from nasion.daemon.config import Config, Watch
from nasion.daemon.dispatcher import Task
from nasion.daemon.intake import Recheck, Relabel, task_for
from nasion.daemon.settling import Settled, Settler
from nasion.daemon.workers import trace_of
from nasion.drivers import is_relevant
from nasion.storage import StorageUnavailableError, Store, files
from nasion.storage.mounts import mount_of, network_type

_POLL_SECONDS = 1.0
_STALLED_SECONDS = 120.0
_EVENTS: list[type[events.FileSystemEvent]] = [
    events.FileAttribEvent,
    *(events.FileCreatedEvent, events.FileModifiedEvent, events.FileMovedEvent, events.FileDeletedEvent),
    *(events.DirCreatedEvent, events.DirMovedEvent, events.DirDeletedEvent, events.EventsLostEvent),
]
_log = logging.getLogger(__name__)


class _OfflineError(Exception):
    pass


class Source(events.FileSystemEventHandler):
    """Passes tasks to `deliver`. With `relabel`, known files are read against the path pattern again."""

    def __init__(
        self,
        watch: Watch,
        config: Config,
        store: Store,
        deliver: Callable[[Task], None],
        recheck: Recheck,
        *,
        relabel: bool = False,
    ) -> None:
        self._watch, self._config, self._store, self._deliver = watch, config, store, deliver
        self._recheck, self._relabel = recheck, relabel
        with store.read() as connection:
            self._settler = Settler(watch, store.folder.path, files.signatures(connection))
        self._heard: deque[str] = deque()
        self._rechecks: deque[Path] = deque()
        self._events_lost = self._stopped = False
        self._wake = threading.Event()
        self._observer: BaseObserver | None = None
        self._identity: tuple[int, int] | None = None
        self._next_poll, self._alive = 0.0, time.monotonic()
        self._state: dict[str, Any] = {
            "state": "scanning",
            "problems": [],
            "last_scan": None,
            "files": 0,
            "waiting": 0,
        }

    def dispatch(self, event: events.FileSystemEvent) -> None:
        """On watchdog's thread, which an exception would end, so it only takes a note."""
        self._events_lost |= isinstance(event, events.EventsLostEvent)
        for path in map(os.fsdecode, (event.src_path, event.dest_path)):
            if path and (event.is_directory or is_relevant(path.rpartition(os.sep)[2])):
                self._heard.append(path)
                self._wake.set()

    def recheck(self, path: Path) -> bool:
        if ours := path.is_relative_to(self._watch.path):
            self._rechecks.append(path)
        return ours

    def stop(self) -> None:
        self._stopped = True
        self._wake.set()

    def status(self) -> dict[str, Any]:
        state = {"path": str(self._watch.path), "events": self._observer is not None} | self._state
        if state["state"] != "scanning" and time.monotonic() - self._alive > _STALLED_SECONDS:
            state |= {"state": "stalled", "problems": ["the folder has stopped answering"]}
        return state

    def run(self) -> None:
        while not self._stopped:
            self._wake.clear()
            pause, began = _POLL_SECONDS, time.monotonic()
            try:
                pause = self._step()
            except (OSError, _OfflineError, StorageUnavailableError) as error:
                self._go_offline(getattr(error, "strerror", None) or str(error))
            except Exception as error:  # noqa: BLE001
                if self._state["state"] != "offline":
                    _log.error("an internal error:\n%s", trace_of(error))
                self._go_offline("an internal error")
            self._alive = time.monotonic()
            if self._wake.wait(pause):
                # A file being written sends a stream of events, but resting delays its quiet period's start.
                time.sleep(min(0.05, 0.002 + 4 * (self._alive - began)))
        self._unwatch()

    def _step(self) -> float:
        """Gives the seconds until there is more to do."""
        settler, tree = self._settler, self._settler.tree
        identity = self._check_root()
        if identity != self._identity or self._events_lost:
            self._catch_up(identity)
        tree.hear({self._heard.popleft() for _ in range(len(self._heard))})
        while self._rechecks:
            settler.recheck(self._rechecks.popleft())
        if time.monotonic() >= self._next_poll:
            tree.poll()
            self._next_poll = time.monotonic() + _POLL_SECONDS
        enough = time.monotonic() + 0.5  # so that a backlog does not keep us from looking
        for found in settler.settled():
            self._pass_on(found)
            if time.monotonic() > enough or self._stopped:
                break
        waiting = settler.waiting
        problems = [
            f"{n} captures cannot be opened: {why}"
            for why, n in Counter(filter(None, waiting.values())).items()
        ]
        problems += [
            f"{n} folders cannot be listed: {why}" for why, n in Counter(tree.problems.values()).items()
        ]
        problems += [f"{n} symbolic links are not followed" for n in [sum(tree.links.values())] if n]
        for problem in set(problems) - set(self._state["problems"]):
            _log.warning("%s: %s", self._watch.path, problem)
        self._state = {
            "state": "online",
            "problems": problems,
            "last_scan": time.time(),
            "files": tree.file_count,
            "waiting": len(waiting),
        }
        due = settler.next_due
        return max(0.0, min(self._next_poll, self._next_poll if due is None else due) - time.monotonic())

    def _pass_on(self, found: Settled) -> None:
        if found.fingerprint:
            # Nothing tells us when a file leaves a folder that is no longer watched, so look now.
            home = None
            with suppress(StorageUnavailableError), self._store.read() as connection:
                home = files.home_of(connection, found.fingerprint.capture)
            if home and not self._config.watch_of(home) and not os.path.lexists(home):
                self._deliver(task_for(Settled(home, None), self._config, self._recheck))
        self._deliver(task_for(found, self._config, self._recheck))

    def _check_root(self) -> tuple[int, int]:
        root, marker = self._watch.path, self._watch.marker
        found = root.stat()
        if marker and not (root / marker).exists():
            raise _OfflineError(f"its marker file {marker} is missing")
        if self._settler.tree.root in self._settler.tree.problems:
            raise _OfflineError(self._settler.tree.problems.pop(self._settler.tree.root))
        return found.st_dev, found.st_ino

    def _catch_up(self, identity: tuple[int, int]) -> None:
        root, settler = self._watch.path, self._settler
        self._check_mount()
        network = network_type(root)
        if self._watch.quiet_seconds is None:  # longer than the client caches a file's size and times
            settler.quiet = 2.0 if not network else 10.0 if network.startswith("nfs") else 5.0
        if identity != self._identity:  # a watch on a replaced folder is deaf
            self._unwatch()
            if self._watch.events and not network:
                self._start_watch()
        self._events_lost = False
        with self._store.read() as connection:
            known = files.paths_below(connection, root)
        settler.catch_up(known)
        for path in known if self._relabel else ():
            self._deliver(Relabel(Path(path), self._config))
        self._identity, self._relabel = identity, False
        _log.info("watching %s (%d files)", root, settler.tree.file_count)

    def _check_mount(self) -> None:
        """An unmounted share looks like an empty folder, so remember where it was mounted."""
        root, name = self._watch.path, f"mount {files.key_of(self._watch.path).hex()}"
        mount, usual = mount_of(root)[0], self._store.setting(name)
        if usual and len(mount) < len(usual) and not any(root.iterdir()):
            raise _OfflineError("its share is not mounted")
        if mount != usual:
            with suppress(StorageUnavailableError), self._store.write() as transaction:
                transaction.remember(name, mount)

    def _start_watch(self) -> None:
        observer = Observer()
        try:
            observer.schedule(self, self._watch.path, recursive=True, event_filter=_EVENTS)
            observer.start()
            self._observer = observer
        except OSError as error:
            _log.warning(
                "%s gives no file events (%s), so it is only scanned", self._watch.path, error.strerror
            )

    def _unwatch(self) -> None:
        if observer := self._observer:
            self._observer = None
            observer.stop()
            observer.join(5)

    def _go_offline(self, reason: str) -> None:
        if self._state["problems"] != [reason]:
            _log.warning("%s is offline: %s", self._watch.path, reason)
        self._identity = None
        self._unwatch()
        self._state = self._state | {"state": "offline", "problems": [reason]}
