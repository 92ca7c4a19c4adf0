"""The daemon's main loop."""

import json
import logging
import os
import socket
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from nasion.core.state import write_private
from nasion.daemon.config import Config
from nasion.daemon.dispatcher import Dispatcher, Task
from nasion.daemon.followers import Follower
from nasion.daemon.jobs import Recipe
from nasion.daemon.notify import notify, watchdog_seconds
from nasion.daemon.outputs import Outputs
from nasion.daemon.source import Source
from nasion.daemon.workers import Prepare, Workers, cores
from nasion.storage import LandmarkSet, StorageUnavailableError, Store
from nasion.storage.captures import prefer_model
from nasion.storage.definitions import configure
from nasion.storage.engine import only_instance
from nasion.storage.study_figures import refresh_study
from nasion.stream.publisher import Publisher

_log = logging.getLogger(__name__)


def recipe_of(config: Config) -> Recipe:
    return Recipe(config.detector, config.model, config.extra_measurements, config.keep_faces)


class _Bell:
    """Wakes a thread that waits on descriptors."""

    def __init__(self, stack: ExitStack) -> None:
        self._out, self._in = map(stack.enter_context, socket.socketpair())
        self._out.setblocking(False)
        self._in.setblocking(False)

    def ring(self) -> None:
        with suppress(OSError):
            self._out.send(b".")

    def listen(self) -> int:
        """The descriptor to wait on. Call it before looking for work, so that no ring is missed."""
        with suppress(BlockingIOError):
            self._in.recv(1 << 16)
        return self._in.fileno()


