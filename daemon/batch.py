"""Work that commands do with the daemon's own queue and workers, whether or not it is running."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from sqlalchemy import select

from nasion.core.errors import NasionError
from nasion.daemon.config import Config
from nasion.daemon.dispatcher import Dispatcher, Task
from nasion.daemon.intake import record, task_for
from nasion.daemon.jobs import Done, Job, Recipe, Reread
from nasion.daemon.settling import Settler
from nasion.daemon.workers import Pool, Workers, cores
from nasion.pipeline import Fingerprint
from nasion.storage import LandmarkSet, StorageUnavailableError, Store, Transaction, files
from nasion.storage.captures import prefer_model
from nasion.storage.definitions import configure, extra_measurements
from nasion.storage.schema import captures, sets
from nasion.storage.sets import current_set
from nasion.storage.study_figures import refresh_study
from nasion.stream.installation import is_running

Progress = Callable[[int, int], None]
"""Hears how many captures are over, and of how many."""


@dataclass
class Tally:
    verdicts: Counter[str] = field(default_factory=Counter)
    failures: list[tuple[str, str]] = field(default_factory=list)
    """A capture's id or a path, and why nothing was stored for it."""


class Batch:
    def __init__(self, store: Store, config: Config, pool: Pool, progress: Progress) -> None:
        self._store, self._config, self._pool, self._progress = store, config, pool, progress
        self._dispatcher = Dispatcher(store, pool, self._report)
        self._over = self._total = 0
        self.tally = Tally()

    def retry(self, ids: Sequence[str]) -> Tally:
        return self._run((_Redo(capture, self._config, configured=True) for capture in ids), len(ids))

    def reprocess(self, *, configured: bool = True) -> Tally:
        """Every capture that lacks a set from this model. Only the configured model's become current."""
        while not (model := self._pool.model):
            self._pool.collect(1)
        done = select(sets.c.id).where(
            sets.c.capture == captures.c.capture,
            sets.c.revision == captures.c.revision,
            sets.c.kind == "automatic",
            sets.c.method == model,
        )
        lacking = select(captures.c.capture).where(~done.exists(), captures.c.readable, ~captures.c.set_aside)
        more = configured
        while more:
            with self._store.write() as transaction:
                more = prefer_model(transaction, model)
        with self._store.read() as connection:
            ids = connection.scalars(lacking.order_by(captures.c.number.desc())).all()
        return self._run((_Redo(capture, self._config, configured=configured) for capture in ids), len(ids))

    def ingest(self, folder: Path) -> Tally:
        """A folder of `Config.for_archive`. What an earlier run finished is not read again."""
        config, watch = self._config, self._config.watch_of(folder)
        assert watch
        hasty = watch.model_copy(update={"path": folder, "quiet_seconds": 0, "image_wait_seconds": 0})
        with self._store.read() as connection:
            settler = Settler(hasty, self._store.folder.path, files.signatures(connection))
            known = files.paths_below(connection, folder)
        try:
            settler.catch_up(known)
        except OSError as error:
            raise NasionError(f"{folder} cannot be listed: {error.strerror}") from error
        found = (task_for(settled, config, lambda path: False) for settled in settler.settled())
        self._run(found, len(settler.waiting))
        self.tally.failures += [
            (str(Path(*place)), why or "its files are still changing")
            for place, why in settler.waiting.items()
        ]
        self.tally.failures += settler.tree.problems.items()
        self.tally.failures += [
            (folder, "its symbolic links are not followed") for folder in settler.tree.links
        ]
        return self.tally

    def _run(self, tasks: Iterable[Task], total: int) -> Tally:
        dispatcher, waiting, self._total = self._dispatcher, iter(tasks), total
        self._progress(0, total)
        try:
            while True:
                for task in islice(waiting, max(0, self._pool.room + 20 - dispatcher.queued)):
                    dispatcher.add(task)
                if not (dispatcher.queued or dispatcher.working):
                    break
                dispatcher.collect(0 if dispatcher.can_advance else 1)
                dispatcher.advance()
        finally:
            with suppress(StorageUnavailableError):
                dispatcher.stop()
        refresh_study(self._store)
        return self.tally

    def _report(self, task: Task, ending: LandmarkSet | str | None) -> None:
        if isinstance(ending, LandmarkSet):
            self.tally.verdicts[ending.result.verdict] += 1
        elif ending:
            self.tally.failures.append((str(task.key), ending))
        elif task.capture:
            self.tally.verdicts["already known"] += 1
        self._over += 1
        self._progress(min(self._over, self._total), self._total)


@contextmanager
def open_batch(
    store: Store,
    config: Config,
    progress: Progress,
    *,
    workers: int | None = None,
    scheduler: str | None = None,
) -> Iterator[Batch]:
    """With a Dask `scheduler`, its workers read the files and this process alone writes."""
    with store.write() as transaction:
        if not is_running(config.state):  # a running daemon's definitions hold
            configure(transaction, config.extra_measurements, config.mismatch_mm)
        recipe = Recipe(
            config.detector, config.model, extra_measurements(transaction.connection), config.keep_faces
        )
    pool: Pool
    if scheduler:
        from nasion.daemon.cluster import Cluster

        pool = Cluster(recipe, scheduler)
    else:
        count = workers or config.workers or min(cores(), 8)
        pool = Workers(
            recipe.prepare,
            count,
            timeout=config.timeout_seconds,
            memory_mb=config.memory_mb,
            most_cores=workers,
        )
    with closing(pool):
        yield Batch(store, config, pool, progress)


class _Redo(Task):
    def __init__(self, capture: str, config: Config, *, configured: bool) -> None:
        self.key = self.capture = capture
        self._config, self._configured = config, configured

    def admit(self, transaction: Transaction) -> Job | None:
        if (row := transaction.capture(self.capture)) is None:
            return None
        places = tuple(
            (path, (self._config.watch_of(path) or self._config).driver_options)
            for path in files.paths_of(transaction.connection, self.capture)
        )
        return Reread(
            current_set(transaction.connection, self.capture).result,
            Fingerprint(self.capture, row.size, row.side_files),
            places,
            transaction.folder.face(self.capture),
        )

    def finish(self, transaction: Transaction, done: Done) -> LandmarkSet | None:
        row, outcome = transaction.capture(self.capture), done.outcome
        if row is None or row.side_files != outcome.fingerprint.side_files:  # the daemon has moved on
            return None
        return record(
            transaction,
            outcome if self._configured else replace(outcome, face=None),
            configured=self._configured,
        )
