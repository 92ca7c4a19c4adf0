"""Landmark sets made by people."""

import math
from collections.abc import Mapping
from dataclasses import replace

from nasion.core.errors import NasionError, UsageError
from nasion.core.result import Detection
from nasion.core.state import write_private
from nasion.storage.sets import Kind, LandmarkSet, UnknownCaptureError, current_set
from nasion.storage.transaction import Transaction


class StaleEditError(NasionError):
    """The capture changed while it was being edited."""


def correct(
    transaction: Transaction,
    capture: str,
    detection: Detection,
    measurements: Mapping[str, float],
    *,
    observer: str,
    based_on: int,
    revision: int | None = None,
    preview: bytes | None = None,
) -> LandmarkSet:
    """Saves a review as the capture's current set: moved points, or just a verdict.

    `based_on` is the id of the set that was current, and `revision` the capture's, when the edit began.
    """
    row = transaction.capture(capture)
    if row is None:
        raise UnknownCaptureError(capture)
    if based_on != row.current_set or revision not in (None, row.revision):
        raise StaleEditError("this capture changed while you were editing it: open it again")
    # Exports keep models apart, and a corrected capture stays with the model that it started from.
    start = current_set(transaction.connection, capture).result
    detection = replace(detection, detector=start.detector, model=start.model)
    if detection.verdict == "rejected":
        detection, measurements = replace(detection, landmarks={}), {}
    saved = _add(transaction, capture, row.revision, "correction", detection, measurements, observer)
    if preview:
        write_private(transaction.folder.preview(capture), preview)
    return saved


def import_set(
    transaction: Transaction,
    capture: str,
    detection: Detection,
    measurements: Mapping[str, float],
    *,
    observer: str,
) -> LandmarkSet:
    """Stores landmarks placed elsewhere, for comparison. They never become current."""
    row = transaction.capture(capture)
    if row is None:
        raise UnknownCaptureError(capture)
    return _add(transaction, capture, row.revision, "imported", detection, measurements, observer)


def _add(
    transaction: Transaction,
    capture: str,
    revision: int,
    kind: Kind,
    detection: Detection,
    measurements: Mapping[str, float],
    observer: str,
) -> LandmarkSet:
    if not observer.strip():
        raise UsageError("manual landmarks need an observer's name")
    if not all(math.isfinite(value) for point in detection.landmarks.values() for value in point.xyz):
        raise UsageError("a landmark's coordinates must be finite numbers")
    if detection.verdict == "accepted" and not (detection.landmarks and detection.mm_per_unit):
        raise UsageError("a set cannot be accepted without landmarks and a known unit")
    set_id = transaction.add_set(capture, revision, kind, detection, measurements, observer.strip())
    return transaction.announce(set_id, make_current=kind == "correction")
