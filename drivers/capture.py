"""Which files form one capture, and whether any is still missing. Light to import, and quick."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from nasion.core.errors import NasionError, UsageError
from nasion.drivers import names, peek
from nasion.drivers.options import DEFAULT_OPTIONS, DriverOptions, stem_and_view
from nasion.drivers.textures import Resolver, find_textures

MESH, IMAGE, RANGE_MAP = "the mesh", "an image", "a range map"


@dataclass(frozen=True)
class ViewFiles:
    name: str
    range_map: Path
    photograph: Path | None


@dataclass(frozen=True)
class Capture:
    geometry: Path
    """The mesh or point cloud; with no mesh, the first range map."""
    side_files: tuple[Path, ...] = ()
    missing: tuple[str, ...] = ()
    """What may still arrive, in an operator's words. The capture can be read without it."""
    options: DriverOptions = DEFAULT_OPTIONS
    textures: Mapping[str, Path | None] = field(default_factory=dict, hash=False)
    """Each material's image."""
    views: tuple[ViewFiles, ...] = ()


class Folder:
    """The captures among the files of one folder. Only `capture` opens any."""

    def __init__(self, path: Path, listing: Iterable[str], options: DriverOptions = DEFAULT_OPTIONS) -> None:
        self.path = path
        self.options = options
        self._listing = list(listing)
        self._meshes: dict[str, list[str]] = defaultdict(list)
        self._range_maps: dict[str, dict[str, str]] = defaultdict(dict)
        self._others: list[str] = []
        for name in sorted(filter(names.is_relevant, self._listing)):
            stem, suffix = names.split(name)
            if suffix in names.RANGE_MAPS and (place := stem_and_view(options.range_maps, name)):
                self._range_maps[place[0]].setdefault(place[1], name)
            elif suffix in names.MESHES:
                self._meshes[stem].append(name)
            elif suffix == names.POINT_LIST or suffix in names.FRGC or suffix in names.UNSUPPORTED:
                self._others.append(name)

    def geometry_names(self) -> list[str]:
        """The files that each stand for one capture, as far as names can tell."""
        found = [name for group in self._meshes.values() for name in group]
        found += [min(maps.values()) for stem, maps in self._range_maps.items() if not self._owners(stem)]
        for name in self._others:
            stem, suffix = names.split(name)
            if suffix not in names.UNSUPPORTED or stem not in self._meshes:  # a project beside its export
                found.append(name)
        return sorted(found)

    def claimants(self, name: str) -> list[str]:
        """The geometry files that a side file belongs to by its name. An MTL file can name others."""
        stem, suffix = names.split(name)
        stems = [stem, names.split(stem)[0]]
        for pattern in (self.options.range_maps, self.options.photographs):
            if place := stem_and_view(pattern, name):
                stems.append(place[0])
        found = {owner for each in stems for owner in self._owners(each)}
        found = found or {min(self._range_maps[each].values()) for each in stems if each in self._range_maps}
        return [] if suffix in names.MESHES else sorted(found - {name})

    def capture(self, name: str) -> Capture | None:
        """The capture of one of `geometry_names`; None if the file turns out to be no scan."""
        if names.split(name)[1] == names.POINT_LIST and not peek.is_point_list(self.path / name):
            return None
        return self.named_capture(name)

    def named_capture(self, name: str) -> Capture:
        """The capture of a file that is to be read, whatever it holds."""
        geometry = self.path / name
        stem, suffix = names.split(name)
        textures, library = find_textures(geometry, self._resolver, self.options.driver)
        missing = []
        if suffix not in names.RANGE_MAPS:
            views, unmapped = self._views(stem if stem in self._range_maps else "")
        elif (place := stem_and_view(self.options.range_maps, name)) and place[0] in self._range_maps:
            views, unmapped = self._views(place[0])
            missing.append(MESH)
        else:
            views, unmapped = (ViewFiles("range", geometry, self._photograph_beside(name)),), False

        images = {*textures.values(), *(view.photograph for view in views if view.photograph or not textures)}
        if suffix in names.RANGE_MAPS and images == {None}:
            images = set()
        if not all(image and peek.looks_whole(image) for image in images):
            missing.append(IMAGE)
        if unmapped or not all(peek.looks_whole(v.range_map) for v in views if v.range_map != geometry):
            missing.append(RANGE_MAP)
        files = {library, *images, *(view.range_map for view in views)} - {geometry}
        side_files = tuple(sorted(file for file in files if file))
        return Capture(geometry, side_files, tuple(missing), self.options, textures, views)

    def _owners(self, stem: str) -> list[str]:
        """A pattern with no stem gives its files to every mesh of the folder."""
        return (
            self._meshes.get(stem, [])
            if stem
            else [name for group in self._meshes.values() for name in group]
        )

    def _views(self, stem: str) -> tuple[tuple[ViewFiles, ...], bool]:
        """The views that have range maps, and whether a photograph beside them still lacks its own."""
        maps = self._range_maps.get(stem)
        if not maps:
            return (), False
        photographs = self._photographs.get(stem, {})
        views = [
            ViewFiles(view or "range", found, self._resolver.find(photographs.get(view, "")))
            for view, name in maps.items()
            if (found := self._resolver.find(name))
        ]
        return tuple(views), len(maps) == 1 and bool(photographs.keys() - maps.keys())

    def _photograph_beside(self, name: str) -> Path | None:
        stem = names.split(name)[0]
        return self._resolver.find(
            *(stem + suffix for suffix in names.IMAGES if stem + suffix != name.lower())
        )

    @cached_property
    def _photographs(self) -> dict[str, dict[str, str]]:
        found: dict[str, dict[str, str]] = defaultdict(dict)
        for name in sorted(filter(names.is_relevant, self._listing)):
            suffix = names.split(name)[1]
            is_range_map = suffix in names.RANGE_MAPS and stem_and_view(self.options.range_maps, name)
            place = stem_and_view(self.options.photographs, name)
            if place and suffix in names.IMAGES and not is_range_map:
                found[place[0]].setdefault(place[1], name)
        return found

    @cached_property
    def _resolver(self) -> Resolver:
        return Resolver(self.path, self._listing)


