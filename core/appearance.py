"""The colour of a scan's surface."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from nasion.core.arrays import Floats, Ints, Pixels
from nasion.core.picture import Picture
from nasion.core.surface import Hits

_ENOUGH_PIXELS = 1200  # on an image's shorter side: about 0.25 mm of a face


class Appearance(Protocol):
    def colours_at(self, hits: Hits) -> Floats:
        """(..., 3) RGB from 0 to 1 at places on the scan; NaN where there is no surface or no colour."""
        ...


@dataclass(frozen=True, eq=False)
class VertexColours:
    rgb: Pixels
    """(n, 3), one row for each vertex of the scan."""

    def colours_at(self, hits: Hits) -> Floats:
        blend = np.einsum("...k,...kc->...c", hits.weights, self.rgb[hits.corners]) / 255
        return np.where(hits.found[..., None], blend, np.nan)


@dataclass(frozen=True, eq=False)
class Texture:
    """Images wrapped round a mesh. Each is decoded when a colour is first taken from it."""

    pictures: tuple[Picture, ...]
    picture_of_face: Ints
    """(m,) a number in `pictures` for each face of the scan; -1 where it has no colour."""
    uvs: Floats
    """(k, 2) from 0 to 1, rightwards and upwards from an image's bottom left corner."""
    uv_faces: Ints
    """(m, 3) rows of `uvs`."""

    def places_at(self, hits: Hits) -> tuple[Ints, Floats]:
        """For places on the scan, their (...) picture or -1, and their (..., 2) column and row in it."""
        numbers = np.where(hits.found, self.picture_of_face[hits.triangles], -1)
        uv = np.einsum("...k,...kd->...d", hits.weights, self.uvs[self.uv_faces[hits.triangles]])
        uv = np.where(np.abs(uv - 0.5) > 0.501, uv % 1, uv)  # textures repeat
        sizes = np.array([picture.size for picture in self.pictures])[numbers]
        return numbers, (uv * (1, -1) + (0, 1)) * sizes - 0.5

    def colours_at(self, hits: Hits) -> Floats:
        numbers, places = self.places_at(hits)
        colours = np.full((*numbers.shape, 3), np.nan)
        for number, picture in enumerate(self.pictures):
            if (here := numbers == number).any():
                colours[here] = _sample(picture, places[here])
        return colours


def decode_texture(picture: Picture) -> None:
    """Decodes an image as finely as a `Texture` needs it, so that its colours need not wait."""
    _sample(picture, np.zeros((1, 2)))


def _sample(picture: Picture, places: Floats) -> Floats:
    return picture.colours(places, min(picture.size) / _ENOUGH_PIXELS)
