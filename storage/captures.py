"""Automatic results: new captures, their revisions, and captures that take another's place."""

from datetime import UTC, datetime

from sqlalchemy import delete, func, insert, select, update

from nasion.core.result import Result
from nasion.core.state import draft_of, write_private
from nasion.storage.database import printable
from nasion.storage.placement import Place, date_of, dated, most_trusted
from nasion.storage.schema import captures, erased, events, files, sets
from nasion.storage.sets import LandmarkSet, current_set
from nasion.storage.transaction import Transaction


def record(
    transaction: Transaction,
    result: Result,
    *,
    place: Place | None = None,
    arrived_at: datetime | None = None,
    size: int = 0,
    side_files: str = "",
    readable: bool = True,
    set_aside: bool = False,
    configured: bool = True,
    preview: bytes | None = None,
    face: bytes | None = None,
) -> LandmarkSet | None:
    """Stores and announces a model's result; None if the capture was erased.

    A new capture takes its subject and visit from `place`, or else from the result. A known one keeps its
    own, and gets a new revision if `side_files`, the hash of its images, has changed. Give `arrived_at`
    only for a capture that was seen to come from the scanner. Only the `configured` model's sets become
    current.
    """
    capture = result.capture
    if is_erased(transaction, capture):
        return None
    row = transaction.capture(capture)
    values = {"driver": result.driver, "side_files": side_files, "readable": readable, "set_aside": set_aside}
    own_date = dated(result.captured_at, "file")
    if row is None:
        revision, current = 1, True
        place = place or Place(result.path, result.subject, result.visit)
        values |= most_trusted(dated(place.date, "path"), own_date, dated(arrived_at, "arrival")) | {
            "capture": capture,
            "path": printable(place.path),
            "subject": place.subject and printable(place.subject),
            "visit": place.visit and printable(place.visit),
            "revision": revision,
            "size": size,
            "verdict": result.verdict,
            "received_at": datetime.now(UTC),
        }
        transaction.connection.execute(insert(captures), values)
    else:
        revision = row.revision + (side_files != row.side_files)
        current = configured and current_set(transaction.connection, capture).kind != "correction"
        transaction.update(capture, revision=revision, **values, **most_trusted(date_of(row), own_date))

    set_id = transaction.add_set(capture, revision, "automatic", result, result.measurements)
    # Before the commit, so that they exist when subscribers hear.
    if preview and current:
        write_private(transaction.folder.preview(capture), preview)
    if face:
        write_private(transaction.folder.face(capture), face)
    return transaction.announce(set_id, make_current=current)


def arrive_again(transaction: Transaction, capture: str) -> None:
    """Makes an unreadable capture the newest, and nobody's: the same bytes now stand for another export."""
    last = transaction.connection.scalar(select(func.max(captures.c.number))) or 0
    unclaimed = {"subject_fixed": False, "visit_fixed": False}
    transaction.update(capture, number=last + 1, received_at=datetime.now(UTC), **unclaimed)


def is_erased(transaction: Transaction, capture: str) -> bool:
    return transaction.connection.scalar(select(erased).where(erased.c.capture == capture)) is not None


def replace(transaction: Transaction, old: str, new: str) -> None:
    """Drops a capture that proved to be an unreadable or unfinished form of another.

    One that a person has landmarked stays, since their work would go with it.
    """
    row, run = transaction.capture(old), transaction.connection.execute
    manual = select(sets.c.id).where(
        sets.c.capture == old, sets.c.kind != "automatic", sets.c.verdict != "rejected"
    )
    if row is None or old == new or run(manual).first():
        return
    # Its events show the same face, so they must go when the new capture is erased.
    run(update(events).where(events.c.capture == old).values(capture=new))
    run(update(files).where(files.c.capture == old).values(capture=None, signature=None, path=None))
    remove(transaction, old)
    transaction.emit("replaced", {"capture": old, "by": new}, capture=new)
    transaction.touch(row.subject)


def remove(transaction: Transaction, capture: str) -> None:
    transaction.connection.execute(delete(captures).where(captures.c.capture == capture))
    for file in (transaction.folder.preview(capture), transaction.folder.face(capture)):
        transaction.obsolete_files += [file, draft_of(file)]


def prefer_model(transaction: Transaction, model: str) -> bool:
    """Makes some more of this model's sets current in place of another's. Gives whether there were any."""
    now = sets.alias()
    query = (
        select(sets.c.id)
        .select_from(captures.join(now, now.c.id == captures.c.current_set))
        .join(sets, sets.c.capture == captures.c.capture)
        .where(now.c.kind == "automatic", now.c.method != model)
        .where(sets.c.kind == "automatic", sets.c.method == model, sets.c.latest)
        .where(sets.c.revision == captures.c.revision)
    )
    found = transaction.connection.scalars(query.limit(200)).all()  # so that the lock is soon free again
    for set_id in found:
        transaction.announce(set_id, make_current=True)
    return bool(found)
