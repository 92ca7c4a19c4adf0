"""Backing up a state folder, and restoring one."""

import os
import secrets
import sqlite3
from collections.abc import Collection
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import select

from nasion.core.errors import NasionError, UsageError
from nasion.core.state import StateFolder, make_private_folder, write_private
from nasion.storage.backups import copy_database
from nasion.storage.database import Database
from nasion.storage.engine import connect, file_lock, make_database_file, only_instance
from nasion.storage.erasure import erase_captures, erase_subject
from nasion.storage.migrations import HEAD
from nasion.storage.schema import captures, erased
from nasion.storage.store import Store

_NAMING = ("captures", "events", "people")


def back_up(database: Database, target: Path) -> None:
    """To a `.db` file, the database alone. To a folder, also the previews and faces that have changed."""
    source, copy = database.folder, StateFolder(target.resolve())
    alone = target.suffix.lower() in (".db", ".sqlite", ".sqlite3")
    file = copy.path if alone else copy.database
    if file.parent == source.path.resolve() or (file.parent / "daemon.lock").exists():
        raise UsageError("a backup cannot go into a state folder")
    if (
        not alone
        and not file.exists()
        and copy.path.exists()
        and (copy.path.is_file() or any(copy.path.iterdir()))
    ):
        raise UsageError(f"{target} holds other things: give an empty folder, or an earlier backup")
    try:
        copy_database(source.database, file)
        if not alone:
            kept = _ids(file, "captures")
            for stray in _strays(copy, kept):  # erased since the last backup
                stray.unlink()
            _copy_pictures(source, copy, kept)
    except (OSError, sqlite3.Error) as error:
        raise NasionError(f"the backup failed: {getattr(error, 'strerror', None) or error}") from error


def restore(state: Path, backup: Path) -> Path | None:
    """Gives where the state that it replaced has been put. Whoever was erased since stays erased."""
    folder, source = StateFolder(state), StateFolder(backup).database if backup.is_dir() else backup
    _check(source)
    if source.resolve() == folder.database.resolve():
        raise UsageError("that is the database itself, not a backup")
    aside = StateFolder(folder.backups / f"before-restore-{datetime.now(UTC):%Y%m%dT%H%M%S.%f}")
    with only_instance(state):
        with file_lock(state / "write.lock", 60):
            forgotten = _subjects_erased_since(source, folder.database)
            banned = _put_aside(folder, aside)
            make_database_file(folder.database)
            # Through SQLite, so that programs that have the database open see the change.
            with (
                closing(connect(source, writable=False)) as old,
                closing(connect(folder.database, writable=True)) as new,
            ):
                old.backup(new)
        with Store(state) as store:
            with store.write() as transaction:
                transaction.remember("log", secrets.token_hex(8))
                run = transaction.connection.execute
                owners = dict(run(select(captures.c.capture, captures.c.subject)).all())
                staying = {subject for capture, subject in owners.items() if capture not in banned}
                for subject in ({owners.get(capture) for capture in banned} - staying - {None}) | forgotten:
                    erase_subject(transaction, str(subject))
                if rest := [capture for capture in banned if transaction.capture(capture)]:
                    erase_captures(transaction, rest)
                for capture in banned:
                    run(erased.insert().prefix_with("OR IGNORE"), {"capture": capture})
            if banned or forgotten:
                store.scrub()
        kept = _ids(folder.database, "captures")
        for stray in _strays(folder, kept):
            make_private_folder((new_place := aside.path / stray.relative_to(state)).parent)
            stray.rename(new_place)
        if backup.is_dir():
            _copy_pictures(StateFolder(backup), folder, kept)
    return aside.path if aside.path.exists() else None


def _check(file: Path) -> None:
    try:
        with closing(connect(file, writable=False)) as connection:
            (revision,) = connection.execute("SELECT version_num FROM alembic_version").fetchone()
            (verdict,) = connection.execute("PRAGMA integrity_check").fetchone()
        _ids(file, "erased")
    except sqlite3.Error as error:
        raise UsageError(f"{file} is not a whole backup: {error}") from error
    if verdict != "ok" or revision > HEAD:
        raise UsageError(f"{file} is {'damaged' if verdict != 'ok' else 'from a newer Nasion'}")


def _put_aside(folder: StateFolder, aside: StateFolder) -> set[str]:
    """Gives the erased captures, if the database can still tell."""
    if not folder.database.exists():
        return set()
    banned: set[str] = set()
    try:
        banned = _ids(folder.database, "erased")
        copy_database(folder.database, aside.database)
    except sqlite3.DatabaseError:  # damaged, which may be why it is being restored
        make_private_folder(aside.path)
        for file in folder.path.glob(f"{folder.database.name}*"):
            file.rename(aside.path / file.name)
    return banned


def _subjects_erased_since(backup: Path, database: Path) -> set[str]:
    """Only erasure takes a name out of the log and the subject table, so compare a database with its copy.

    This finds those whose erasure left no capture's id behind, without keeping any trace of their names.
    """

    def read(file: Path, setting: str) -> tuple[str, int, set[str]]:
        with closing(connect(file, writable=False)) as connection:
            (log,) = connection.execute(
                "SELECT max(value) FROM settings WHERE name = ?", [setting]
            ).fetchone()
            (last,) = connection.execute("SELECT coalesce(max(seq), 0) FROM events").fetchone()
            names = connection.execute(" UNION ".join(f"SELECT subject FROM {table}" for table in _NAMING))
            return log, last, {name for (name,) in names if name is not None}

    try:
        (old_log, old_last, old_names), (log, last, names) = (
            read(backup, "copied_from"),
            read(database, "log"),
        )
    except sqlite3.DatabaseError:  # missing or damaged, which may be why it is being restored
        return set()
    return old_names - names if old_log == log and old_last <= last else set()


def _ids(file: Path, table: str) -> set[str]:
    with closing(connect(file, writable=False)) as connection:
        return {capture for (capture,) in connection.execute(f"SELECT capture FROM {table}")}


def _strays(folder: StateFolder, ids: Collection[str]) -> list[Path]:
    pictures = (*folder.path.glob("previews/*/*.png"), *folder.path.glob("faces/*/*.npz"))
    return [file for file in pictures if file.stem not in ids]


def _copy_pictures(source: StateFolder, target: StateFolder, ids: Collection[str]) -> None:
    for capture in ids:
        for old, new in (
            (source.preview(capture), target.preview(capture)),
            (source.face(capture), target.face(capture)),
        ):
            if old.exists() and not (new.exists() and new.stat().st_mtime_ns == old.stat().st_mtime_ns):
                stamp = old.stat().st_mtime_ns
                write_private(new, old.read_bytes())
                os.utime(new, ns=(stamp, stamp))
