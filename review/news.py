"""Telling open pages that something has happened."""

from threading import Condition

from nasion.storage import Database
from nasion.stream import subscribe

# With no daemon there is no stream, so this is also how long another command's change can go unseen.
_LONGEST_WAIT = 1.0


class News:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._heard = Condition()

    def listen(self) -> None:
        """Follows the daemon's stream for ever, across its restarts."""
        for _ in subscribe(self._database.folder.path):
            with self._heard:
                self._heard.notify_all()

    def wait(self, known: str | None) -> str:
        """The event log's position, as soon as it differs from `known`, or else after a second."""
        with self._heard:
            self._heard.wait_for(lambda: self._position() != known, _LONGEST_WAIT)
        return self._position()

    def _position(self) -> str:
        return "{}:{}".format(*self._database.position())
