"""What a watched folder holds. Listing is the truth; file events only say where to look first."""

# ruff: noqa: PTH116

import hashlib
import os
import stat
import time
from collections import OrderedDict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from nasion.drivers import is_relevant, is_searched

STAMP_SIZE = 8
_RECENT_FOLDERS = 128  # checked for new names at every poll
_ACTIVE_FOLDERS = 8  # of those, checked for rewritten files too
_SMALL = 200  # files in a folder that is cheap to check whole


def stamp(path: str) -> bytes | None:
    """Changes when a file does, and holds no name. None for anything but a regular file."""
    try:
        found = os.lstat(path)
    except (FileNotFoundError, NotADirectoryError):
        return None
    facts = b"%s %d %d %d" % (os.fsencode(path), found.st_size, found.st_mtime_ns, found.st_ctime_ns)
    return hashlib.blake2s(facts, digest_size=STAMP_SIZE).digest() if stat.S_ISREG(found.st_mode) else None


@dataclass(slots=True)
class _Listing:
    modified: int = 0
    files: dict[str, bytes] = field(default_factory=dict)
    folders: Collection[str] = ()


class Tree:
    """Calls `notice(folder, names)` for files that appear, change or go. Paths are text, which is quicker."""

    def __init__(self, root: Path, excluded: Path, notice: Callable[[str, set[str]], None]) -> None:
        self.root, self._excluded, self._notice = str(root), str(excluded), notice
        self._listings: dict[str, _Listing] = {}
        self._recent: OrderedDict[str, None] = OrderedDict()
        self.problems: dict[str, str] = {}
        """Why folders cannot be listed. What they held is assumed to be there still."""
        self.links: dict[str, int] = {}
        self.file_count = 0
        # Seconds of CPU for each poll, so that a huge tree costs no more than a large one: it takes longer.
        self._sweeps = [
            (self._sweep_folders(True), 0.007),
            (self._sweep_folders(False), 0.0015),
            (self._sweep_files(), 0.0015),
        ]

    def files(self, folder: str) -> dict[str, bytes]:
        return self._listings[folder].files if folder in self._listings else {}

    def may_hold(self, path: str) -> bool:
        folder, _, name = path.rpartition(os.sep)
        return name in self.files(folder) or any(str(up) in self.problems for up in Path(path).parents)

    def scan(self) -> None:
        """Looks at everything. Raises OSError if the root cannot be listed."""
        self._refresh(self.root, everything=True)
        newest = sorted(self._listings, key=lambda folder: self._listings[folder].modified)[-_RECENT_FOLDERS:]
        self._recent = OrderedDict.fromkeys(newest)

    def hear(self, paths: Collection[str]) -> None:
        """Looks at what file events named."""
        by_folder: dict[str, set[str]] = {}
        for path in paths:
            folder, _, name = path.rpartition(os.sep)
            by_folder.setdefault(folder, set()).add(name)
        for folder, names in by_folder.items():
            if folder not in self._listings:
                continue  # hidden, or so new that its parent's event will find it
            known = self._listings[folder].files.keys()
            if names - known:
                self._refresh(folder)
                for name in names.intersection(self._listings.get(folder, _Listing()).folders):
                    self._refresh(folder + os.sep + name, everything=True)  # it may have been swapped whole
            self.check(folder, names)

    def check(self, folder: str, names: Collection[str]) -> None:
        """Looks at known files without listing their folder."""
        files, changed = self.files(folder), set()
        try:
            for name in names:
                if name in files and (now := stamp(folder + os.sep + name)) != files[name]:
                    if now is None:
                        self._refresh(folder)
                    else:
                        files[name] = now
                        changed.add(name)
        except OSError:
            self._refresh(folder)
        self._report(folder, changed)

    def poll(self) -> None:
        """Finds what events did not tell: at once in recently used folders, and in turn in the rest."""
        recent = [*reversed(self._recent)]
        for folder in (self.root, *recent):
            self._refresh_if_modified(folder)
        for folder in recent[:_ACTIVE_FOLDERS]:
            listing = self._listings.get(folder)
            if listing and len(listing.files) + len(listing.folders) <= _SMALL:
                self._refresh(folder)
        for sweep, budget in self._sweeps:
            cpu, wall = time.thread_time() + budget, time.monotonic() + 0.2
            while next(sweep) and time.thread_time() < cpu and time.monotonic() < wall:
                pass

    def _sweep_folders(self, parents: bool) -> Iterator[bool]:
        """False ends a round. New folders mostly appear beside others, so parents get their own sweep."""
        while True:
            folders = [path for path, listing in self._listings.items() if bool(listing.folders) == parents]
            for start in range(0, len(folders), 50):
                for folder in folders[start : start + 50]:
                    self._refresh_if_modified(folder)
                yield True
            yield False

    def _sweep_files(self) -> Iterator[bool]:
        while True:
            rested = time.monotonic() + 10
            for folder in list(self._listings):
                self._refresh(folder)
                yield True
                names = list(self.files(folder))
                for start in range(0, len(names) if len(names) > _SMALL else 0, 20):
                    self.check(folder, names[start : start + 20])
                    yield True
            while time.monotonic() < rested:
                yield False

    def _refresh_if_modified(self, folder: str) -> None:
        if listing := self._listings.get(folder):
            try:
                if os.stat(folder).st_mtime_ns == listing.modified:
                    return
            except OSError:
                pass
            self._refresh(folder)

    def _refresh(self, top: str, *, everything: bool = False) -> None:
        """Lists a folder, and the new folders below it."""
        waiting = [top] if everything or top in self._listings else []
        while waiting:
            folder = waiting.pop()
            before = self._listings.setdefault(folder, _Listing())
            try:
                after = self._list(folder, {} if everything or len(before.files) <= _SMALL else before.files)
            except OSError as error:
                if everything and folder == self.root:
                    raise
                self.problems[folder] = error.strerror or "it cannot be listed"
                before.modified = 0
                if folder == top != self.root and isinstance(error, FileNotFoundError | NotADirectoryError):
                    waiting.append(folder.rpartition(os.sep)[0])
                continue
            self.problems.pop(folder, None)
            self._listings[folder] = after
            self.file_count += len(after.files) - len(before.files)
            for name in set(before.folders).difference(after.folders):
                self._forget(folder + os.sep + name)
            if after.files != before.files:
                self._report(folder, {name for name, _ in after.files.items() ^ before.files.items()})
            below = (folder + os.sep + name for name in after.folders)
            waiting += [path for path in below if everything or path not in self._listings]
            if after.folders != before.folders:
                self._use(folder)

    def _list(self, folder: str, trusted: dict[str, bytes]) -> _Listing:
        modified = os.stat(folder).st_mtime_ns
        files, folders, links = {}, set(), 0
        with os.scandir(folder) as entries:
            for entry in entries:
                if known := trusted.get(entry.name):
                    files[entry.name] = known
                elif entry.is_symlink():  # it could lead anywhere
                    links += is_relevant(entry.name) or "." not in entry.name
                elif entry.is_dir():
                    if is_searched(entry.name) and entry.path != self._excluded:
                        folders.add(entry.name)
                elif is_relevant(entry.name) and (found := stamp(entry.path)):
                    files[entry.name] = found
        self.links.pop(folder, None)
        if links:
            self.links[folder] = links
        return _Listing(modified, files, folders or ())

    def _forget(self, top: str) -> None:
        waiting = [top]
        while waiting:
            folder = waiting.pop()
            listing = self._listings.pop(folder, _Listing())
            waiting += [folder + os.sep + name for name in listing.folders]
            self.file_count -= len(listing.files)
            self._report(folder, set(listing.files))
            for record in (self.problems, self.links, self._recent):
                record.pop(folder, None)

    def _report(self, folder: str, names: set[str]) -> None:
        if names:
            self._use(folder)
            self._notice(folder, names)

    def _use(self, folder: str) -> None:
        """Its parent counts as used too, since the next capture's folder will probably appear there."""
        for used in (folder.rpartition(os.sep)[0], folder):
            self._recent[used] = None
            self._recent.move_to_end(used)
        while len(self._recent) > _RECENT_FOLDERS:
            self._recent.popitem(last=False)
