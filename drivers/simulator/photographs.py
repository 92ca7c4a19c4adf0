"""The simulated stereo rig's cameras, and a painted skin for them to see."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from nasion.core.arrays import Floats, Ints, Pixels
from nasion.core.camera import turned_axes
from nasion.core.geometry import area_vectors, unit_vectors
from nasion.core.rendering import YAW, cast_through
from nasion.core.surface import Surface
from nasion.core.view import Pinhole
from nasion.drivers.simulator.head import Head

Paint: TypeAlias = Callable[[Floats], Floats]
"""(n, 3) points on a scan, in its frame, to (n, 3) RGB from 0 to 1."""

_DISTANCE_MM, _FIELD_MM = 900.0, 260.0
_BACKDROP = (0.16, 0.25, 0.45)
_BATCH = 250_000  # rays at a time, to bound memory


@dataclass(frozen=True, eq=False)
class Shot:
    camera: Pinhole
    photograph: Pixels
    """(height, width, 3)"""
    range_map: Floats
    """(height, width, 3) float32 points in mm; NaN off the surface."""


def head_axes(head: Head) -> Floats:
    """(3, 3) rows: roughly the subject's left, up and forward, in the head's present frame."""
    marks = head.landmarks
    left = unit_vectors(marks["ex_l"] - marks["ex_r"])
    forward = unit_vectors(np.cross(left, marks["g"] - marks["pg"]))
    return np.array([left, np.cross(forward, left), forward])


def painted_skin(head: Head) -> Paint:
    """Lips, eyes and brows where the landmarks put them: enough to test with, and no likeness of a person."""
    axes, marks = head_axes(head), head.landmarks
    ovals = [(("ch_l", "ch_r", "ls", "li"), 0.0, 1.0, (0.72, 0.38, 0.38))]
    for side in "lr":
        eye = (f"en_{side}", f"ex_{side}", f"ps_{side}", f"pi_{side}")
        ovals += [(eye, 16.0, 1.2, (0.35, 0.25, 0.2)), (eye, 0.0, 1.0, (0.93, 0.92, 0.9))]
        ovals += [(eye, 0.0, 0.38, (0.25, 0.2, 0.15))]

    def paint(points: Floats) -> Floats:
        colours = np.tile(np.array([0.85, 0.67, 0.57]), (len(points), 1))
        for names, lift, widening, colour in ovals:
            corners = np.array([marks[name] for name in names])
            width, height = np.linalg.norm(corners[::2] - corners[1::2], axis=1) / 2
            offsets = (points - corners.mean(axis=0)) @ axes.T - (0, lift * head.size, 0)
            radii = np.linalg.norm(offsets / (width * widening, max(height, 0.5), 40), axis=1)
            colours += np.clip((1 - radii) * 8 + 0.5, 0, 1)[:, None] * (colour - colours)
        return colours

    return paint


def photograph(head: Head, paint: Paint, size: tuple[int, int]) -> dict[str, Shot]:
    """What the cameras on the subject's left and right see, each at a (width, height) in pixels."""
    surface, axes = Surface(head.vertices, head.faces), head_axes(head)
    centre = head.landmarks["sn"] + head.size * np.array([0, 15, -35]) @ axes
    shots = {}
    for side, yaw in (("left", YAW), ("right", -YAW)):
        pixel = _FIELD_MM * head.size / min(size)
        camera = Pinhole.looking(centre, turned_axes(yaw) @ axes, _DISTANCE_MM, pixel, size)
        colours = np.tile(np.multiply(_BACKDROP, 255).astype(np.uint8), (size[0] * size[1], 1))
        points = np.empty(colours.shape, np.float32)
        for start in range(0, len(points), _BATCH):
            numbers = np.arange(start, min(start + _BATCH, len(points)))
            places = np.column_stack(np.divmod(numbers, size[0])[::-1]).astype(float)
            hits = cast_through(surface, camera, centre, places)
            light = 0.7 + 0.3 * np.abs(hits.normals[hits.found] @ axes[2])
            colours[numbers[hits.found]] = (255 * light[:, None] * paint(hits.points[hits.found])).clip(
                0, 255
            )
            points[numbers] = hits.points
        shots[side] = Shot(camera, colours.reshape(*size[::-1], 3), points.reshape(*size[::-1], 3))
    return shots


def photograph_uvs(head: Head, shots: list[Shot]) -> tuple[Floats, Ints]:
    """The (shots, n, 2) texture coordinates of every vertex, and the (m,) shot that faces each triangle."""
    size = shots[0].photograph.shape[1::-1]
    uvs = np.array([(shot.camera.project(head.vertices) + 0.5) / size for shot in shots]) * (1, -1) + (0, 1)
    normals, corners = area_vectors(head.vertices, head.faces), head.vertices[head.faces[:, 0]]
    facing = [(unit_vectors(shot.camera.centre - corners) * normals).sum(axis=1) for shot in shots]
    return uvs.clip(0, 1), np.argmax(facing, axis=0)


def atlas(head: Head, paint: Paint, side: int) -> tuple[Floats, Pixels]:
    """A cylindrical texture, as other scanners make: (n, 2) coordinates and a (side, side, 3) image."""
    axes = head_axes(head)
    centre = head.landmarks["sn"] - 85 * head.size * axes[2]
    x, y, z = axes @ (head.vertices - centre).T
    uvs = np.column_stack([np.arctan2(x, z) / (2 * np.pi) + 0.5, (y - y.min()) / np.ptp(y)])
    down, across = (np.mgrid[:side, :side].reshape(2, -1, 1) + 0.5) / side
    outwards = -np.sin(2 * np.pi * across) * axes[0] - np.cos(2 * np.pi * across) * axes[2]
    starts = centre + (y.max() - down * np.ptp(y)) * axes[1] + 400 * outwards
    points = Surface(head.vertices, head.faces).cast(starts, -outwards).points
    colours = paint(np.where(np.isfinite(points), points, centre))
    return uvs, (255 * colours).clip(0, 255).astype(np.uint8).reshape(side, side, 3)
