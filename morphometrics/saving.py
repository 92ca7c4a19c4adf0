"""What exports and the daemon's output folder do alike: naming specimens, and saving their files."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path, PurePath
from typing import IO

from nasion.core.errors import NasionError
from nasion.core.state import FILE_MODE, draft_of
from nasion.morphometrics.files import FORMATS, NAMES_SUFFIX
from nasion.morphometrics.formats.sample import Sample

ID_LENGTH = 12


def specimen_name(capture: str, path: str, subject: str | None, visit: str | None) -> str:
    """It ends with the capture's id, by which an import finds the capture again."""
    return "_".join(filter(None, (subject or PurePath(path).stem, visit, capture[:ID_LENGTH])))


def file_stem(capture: str, path: str) -> str:
    """The mesh's name, made safe for any file system, and the id, since scanners reuse names."""
    stem = re.sub(r"[^\w-]", "_", PurePath(path).stem)[:50]
    return f"{stem}_{capture[:ID_LENGTH]}"


def on_mesh(sample: Sample, mesh: str, mm_per_unit: float | None) -> Sample:
    """One specimen in millimetres, back in the units of its mesh."""
    header = b""
    with suppress(OSError), Path(mesh).open("rb") as stream:
        header = stream.read(1000)
    points = sample.points / (mm_per_unit or 1)
    return replace(sample, ids=[PurePath(mesh).name], points=points, decimals=8, ras=b"SPACE=RAS" in header)


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """The file appears whole or not at all, and only its owner and group may read it."""
    try:
        if path.exists() and not path.is_file():  # Such as /dev/stdout.
            with path.open("wb") as stream:
                yield stream
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = draft_of(target)
        draft.unlink(missing_ok=True)
        try:
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, FILE_MODE)) as stream:
                yield stream
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise NasionError(f"{path} cannot be written: {error.strerror}") from error


def save(sample: Sample, format_name: str, path: Path) -> list[Path]:
    """Gives the files written: the landmarks' names go beside a format that has no room for them."""
    with replacing(path) as stream:
        FORMATS[format_name].write(sample, stream)
    if FORMATS[format_name].named or not path.is_file():
        return [path]
    names = path.with_name(path.name + NAMES_SUFFIX)
    with replacing(names) as stream:
        stream.write("".join(f"{name}\n" for name in sample.names).encode())
    return [path, names]
