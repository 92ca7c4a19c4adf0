"""Parallel projection between a surface and a square image."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from nasion.core.arrays import Floats


@dataclass(frozen=True, eq=False)
class Camera:
    """Lengths and directions are in the unit and frame of the surface that it looks at."""

    centre: Floats
    """(3,): the point at the middle of the image and at zero depth."""
    axes: Floats
    """(3, 3) unit rows: the image's right, its up, and towards the viewer."""
    pixel: float
    size: int
    reach: float
    """It sees what lies within this distance in front of the centre or behind it."""

    def to_image(self, points: Floats) -> Floats:
        """(..., 3) points to column, row and height towards the viewer, in pixels from the first centre."""
        middle = (self.size - 1) / 2
        return np.asarray(
            (points - self.centre) @ self.axes.T / self.pixel * (1, -1, 1) + (middle, middle, 0)
        )

    def from_image(self, places: Floats) -> Floats:
        """The inverse of `to_image`."""
        middle = (self.size - 1) / 2
        return np.asarray((places - (middle, middle, 0)) * (1, -1, 1) * self.pixel @ self.axes + self.centre)

    def rays(self, origin: Floats) -> Floats:
        """(size, size, 6) float32: each pixel's start, relative to the (3,) origin, and direction."""
        steps = (np.arange(self.size) - (self.size - 1) / 2)[:, None] * self.pixel
        across, down = np.zeros((2, self.size, 6), np.float32)
        across[:, :3] = self.centre - origin + self.reach * self.axes[2] + steps * self.axes[0]
        down[:, :3] = -steps * self.axes[1]
        down[:, 3:] = -self.axes[2]
        return np.asarray(down[:, None] + across[None])


def turned_axes(yaw: float = 0.0, pitch: float = 0.0) -> Floats:
    """(3, 3) camera axes in the head frame, `yaw` degrees round to the subject's left and `pitch` above."""
    angles = np.radians([yaw, pitch])
    (sin_yaw, sin_pitch), (cos_yaw, cos_pitch) = np.sin(angles), np.cos(angles)
    right = (cos_yaw, 0.0, -sin_yaw)
    up = (-sin_yaw * sin_pitch, cos_pitch, -cos_yaw * sin_pitch)
    return np.array([right, up, (sin_yaw * cos_pitch, sin_pitch, cos_yaw * cos_pitch)])
