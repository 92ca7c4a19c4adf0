"""Copies of the database."""

import os
from contextlib import closing
from pathlib import Path

from nasion.core.state import FILE_MODE, draft_of, make_private_folder
from nasion.storage.engine import connect


def copy_database(source: Path, target: Path) -> None:
    """A consistent copy of a live database, which copying its file would not be."""
    make_private_folder(target.parent)
    draft = draft_of(target)
    draft.unlink(missing_ok=True)
    draft.touch(FILE_MODE)
    try:
        with closing(connect(source, writable=False)) as connection:
            connection.execute("VACUUM INTO ?", (str(draft),))
        with draft.open("rb") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
