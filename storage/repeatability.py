"""Which captures are repeats. Each subject's figures change in the transaction that changes its captures."""

from collections import defaultdict
from hashlib import sha256
from typing import Any

from sqlalchemy import Row, bindparam, delete, insert, select

from nasion.storage.schema import captures, repeats, sets
from nasion.storage.sets import COMPARABLE_SETS
from nasion.storage.transaction import Transaction

MISMATCH_MM = 2.0
# Pairs grow as the square, and a mistaken pattern can put a whole archive into one visit.
MOST_REPEATS = 50

_CANDIDATES = (
    COMPARABLE_SETS.add_columns(captures.c.path, captures.c.visit, captures.c.day)
    .where(captures.c.subject == bindparam("subject"))
    .order_by(captures.c.captured_at.nulls_last(), captures.c.number, sets.c.id)
)
_STORED = select(
    *(repeats.c[name] for name in ("id", "visit", "day", "kind", "method", "signature", "mismatches"))
).where(repeats.c.subject == bindparam("subject"))

_Occasion = tuple[str | None, str | None]


def refresh_subject(transaction: Transaction, subject: str) -> None:
    """Called before the commit, for every subject that gained, lost or changed a capture or set."""
    run = transaction.connection.execute
    found: dict[_Occasion, list[Row[Any]]] = defaultdict(list)
    for row in run(_CANDIDATES, {"subject": subject}):
        if row.visit or row.day:  # A capture has a day only if its date can be trusted.
            found[row.visit, None if row.visit else row.day].append(row)
    stored: dict[_Occasion, list[Row[Any]]] = defaultdict(list)
    for row in run(_STORED, {"subject": subject}):
        stored[row.visit, row.day].append(row)
    for occasion in {**found, **stored}:
        kept = set(list(dict.fromkeys(row.capture for row in found[occasion]))[-MOST_REPEATS:])
        members = [row for row in found[occasion] if row.capture in kept] if len(kept) > 1 else []
        signature = sha256(repr([(row.id, row.path) for row in members]).encode()).hexdigest()[:16]
        if {row.signature for row in stored[occasion]} != ({signature} if members else set()):
            whose = {"subject": subject, "visit": occasion[0], "day": occasion[1]}
            _rewrite(transaction, whose, members, stored[occasion], signature)


def _rewrite(
    transaction: Transaction,
    whose: dict[str, str | None],
    members: list[Row[Any]],
    before: list[Row[Any]],
    signature: str,
) -> None:
    # Only now, since it brings NumPy and SciPy to commands that otherwise need neither.
    from nasion.storage.repeat_groups import find_groups

    run, subject = transaction.connection.execute, whose["subject"]
    threshold = transaction.setting("mismatch_mm") or MISMATCH_MM
    earlier = {(row.kind, row.method): row for row in before}
    old_figures = select(repeats.c.captures, repeats.c.figures)
    for (kind, method), group in find_groups(transaction.connection, members).items():
        old = earlier.pop((kind, method), None)
        about = whose | {"method": method, "kind": kind}
        # Imported landmarks come long after the patient has left.
        mismatches = group.mismatches(threshold) if kind != "imported" else {}
        news: dict[str, list[dict[str, Any]]] = defaultdict(list)
        for pair, (capture, differences) in mismatches.items():
            if not old or pair not in old.mismatches:
                news[capture] += differences
        for capture, differences in news.items():
            data = about | {"capture": capture, "threshold_mm": threshold, "differences": differences}
            transaction.emit("repeat_mismatch", data, capture=capture, subject=subject)
        row = about | group.columns() | {"signature": signature, "mismatches": list(mismatches)}
        if not old or run(old_figures.where(repeats.c.id == old.id)).one() != (
            row["captures"],
            row["figures"],
        ):
            _announce(transaction, about, row)
        run(insert(repeats), row)
    for kind, method in earlier:
        _announce(transaction, whose | {"method": method, "kind": kind}, {})
    run(delete(repeats).where(repeats.c.id.in_([row.id for row in before])))


def _announce(transaction: Transaction, about: dict[str, Any], row: dict[str, Any]) -> None:
    """With no row, that these captures are no longer repeats."""
    members = row.get("captures", [])
    data = {"scope": "subject"} | about | {"captures": members, "scatter_mm": row.get("scatter", {})}
    data["measurements"] = {
        name: dict(zip(("n_pairs", "mad", "tem", "max_ad"), values, strict=True))
        for name, values in row.get("figures", {}).items()
    }
    transaction.emit(
        "repeatability", data, capture=members[-1] if members else None, subject=about["subject"]
    )
