"""Storing a review."""

from dataclasses import replace

from nasion.core.errors import UsageError
from nasion.pipeline import draw_preview
from nasion.review.desk import Desk
from nasion.review.dossier import Dossier
from nasion.review.editing import Edit, check_version, edited, snapped
from nasion.review.scans import NoSurfaceError
from nasion.storage import Store, correct
from nasion.storage.study_figures import refresh_study
from nasion.stream.installation import is_running


def save(desk: Desk, dossier: Dossier, edit: Edit) -> None:
    check_version(dossier, edit)
    scan = desk.scans.finest(dossier)
    if scan:
        edit = snapped(edit, scan)
    elif edit.changes and edit.decision != "reject":
        raise NoSurfaceError
    result = replace(edited(dossier, edit, scan), observer=edit.observer)
    if edit.decision != "reject" and not result.landmarks:
        raise UsageError("there are no landmarks to save: place some, or reject the scan")
    if edit.decision == "accept" and result.verdict != "accepted":
        raise UsageError(result.reasons[0])
    preview = draw_preview(scan, result) if scan else None
    # Open only for the save, so that those who may not write can still look.
    with Store(desk.database.folder.path, patience=15) as store, store.write() as transaction:
        correct(
            transaction,
            dossier.capture,
            result,
            result.measurements,
            observer=edit.observer,
            based_on=dossier.current.id,
            revision=dossier.revision,
            preview=preview,
        )


def refresh_figures(desk: Desk) -> None:
    """The whole study's repeatability, which a running daemon sees to itself. It can take seconds."""
    if not is_running(desk.database.folder.path):
        with Store(desk.database.folder.path) as store:
            refresh_study(store)
