"""A simulated scan as the files that each scanner would write, in every layout that the drivers read."""

from collections.abc import Callable
from datetime import datetime
from io import BytesIO
from pathlib import Path

import numpy as np
import tifffile
from PIL import Image

from nasion.core.arrays import Floats, Pixels
from nasion.core.errors import UsageError
from nasion.drivers.simulator import writers
from nasion.drivers.simulator.head import Head
from nasion.drivers.simulator.photographs import Paint, Shot, atlas, painted_skin, photograph, photograph_uvs

TEN_MEGAPIXELS = (2592, 3888)

_PLAIN = "Simulated by Nasion"
_FASTSCAN, _DI3D = f"{_PLAIN} in the manner of FastSCAN", f"{_PLAIN} in the manner of Di3D"

_BARE: dict[str, tuple[str, Callable[[Head], bytes]]] = {
    "obj": (".obj", lambda s: writers.obj(s.vertices, s.faces, _PLAIN)),
    "ply": (".ply", lambda s: writers.ply(s.vertices, s.faces, _PLAIN)),
    "stl": (".stl", lambda s: writers.binary_stl(s.vertices, s.faces, _PLAIN)),
    "stl-text": (".stl", lambda s: writers.text_stl(s.vertices, s.faces)),
    "fastscan-obj": (".obj", lambda s: writers.obj(s.vertices, s.faces, _FASTSCAN)),
    "fastscan-ply": (".ply", lambda s: writers.ply(s.vertices, s.faces, _FASTSCAN)),
    "fastscan-ply-text": (".ply", lambda s: writers.ply(s.vertices, s.faces, _FASTSCAN, binary=False)),
    "fastscan-stl": (".stl", lambda s: writers.binary_stl(s.vertices, s.faces, _FASTSCAN)),
    "fastscan-stl-swapped": (".stl", lambda s: writers.binary_stl(s.vertices, s.faces, _FASTSCAN, ">")),
    "fastscan-mat": (".mat", lambda s: writers.mat(s.vertices, s.faces, _FASTSCAN)),
    "fastscan-vrml": (".wrl", lambda s: writers.vrml_1(s.vertices, s.faces, _FASTSCAN)),
    "fastscan-vtk": (".vtk", lambda s: writers.vtk(s.vertices, s.faces, _FASTSCAN)),
}
_COLOURED = ("ply-colours", "obj-atlas", "glb", "3dmd-wrl")
_RANGE_SUFFIXES = {
    "di3d-range-tiff": ".tif",
    "di3d-range-npy": ".npy",
    "di3d-range-abs": ".abs",
    "range-only": ".tif",
}
LAYOUTS = (*_BARE, "fastscan-txt", *_COLOURED, "di3d", "di3d-joined", *_RANGE_SUFFIXES)


def export(
    scan: Head,
    folder: Path,
    stem: str,
    layout: str,
    *,
    paint: Paint | None = None,
    image_size: tuple[int, int] = (400, 600),
    range_reduction: int = 1,
    captured_at: datetime | None = None,
) -> Path:
    """Writes the capture's files, with the geometry file last, and gives that file's path.

    Coordinates are in mm, but for GLB's metres. `range_reduction` makes range maps that many times coarser
    than their photographs. Of all the layouts, only `fastscan-txt` holds `captured_at`.
    """
    if layout in _BARE:
        suffix, write = _BARE[layout]
        files = {stem + suffix: write(scan)}
    elif layout == "fastscan-txt":
        when = f" on {captured_at.astimezone().ctime()}" if captured_at else ""
        header = f"{_PLAIN}\n% Ascii 3D points file created by FastSCAN V4.0.7{when}"
        files = {f"{stem}.txt": writers.point_list(scan.vertices, header)}
    elif layout in _COLOURED:
        files = _coloured(scan, stem, layout, paint or painted_skin(scan), max(image_size))
    elif layout in LAYOUTS:
        shots = photograph(scan, paint or painted_skin(scan), image_size)
        files = {}
        if layout != "range-only":
            files |= _photographed_mesh(scan, stem, shots, joined=layout == "di3d-joined")
        for side, shot in shots.items() if layout in _RANGE_SUFFIXES else ():
            suffix = _RANGE_SUFFIXES[layout]
            files[f"{stem}_{side}_range{suffix}"] = _range_file(shot.range_map, range_reduction, suffix)
        for side, shot in shots.items() if layout != "di3d-joined" else ():
            files[f"{stem}_{side}.jpg"] = _image(shot.photograph)
    else:
        raise UsageError(f"there is no layout '{layout}': choose one of {', '.join(LAYOUTS)}")
    folder.mkdir(parents=True, exist_ok=True)
    for name in reversed(files):
        (folder / name).write_bytes(files[name])
    return folder / next(iter(files))


