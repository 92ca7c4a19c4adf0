"""A scanner's photographs as views, mapped to the surface by range maps or by texture coordinates."""

from collections.abc import Iterator

import numpy as np

from nasion.core.appearance import Texture
from nasion.core.arrays import Floats
from nasion.core.picture import Picture
from nasion.core.rendering import cast_through
from nasion.core.scan import Scan
from nasion.core.view import Pinhole, View
from nasion.drivers.range_map import RangeMap

_SAMPLES = 1500
_FEWEST_POINTS = 50
_WORST_FIT = 0.01  # of the face's extent in the image, which leaves room for a real lens's distortion


def range_view(range_map: RangeMap, photograph: Picture | None) -> View | None:
    """The photograph covers the same field as the range map, at its resolution or a higher one."""
    size = photograph.size if photograph else range_map.size
    scale = np.divide(size, range_map.size)
    camera = _camera(range_map.sample_points, (range_map.sample_places + 0.5) * scale - 0.5)
    if camera is None:
        return None
    return View(
        source="range map",
        size=size,
        camera=camera,
        points_at=lambda places: range_map.points_at((places + 0.5) / scale - 0.5),
        colours_at=photograph.colours if photograph else None,
    )


def texture_views(scan: Scan, texture: Texture) -> Iterator[View]:
    """Each image, or each half of a joined one, that is a photograph. No camera could have taken an atlas."""
    for number, picture in enumerate(texture.pictures):
        faces = np.flatnonzero(texture.picture_of_face == number)
        faces = faces[:: len(faces) // _SAMPLES + 1]
        points = scan.vertices[scan.faces[faces, 0]]
        places = (texture.uvs[texture.uv_faces[faces, 0]] * (1, -1) + (0, 1)) * picture.size - 0.5
        for parts in ((1, 1), (2, 1), (1, 2)):
            size = np.floor_divide(picture.size, parts)
            views = []
            for corner in np.array(list(np.ndindex(parts))) * size:
                inside = ((places > corner - 1) & (places < corner + size)).all(axis=1)
                if camera := _camera(points[inside], places[inside] - corner):
                    centre = points[inside].mean(axis=0)
                    views.append(_texture_view(scan, texture, number, camera, centre, corner, size))
            if len(views) == np.prod(parts):
                yield from views
                break


def _texture_view(
    scan: Scan, texture: Texture, number: int, camera: Pinhole, centre: Floats, corner: Floats, size: Floats
) -> View:
    def within(places: Floats) -> Floats:
        return np.where(
            ((places >= -0.5) & (places <= size - 0.5)).all(axis=-1, keepdims=True), places, np.nan
        )

    def points_at(places: Floats) -> Floats:
        # The fitted camera covers the whole photograph, also where the mesh takes its colour from the other
        # one. Where it takes it from this one, the texture coordinates correct the camera.
        places = within(places)
        hits = cast_through(scan.surface, camera, centre, places)
        numbers, mapped = texture.places_at(hits)
        error = places + corner - mapped
        miss = np.abs(error).max(axis=-1)
        again = (numbers == number) & (miss > 0.25) & (miss < 3 * _WORST_FIT * size.max())
        if again.any():
            hits.points[again] = cast_through(scan.surface, camera, centre, (places + error)[again]).points
        return hits.points

    return View(
        source="texture coordinates",
        size=(int(size[0]), int(size[1])),
        camera=camera,
        points_at=points_at,
        colours_at=lambda places, step: texture.pictures[number].colours(within(places) + corner, step),
    )


def _camera(points: Floats, places: Floats) -> Pinhole | None:
    """The camera that took (n, 3) points to (n, 2) places, if one did so without a mirror."""
    if len(points) < _FEWEST_POINTS:
        return None
    with np.errstate(all="ignore"):
        try:
            camera = Pinhole.fit(points, places)
            distance = np.linalg.norm(camera.centre - points.mean(axis=0))
        except np.linalg.LinAlgError:
            return None
        miss = np.quantile(np.linalg.norm(camera.project(points) - places, axis=1), 0.9)
        fits = miss < _WORST_FIT * np.ptp(places, axis=0).max() and np.linalg.det(camera.matrix[:, :3]) > 0
    return camera if fits and distance > np.ptp(points, axis=0).max() / 2 else None
