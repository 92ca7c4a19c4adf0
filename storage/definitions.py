"""What is measured. It is kept in the database, so that every process measures alike."""

from collections.abc import Sequence
from dataclasses import asdict

from sqlalchemy import Connection, bindparam, delete, insert, literal_column, select, update

from nasion.morphometrics import MEASUREMENTS, Measurement, measure
from nasion.storage.schema import captures, definitions, repeats, sets
from nasion.storage.sets import EVERY_SET, to_set
from nasion.storage.transaction import Transaction

_BATCH = 1000


def declare(connection: Connection, extra: Sequence[Measurement]) -> None:
    rows = [
        asdict(item) | {"unit": item.unit, "formula": item.formula, "built_in": item.name in MEASUREMENTS}
        for item in (*MEASUREMENTS.values(), *extra)
    ]
    connection.execute(delete(definitions))
    connection.execute(insert(definitions), rows)


def defined(connection: Connection) -> dict[str, Measurement]:
    """Every measurement by name, the built-in ones first."""
    rows = connection.execute(select(definitions).order_by(literal_column("rowid")))
    return {row.name: Measurement(row.name, row.title, row.kind, tuple(row.landmarks)) for row in rows}


def extra_measurements(connection: Connection) -> tuple[Measurement, ...]:
    """The user's own, as `measure` takes them."""
    return tuple(item for name, item in defined(connection).items() if name not in MEASUREMENTS)


def configure(transaction: Transaction, extra: Sequence[Measurement], mismatch_mm: float) -> None:
    """Stored sets are measured again if the definitions changed, so that one name never means two things."""
    connection = transaction.connection
    transaction.remember("mismatch_mm", mismatch_mm)
    if set(defined(connection).values()) == {*MEASUREMENTS.values(), *extra}:
        return
    declare(connection, extra)
    last = 0
    page = EVERY_SET.order_by(sets.c.id).limit(_BATCH)
    while rows := connection.execute(page.where(sets.c.id > last)).all():
        values = [{"set_id": row.id, "measurements": measure(to_set(row).result, extra)} for row in rows]
        connection.execute(update(sets).where(sets.c.id == bindparam("set_id")), values)
        last = rows[-1].id
    connection.execute(update(repeats).values(signature=""))
    transaction.touch(*connection.scalars(select(captures.c.subject).distinct()))
    transaction.remember("figures", (transaction.setting("figures") or {}) | {"stale": True})
