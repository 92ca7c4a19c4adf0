"""Removing people for good."""

import shutil
from collections.abc import Collection

from sqlalchemy import ColumnElement, delete, func, insert, or_, select, update

from nasion.core.errors import NasionError
from nasion.storage.captures import remove
from nasion.storage.files import forget_copies_naming, forget_paths, forgive
from nasion.storage.schema import captures, erased, events, people, repeats
from nasion.storage.sets import UnknownCaptureError
from nasion.storage.store import Store
from nasion.storage.transaction import Transaction


def erase(store: Store, *, subject: str | None = None, capture: str | None = None) -> list[str]:
    """Erases a subject or one capture, and the state folder's own backups. Gives the captures' ids."""
    with store.write() as transaction:
        if subject is not None:
            gone = erase_subject(transaction, subject)
        elif capture and transaction.capture(capture):
            erase_captures(transaction, gone := [capture])
        else:
            raise UnknownCaptureError(capture or "")
    shutil.rmtree(store.folder.backups, ignore_errors=True)
    return gone


def erase_subject(transaction: Transaction, subject: str) -> list[str]:
    run, theirs = transaction.connection.execute, events.c.subject == subject
    gone = list(run(select(captures.c.capture).where(captures.c.subject == subject)).scalars())
    # Captures that were wrongly given this subject stay, but their events named it.
    others = select(captures.c.current_set).where(
        captures.c.capture.in_(select(events.c.capture).where(theirs)),
        captures.c.subject.is_distinct_from(subject),
    )
    reannounced = run(others).scalars().all()
    run(delete(repeats).where(repeats.c.subject == subject))
    if (
        not run(delete(people).where(people.c.subject == subject)).rowcount
        + _blank(transaction, theirs)
        + forget_copies_naming(transaction.connection, subject)
        + len(gone)
    ):
        raise NasionError(f"there is no subject '{subject}': `nasion list --search` finds the spelling")
    erase_captures(transaction, gone)
    for set_id in reannounced:
        transaction.announce(set_id, make_current=False)
    return gone


def erase_captures(transaction: Transaction, ids: Collection[str]) -> None:
    """Their ids are kept, which say nothing of the person, so that their files are not taken in again."""
    connection = transaction.connection
    for capture in ids:
        row = transaction.capture(capture)
        assert row is not None
        # Repeatability events list the captures that they rest on.
        mentions = events.c.type.startswith("repeat") & (func.instr(events.c.data, capture) > 0)
        _blank(transaction, or_(events.c.capture == capture, mentions))
        remove(transaction, capture)
        forget_paths(connection, capture)
        forgive(connection, capture)
        if row.size or row.readable:  # an empty file is nobody's, and the next must be reported
            connection.execute(insert(erased).prefix_with("OR IGNORE"), {"capture": capture})
        transaction.touch(row.subject)
    transaction.emit("erased", {"captures": list(ids)})


def _blank(transaction: Transaction, which: ColumnElement[bool]) -> int:
    nothing = update(events).where(which).values(type="erased", data="{}", capture=None, subject=None)
    return transaction.connection.execute(nothing).rowcount
