"""Two views of any scan: the scanner's own photographs if it has them, else rendered in their place."""

from functools import partial

import numpy as np

from nasion.core.arrays import Floats
from nasion.core.camera import turned_axes
from nasion.core.geometry import unit_vectors
from nasion.core.scan import Scan
from nasion.core.surface import Hits, Surface
from nasion.core.view import Pinhole, View

YAW = 25.0
"""Degrees from the front to each rendered view."""
_DISTANCE_MM, _PIXEL_MM, _SIZE = 900.0, 0.2, (1400, 1400)
_NARROWEST, _WIDEST = np.radians([8, 50])  # a photograph from further round hides the far eye


def paired_views(scan: Scan, centre: Floats, head_axes: Floats, mm_per_unit: float) -> tuple[View, View]:
    """The views from the subject's right and left.

    `centre` is the (3,) middle of the face in file units, and `head_axes` has the subject's left, up and
    forward as rows.
    """
    by_side: dict[bool, View] = {}
    for view in scan.views():
        left, _, forward = head_axes @ unit_vectors(view.camera.centre - centre)
        if abs(left) > np.sin(_NARROWEST) and forward > np.cos(_WIDEST):
            by_side.setdefault(bool(left > 0), view)
    right_view, left_view = (
        by_side.get(yaw > 0) or render_view(scan, centre, turned_axes(yaw) @ head_axes, mm_per_unit)
        for yaw in (-YAW, YAW)
    )
    return right_view, left_view


def render_view(scan: Scan, centre: Floats, axes: Floats, mm_per_unit: float) -> View:
    """What a camera would see of the (3,) centre, with the image's right, up and backwards as `axes`."""
    camera = Pinhole.looking(centre, axes, _DISTANCE_MM / mm_per_unit, _PIXEL_MM / mm_per_unit, _SIZE)
    hits_at = partial(cast_through, scan.surface, camera, centre)
    appearance = scan.appearance() if scan.appearance else None
    return View(
        source="rendering",
        size=_SIZE,
        camera=camera,
        points_at=lambda places: hits_at(places).points,
        colours_at=None if appearance is None else lambda places, _: appearance.colours_at(hits_at(places)),
    )


def cast_through(surface: Surface, camera: Pinhole, centre: Floats, places: Floats) -> Hits:
    """What the camera sees at (..., 2) places, of a face round the (3,) centre."""
    directions = camera.directions(np.nan_to_num(places, nan=-1e6))
    # Rays are cast in float32, so those of a very distant camera must start near the face.
    distance = np.linalg.norm(camera.centre - centre)
    return surface.cast(
        camera.centre + max(0, distance - 5000 * camera.pixel_at(centre)) * directions, directions
    )
