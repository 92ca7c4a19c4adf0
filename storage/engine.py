"""Connections to SQLite, and the file lock that keeps writers apart."""

import fcntl
import json
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, QueuePool, create_engine, event

from nasion.core.errors import NasionError
from nasion.core.state import FILE_MODE, FOLDER_MODE, inherit_owner, make_private_folder

to_json = partial(json.dumps, separators=(",", ":"), allow_nan=False)


class StorageUnavailableError(NasionError):
    """The database is busy, full or failing. Nothing was changed, so the write can be tried again."""


def connect(file: Path, *, writable: bool, patience: float = 30.0) -> sqlite3.Connection:
    """Never creates the file. `patience` is the seconds to wait for another program's lock."""
    connection = sqlite3.connect(
        f"{file.absolute().as_uri()}?mode={'rw' if writable else 'ro'}",
        uri=True,
        timeout=patience,
        isolation_level=None,  # sqlite3's own BEGIN comes too late, and never before DDL
        check_same_thread=False,  # the pool lends it to one thread at a time
    )
    if writable:
        # FULL, because a number that subscribers have heard must survive a power cut.
        connection.executescript("PRAGMA synchronous=FULL; PRAGMA secure_delete=ON;")
    return connection


def make_engine(file: Path, *, writable: bool, patience: float = 30.0, foreign_keys: bool = True) -> Engine:
    engine = create_engine(
        "sqlite://",
        creator=partial(connect, file, writable=writable, patience=patience),
        poolclass=QueuePool,
        max_overflow=-1,
        hide_parameters=True,  # errors reach logs, and values may name patients
        json_serializer=to_json,
    )

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        raw: Any = connection.connection.driver_connection
        if writable:
            raw.executescript(f"PRAGMA journal_mode=WAL; PRAGMA foreign_keys={int(foreign_keys)};")
        raw.execute("BEGIN IMMEDIATE" if writable else "BEGIN")

    return engine


@contextmanager
def file_lock(file: Path, patience: float) -> Iterator[None]:
    """Excludes other processes and threads, or raises BlockingIOError. The kernel frees it after a crash."""
    descriptor = os.open(file, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o600)
    try:
        inherit_owner(file)
        deadline = time.monotonic() + patience
        while True:
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                if time.monotonic() >= deadline:
                    raise
                time.sleep(0.005)
        yield
    finally:
        os.close(descriptor)


def make_database_file(file: Path) -> None:
    """SQLite would make it readable by all. One that exists is left alone: opening it drops its locks."""
    if not file.exists():
        file.touch(FILE_MODE)
        file.chmod(FILE_MODE)
        inherit_owner(file)


def make_state_folder(path: Path) -> None:
    make_private_folder(path)
    if not any(path.iterdir()):  # one that holds other things is not ours to close
        path.chmod(FOLDER_MODE)


@contextmanager
def only_instance(state: Path) -> Iterator[None]:
    """Held by the daemon, and by a restore."""
    with ExitStack() as stack:
        try:
            make_state_folder(state)
            stack.enter_context(file_lock(state / "daemon.lock", 0.5))
        except BlockingIOError:
            raise NasionError(f"a daemon is already running in {state}: stop it first") from None
        except OSError as error:
            raise NasionError(f"{state} cannot be used as the state folder: {error.strerror}") from error
        yield
