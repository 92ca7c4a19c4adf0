"""Warm processes that hold one job each, so that a crash, a hang or a memory hog costs only that job.

The standard pools do not suit: one never answers after a worker is killed, the other fails every job.
"""

import errno
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any, Literal, Protocol, TypeAlias

import psutil

from nasion.core.errors import NasionError

Prepare: TypeAlias = Callable[[int], tuple[str, Callable[[Any], Any]]]
"""Given a number of threads, loads the model; gives its version and the function that does a job."""


@dataclass(frozen=True)
class Failure:
    kind: Literal["changed", "unopenable", "impossible", "killed", "crashed"]
    """`changed`: the files moved on. `impossible`: trying again cannot help. `killed`: from outside."""
    reason: str
    trace: str = ""


class Pool(Protocol):
    model: str | None
    """Known once a worker is ready."""

    @property
    def room(self) -> int: ...

    def submit(self, job: Any, tag: Any) -> None: ...

    def collect(self, seconds: float, wake: int | None = None) -> list[tuple[Any, Any]]:
        """The tag and reply of finished jobs, waiting for one or for the descriptor `wake`."""
        ...

    def close(self) -> None: ...


def attempt(work: Callable[[Any], Any], job: Any) -> Any:
    """The reply, or a Failure. An exception's message may hold a patient's name, so it is left out."""
    try:
        return work(job)
    except NasionError as error:
        return Failure("impossible", str(error))
    except MemoryError:
        return Failure("crashed", "it ran out of memory")
    except Exception as error:  # noqa: BLE001
        if isinstance(error, OSError) and error.errno:
            changed = error.errno in (errno.ENOENT, errno.EAGAIN)
            return Failure(
                "changed" if changed else "unopenable", f"its files cannot be read: {error.strerror}"
            )
        return Failure("crashed", f"it caused an internal error ({type(error).__name__})", trace_of(error))


def trace_of(error: BaseException) -> str:
    return "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__


class _Worker:
    def __init__(self, prepare: Prepare, threads: int) -> None:
        # Forking would copy ZeroMQ, SQLite and Open3D threads in mid-step.
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs, threads), daemon=True)
        self.process.start()
        theirs.close()
        self.send(prepare)
        self.ready, self.tag, self.since = False, None, time.monotonic()

    def send(self, message: Any) -> None:
        with suppress(OSError):  # it has died, which reading its pipe will show
            self.pipe.send(message)

    def megabytes(self) -> float:
        try:
            return float(psutil.Process(self.process.pid).memory_info().rss / 1e6)
        except psutil.Error:
            return 0.0

    def end(self) -> int:
        self.process.kill()
        self.process.join(10)  # one stuck on a dead share cannot die yet
        self.pipe.close()
        return self.process.exitcode or 0


class Workers:
    """The workers share `most_cores`, or else all the cores."""

    def __init__(
        self, prepare: Prepare, count: int, *, timeout: float, memory_mb: int, most_cores: int | None = None
    ) -> None:
        self.model: str | None = None
        self._timeout, self._memory_mb = timeout, memory_mb
        threads = max(1, (most_cores or cores()) // count)
        self._start = partial(_Worker, prepare, threads)
        self._false_starts = 0
        self._workers = [self._start() for _ in range(count)]

    @property
    def room(self) -> int:
        return sum(worker.ready and worker.tag is None for worker in self._workers)

    def submit(self, job: Any, tag: Any) -> None:
        worker = next(worker for worker in self._workers if worker.ready and worker.tag is None)
        worker.tag, worker.since = tag, time.monotonic()
        worker.send(job)

    def collect(self, seconds: float, wake: int | None = None) -> list[tuple[Any, Any]]:
        busy = any(worker.tag is not None for worker in self._workers)
        handles: list[Any] = [worker.pipe for worker in self._workers] + ([] if wake is None else [wake])
        readable = wait(handles, min(seconds, 0.1) if busy else seconds)
        finished = []
        for number, worker in enumerate(self._workers):
            tag, fatal = worker.tag, None
            if worker.pipe in readable:
                try:
                    reply = worker.pipe.recv()
                except (EOFError, OSError):
                    fatal = self._cause_of_death(worker)
                else:
                    if worker.ready:
                        finished.append((tag, reply))
                    elif isinstance(reply, NasionError):
                        raise reply
                    else:
                        self.model, worker.ready, self._false_starts = reply, True, 0
                    worker.tag = None
            elif tag is not None and time.monotonic() - worker.since > self._timeout:
                fatal = Failure("crashed", f"it took more than {self._timeout:g} s")
            elif tag is not None and worker.megabytes() > self._memory_mb:
                fatal = Failure("crashed", f"it needed more than {self._memory_mb} MB of memory")
            if fatal:
                worker.end()
                self._workers[number] = self._start()
                finished += [] if tag is None else [(tag, fatal)]
        return finished

    def _cause_of_death(self, worker: _Worker) -> Failure:
        worker.process.join(5)
        code = worker.end()
        if code == -signal.SIGKILL:
            return Failure("killed", "its worker was killed, perhaps for lack of memory")
        how = signal.Signals(-code).name if code < 0 else f"exit status {code}"
        self._false_starts += not worker.ready
        if self._false_starts >= 3:
            raise NasionError(f"workers cannot start ({how})")
        return Failure("crashed", f"it crashed its worker ({how})")

    def close(self) -> None:
        for worker in self._workers:
            worker.end()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _serve(pipe: Connection, threads: int) -> None:
    # The main process decides when work stops, and takes its workers with it however it dies.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("500")
    os.environ.update(dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"), str(threads)))
    with suppress(EOFError, BrokenPipeError, ConnectionResetError):
        prepare = pipe.recv()  # only now, since unpickling it imports NumPy
        try:
            model, work = prepare(threads)
        except NasionError as error:
            pipe.send(error)
            return
        pipe.send(model)
        while True:
            pipe.send(attempt(work, pipe.recv()))


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