class Service:
    """`run` returns after `stop`, which any thread or signal handler may call."""

    def __init__(self, config: Config, prepare: Prepare | None = None) -> None:
        self._config, self._prepare = config, prepare or recipe_of(config).prepare
        self._stopped = False
        self._found: deque[Task] = deque()
        self._problem: str | None = None
        self._started = time.time()
        self._written: tuple[object, float] = (None, 0.0)

    def stop(self) -> None:
        self._stopped = True

    def run(self) -> None:
        config = self._config
        with ExitStack() as stack:
            stack.enter_context(only_instance(config.state))
            count = config.workers or min(4, max(1, cores() // 2))
            workers = Workers(
                self._prepare, count, timeout=config.timeout_seconds, memory_mb=config.memory_mb
            )
            self._workers = stack.enter_context(closing(workers))
            notify("EXTEND_TIMEOUT_USEC=3600000000", "STATUS=Opening the database")
            if not (store := self._open_store()):
                return
            self._store = stack.enter_context(store)
            self._bell, self._news = _Bell(stack), _Bell(stack)
            self._dispatcher = Dispatcher(store, workers, self._report)
            self._publisher = Publisher(
                store, config.state, tcp=config.stream.tcp, curve=config.stream.uses_curve
            )
            stack.callback(self._publisher.close)
            stack.enter_context(self._threads())
            _log.info("running, with the database and sockets in %s", config.state)
            self._loop()
            notify("STOPPING=1")
            with suppress(StorageUnavailableError):  # the files are still there at the next start
                self._dispatcher.stop()
        _log.info("stopped")

    def _open_store(self) -> Store | None:
        """Waits out a full disk or another program's lock."""
        config = self._config
        while not self._stopped:
            try:
                with ExitStack() as stack:
                    store = stack.enter_context(Store(config.state, create=True, patience=2))
                    with store.write() as transaction:
                        before = transaction.setting("config") or {}
                        self._patterns = {w["path"]: w["pattern"] for w in before.get("watch", ())}
                        transaction.remember("config", config.model_dump(mode="json"))
                        configure(transaction, config.extra_measurements, config.mismatch_mm)
                    stack.pop_all()
                    return store
            except StorageUnavailableError as error:
                self._set_problem(str(error))
                time.sleep(1)
        return None

    @contextmanager
    def _threads(self) -> Iterator[None]:
        config, store, stopping = self._config, self._store, threading.Event()
        self._sources = [
            Source(
                one,
                config,
                store,
                self._deliver,
                self._recheck,
                relabel=one.pattern not in (None, self._patterns.get(str(one.path))),
            )
            for one in config.watch
        ]
        steps: dict[str, Callable[[], float | None]] = {
            "publishing": lambda: self._publisher.serve(self._news.listen()),
            "repeatability": self._after_events(lambda: refresh_study(store), leisure=4),
        }
        if config.output:
            outputs = Outputs(config.output.folder, config.output.formats)
            steps["the output folder"] = self._after_events(lambda: outputs.follow(store), leisure=0)
        self._followers = [Follower(name, step, stopping) for name, step in steps.items()]
        watchers = [threading.Thread(target=source.run, daemon=True) for source in self._sources]
        for thread in (*self._followers, *watchers):
            thread.start()
        try:
            yield
        finally:
            stopping.set()
            self._news.ring()
            for source in self._sources:
                source.stop()
            for thread in self._followers:
                thread.join()
            for thread in watchers:
                thread.join(2)  # it may be stuck on a dead share

    def _after_events(self, work: Callable[[], bool], leisure: float) -> Callable[[], float]:
        """Calls `work` until it finds nothing to do, resting `leisure` times as long as it takes."""
        caught_up = (-1, 0.0)

        def step() -> float:
            nonlocal caught_up
            last, began = self._publisher.last, time.monotonic()
            if last == caught_up[0] and began < caught_up[1] + 10:  # a few changes make no event
                return 0.5
            if not work():
                caught_up = (last, began)
            return max(0.1, leisure * max(0.25, time.monotonic() - began))

        return step

    def _deliver(self, task: Task) -> None:
        self._found.append(task)
        self._bell.ring()

    def _recheck(self, path: Path) -> bool:
        return any(source.recheck(path) for source in self._sources)

    def _loop(self) -> None:
        dispatcher, model = self._dispatcher, None
        pace = min(1.0, (watchdog_seconds() or 4) / 4)
        ready, resume, next_status = False, 0.0, 0.0
        while not self._stopped:
            wake = self._bell.listen()
            while self._found:
                dispatcher.add(self._found.popleft())
            if time.monotonic() >= resume:
                try:
                    if self._workers.model and self._workers.model != model:
                        with self._store.write() as transaction:
                            more = prefer_model(transaction, self._workers.model)
                        if not more:
                            model = self._workers.model
                            _log.info("the detector is ready: %s %s", self._config.detector, model)
                    dispatcher.advance()
                    self._set_problem(None)
                except StorageUnavailableError as error:
                    self._set_problem(str(error))
                    resume = time.monotonic() + 1
            if time.monotonic() >= next_status:
                # From this loop and no timer, so that systemd notices if it hangs.
                notify("WATCHDOG=1", f"STATUS={self._write_status()}", *["READY=1"] * (not ready))
                ready, next_status = True, time.monotonic() + pace
            dispatcher.collect(0 if dispatcher.can_advance and not self._problem else pace, wake)

    def _set_problem(self, problem: str | None) -> None:
        if problem != self._problem:
            _log.warning("%s", f"work is paused: {problem}" if problem else "work has resumed")
        self._problem = problem

    def _report(self, task: Task, ending: LandmarkSet | str | None) -> None:
        """Ids only: paths and subjects name patients."""
        self._news.ring()
        if isinstance(ending, LandmarkSet):
            result = ending.result
            _log.info("capture %s: %s", result.capture, "; ".join((result.verdict, *result.reasons)))
        elif ending:
            _log.warning("capture %s was not done again, because %s", task.capture, ending)

    def _write_status(self) -> str:
        """For `nasion status`, when it changes and every ten seconds. Gives a summary."""
        sources = [source.status() for source in self._sources]
        problems = [*filter(None, (self._problem, *(follower.problem for follower in self._followers)))]
        status = {
            "pid": os.getpid(),
            "started": self._started,
            "detector": self._config.detector,
            "model": self._workers.model,
            "tcp": self._config.stream.tcp,
            "queued": self._dispatcher.queued,
            "working": len(self._dispatcher.working),
            "problems": problems,
        }
        essence = (status, [source | {"last_scan": None} for source in sources])
        if essence != self._written[0] or time.monotonic() > self._written[1] + 10:
            with suppress(OSError):  # on a full disk it grows stale, which `nasion status` reports
                content = json.dumps(status | {"sources": sources, "updated": time.time()})
                write_private(self._store.folder.status, content.encode(), durable=False)
                self._written = (essence, time.monotonic())
        online = sum(source["state"] == "online" for source in sources)
        return "; ".join((f"{online} of {len(sources)} folders online, {status['queued']} queued", *problems))
