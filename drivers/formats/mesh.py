"""What a parser gives, and the steps that parsers share."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from nasion.core.arrays import Floats, Ints, Pixels
from nasion.core.errors import UnreadableScanError
from nasion.drivers.limits import check_limit


@dataclass(eq=False)
class Mesh:
    vertices: Floats
    """(n, 3) as in the file, so perhaps not finite."""
    faces: Ints = field(default_factory=lambda: np.empty((0, 3), np.int32))
    """(m, 3), not yet checked against the vertices."""
    header: str = ""
    """The comments in which the software that wrote the file may name itself."""
    rgb: Pixels | None = None
    """(n, 3)"""
    uvs: Floats | None = None
    """(k, 2), upwards from an image's bottom left corner."""
    uv_faces: Ints | None = None
    """(m, 3) rows of `uvs`, or -1. None if they are the same as `faces`."""
    materials: Sequence[str] = ("",)
    material_of_face: Ints | None = None
    """(m,) numbers in `materials`. None if all are the first."""
    images: dict[str, bytes] = field(default_factory=dict)
    """Materials' image files, where the mesh's file holds them."""


def cut_off() -> UnreadableScanError:
    return UnreadableScanError("the file is cut off: the export or the copy did not finish")


def damaged(what: str) -> UnreadableScanError:
    return UnreadableScanError(f"the file is damaged or unfinished: {what}")


def refuse_padding(data: bytes) -> None:
    """Windows and Samba give a file its full size first, and then fill it in."""
    if data.endswith(bytes(1024)):
        raise UnreadableScanError("the file ends in empty space: the export or the copy did not finish")


def spread(starts: Ints, counts: Ints, step: int = 1) -> Ints:
    """`counts[i]` positions from each `starts[i]`, `step` apart, all in one flat array."""
    bases = np.repeat(starts - step * (np.cumsum(counts) - counts), counts)
    return np.asarray(bases + step * np.arange(len(bases)))


def fans(counts: Ints) -> tuple[Ints, Ints]:
    """Triangles for polygons with (p,) counts of corners, listed one after another.

    Gives (m, 3) positions in that list, and the (m,) polygon of each. Points and lines give none.
    """
    check_limit(int(counts.sum()) - 2 * len(counts), "triangles")
    if (counts == 3).all():
        return np.arange(3 * len(counts)).reshape(-1, 3), np.arange(len(counts))
    starts, triangles = np.cumsum(counts) - counts, np.maximum(counts - 2, 0)
    polygons = np.repeat(np.arange(len(counts)), triangles)
    second = spread(starts + 1, triangles)
    return np.column_stack([starts[polygons], second, second + 1]), polygons


def strip_triangles(strip: Ints) -> Ints:
    """(m, 3) triangles of a (m + 2,) strip, all wound the same way."""
    triangles = np.column_stack([strip[:-2], strip[1:-1], strip[2:]])
    triangles[1::2] = triangles[1::2, ::-1]
    return triangles


def refuse_cut_corner(vertices: Floats, faces: Ints, first_number: int) -> None:
    """For a text that stops right after a face's last number, with no line end, as some whole files do.

    If that number lost digits, then a longer one that starts with it is a much nearer vertex.
    """
    if not len(faces) or faces[-1].min() < 0 or faces[-1].max() >= len(vertices):
        return
    written, others = int(faces[-1, 2]) + first_number, vertices[faces[-1, :2]]
    longer = [vertices[written * 10**n - first_number :][: 10**n] for n in range(1, 7) if written]
    candidates = np.concatenate([vertices[faces[-1, 2:]], *longer])
    reach = np.linalg.norm(candidates[:, None] - others, axis=2).max(axis=1)
    if (3 * reach[1:] < reach[0]).any():
        raise cut_off()


def bytes_of_colours(rgb: Floats | Ints) -> Pixels:
    """(n, 3) colours that run from 0 to 1, to 255 or to 65535."""
    values = np.nan_to_num(np.asarray(rgb, float))
    top = values.max(initial=0)
    scale = 255 if top <= 1.001 else 1 if top <= 255 else 1 / 257
    return np.asarray((values * scale).clip(0, 255).round(), np.uint8)


def join(parts: Sequence[Mesh]) -> Mesh:
    """One mesh of parts with one material each."""
    if not parts:
        return Mesh(np.empty((0, 3)))
    faces, uv_faces, vertex_count, uv_count = [], [], 0, 0
    for part in parts:
        check_numbers(part)
        faces.append(part.faces + vertex_count)
        own = part.faces if part.uv_faces is None else part.uv_faces
        uv_faces.append(np.where((own < 0) | (part.uvs is None), -1, own + uv_count))
        vertex_count += len(part.vertices)
        uv_count += 0 if part.uvs is None else len(part.uvs)
    colours = [part.rgb for part in parts if part.rgb is not None]
    return Mesh(
        np.concatenate([part.vertices for part in parts]),
        np.concatenate(faces),
        rgb=np.concatenate(colours) if len(colours) == len(parts) else None,
        uvs=np.concatenate([part.uvs for part in parts if part.uvs is not None]) if uv_count else None,
        uv_faces=np.concatenate(uv_faces),
        materials=[part.materials[0] for part in parts],
        material_of_face=np.repeat(np.arange(len(parts)), [len(part.faces) for part in parts]),
    )


def check_numbers(mesh: Mesh) -> None:
    """Refuses faces that name absent vertices. Colours that do not fit the mesh are only dropped."""
    check_limit(len(mesh.vertices), "vertices")
    check_limit(len(mesh.faces), "triangles")
    if len(mesh.faces) and (mesh.faces.min() < 0 or mesh.faces.max() >= len(mesh.vertices)):
        raise damaged("a face uses a vertex that is not there")
    if mesh.rgb is not None and mesh.rgb.shape != mesh.vertices.shape:
        mesh.rgb = None
    used = mesh.faces if mesh.uv_faces is None else mesh.uv_faces
    if mesh.uvs is not None and (used.shape != mesh.faces.shape or used.max(initial=0) >= len(mesh.uvs)):
        mesh.uvs = mesh.uv_faces = None
