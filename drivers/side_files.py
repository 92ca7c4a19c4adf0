"""A capture's images and range maps. A bad one costs a note, never the scan."""

from concurrent.futures import Executor, Future
from pathlib import Path

import numpy as np

from nasion.core.appearance import Texture, decode_texture
from nasion.core.errors import UnreadableScanError
from nasion.core.picture import Picture
from nasion.core.scan import Scan
from nasion.core.surface import Surface
from nasion.core.view import View
from nasion.drivers.capture import Capture, ViewFiles
from nasion.drivers.formats.mesh import Mesh, join
from nasion.drivers.limits import check_limit
from nasion.drivers.peek import image_looks_whole
from nasion.drivers.range_map import RangeMap
from nasion.drivers.textures import ANY_MATERIAL
from nasion.drivers.views import range_view

_RANGE_VERTICES = 200_000  # in a mesh made from range maps
_MOST_EARLY = 4  # a material file may name many images that the mesh never uses


class SideFiles:
    def __init__(self, capture: Capture) -> None:
        self.notes: list[str] = []
        self.lacks_image: str | None = None
        """Why, if an image that the scan should have cannot be used."""
        self._capture = capture
        self._textures = dict(capture.textures)
        self._range_maps: dict[ViewFiles, RangeMap] = {}
        self._pictures: dict[Path | bytes, Picture | None] = {}
        self._early: dict[Path | bytes, Future[Picture]] = {}

    def decode_early(self, beside: Executor) -> None:
        """Has the textures read and decoded meanwhile. A fault in one shows only when it is used."""
        paths = list(dict.fromkeys(filter(None, self._textures.values())))[:_MOST_EARLY]
        self._early = {path: beside.submit(_open, path) for path in paths}
        for opened in self._early.values():
            beside.submit(lambda each: decode_texture(each.result()), opened)

    def mesh_of_range_maps(self) -> Mesh:
        """For a capture with no mesh. Other range maps join the first if they agree where they overlap."""
        share = _RANGE_VERTICES // max(1, len(self._capture.views))
        first = RangeMap(self._capture.geometry)
        parts = {
            view: first.mesh(share)
            for view in self._capture.views
            if view.range_map == self._capture.geometry
        }
        self._range_maps = dict.fromkeys(parts, first)
        others = [view for view in self._capture.views if view not in parts]
        for mesh in list(parts.values()) if others else ():
            self._take_those_on(
                Surface(np.nan_to_num(mesh.vertices, nan=first.sample_points[0]), mesh.faces),
                others,
                "the first one",
            )
        for view, range_map in self._range_maps.items():
            parts[view] = parts.get(view) or range_map.mesh(share)
            parts[view].materials = [view.name]
            if view.photograph:
                self._textures[view.name] = view.photograph
        return join(list(parts.values()))

    def check_range_maps(self, scan: Scan) -> None:
        if self._capture.views:
            self._take_those_on(scan.surface, list(self._capture.views), "the mesh")

    def range_views(self) -> list[View]:
        views = []
        for files, range_map in self._range_maps.items():
            photograph = self._picture(files.photograph) if files.photograph else None
            if photograph and abs(np.log(np.divide(*photograph.size) / np.divide(*range_map.size))) > 0.02:
                self.notes.append(
                    "a range map is not the same shape as its photograph, so they were not paired"
                )
            elif view := range_view(range_map, photograph):
                views.append(view)
        return views

    def texture(self, mesh: Mesh) -> Texture | None:
        if mesh.uvs is None or mesh.uv_faces is None or not len(mesh.faces):
            return None
        materials = np.zeros(len(mesh.faces), int) if mesh.material_of_face is None else mesh.material_of_face
        sources: dict[str, Path | bytes | None] = {**self._textures, **mesh.images}
        pictures: dict[Picture, int] = {}
        numbers = np.full(len(mesh.materials), -1)
        for used in np.flatnonzero(np.bincount(materials)).tolist():
            name = mesh.materials[used] if mesh.materials[used] in sources else ANY_MATERIAL
            if name in sources and (picture := self._picture(sources[name])):
                numbers[used] = pictures.setdefault(picture, len(pictures))
        if not pictures:
            return None
        picture_of_face = numbers[materials]
        if mesh.uv_faces.min() < 0:
            picture_of_face[(mesh.uv_faces < 0).any(axis=1)] = -1
        uvs = np.nan_to_num(mesh.uvs, posinf=0, neginf=0).clip(-1e6, 1e6)
        return Texture(tuple(pictures), picture_of_face, uvs, np.maximum(mesh.uv_faces, 0))

    def _take_those_on(self, surface: Surface, views: list[ViewFiles], what: str) -> None:
        for view in views:
            try:
                range_map = RangeMap(view.range_map)
            except UnreadableScanError as error:
                self.notes.append(f"a range map was refused, because {error}")
                continue
            if range_map.lies_on(surface):
                self._range_maps[view] = range_map
            else:
                self.notes.append(f"a range map was refused, because it does not lie on {what}")

    def _picture(self, source: Path | bytes | None) -> Picture | None:
        if source is None:
            self.lacks_image = "an image is missing"
            return None
        if source not in self._pictures:
            try:
                early = self._early.get(source)
                self._pictures[source] = early.result() if early else _open(source)
            except UnreadableScanError as error:
                self._pictures[source], self.lacks_image = None, str(error)
        return self._pictures[source]


def _open(source: Path | bytes) -> Picture:
    if isinstance(source, Path):
        check_limit(source.stat().st_size, "bytes", "an image")
        source = source.read_bytes()
    if not image_looks_whole(source, source, len(source)):
        raise UnreadableScanError("an image is unfinished")
    picture = Picture(source)
    check_limit(picture.size[0] * picture.size[1], "pixels", "an image")
    return picture
