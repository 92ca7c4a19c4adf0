"""Exports and reports as single files."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from nasion.core.errors import UsageError
from nasion.morphometrics.files import FORMATS
from nasion.storage import Database
from nasion.study.export import export
from nasion.study.selection import Selection

EXPORTS = ("measurements", *FORMATS)


def export_file(database: Database, kind: str, selection: Selection) -> tuple[str, IO[bytes], Sequence[str]]:
    """Its name, its content, and what was left out. Several files come as one ZIP."""
    if kind not in EXPORTS:
        raise UsageError(f"there is no format '{kind}'")
    form = FORMATS.get(kind)
    name = "measurements.csv" if form is None else "landmarks" if form.overlay else f"landmarks{form.suffix}"
    with TemporaryDirectory() as folder:
        done = export(database, kind, Path(folder, name), selection)
        if len(done.files) == 1:
            return done.files[0].name, done.files[0].open("rb"), done.notes
        content = TemporaryFile()  # noqa: SIM115 (the response closes it)
        with ZipFile(content, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            for file in done.files:
                archive.write(file, file.name)
        content.seek(0)
        return f"landmarks-{kind}.zip", content, done.notes
