"""Which geometry files have been dealt with, which capture each holds, and which captures keep failing."""

import hashlib
import os
import re
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Row, Text, cast, delete, insert, select, update

from nasion.storage.database import printable
from nasion.storage.schema import captures, files, strikes

_PRESENT = files.c.signature.is_not(None)


def key_of(path: str | Path) -> bytes:
    return hashlib.blake2s(os.fsencode(path), digest_size=16).digest()


def signatures(connection: Connection) -> dict[bytes, bytes]:
    return dict(connection.execute(select(files.c.key, files.c.signature).where(_PRESENT)).all())


def paths_below(connection: Connection, root: Path) -> list[str]:
    start = os.fsencode(root) + b"/"
    below = (files.c.path >= start) & (files.c.path < start[:-1] + b"0")  # "0" follows "/"
    return [os.fsdecode(path) for path in connection.scalars(select(files.c.path).where(_PRESENT, below))]


def paths_of(connection: Connection, capture: str) -> list[Path]:
    """Where the capture's geometry lies, as far as we know."""
    query = select(files.c.path).where(_PRESENT, files.c.capture == capture, files.c.path.is_not(None))
    return [Path(os.fsdecode(path)) for path in connection.scalars(query.order_by(files.c.path))]


def home_of(connection: Connection, capture: str) -> Path | None:
    path = connection.scalar(select(captures.c.path).where(captures.c.capture == capture))
    return Path(path) if path and holds(connection, path, capture) else None


def holds(connection: Connection, path: str, capture: str) -> bool:
    """Whether the capture still lies at its own path."""
    seen = last_seen(connection, Path(path))
    if seen is None and "\\x" in path:  # the path was not UTF-8
        return any(printable(str(each)) == path for each in paths_of(connection, capture))
    return bool(seen and seen.signature and seen.capture == capture)


def forget_paths(connection: Connection, capture: str) -> None:
    connection.execute(
        update(files).where(files.c.capture == capture, files.c.path.is_not(None)).values(path=None)
    )


def forget_copies_naming(connection: Connection, subject: str) -> int:
    """Drops the paths that name a subject but hold another's capture, such as an empty file. Counts them."""
    naming = re.compile(rf"(?<![^\W_]){re.escape(subject)}(?![^\W_])", re.IGNORECASE)
    copies = select(files.c.key, files.c.path).join(captures, captures.c.capture == files.c.capture)
    rows = connection.execute(copies.where(cast(files.c.path, Text) != captures.c.path)).all()
    keys = [key for key, path in rows if naming.search(printable(os.fsdecode(path)))]
    for key in keys:
        connection.execute(update(files).where(files.c.key == key).values(path=None))
    return len(keys)


def last_seen(connection: Connection, path: Path) -> Row[Any] | None:
    return connection.execute(select(files).where(files.c.key == key_of(path))).first()


def sight(connection: Connection, path: Path, signature: bytes, capture: str | None) -> None:
    """Only a capture's path is kept, since that is what erasure can find."""
    row = {
        "key": key_of(path),
        "path": capture and os.fsencode(path),
        "signature": signature,
        "capture": capture,
    }
    connection.execute(insert(files).prefix_with("OR REPLACE"), row)


def lose(connection: Connection, path: Path) -> None:
    """The row stays, since new geometry at this path may yet replace what it held."""
    connection.execute(update(files).where(files.c.key == key_of(path)).values(signature=None, path=None))


def strike(connection: Connection, capture: str, change: int) -> int:
    """Adds to the strikes against a capture, and gives their number."""
    count = change + (connection.scalar(select(strikes.c.strikes).where(strikes.c.capture == capture)) or 0)
    forgive(connection, capture)
    if count > 0:
        connection.execute(insert(strikes), {"capture": capture, "strikes": count})
    return count


def forgive(connection: Connection, capture: str) -> None:
    connection.execute(delete(strikes).where(strikes.c.capture == capture))
