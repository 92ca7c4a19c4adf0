"""A capture's files to its Scan."""

from collections.abc import Callable
from concurrent.futures import Executor
from functools import cache
from importlib import import_module

import numpy as np

from nasion.core.appearance import Appearance, VertexColours
from nasion.core.arrays import Ints, Pixels
from nasion.core.errors import UnreadableScanError
from nasion.core.geometry import drop_unused_vertices
from nasion.core.scan import Scan
from nasion.core.units import MM_PER_UNIT
from nasion.core.view import View, ViewColours
from nasion.drivers import names
from nasion.drivers.capture import IMAGE, Capture
from nasion.drivers.formats.mesh import Mesh, check_numbers
from nasion.drivers.limits import check_limit
from nasion.drivers.scanners import choose_driver, creation_time
from nasion.drivers.side_files import SideFiles
from nasion.drivers.views import texture_views

_PARSERS = {suffix: suffix[1:] for suffix in names.MESHES}
_PARSERS |= {".wrl": "vrml", ".xyz": "points", names.POINT_LIST: "points"}
_FURTHEST = 1e12  # beyond this, a coordinate marks a missing point


def read_geometry(capture: Capture) -> bytes:
    check_limit(capture.geometry.stat().st_size, "bytes")
    return capture.geometry.read_bytes()


def scan_of(capture: Capture, data: bytes, beside: Executor | None = None) -> Scan:
    """`data` is the content of the capture's geometry file. `beside` decodes its textures meanwhile."""
    suffix = names.split(capture.geometry.name)[1]
    if suffix in names.UNSUPPORTED:
        raise UnreadableScanError(names.UNSUPPORTED[suffix])
    if suffix not in _PARSERS and suffix not in names.RANGE_MAPS:
        raise UnreadableScanError("this kind of file is not a scan: give an OBJ, PLY, STL or GLB file")
    if not data:
        raise UnreadableScanError("the file is empty")

    sides = SideFiles(capture)
    if beside:
        sides.decode_early(beside)
    with np.errstate(all="ignore"):  # damaged numbers overflow, and are dropped or refused below
        if suffix in names.RANGE_MAPS:
            mesh = sides.mesh_of_range_maps()
        else:
            mesh = import_module(f"nasion.drivers.formats.{_PARSERS[suffix]}").read(data)
        check_numbers(mesh)
        _tidy(mesh, sides.notes, expect_unused=suffix in names.RANGE_MAPS)

    driver, unit = choose_driver(capture.options.driver, mesh.header), capture.options.unit
    bare = Scan(
        vertices=mesh.vertices,
        faces=mesh.faces,
        driver=driver.name,
        mm_per_unit=MM_PER_UNIT[unit] if unit else driver.mm_per_unit,
        unit_source="configured" if unit else "driver" if driver.mm_per_unit else None,
        captured_at=creation_time(mesh.header),
    )
    if suffix not in names.RANGE_MAPS:
        sides.check_range_maps(bare)
    texture = sides.texture(mesh)
    mapped = sides.range_views()

    @cache
    def views() -> tuple[View, ...]:
        photographed = [view for view in mapped if view.colours_at]
        if texture and len(photographed) < 2:
            return (*photographed, *texture_views(bare, texture))
        return tuple(photographed if photographed or colours else mapped)

    colours: Appearance | None = texture
    if colours is None and any(view.colours_at for view in mapped):
        colours = ViewColours(mapped)
    if colours is None and mesh.rgb is not None and _has_colour(mesh.rgb):
        colours = VertexColours(mesh.rgb)
    lacking = sides.lacks_image or (IMAGE in capture.missing and not colours and "an image is missing")
    if lacking:
        outcome = "some of the colour could not be used" if colours else "only the shape was used"
        sides.notes.append(f"{lacking}, so {outcome}")
    return bare.changed(notes=tuple(dict.fromkeys(sides.notes)), appearance=_giving(colours), views=views)


def _giving(colours: Appearance | None) -> Callable[[], Appearance] | None:
    return None if colours is None else lambda: colours


def _has_colour(rgb: Pixels) -> bool:
    """Editors paint bare meshes one colour, and FastSCAN's pseudo-grey is only the laser's return."""
    sample = rgb[:: len(rgb) // 5000 + 1]
    return bool(np.ptp(sample, axis=0).any() and np.ptp(sample, axis=1).any())


def _tidy(mesh: Mesh, notes: list[str], *, expect_unused: bool) -> None:
    """Drops the vertices that are not finite, with their faces, and those that no face uses."""
    valid = np.abs(mesh.vertices) @ np.ones(3) < _FURTHEST
    kept: Ints = np.flatnonzero(valid)
    if len(mesh.faces):
        if mesh.uvs is not None and mesh.uv_faces is None:
            mesh.uv_faces = mesh.faces
        if not valid.all():
            whole = valid[mesh.faces].all(axis=1)
            mesh.faces = mesh.faces[whole]
            mesh.uv_faces = None if mesh.uv_faces is None else mesh.uv_faces[whole]
            mesh.material_of_face = None if mesh.material_of_face is None else mesh.material_of_face[whole]
        kept, mesh.faces = drop_unused_vertices(mesh.faces, len(valid))
        unused = 1 - len(kept) / max(1, valid.sum())
        if unused > 0.05 and not expect_unused:
            notes.append(
                f"{unused:.0%} of the vertices belong to no triangle: check that the export finished"
            )
    mesh.faces = mesh.faces.astype(np.int32, copy=False)
    mesh.vertices = mesh.vertices.take(kept, axis=0)
    mesh.rgb = None if mesh.rgb is None else mesh.rgb[kept]
    if not len(mesh.vertices):
        raise UnreadableScanError("the file holds no usable vertices")
