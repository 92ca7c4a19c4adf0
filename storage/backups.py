"""Copies of the database."""

from contextlib import closing
from pathlib import Path

from nasion.core.state import draft_of, make_private_folder
from nasion.storage.engine import connect, make_database_file


def copy_database(source: Path, target: Path) -> None:
    """A consistent copy of a live database, which copying its file would not be."""
    make_private_folder(target.parent)
    draft = draft_of(target)
    draft.unlink(missing_ok=True)
    make_database_file(draft)
    try:
        with closing(connect(source, writable=False)) as connection:
            connection.execute("VACUUM INTO ?", (str(draft),))
        # However the copy comes back, subscribers must see that its numbers are not the ones they heard.
        with closing(connect(draft, writable=True)) as copy:
            copy.execute("REPLACE INTO settings SELECT 'copied_from', value FROM settings WHERE name = 'log'")
            copy.execute(
                "UPDATE settings SET value = json_quote(lower(hex(randomblob(8)))) WHERE name = 'log'"
            )
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
