"""What the model sees in a frame: (size, size, c) channels of colour or curvature, NaN where there is none.

Channels are scaled so that a tenth is a faint feature and one is a strong one.
"""

from collections.abc import Sequence

import numpy as np

from nasion.core.arrays import Floats
from nasion.core.curvature import APERTURE_MM, Curvature
from nasion.core.geometry import drop_unused_vertices, grid_faces
from nasion.core.mesh import weld
from nasion.core.scan import Scan
from nasion.detection.asm.frame import CENTRE, Frame

TEXTURE, CURVATURE = "asm-texture", "asm-curvature"
_STRONG_RADIUS_MM = 5.0


def channels(detector: str, scan: Scan, frames: Sequence[Frame], *, gaussian: bool) -> list[Floats | None]:
    """For each frame; None where the texture is wanted and there is no colour."""
    if detector == TEXTURE:
        colours = [frame.colours() for frame in frames]
        return [None if rgb is None or np.isnan(rgb).all() else colour_channels(rgb) for rgb in colours]
    radius = _STRONG_RADIUS_MM * frames[0].pose.scale
    images = curvature_images(scan, frames, APERTURE_MM * frames[0].pose.scale, gaussian=gaussian)
    return [np.arcsinh(image * [radius, radius**2][: 1 + gaussian]).astype(np.float32) for image in images]


def colour_channels(rgb: Floats) -> Floats:
    """Brightness and redness, from (..., 3) RGB. As logarithms, their contrasts ignore the exposure."""
    red, green, blue = np.log(np.moveaxis(rgb, -1, 0) + 0.08, dtype=np.float32)
    return np.stack([(red + green + blue) * 0.7, (red - green) * 3], axis=-1)


def curvature_images(scan: Scan, frames: Sequence[Frame], sigma: float, *, gaussian: bool) -> list[Floats]:
    """(size, size, 1 or 2) mean and perhaps Gaussian curvature, in file units. Bulges are positive."""
    first = frames[0]
    reach = 0.62 * first.size * first.pixel_mm * first.pose.scale
    offsets = scan.vertices - first.pose(CENTRE)
    near = np.einsum("nd,nd->n", offsets, offsets) < reach**2
    used, faces = drop_unused_vertices(scan.faces[np.logical_and.reduce(near[scan.faces.T])], len(near))
    kept, faces = weld(scan.vertices[used], faces)
    mesh = Curvature.of(scan.vertices[used[kept]], faces)
    images = []
    for frame in frames:
        # A point cloud has no triangles, and some meshes have theirs wound every way.
        usable = len(mesh.areas) > 0.7 * len(kept) and _outward_sign(mesh, frame)
        surface = mesh if usable else _remeshed(frame)
        image = np.full((frame.size, frame.size, 1 + gaussian), np.nan)
        if sign := _outward_sign(surface, frame):
            values = np.column_stack([sign * surface.mean, surface.gaussian][: 1 + gaussian])
            image = surface.through_aperture(values, frame.camera, frame.points, sigma)
        images.append(image)
    return images


def _outward_sign(mesh: Curvature, frame: Frame) -> int:
    """1 if the normals in view point out, at the camera, and -1 if they point in; 0 if they do not agree."""
    every = len(mesh.areas) // 1000 + 1
    vertices, normals = mesh.vertices[::every], mesh.normals[::every]
    column, row = np.rint(frame.camera.project(vertices)).astype(int).clip(0, frame.size - 1).T
    seen = np.linalg.norm(frame.points[row, column] - vertices, axis=1) < frame.pixel_mm * frame.pose.scale
    signs = np.sign((normals * (frame.camera.centre - vertices)).sum(axis=1))[seen]
    return int(np.sign(signs.sum())) if abs(signs.sum()) > 0.8 * len(signs) else 0


def _remeshed(frame: Frame) -> Curvature:
    """The surface as the frame's own pixels sample it."""
    grid = frame.points[::2, ::2]
    vertices, faces = grid.reshape(-1, 3), grid_faces(*grid.shape[:2])
    longest = np.linalg.norm(vertices[faces] - vertices[np.roll(faces, 1, axis=1)], axis=2).max(axis=1)
    used, faces = drop_unused_vertices(faces[longest < 12 * frame.pixel_mm * frame.pose.scale], len(vertices))
    return Curvature.of(vertices[used], faces)
