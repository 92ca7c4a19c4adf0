"""Finding the images that a mesh names, without leaving its folder."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from nasion.drivers import names
from nasion.drivers.peek import comments, ends
from nasion.drivers.scanners import choose_driver

ANY_MATERIAL = ""
_LONGEST_MTL = 1_000_000
_MAP_OPTIONS = re.compile(r"^(?:-(?:imfchan \w|\w+(?:\s+(?:on|off|[-+]?[\d.]+)(?=\s))+)\s+)+")


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()  # macOS stores accents apart from their letters


class Resolver:
    """Finds files in one folder or below it, whatever their letter case or the slashes in their path."""

    def __init__(self, folder: Path, listing: Iterable[str]) -> None:
        self._folder = folder
        self._listings = {folder: _index(listing)}

    def find(self, *references: str) -> Path | None:
        """The first of the references that exists. A path that leads elsewhere counts for its last part."""
        for reference in references:
            parts = [part for part in re.split(r"[\\/]", reference) if part not in ("", ".")]
            if found := self._follow(parts) or self._follow(parts[-1:]):
                return found
        return None

    def image(self, *stems: str) -> Path | None:
        return self.find(*(stem + suffix for stem in stems for suffix in names.IMAGES))

    def _follow(self, parts: list[str]) -> Path | None:
        path = self._folder
        for part in parts:  # only listed names are followed, and no listing holds ".."
            if path not in self._listings:
                self._listings[path] = _index(entry.name for entry in path.iterdir()) if path.is_dir() else {}
            name = self._listings[path].get(part) or self._listings[path].get(_key(part))
            if name is None:
                return None
            path /= name
            if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self._folder)):
                return None
        return path if parts and path.is_file() else None


def _index(listing: Iterable[str]) -> dict[str, str]:
    """Each name, by itself and by its key."""
    listed = sorted(listing)
    return {_key(name): name for name in listed} | {name: name for name in listed}


def find_textures(
    mesh: Path, resolver: Resolver, driver: str | None
) -> tuple[dict[str, Path | None], Path | None]:
    """Each material's image (None if it is expected but absent), and the MTL file if there is one."""
    stem, suffix = names.split(mesh.name)
    if suffix not in (".obj", ".ply", ".wrl", ".vrml", ".vtk"):
        return {}, None
    head, tail = ends(mesh)
    library, old_stem, expected = None, stem, False
    if suffix == ".obj":
        line = next(iter(_values(rb"mtllib[ \t]+([^\r\n]+)", head)), "")
        old_stem = re.sub(r"^.*[\\/]|(\.obj)?\.mtl$", "", line.lower()) or stem
        own = (f"{stem}.mtl", f"{mesh.name}.mtl")
        library = resolver.find(*(() if old_stem == stem else own), line, *line.split(), *own)
        named = _material_images(library) if library else {}
        # Editors name an MTL file even for a bare mesh, so only one with texture coordinates waits for it.
        if re.search(rb"[\r\n]f\s+-?\d+/-?\d", tail):
            expected = library.stat().st_size == 0 if library else bool(line)
            expected |= choose_driver(driver, comments(head)).takes_photographs
    elif suffix == ".ply":
        files = _values(rb"(?i)comment[ \t]+TextureFile[ \t]+([^\r\n]+)", head.partition(b"end_header")[0])
        named = {str(number): file for number, file in enumerate(files)}
    else:
        pattern = rb'(?:ImageTexture|Texture2)\s*\{[^}]*?(?:url|filename)[\s\[]*"([^"]+)"'
        named = {file: file for file in _values(pattern, head + tail)}

    # Captures get renamed and images converted, while the names inside the files stay as they were. The old
    # name may by now be the next patient's, so an image that was renamed with the mesh comes first.
    several = len(set(named.values())) > 1
    images: dict[str, Path | None] = {}
    for material, file in named.items():
        base = names.split(re.split(r"[\\/]", file)[-1])[0]
        renamed = []
        if old_stem != stem and base.startswith(old_stem):
            renamed.append(stem + base.removeprefix(old_stem))
        elif not several and base != stem and resolver.find(base + suffix):
            renamed.append(stem)
        found = resolver.image(*renamed) or resolver.find(file) or resolver.image(base)
        images[material] = found or (None if several else resolver.image(stem))
    if not several:
        only = next(iter(images.values())) if images else resolver.image(stem, mesh.name)
        if only or images or expected:
            images[ANY_MATERIAL] = only
    return images, library


def text_of(name: bytes) -> str:
    """A name from inside a file. Bytes that are not UTF-8 stay as they are, as in a folder's listing."""
    return name.decode("utf-8", "surrogateescape").strip().strip('"').replace("\0", "")


def _values(pattern: bytes, text: bytes) -> list[str]:
    return [text_of(value) for value in re.findall(pattern, text)]


def _material_images(library: Path) -> dict[str, str]:
    with library.open("rb") as file:
        text = file.read(_LONGEST_MTL).removeprefix(b"\xef\xbb\xbf")
    images: dict[str, str] = {}
    material = ANY_MATERIAL
    for line in text.splitlines():
        keyword, rest = (*line.split(maxsplit=1), b"", b"")[:2]
        if keyword.lower() == b"newmtl":
            material = text_of(rest)
        elif rest and (
            keyword.lower() == b"map_kd" or (keyword.lower() == b"map_ka" and material not in images)
        ):
            images[material] = _MAP_OPTIONS.sub("", text_of(rest)).strip('"')
    return images
