"""What is known of the subjects, and the norms that they are compared with."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import date

from sqlalchemy import delete
from sqlalchemy.dialects.sqlite import insert

from nasion.morphometrics.norms import Norm
from nasion.storage.schema import norms, people
from nasion.storage.transaction import Transaction


def describe(transaction: Transaction, subject: str, details: dict[str, str | date | None]) -> None:
    """Sets those of `sex`, `birth_date` and `group_name` that are given; None clears one."""
    if details:
        row = insert(people).values(subject=subject, **details)
        transaction.connection.execute(row.on_conflict_do_update([people.c.subject], set_=details))


def replace_norms(transaction: Transaction, table: Sequence[Norm]) -> None:
    transaction.connection.execute(delete(norms))
    if table:
        transaction.connection.execute(insert(norms), [asdict(norm) for norm in table])
