"""Made-up results, for tests that need a database but no detector."""

import hashlib
import sqlite3
from contextlib import closing
from pathlib import Path

from nasion.core import Landmark, Result
from nasion.storage import record


def capture_id(name):
    return hashlib.sha256(str(name).encode()).hexdigest()[:32]


def made_up(name="a", **changes):
    fields = {
        "capture": capture_id(name),
        "path": f"/scans/{name}.obj",
        "driver": "generic",
        "detector": "auto",
        "model": "m1",
        "verdict": "accepted",
        "mm_per_unit": 1.0,
        "unit_source": "driver",
        "landmarks": {
            "en_l": Landmark((16.0, 0.0, -0.5), "detected", 0.9),
            "en_r": Landmark((-16.0, 0.0, -0.5), "inferred", None),
            "gn": Landmark((0.0, -110.0, -8.0), "extrapolated", 6.0),
        },
        "measurements": {"en_l-en_r": 32.0},
    }
    return Result(**fields | changes)


def add(store, name="a", *, options=None, **changes):
    with store.write() as transaction:
        return record(transaction, made_up(name, **changes), **options or {})


def query(state, sql, *values):
    """As a user would: through the views, read-only."""
    with closing(sqlite3.connect(f"{Path(state, 'nasion.db').as_uri()}?mode=ro", uri=True)) as connection:
        return connection.execute(sql, values).fetchall()


def story(store, *kinds):
    """The events that the capture rules cause, without those of the statistics."""
    kinds = kinds or ("result", "assigned", "replaced", "erased")
    return [event for event in store.events() if event.type in kinds]
