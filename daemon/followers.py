"""What follows the event log at its own pace: the publisher, study-wide figures and the output folder."""

import logging
import threading
from collections.abc import Callable

from nasion.core.errors import NasionError
from nasion.daemon.workers import trace_of

_log = logging.getLogger(__name__)


class Follower(threading.Thread):
    """Calls `step` until stopped; it gives the seconds to rest. A failure is shown, and tried again."""

    def __init__(self, name: str, step: Callable[[], float | None], stopping: threading.Event) -> None:
        super().__init__(name=name, daemon=True)
        self._step, self._stopping = step, stopping
        self.problem: str | None = None

    def run(self) -> None:
        while not self._stopping.is_set():
            problem, rest = None, None
            try:
                rest = self._step()
            except Exception as error:  # noqa: BLE001
                known = str(error) if isinstance(error, NasionError) else getattr(error, "strerror", None)
                problem, rest = f"{self.name}: {known or 'an internal error'}", 2.0
                if problem != self.problem:
                    _log.error("%s", problem if known else f"{problem}\n{trace_of(error)}")
            self.problem = problem
            self._stopping.wait(rest or 0)
