"""A compact copy of a face, so that review and calibration outlive the export folder."""

from io import BytesIO

import numpy as np

from nasion.core.appearance import VertexColours
from nasion.core.arrays import Floats, Ints, Pixels
from nasion.core.geometry import area_vectors, drop_unused_vertices, sum_by_group, unit_vectors
from nasion.core.mesh import weld
from nasion.core.result import Detection
from nasion.core.scan import Scan
from nasion.core.surface import Hits

# 15 bytes a vertex and 6 a triangle come to just under 2 MB.
_MOST_VERTICES, _MOST_FACES = 65_536, 165_000
_REACH_MM = 160.0  # from the middle of the landmarks, which takes in the ears
_BLANK = 0.7  # the grey of places with no colour


def write_face(scan: Scan, result: Detection) -> bytes:
    """An NPZ file of the surface, in file units, with vertex colours if it has any."""
    surface = scan.surface
    triangles = _triangles_kept(surface.vertices, surface.faces, result)
    # A coarse mesh with a fine texture needs more vertices to carry its colours.
    textured = scan.appearance is not None and not isinstance(scan.appearance(), VertexColours)
    splits = int(np.clip(np.sqrt(1.8 * _MOST_VERTICES / len(triangles)), 1, 4)) if textured else 1
    owners, weights, faces = _places(surface.faces, triangles, splits)
    vertices = np.einsum("nk,nkd->nd", weights, surface.vertices.take(surface.faces.take(owners, 0), 0))
    # A mesh that is already welded has half as many vertices as faces.
    if splits > 1 or len(vertices) > max(_MOST_VERTICES, 0.55 * len(faces)):
        kept, faces = weld(vertices, faces)
        vertices, owners, weights = vertices[kept], owners[kept], weights[kept]
    if len(vertices) > _MOST_VERTICES or len(faces) > _MOST_FACES:
        vertices, faces, kept = _thinned(vertices, faces)
        owners, weights = owners[kept], weights[kept]

    rgb = _colours(scan, vertices, owners, weights)
    origin = np.median(vertices[::50], axis=0)
    file = BytesIO()
    np.savez(
        file,
        origin=origin,
        offsets=(vertices - origin).astype(np.float32),
        faces=faces.astype(np.uint16),
        rgb=rgb,
        driver=scan.driver,
        mm_per_unit=scan.mm_per_unit or 0,
        unit_source=scan.unit_source or "",
    )
    return file.getvalue()


def read_face(data: bytes) -> Scan:
    """A stand-in for the scan that was copied: in its file units, and with the unit that it declared."""
    with np.load(BytesIO(data)) as arrays:
        rgb = arrays["rgb"]
        return Scan(
            vertices=arrays["origin"] + arrays["offsets"],
            faces=arrays["faces"].astype(np.int32),
            driver=arrays["driver"].item(),
            mm_per_unit=arrays["mm_per_unit"].item() or None,
            unit_source=arrays["unit_source"].item() or None,
            appearance=(lambda: VertexColours(rgb)) if len(rgb) else None,
        )


def _triangles_kept(vertices: Floats, faces: Ints, result: Detection) -> Ints:
    """Only landmarks that can be trusted say what to crop: doubtful ones may be nowhere near the face."""
    if result.verdict == "accepted" and result.mm_per_unit and result.landmarks:
        centre = np.mean([point.xyz for point in result.landmarks.values()], axis=0)
        offsets = vertices * result.mm_per_unit - centre
        near = np.einsum("nd,nd->n", offsets, offsets) < _REACH_MM**2
        if len(kept := np.flatnonzero(near[faces[:, 0]])):
            return kept
    return np.arange(len(faces))


def _places(faces: Ints, triangles: Ints, splits: int) -> tuple[Ints, Floats, Ints]:
    """The chosen triangles with each side in `splits` parts.

    Gives each new vertex as an (n,) old triangle and (n, 3) weights of its corners, and the (m, 3) new faces.
    """
    if splits == 1:
        used, renumbered = drop_unused_vertices(faces.take(triangles, 0), int(faces.max()) + 1)
        corner = np.empty(len(used), int)
        corner[renumbered.ravel()] = np.arange(renumbered.size)
        return triangles[corner // 3], np.eye(3).take(corner % 3, 0), renumbered
    grid = [(i, j) for i in range(splits + 1) for j in range(splits + 1 - i)]
    shapes = [((i, j), (i + 1, j), (i, j + 1)) for i, j in grid]
    shapes += [((i + 1, j), (i + 1, j + 1), (i, j + 1)) for i, j in grid]
    pattern = np.array([[grid.index(c) for c in shape] for shape in shapes if set(shape) <= set(grid)])
    weights = np.array([(splits - i - j, i, j) for i, j in grid]) / splits
    new_faces = len(grid) * np.arange(len(triangles))[:, None, None] + pattern
    return np.repeat(triangles, len(grid)), np.tile(weights, (len(triangles), 1)), new_faces.reshape(-1, 3)


def _thinned(vertices: Floats, faces: Ints) -> tuple[Floats, Ints, Ints]:
    """Merges the vertices in each cube. Gives their means, the faces, and one old number for each."""
    areas = np.linalg.norm(area_vectors(vertices, faces[:: len(faces) // 2000 + 1]), axis=1)
    # A surface meets about 1.5 cubes for each square of its area. Spikes and overlaps must not count.
    usual = np.minimum(areas, np.quantile(areas, 0.95)).mean()
    size = np.sqrt(1.3 * usual * min(len(faces), 2 * len(vertices)) / _MOST_VERTICES)
    size = size or np.ptp(vertices) / 1000 or 1.0
    while True:
        kept, groups = weld(np.floor(vertices / size), np.arange(len(vertices)))
        if len(kept) <= _MOST_VERTICES:
            merged = groups.take(faces)
            first, second, third = merged.T
            merged = merged.compress((first != second) & (second != third) & (third != first), axis=0)
            if len(merged) > _MOST_FACES:  # overlapping layers
                keys = np.sort(merged, axis=1) @ _MOST_VERTICES ** np.arange(3, dtype=np.int64)
                merged = merged[np.unique(keys, return_index=True)[1]]
            if len(merged) <= _MOST_FACES:
                return sum_by_group(vertices, groups, len(kept)) / np.bincount(groups)[:, None], merged, kept
        size *= 1.04 * np.sqrt(max(1.1, len(kept) / _MOST_VERTICES))


def _colours(scan: Scan, points: Floats, owners: Ints, weights: Floats) -> Pixels:
    if scan.appearance is None:
        return np.empty((0, 3), np.uint8)
    corners = scan.surface.faces.take(owners, 0)
    normals = unit_vectors(area_vectors(scan.vertices, corners))
    hits = Hits(np.ones(len(owners), bool), points, owners, corners, weights, normals)
    return np.asarray((np.nan_to_num(scan.appearance().colours_at(hits), nan=_BLANK) * 255).round(), np.uint8)
