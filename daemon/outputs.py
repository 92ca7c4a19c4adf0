"""The output folder: each accepted capture's current landmarks, in the formats that the user chose."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sqlalchemy import select

from nasion.core.result import Result
from nasion.morphometrics import Sample
from nasion.morphometrics.files import FORMATS, NAMES_SUFFIX
from nasion.morphometrics.saving import ID_LENGTH, file_stem, on_mesh, save, specimen_name
from nasion.morphometrics.shape import in_shape_subset
from nasion.storage import Database, Store, UnknownCaptureError
from nasion.storage.schema import erased

_SUFFIXES = "|".join(re.escape(each.suffix) for each in FORMATS.values())
_OURS = re.compile(rf"[\w-]*_([0-9a-f]{{{ID_LENGTH}}})(?:{_SUFFIXES})(?:{re.escape(NAMES_SUFFIX)})?")
_BATCH = 200


@dataclass(frozen=True)
class Outputs:
    folder: Path
    formats: Sequence[str]

    def follow(self, store: Store) -> bool:
        """Deals with the next events, whoever wrote them, and gives whether there were any.

        A new folder or format starts from the first capture. Raises NasionError if a file cannot be written,
        and tries the same events again on the next call.
        """
        target = {"folder": str(self.folder), "formats": list(self.formats), "log": store.position()[0]}
        last = store.setting("outputs") or {}
        events = store.events(last["seq"] if target.items() <= last.items() else 0, _BATCH)
        if not events:
            return False
        present = _listing(self.folder)
        changes = (event for event in events if event.type in ("result", "assigned", "replaced"))
        for capture in dict.fromkeys(event.data["capture"] for event in changes):
            written = []
            with suppress(UnknownCaptureError):
                written = self._write(store.result(capture))
            for file in set(present[capture[:ID_LENGTH]]) - set(written):
                file.unlink(missing_ok=True)
        with store.write() as transaction:
            transaction.remember("outputs", target | {"seq": events[-1].seq})
        if any(event.type == "erased" for event in events):
            remove_erased(store)
        return True

    def _write(self, result: Result) -> list[Path]:
        points = {name: point for name, point in result.landmarks.items() if in_shape_subset(name)}
        if result.verdict != "accepted" or not points:
            return []
        sample = Sample(
            [specimen_name(result.capture, result.path, result.subject, result.visit)],
            list(points),
            np.array([[point.xyz if point.measurable else [np.nan] * 3 for point in points.values()]]),
            {
                name: [getattr(result, name)]
                for name in ("capture", "subject", "visit", "model", "unit_source")
            },
        )
        overlay, stem = (
            on_mesh(sample, result.path, result.mm_per_unit),
            file_stem(result.capture, result.path),
        )
        return [
            file
            for name in self.formats
            for file in save(
                overlay if FORMATS[name].overlay else sample,
                name,
                self.folder / f"{stem}{FORMATS[name].suffix}",
            )
        ]


def remove_erased(database: Database) -> None:
    """Deletes the files of erased captures from the output folder last used."""
    if last := database.setting("outputs"):
        present = _listing(Path(last["folder"]))
        with database.read() as connection:
            for capture in connection.scalars(select(erased)):
                for file in present[capture[:ID_LENGTH]]:
                    file.unlink(missing_ok=True)


def _listing(folder: Path) -> dict[str, list[Path]]:
    """Our files by the start of their capture's id. Nothing else in the folder is ever touched."""
    found = defaultdict(list)
    for file in folder.iterdir() if folder.is_dir() else ():
        if match := _OURS.fullmatch(file.name):
            found[match[1]].append(file)
    return found
