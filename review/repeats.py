"""A capture beside the subject's others."""

import json
from typing import Any

from sqlalchemy import select

from nasion.review.dossier import Dossier
from nasion.review.views import summary_view
from nasion.storage import Database, Summary
from nasion.storage.repeatability import MISMATCH_MM
from nasion.storage.schema import captures, events, repeats
from nasion.storage.sets import CURRENT_SETS

_MOST_LISTED, _MOST_COMPARED = 30, 2


def repeats_view(database: Database, dossier: Dossier) -> dict[str, Any]:
    """A capture awaiting review is no repeat yet, but is compared with those that it would join."""
    result = dossier.current.result
    if result.subject is None:
        return {"captures": [], "measurements": {}, "precision": None}
    with database.read() as connection:
        day = connection.scalar(select(captures.c.day).where(captures.c.capture == dossier.capture))
        occasion = {"subject": result.subject, "visit": result.visit} | ({} if result.visit else {"day": day})
        same = CURRENT_SETS.where(*(captures.c[name] == value for name, value in occasion.items()))
        same = same.where(captures.c.verdict == "accepted", captures.c.capture != dossier.capture)
        others = connection.execute(same.order_by(captures.c.number.desc()).limit(_MOST_COMPARED)).all()
        groups = select(repeats.c.method, repeats.c.kind, repeats.c.figures).filter_by(**occasion)
        stored = {row.method: row._asdict() for row in connection.execute(groups)}
    return {
        "captures": list(map(summary_view, database.captures(subject=result.subject, limit=_MOST_LISTED))),
        "measurements": {row.capture: row.measurements for row in others if result.visit or day},
        "precision": stored.get(result.observer) or stored.get(result.model),
        "mismatch_mm": database.setting("mismatch_mm") or MISMATCH_MM,
    }


def mismatches_of(database: Database, summary: Summary) -> dict[str, float]:
    """The mm by which the detector's distances differed from a repeat's, until a person has looked."""
    if summary.observer:
        return {}
    query = select(events.c.data).where(
        events.c.capture == summary.capture,
        events.c.type == "repeat_mismatch",
        events.c.subject == summary.subject,
    )
    with database.read() as connection:
        data = connection.scalar(query.order_by(events.c.seq.desc()).limit(1))
    found = json.loads(data)["differences"] if data else []
    found.sort(key=lambda item: abs(item["difference_mm"]))
    return {item["measurement"]: abs(item["difference_mm"]) for item in found}
