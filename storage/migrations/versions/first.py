"""The first schema."""

from pathlib import Path

from alembic import op

from nasion.storage.definitions import declare
from nasion.storage.migrations import statements

revision = "0001"
down_revision = None


def upgrade() -> None:
    for statement in statements(Path(__file__).with_suffix(".sql")):
        op.execute(statement)
    op.execute("INSERT INTO settings VALUES ('log', json_quote(lower(hex(randomblob(8)))))")
    declare(op.get_bind(), ())
