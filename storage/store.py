"""The one way to change data, for the daemon, commands and the review page alike."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from os import PathLike

from sqlalchemy.exc import OperationalError

from nasion.core.errors import NasionError, UsageError
from nasion.storage.backups import copy_database
from nasion.storage.database import Database
from nasion.storage.engine import (
    StorageUnavailableError,
    connect,
    file_lock,
    make_database_file,
    make_engine,
    make_state_folder,
)
from nasion.storage.migrations import HEAD, revision_of, upgrade
from nasion.storage.mounts import network_type
from nasion.storage.repeatability import refresh_subject
from nasion.storage.transaction import Transaction


class Store(Database):
    """A database open for writing too. `patience` is the seconds that a write waits for other writers."""

    def __init__(self, state: str | PathLike[str], *, create: bool = False, patience: float = 60.0) -> None:
        self._create = create
        self._patience = patience
        super().__init__(state)
        self._writer = make_engine(self.folder.database, writable=True, patience=patience)

    def _open(self) -> None:
        path, file = self.folder.path, self.folder.database
        if kind := network_type(path.resolve()):
            raise UsageError(f"the state folder is on {kind}, where SQLite can corrupt it: use a local disk")
        if self._create:
            make_state_folder(path)
        elif not file.is_file():
            raise self._missing()
        with self.locked():
            make_database_file(file)
            # A connection that may write, since only such a one can undo what a crash left half done.
            with closing(self._connect(self._patience)) as raw:
                raw.execute("SELECT count(*) FROM sqlite_master").fetchone()
            with self.read() as connection:
                revision = revision_of(connection)
            if revision != HEAD:
                self._reader.dispose()
                if revision:
                    copy_database(
                        file, self.folder.backups / f"{revision}-{datetime.now(UTC):%Y%m%dT%H%M%S}.db"
                    )
                upgrade(file)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """SQLite before 3.51.3 can corrupt a file that two connections write and checkpoint at once."""
        try:
            with file_lock(self.folder.path / "write.lock", self._patience):
                yield
        except BlockingIOError as error:
            raise StorageUnavailableError("the database is busy with another command") from error
        except PermissionError as error:
            raise NasionError(f"you have no permission to change {self.folder.path}") from error
        except OSError as error:
            raise StorageUnavailableError(f"the state folder cannot be written: {error.strerror}") from error
        except (OperationalError, sqlite3.OperationalError) as error:
            cause = getattr(error, "orig", error)
            raise StorageUnavailableError(f"the database cannot be written: {cause}") from error
        except sqlite3.DatabaseError as error:
            raise NasionError(f"the database is damaged ({error}): see `nasion restore`") from error

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        """All of it commits, or none. Raises StorageUnavailableError if it may work later."""
        with self.locked():
            with self._writer.begin() as connection:
                transaction = Transaction(connection, self.folder)
                yield transaction
                for subject in sorted(transaction.changed_subjects):
                    refresh_subject(transaction, subject)
            for file in transaction.obsolete_files:
                file.unlink(missing_ok=True)

    def scrub(self) -> bool:
        """Rids the files of every trace of deleted text; False if a reader stood in the way."""
        with self.locked(), closing(self._connect(self._patience)) as connection:
            connection.execute("VACUUM")  # secure_delete misses copies left when pages were split
            return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]

    def close(self) -> None:
        super().close()
        # Those who may only read cannot open a WAL database that nobody has open, so the last one out
        # leaves that mode. It fails at once if another connection remains.
        with suppress(NasionError), self.locked():
            self._writer.dispose()
            with closing(self._connect(0)) as connection:
                connection.execute("PRAGMA journal_mode=DELETE")
        self._writer.dispose()

    def _connect(self, patience: float) -> sqlite3.Connection:
        return connect(self.folder.database, writable=True, patience=patience)
