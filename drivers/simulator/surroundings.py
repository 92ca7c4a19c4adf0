"""Hair and shoulders, added to a bald head before it is scanned. All in mm, in the head frame."""

from dataclasses import replace

import numpy as np
from scipy.ndimage import gaussian_filter, maximum_filter

from nasion.core.arrays import Floats, Ints
from nasion.core.geometry import grid_faces
from nasion.drivers.simulator.fields import lumps, ramp
from nasion.drivers.simulator.head import Head

_ROWS, _COLUMNS = 41, 81
_ELEVATION, _AZIMUTH = np.meshgrid(
    np.linspace(90, -90, _ROWS), np.linspace(-180, 180, _COLUMNS), indexing="ij"
)
_UP, _ROUND = np.radians([_ELEVATION, _AZIMUTH])
GLOBE = np.stack([np.cos(_UP) * np.sin(_ROUND), np.sin(_UP), np.cos(_UP) * np.cos(_ROUND)], -1).reshape(-1, 3)
"""(n, 3) unit directions, row by row from the top."""
GLOBE_FACES = grid_faces(_ROWS, _COLUMNS)


def with_hair(head: Head, rng: np.random.Generator) -> Head:
    """A lumpy shell over the scalp, sometimes with a fringe, and sometimes long enough to hide the ears."""
    centre = (head.landmarks["t_l"] + head.landmarks["t_r"]) / 2 + (0, 25 * head.size, 0)
    brow = head.landmarks["g"] - centre
    hairline = np.degrees(np.arctan2(brow[1], brow[2])) + rng.uniform(4, 35)
    long = rng.random() < 0.35
    side = ramp((np.abs(_AZIMUTH) - rng.uniform(*(50, 85) if long else (35, 55))) / 20)
    nape = ramp((np.abs(_AZIMUTH) - 105) / 25)
    lowest = hairline * (1 - side) + side * (-55 if long else 8 - 45 * nape)
    covered = ramp((_ELEVATION - lowest).ravel() / 12 + 0.3 * lumps(GLOBE, 0.25, rng))
    thickness = rng.uniform(4, 22) * (1 + 0.2 * lumps(GLOBE, 0.4, rng)) + rng.uniform(0.5, 3) * lumps(
        GLOBE, 0.1, rng
    )
    # Where there is no hair the shell sinks under the skin, out of the scanner's sight.
    skull = head.vertices[head.vertices[:, 1] > head.landmarks["sto"][1]]
    radii = _scalp_radii(skull - centre) + covered * (thickness * head.size + 12) - 12
    faces = GLOBE_FACES[(covered[GLOBE_FACES] > 0).any(axis=1)]
    return _joined(head, centre + GLOBE * radii[:, None], faces)


def with_shoulders(head: Head, rng: np.random.Generator) -> Head:
    """A clothed upper body, as a rounded box with folds."""
    half_size = np.array([rng.uniform(180, 240), 260, rng.uniform(90, 130)]) * head.size
    body = np.sign(GLOBE) * np.abs(GLOBE) ** rng.uniform(0.6, 0.9) * half_size
    body += GLOBE * (rng.uniform(1, 6) * lumps(body, rng.uniform(20, 60), rng))[:, None]
    top = (0, head.landmarks["gn"][1] - rng.uniform(-5, 40) * head.size, head.landmarks["t_l"][2] - 35)
    return _joined(head, body + top - (0, half_size[1], 0), GLOBE_FACES)


def _scalp_radii(offsets: Floats) -> Floats:
    """For each direction of GLOBE, how far the (n, 3) offsets reach."""
    lengths = np.linalg.norm(offsets, axis=1)
    rows = np.rint(np.arccos(offsets[:, 1] / lengths) / np.pi * (_ROWS - 1)).astype(int)
    columns = np.rint((np.arctan2(offsets[:, 0], offsets[:, 2]) / np.pi + 1) / 2 * (_COLUMNS - 1)).astype(int)
    radii = np.zeros((_ROWS, _COLUMNS))
    np.maximum.at(radii, (rows, columns), lengths)
    for _ in range(16):
        radii = np.where(radii > 0, radii, maximum_filter(radii, 3))
    return np.asarray(gaussian_filter(radii, 1.2)).ravel()


def _joined(head: Head, vertices: Floats, faces: Ints) -> Head:
    return replace(
        head,
        vertices=np.concatenate([head.vertices, vertices]),
        faces=np.concatenate([head.faces, faces + len(head.vertices)]),
    )