def find_capture(path: str | os.PathLike[str], options: DriverOptions = DEFAULT_OPTIONS) -> Capture:
    """The capture whose geometry is in this file."""
    path = Path(path)
    return _listed(path.parent, options).named_capture(path.name)


def find_captures(
    paths: Iterable[str | os.PathLike[str]], options: DriverOptions = DEFAULT_OPTIONS
) -> list[Capture]:
    """The captures in files, and in folders at any depth, each once.

    A named file that is part of another named capture is no capture of its own, so `scan.*` works.
    """
    captures: dict[Path, Capture] = {}
    folders: dict[Path, Folder] = {}
    for path in map(Path, paths):
        if path.is_dir():
            captures |= {capture.geometry: capture for capture in _walk(path, options)}
        elif path.is_file():
            if path.parent not in folders:
                folders[path.parent] = _listed(path.parent, options)
            captures[path] = _capture_or_bare(folders[path.parent], path.name, named=True) or Capture(path)
        else:
            raise UsageError(f"there is no file or folder '{path}'")
    parts: set[Path] = set()
    for capture in sorted(captures.values(), key=lambda capture: MESH in capture.missing):
        if capture.geometry not in parts:
            parts.update(capture.side_files)
    return [capture for path, capture in captures.items() if path not in parts]


def _listed(path: Path, options: DriverOptions) -> Folder:
    return Folder(path, (entry.name for entry in path.iterdir()), options)


def _walk(top: Path, options: DriverOptions) -> Iterator[Capture]:
    def refuse(error: OSError) -> None:
        raise NasionError(f"cannot list the folder '{error.filename}': {error.strerror}") from error

    for path, folders, files in os.walk(top, onerror=refuse):
        folders[:] = sorted(filter(names.is_searched, folders))
        folder = Folder(Path(path), files, options)
        for name in folder.geometry_names():
            if (folder.path / name).is_file() and (capture := _capture_or_bare(folder, name, named=False)):
                yield capture


def _capture_or_bare(folder: Folder, name: str, *, named: bool) -> Capture | None:
    try:
        return folder.named_capture(name) if named else folder.capture(name)
    except OSError:  # one unopenable file must not stop a batch; reading it will report the error
        return Capture(folder.path / name, missing=(IMAGE,), options=folder.options)
