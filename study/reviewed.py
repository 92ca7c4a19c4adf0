"""A lab's labelled scans from its database: the captures that a person has reviewed and accepted."""

from functools import partial
from pathlib import Path

import numpy as np

from nasion.core.errors import UnreadableScanError, UsageError
from nasion.core.scan import Scan
from nasion.pipeline import read_face
from nasion.storage import Database
from nasion.storage.schema import sets
from nasion.storage.sets import CURRENT_SETS, to_set
from nasion.study.labelled import Labelled, LabelledSet


def read_reviewed(state: Path, *, manual_only: bool = False) -> LabelledSet:
    """The scans are the kept copies of the faces.

    With `manual_only`, a point that the reviewer left where the detector put it is no label: it would
    flatter that detector.
    """
    query = CURRENT_SETS.where(sets.c.kind == "correction", sets.c.verdict == "accepted").order_by(
        sets.c.capture
    )
    with Database(state) as database, database.read() as connection:
        results = [to_set(row).result for row in connection.execute(query)]
    scans, faceless = [], 0
    for result in results:
        face = database.folder.face(result.capture)
        unit = result.mm_per_unit or 1.0
        landmarks = {
            name: np.array(point.xyz) / unit
            for name, point in result.landmarks.items()
            if (point.origin == "manual" if manual_only else point.measurable)
        }
        if not face.is_file():
            faceless += 1
        elif landmarks:
            read = partial(_read, face)
            scans.append(
                Labelled(
                    read=read,
                    landmarks=landmarks,
                    mm_per_unit=unit,
                    label=result.capture,
                    subject=result.subject,
                )
            )
    if not scans:
        wanted = "a point placed by a reviewer" if manual_only else "been reviewed and accepted"
        raise UsageError(f"no capture with a kept copy of its face has {wanted}: see `nasion review`")
    notes = (
        [f"{faceless} reviewed captures have no kept copy of the face and are left out"] if faceless else []
    )
    return LabelledSet(scans, notes)


def _read(face: Path) -> Scan:
    try:
        return read_face(face.read_bytes())
    except OSError as error:
        raise UnreadableScanError(f"the copy of the face cannot be read: {error.strerror}") from error