def _coloured(scan: Head, stem: str, layout: str, paint: Paint, side: int) -> dict[str, bytes]:
    vertices, faces = scan.vertices, scan.faces
    if layout == "ply-colours":
        rgb = (255 * paint(vertices)).clip(0, 255).astype(np.uint8)
        return {f"{stem}.ply": writers.ply(vertices, faces, _PLAIN, rgb=rgb)}
    uvs, image = atlas(scan, paint, side)
    if layout == "glb":
        return {f"{stem}.glb": writers.glb(vertices / 1000, faces, uvs, _image(image))}
    if layout == "3dmd-wrl":
        return {
            f"{stem}.wrl": writers.vrml_2(vertices, faces, uvs, f"{stem}.bmp"),
            f"{stem}.bmp": _image(image, "BMP"),
        }
    return {
        f"{stem}.obj": writers.textured_obj(vertices, uvs, {"skin": (faces, faces)}, f"{stem}.mtl", _PLAIN),
        f"{stem}.mtl": writers.mtl({"skin": f"{stem}.jpg"}),
        f"{stem}.jpg": _image(image),
    }


def _photographed_mesh(scan: Head, stem: str, shots: dict[str, Shot], *, joined: bool) -> dict[str, bytes]:
    uvs, shot_of_face = photograph_uvs(scan, list(shots.values()))
    files = {}
    if joined:
        uvs[..., 0] = (uvs[..., 0] + [[0], [1]]) / 2
        files[f"{stem}.jpg"] = _image(np.hstack([shot.photograph for shot in shots.values()]))
    used, uv_faces = np.unique(scan.faces + len(scan.vertices) * shot_of_face[:, None], return_inverse=True)
    uv_faces = uv_faces.reshape(-1, 3)
    groups = {
        side: (scan.faces[shot_of_face == n], uv_faces[shot_of_face == n]) for n, side in enumerate(shots)
    }
    return {
        f"{stem}.obj": writers.textured_obj(
            scan.vertices, uvs.reshape(-1, 2)[used], groups, f"{stem}.mtl", _DI3D
        ),
        f"{stem}.mtl": writers.mtl(
            {side: f"{stem}.jpg" if joined else f"{stem}_{side}.jpg" for side in shots}
        ),
    } | files


def _image(pixels: Pixels, kind: str = "JPEG") -> bytes:
    file = BytesIO()
    Image.fromarray(pixels).save(file, kind, quality=92)
    return file.getvalue()


def _range_file(points: Floats, reduction: int, suffix: str) -> bytes:
    if reduction > 1:
        height, width = points.shape[0] // reduction, points.shape[1] // reduction
        points = points.reshape(height, reduction, width, reduction, 3).mean(axis=(1, 3))
    if suffix == ".abs":
        return writers.frgc(points)
    file = BytesIO()
    if suffix == ".npy":
        np.save(file, points)
    else:
        tifffile.imwrite(file, points, photometric="rgb")
    return file.getvalue()
