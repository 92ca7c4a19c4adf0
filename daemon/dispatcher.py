"""The queue between what is found and what is stored, for the daemon and for commands alike."""

import heapq
import logging
from collections import deque
from collections.abc import Callable, Hashable
from itertools import count

from nasion.daemon.jobs import Done, Job
from nasion.daemon.workers import Failure, Pool, trace_of
from nasion.storage import LandmarkSet, StorageUnavailableError, Store, Transaction
from nasion.storage.files import forgive, strike

# Starting a job is one strike and failing it another: three tries, or six if the cause is unknown.
_MOST_STRIKES = 6
_BATCH = 200
_log = logging.getLogger(__name__)


class Task:
    """Its methods may be called again after a rollback, so they change nothing but the database."""

    key: Hashable
    """Tasks with one key never overlap, and a newer one drops an older one that has not started."""
    capture: str = ""
    rank: float = 0.0
    """Lowest first."""

    def admit(self, transaction: Transaction) -> Job | None:
        """Gives the job for a worker, or does all that is needed without one."""
        raise NotImplementedError

    def finish(self, transaction: Transaction, done: Done) -> LandmarkSet | str | None:
        raise NotImplementedError

    def set_aside(self, transaction: Transaction, reason: str) -> LandmarkSet | None:
        """Records that the job has been given up."""
        return None

    def postpone(self) -> bool:
        """Has the task made again later from a fresh look at its files; False if that cannot be."""
        return False


class Dispatcher:
    """`report` hears of each task that is over, with what was stored or why nothing was."""

    def __init__(
        self, store: Store, pool: Pool, report: Callable[[Task, LandmarkSet | str | None], None]
    ) -> None:
        self._store, self._pool, self._report = store, pool, report
        self._queued: dict[Hashable, Task] = {}
        self._heap: list[tuple[float, int, Task]] = []
        self._order = count()
        self._blocked: list[Task] = []
        self._replies: deque[tuple[Task, Done | Failure]] = deque()
        self.working: list[Task] = []

    @property
    def queued(self) -> int:
        return len(self._queued)

    def add(self, task: Task) -> None:
        self._queued[task.key] = task
        heapq.heappush(self._heap, (task.rank, next(self._order), task))

    def collect(self, seconds: float, wake: int | None = None) -> None:
        self._replies += self._pool.collect(seconds, wake)

    @property
    def can_advance(self) -> bool:
        return bool(self._replies or (self._heap and self._pool.room))

    def advance(self) -> None:
        """Stores replies and starts jobs. After StorageUnavailableError, nothing is lost: call it again."""
        self._store_replies()
        if self._heap and self._pool.room:
            self._start_batch()

    def stop(self) -> None:
        """A job cut short by a shutdown is no failed attempt."""
        self._store_replies()
        if self.working:
            with self._store.write() as transaction:
                for task in self.working:
                    strike(transaction.connection, task.capture, -1)

    def _start_batch(self) -> None:
        taken: list[Task] = []
        started: list[tuple[Task, Job]] = []
        over: list[tuple[Task, LandmarkSet | str | None]] = []
        try:
            with self._store.write() as transaction:
                while len(started) < self._pool.room and len(taken) < _BATCH:
                    if not (task := self._take([*self.working, *(task for task, _ in started)])):
                        break
                    taken.append(task)
                    if (job := task.admit(transaction)) is None:
                        over.append((task, None))
                    elif strike(transaction.connection, task.capture, 1) > _MOST_STRIKES:
                        over.append(
                            (task, _give_up(transaction, task, "work on it was cut short many times"))
                        )
                    else:
                        started.append((task, job))
        except StorageUnavailableError:
            for each in taken:
                self.add(each)
            self._unblock()
            raise
        except Exception as error:  # noqa: BLE001
            _log.error("an internal error delayed %d captures:\n%s", len(taken), trace_of(error))
            self._unblock()
            started, over = [], [(t, "an internal error") for t in taken if not t.postpone()]
        for task, job in started:
            self.working.append(task)
            self._pool.submit(job, task)
        for task, ending in over:
            self._report(task, ending)

    def _take(self, busy: list[Task]) -> Task | None:
        while self._heap:
            task = heapq.heappop(self._heap)[2]
            if self._queued.get(task.key) is not task:
                continue
            if any(task.key == other.key or task.capture == other.capture for other in busy):
                self._blocked.append(task)
            else:
                return self._queued.pop(task.key)
        return None

    def _store_replies(self) -> None:
        while self._replies:
            task, reply = self._replies[0]
            try:
                self._store_reply(task, reply)
            except StorageUnavailableError:
                raise
            except Exception as error:  # noqa: BLE001
                if isinstance(reply, Done):
                    self._replies[0] = (
                        task,
                        Failure("crashed", "its result could not be stored", trace_of(error)),
                    )
                    continue
                _log.error("capture %s could not be set aside:\n%s", task.capture, trace_of(error))
                if not task.postpone():
                    self._report(task, "an internal error")
            self._replies.popleft()
            self.working.remove(task)
            self._unblock()

    def _unblock(self) -> None:
        while self._blocked:
            if self._queued.get((task := self._blocked.pop()).key) is task:
                self.add(task)

    def _store_reply(self, task: Task, reply: Done | Failure) -> None:
        ending: LandmarkSet | str | None = None
        with self._store.write() as transaction:
            connection = transaction.connection
            if isinstance(reply, Done):
                forgive(connection, task.capture)
                ending = task.finish(transaction, reply)
            else:
                strikes = strike(connection, task.capture, int(reply.kind not in ("changed", "killed")))
                if reply.kind == "impossible" or strikes >= _MOST_STRIKES:
                    ending = _give_up(transaction, task, reply.reason)
        if isinstance(reply, Done) or ending:
            self._report(task, ending)
        elif reply.kind in ("changed", "unopenable"):
            if not task.postpone():
                self._report(task, reply.reason)
        else:
            _log.warning(
                "capture %s will be tried again: %s", task.capture, f"{reply.reason}\n{reply.trace}".strip()
            )
            if task.key not in self._queued:
                self.add(task)


def _give_up(transaction: Transaction, task: Task, reason: str) -> LandmarkSet | str:
    forgive(transaction.connection, task.capture)
    return task.set_aside(transaction, reason) or reason
