"""Bringing a database to this release's schema."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import Connection

from nasion.core.errors import UsageError
from nasion.storage.engine import make_engine

# Stated here so that opening a database need not import Alembic. Revisions are numbered in order.
HEAD = "0001"

_HERE = Path(__file__).parent


def revision_of(connection: Connection) -> str | None:
    """None for an empty file. Refuses what a later release or another program wrote."""
    tables = set(connection.exec_driver_sql("SELECT name FROM sqlite_master").scalars())
    if not tables:
        return None
    if not {"alembic_version", "captures"} <= tables:
        raise UsageError("this is not a Nasion database")
    revision: str = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar_one()
    if revision > HEAD:
        raise UsageError(f"the database has schema {revision}, from a newer Nasion: upgrade this one")
    return revision


def statements(script: Path) -> Iterator[str]:
    """One at a time, since running a whole script would commit the transaction."""
    statement = ""
    for line in script.read_text().splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""


def upgrade(file: Path) -> None:
    """All or nothing. The caller holds the write lock."""
    from alembic import command
    from alembic.config import Config

    # With foreign keys on, rebuilding a table would delete its children.
    engine = make_engine(file, writable=True, foreign_keys=False)
    try:
        with engine.begin() as connection:
            run = connection.exec_driver_sql
            for view in run("SELECT name FROM sqlite_master WHERE type = 'view'").scalars().all():
                if any(f"CREATE VIEW {view} AS" in ours for ours in statements(_HERE.parent / "views.sql")):
                    run(f"DROP VIEW {view}")
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(_HERE).replace("%", "%%"))
            command.upgrade(config, "head")
            for statement in statements(_HERE.parent / "views.sql"):
                run(statement)
            if run("PRAGMA foreign_key_check").first():
                raise RuntimeError("the migration left rows without their parents")
    finally:
        engine.dispose()
