"""The whole study's repeatability and agreement, which follow the captures within seconds."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from sqlalchemy import Connection, delete, func, insert, select, tuple_

from nasion.morphometrics.repeatability import Precision, agreement, precision, separation, shape_precision
from nasion.storage.comparisons import Comparison, comparisons
from nasion.storage.schema import events, figures, repeats, sets, settings
from nasion.storage.stacks import load_repeats
from nasion.storage.store import Store
from nasion.storage.transaction import Transaction

_Figures = dict[str, dict[str, dict[str, Any]]]
"""By topic, then by measurement or landmark."""


def refresh_study(store: Store) -> bool:
    """Brings the figures up to the last event, holding the write lock only to store them.

    Gives whether there was anything to do.
    """
    with store.read() as connection:
        before = connection.scalar(select(settings.c.value).where(settings.c.name == "figures")) or {}
        seq = connection.scalar(select(func.max(events.c.seq))) or 0
        if seq == before.get("seq", 0) and not before.get("stale"):
            return False
        methods = list_methods(connection)
        versions = {f"{kind} {method}": _version(connection, kind, method) for kind, method in methods}
        changed = {
            key: repeatability_of(connection, *key)
            for key, (name, version) in zip(methods, versions.items(), strict=True)
            if version is None or version != before.get("versions", {}).get(name)
        }
        compared = [
            row
            for pair in comparisons(connection)
            for row in _rows(agreement_of(pair), pair.kind, pair.method, pair.observer)
        ]
    with store.write() as transaction:
        run = transaction.connection.execute
        if (transaction.setting("figures") or {}) != before:
            return True  # Another process was quicker. The next call sees whether anything is left.
        current = (run(select(func.max(events.c.seq))).scalar() or 0) == seq
        latest = seq
        for (kind, method), found in changed.items():
            latest = _announce(transaction, kind, method, found, seq) or latest
        kept = [key for key in methods if key not in changed]
        run(
            delete(figures).where(
                figures.c.observer.is_not(None) | tuple_(figures.c.kind, figures.c.method).not_in(kept)
            )
        )
        if rows := [row for key, found in changed.items() for row in _rows(found, *key, None)] + compared:
            run(insert(figures), rows)
        # Our own events change nothing, so the figures are current to them too.
        transaction.remember("figures", {"seq": latest if current else seq, "versions": versions})
    return True


def list_methods(connection: Connection) -> list[tuple[str, str]]:
    """The kind and name of every model and observer with an accepted set."""
    query = select(sets.c.kind, sets.c.method).where(sets.c.verdict == "accepted").distinct()
    return [(kind, method) for kind, method in connection.execute(query.order_by(sets.c.kind, sets.c.method))]


def repeatability_of(connection: Connection, kind: str, method: str) -> _Figures:
    stack, groups, subjects = load_repeats(connection, kind, method)
    newest = select(sets.c.measurements).where(
        sets.c.kind == kind, sets.c.method == method, sets.c.verdict == "accepted"
    )
    measured = dict.fromkeys(connection.scalar(newest.order_by(sets.c.id.desc()).limit(1)) or (), Precision())
    for name, values in zip(stack.measurements, stack.values.T, strict=True):
        measured[name] = precision(values, groups, subjects)
    shape, scatter = shape_precision(stack.landmarks, stack.points, groups, subjects)
    return {
        "repeatability": _plain(measured),
        "landmark_repeatability": _plain(scatter),
        "shape_repeatability": _plain({"": shape}),
    }


def agreement_of(pair: Comparison) -> _Figures:
    return {
        "agreement": _plain({name: agreement(*both, pair.subjects) for name, both in pair.values.items()}),
        "landmark_agreement": _plain({name: separation(mm) for name, mm in pair.distances.items()}),
    }


def _plain(found: dict[str, Any]) -> dict[str, dict[str, Any]]:
    return {
        name: {key: round(v, 6) if isinstance(v, float) else v for key, v in asdict(item).items()}
        for name, item in found.items()
    }


def _version(connection: Connection, kind: str, method: str) -> list[int] | None:
    """Changes whenever the method's repeats do; None if it has none."""
    query = select(func.count(), func.max(repeats.c.id))
    count, last = connection.execute(query.where(repeats.c.kind == kind, repeats.c.method == method)).one()
    return [count, last] if count else None


def _rows(found: _Figures, kind: str, method: str, observer: str | None) -> list[dict[str, Any]]:
    return [
        {"topic": topic, "kind": kind, "method": method, "observer": observer, "name": name, "data": data}
        for topic, named in found.items()
        for name, data in named.items()
    ]


def _announce(transaction: Transaction, kind: str, method: str, found: _Figures, seq: int) -> int | None:
    """The number of the event, if the figures of measurements that have pairs have changed."""
    query = select(figures.c.name, figures.c.data).where(
        figures.c.topic == "repeatability", figures.c.kind == kind, figures.c.method == method
    )
    old = {name: data for name, data in transaction.connection.execute(query) if data["n_pairs"]}
    new = {name: data for name, data in found["repeatability"].items() if data["n_pairs"]}
    if old == new:
        return None
    data = {
        "scope": "study",
        "method": method,
        "kind": kind,
        "as_of_seq": seq,
        "measurements": new,
        "scatter_mm": {name: item["scatter_mm"] for name, item in found["landmark_repeatability"].items()},
        "shape": found["shape_repeatability"][""],
    }
    return transaction.emit("repeatability", data)
