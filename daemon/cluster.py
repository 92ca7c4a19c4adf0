"""Dask workers in place of local ones. They need this Nasion installed, and the same paths to the files."""

import queue
import uuid
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from typing import Any

from nasion.core.errors import MissingLibraryError, NasionError
from nasion.daemon.jobs import Recipe
from nasion.daemon.workers import Failure, attempt

try:
    distributed: Any = import_module("distributed")
except ImportError as error:
    raise MissingLibraryError(
        "--scheduler needs Dask: in a clone of Nasion, run pip install '.[cluster]'"
    ) from error


class Cluster:
    """A `Pool`. Dask itself moves a dead worker's jobs to others, and gives up on one that kills several."""

    def __init__(self, recipe: Recipe, scheduler: str) -> None:
        try:
            self._client = distributed.Client(scheduler, timeout=15, set_as_default=False)
        except (OSError, ValueError) as error:
            raise NasionError(f"there is no Dask scheduler at {scheduler}") from error
        self._recipe = recipe
        self._running: dict[Any, Any] = {}
        self._finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self.model: str | None = None
        self._places = 0
        self.submit(None, None)

    @property
    def room(self) -> int:
        return max(0, self._places - len(self._running)) if self.model else 0

    def submit(self, job: Any, tag: Any) -> None:
        # A random key, since Dask shows keys in its logs and dashboard.
        future = self._client.submit(_work, self._recipe, self.model, job, key=f"nasion-{uuid.uuid4().hex}")
        self._running[future] = tag
        future.add_done_callback(self._finished.put)

    def collect(self, seconds: float, wake: int | None = None) -> list[tuple[Any, Any]]:
        replies: list[tuple[Any, Any]] = []
        with suppress(queue.Empty):
            while True:
                future = self._finished.get(timeout=0 if replies else seconds)
                tag, reply = self._running.pop(future), _reply_of(future)
                if tag is not None:
                    replies.append((tag, reply))
                elif isinstance(reply, Failure):
                    raise NasionError(f"the cluster's workers cannot start: {reply.reason}")
                else:
                    self.model = reply
                    break
        if not self.room:  # workers come and go; two jobs each keeps them busy while we write
            self._places = 2 * max(1, sum(self._client.nthreads().values()))
        return replies

    def close(self) -> None:
        self._client.close()


def _reply_of(future: Any) -> Any:
    try:
        return future.result()
    except distributed.KilledWorker:
        return Failure("impossible", "it crashed several of the cluster's workers")
    except Exception as error:  # such as a lost scheduler or another model: no fault of the capture's
        raise NasionError(f"the cluster failed, and the same command will carry on: {error}") from error


@lru_cache(1)
def _prepared(recipe: Recipe, model: str | None) -> tuple[str, Callable[[Any], Any]]:
    return recipe.prepare(1)


def _work(recipe: Recipe, model: str | None, job: Any) -> Any:
    """With no job, gives the model's version. A worker may outlive a model file, so that is read afresh."""
    if job is None:
        return recipe.prepare(1)[0]
    found, work = _prepared(recipe, model)
    if found != model:
        raise NasionError("its workers have different models")
    return attempt(work, job)
