"""Finding the capture that a table's cell or a landmark file's name means."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from unicodedata import normalize

from sqlalchemy import Connection, select

from nasion.core.errors import NasionError
from nasion.morphometrics.saving import ID_LENGTH
from nasion.storage.database import printable
from nasion.storage.schema import captures

_ID = re.compile(rf"(?:^|_)([0-9a-f]{{{ID_LENGTH},}})(?:\.|$)")
_DECORATION = re.compile(
    r"[_ .-]?(picked_points|landmarks?|lmks?|lm|stylus|points|markups|mrk|wide)$", re.IGNORECASE
)


class Stored(NamedTuple):
    capture: str
    path: PurePosixPath
    """Without regard to case, as on Windows."""


def _fold(path: str) -> PurePosixPath:
    return PurePosixPath(normalize("NFC", path).replace("\\", "/").casefold())


class Captures:
    """An index of the stored captures."""

    def __init__(self, connection: Connection) -> None:
        self._by_id: dict[str, str] = {}
        self._by_name: dict[str, list[Stored]] = defaultdict(list)
        self._by_folder: dict[PurePosixPath, list[Stored]] = defaultdict(list)
        self._paths: dict[str, PurePosixPath] = {}
        for capture, path in connection.execute(select(captures.c.capture, captures.c.path)):
            stored = Stored(capture, _fold(path))
            self._paths[capture] = stored.path
            self._by_id[capture[:ID_LENGTH]] = capture
            self._by_folder[stored.path.parent].append(stored)
            for name in {stored.path.name, stored.path.stem}:
                self._by_name[name].append(stored)

    @cached_property
    def _folders(self) -> set[PurePosixPath]:
        """Those with a capture in or below them."""
        return {above for folder in self._by_folder for above in (folder, *folder.parents)}

    def named(self, text: str) -> list[str]:
        """By an id, an exported specimen's name, or the end of a path, with or without its extension.

        Gives nothing, one capture, or the exports of one scan in several formats.
        """
        if (match := _ID.search(text)) and match[1][:ID_LENGTH] in self._by_id:
            return [self._by_id[match[1][:ID_LENGTH]]]
        given = _fold(text)
        found = self._by_name.get(given.name, [])
        # A path on the scanner's computer starts differently from ours, so the longest shared end counts.
        folders = given.parent.parts[1:] if re.match(r"[a-z]:/|//", str(given)) else given.parent.parts
        least = len(folders) if folders == given.parent.parts else min(1, len(folders))
        for depth in range(len(folders), least - 1, -1):
            if near := [
                item for item in found if not depth or item.path.parent.parts[-depth:] == folders[-depth:]
            ]:
                return _one_scan(near, text)
        return []

    def for_file(self, file: Path, specimen: str) -> list[str]:
        """Those that a landmark file is named after; for a `landmarks.json`, its folder's only scan."""
        if _ID.search(specimen) and (found := self.named(specimen)):  # One of our own exports.
            return found
        path = _fold(printable(str(file.resolve())))
        beside = self._by_folder.get(path.parent, [])
        stems = [path.stem]
        while (shorter := _DECORATION.sub("", stems[-1])) != stems[-1]:
            stems.append(shorter)
        for stem in filter(None, stems):
            # Landmarks lie beside their scans, or in a tree of their own that mirrors the scans'.
            for start in range(len(path.parts)):
                if found := self.named(str(PurePosixPath(*path.parts[start:-1], stem))):
                    self._check_folders(path, found[0])
                    return found
        return _one_scan(beside, file.name) if not stems[-1] else []

    def _check_folders(self, file: PurePosixPath, capture: str) -> None:
        """Scanners reuse names, so `P2/scan.pp` is not for `P1/scan.obj`, even if that is the only one."""
        scan = self._paths[capture]
        for ours, theirs in zip(file.parents, scan.parents, strict=False):
            if ours.name != theirs.name:
                numbered = re.sub(r"\d+", "0", ours.name) == re.sub(r"\d+", "0", theirs.name)
                if numbered or theirs.parent / ours.name in self._folders:
                    raise NasionError(
                        f"it lies in '{ours.name}', and the only scan of its name in '{theirs.name}': "
                        "say which capture it is for"
                    )
                return


def _one_scan(found: list[Stored], text: str) -> list[str]:
    if len({item.path.with_suffix("") for item in found}) > 1 or len({item.path for item in found}) < len(
        found
    ):
        ids = ", ".join(item.capture[:ID_LENGTH] for item in found[:4])
        raise NasionError(f"'{text}' fits {len(found)} captures ({ids}): say which by its id")
    return [item.capture for item in found]
