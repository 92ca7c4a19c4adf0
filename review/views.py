"""Stored data as the JSON that the page shows. Places are in file units."""

from pathlib import PurePath
from typing import Any

from nasion.core.landmarks import DEFINITIONS
from nasion.core.result import Result
from nasion.core.units import describe_unit
from nasion.review.dossier import Dossier
from nasion.review.framing import frame_of_face, in_file_units, sides_swapped
from nasion.storage import Summary


def status_view(status: dict[str, Any]) -> dict[str, Any]:
    """From the daemon's own status, less all that changes when nothing has happened."""
    sources = status["sources"]
    return {
        "running": status["running"],
        "problems": status["problems"],
        "folders": [{key: source[key] for key in ("path", "state", "problems")} for source in sources],
        "waiting": status.get("queued", 0) + status.get("working", 0) + sum(s["waiting"] for s in sources),
    }


def summary_view(summary: Summary) -> dict[str, Any]:
    return vars(summary) | {
        "file": PurePath(summary.path).name,
        "captured_at": summary.captured_at and summary.captured_at.isoformat(),
        "received_at": summary.received_at.isoformat(),
    }


def capture_view(dossier: Dossier) -> dict[str, Any]:
    current = dossier.current.result
    return {
        "capture": dossier.capture,
        "version": dossier.version,
        "file": PurePath(current.path).name,
        "result": {key: value for key, value in current.to_dict().items() if key != "landmarks"},
        "catalogue": {name: DEFINITIONS.get(name, ("", "")) for name in dossier.names},
        "points": _points(dossier.start),
        "automatic": _points(dossier.automatic),
        "expression": dossier.start.expression,
        "figures": figures_view(dossier.start),
        "automatic_measurements": dossier.automatic.measurements,
        "definitions": {name: (item.title, item.unit) for name, item in dossier.definitions.items()},
        "history": [
            {
                "kind": found.kind,
                "by": found.result.observer or f"{found.result.detector} {found.result.model or ''}",
                "at": found.created_at.isoformat(),
                "verdict": found.result.verdict,
                "reasons": found.result.reasons,
                "placed": [name for name, p in found.result.landmarks.items() if p.origin == "manual"],
                "current": found.current,
            }
            for found in reversed(dossier.sets)
        ],
    }


def figures_view(result: Result) -> dict[str, Any]:
    """All that follows from a set's points, saved or not."""
    return {
        "measurements": result.measurements,
        "mm_per_unit": result.mm_per_unit,
        "unit": describe_unit(result.mm_per_unit, result.unit_source),
        "frame": frame_of_face(result),
        "sides_swapped": sides_swapped(in_file_units(result)),
    }


def _points(result: Result) -> dict[str, Any]:
    places = in_file_units(result)
    return {
        name: {"xyz": places[name].tolist(), "origin": point.origin, "error_mm": point.error_mm}
        for name, point in result.landmarks.items()
    }
