"""Whose a capture is, and when it was taken."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from typing import Any, Literal

from sqlalchemy import Row

from nasion.core.errors import UsageError
from nasion.storage.database import printable
from nasion.storage.sets import UnknownCaptureError
from nasion.storage.transaction import Transaction


class _Keep(Enum):
    KEEP = "keep"


KEEP = _Keep.KEEP
_TRUST = (None, "arrival", "file", "path", "user")  # least first


@dataclass(frozen=True)
class Place:
    """Where a geometry file lies, and what the path pattern reads from that."""

    path: str
    subject: str | None = None
    visit: str | None = None
    date: datetime | None = None


def dated(when: datetime | None, by: Literal["arrival", "file", "path", "user"]) -> dict[str, Any]:
    """A capture's date columns. A time without a zone is local."""
    day = when and when.astimezone().date().isoformat()
    return {"captured_at": when and when.astimezone(), "day": day, "dated_by": when and by}


def most_trusted(*dates: dict[str, Any]) -> dict[str, Any]:
    return max(dates, key=lambda date: _TRUST.index(date["dated_by"]))


def date_of(row: Row[Any]) -> dict[str, Any]:
    return {"captured_at": row.captured_at, "day": row.day, "dated_by": row.dated_by}


def assign(
    transaction: Transaction,
    capture: str,
    *,
    subject: str | _Keep | None = KEEP,
    visit: str | _Keep | None = KEEP,
    captured_at: datetime | _Keep | None = KEEP,
) -> bool:
    """What a user says holds wherever the files move; None clears a value. Gives whether any changed."""
    row = transaction.capture(capture)
    if row is None:
        raise UnknownCaptureError(capture)
    values = {} if captured_at is KEEP else dated(captured_at, "user")
    for name, value in (("subject", subject), ("visit", visit)):
        if value is not KEEP:
            if value is not None and not value.strip():
                raise UsageError(f"a {name} cannot be blank")
            values |= {name: value and printable(value.strip()), f"{name}_fixed": True}
    return _change(transaction, row, values)


def move(transaction: Transaction, row: Row[Any], place: Place) -> bool:
    """The path follows the file, and with it whatever was taken from the path."""
    from_path = dated(place.date, "path")
    values = from_path if row.dated_by == "path" else most_trusted(date_of(row), from_path)
    values |= {"path": printable(place.path)}
    for name, value in (("subject", place.subject), ("visit", place.visit)):
        if not getattr(row, f"{name}_fixed"):
            values[name] = value and printable(value)
    return _change(transaction, row, values)


def _change(transaction: Transaction, before: Row[Any], values: dict[str, Any]) -> bool:
    if values:
        transaction.update(before.capture, **values)
    after = transaction.capture(before.capture)
    assert after is not None
    if all(
        getattr(before, name) == getattr(after, name) for name in ("path", "subject", "visit", "captured_at")
    ):
        return False
    data = {name: getattr(after, name) for name in ("capture", "path", "subject", "visit")}
    data["captured_at"] = after.captured_at and after.captured_at.strftime("%Y-%m-%dT%H:%M:%SZ")
    transaction.emit("assigned", data, capture=after.capture, subject=after.subject)
    transaction.touch(before.subject, after.subject)
    return True
