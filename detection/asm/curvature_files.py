"""A scan's curvature images as files: a picture to look at, and its values to compute with."""

from pathlib import Path

import numpy as np
import tifffile
from matplotlib.image import imsave

from nasion.core.curvature import APERTURE_MM
from nasion.core.errors import NasionError
from nasion.core.scan import Scan
from nasion.detection.asm.frame import Frame, paired_frames
from nasion.detection.asm.images import curvature_images
from nasion.detection.asm.start import find_poses
from nasion.detection.auto.model import AutoModel
from nasion.detection.auto.search import NO_FACE
from nasion.detection.units import choose_unit

_SIZE, _PIXEL_MM = 600, 0.35
_FULL_COLOUR = {"mean": 0.3, "gaussian": 0.05}  # in 1/mm and 1/mm²


def save_curvature(scan: Scan, folder: Path, stem: str, *, gaussian: bool = False) -> list[Path]:
    """Writes a PNG and a float TIFF of each view, and returns them."""
    poses = find_poses(scan, AutoModel.load(None))
    if not poses:
        raise NasionError(NO_FACE)
    unit = choose_unit(scan, poses[0].scale)
    if unit.mm_per_unit is None:
        raise NasionError(unit.problem)
    frames = [Frame(each.view, each.pose, False, _SIZE, _PIXEL_MM) for each in paired_frames(scan, poses[0])]
    images = curvature_images(scan, frames, APERTURE_MM / unit.mm_per_unit, gaussian=gaussian)
    kind = "gaussian" if gaussian else "mean"
    limit, written = _FULL_COLOUR[kind], []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for side, image in zip(("right", "left"), images, strict=True):
            values = (image[..., int(gaussian)] / unit.mm_per_unit ** (1 + gaussian)).astype(np.float32)
            picture, table = (folder / f"{stem}-{kind}-curvature-{side}.{end}" for end in ("png", "tif"))
            imsave(picture, values, cmap="RdBu_r", vmin=-limit, vmax=limit)
            tifffile.imwrite(table, values)
            written += [picture, table]
    except OSError as error:
        raise NasionError(f"cannot save curvature images in '{folder}': {error.strerror}") from error
    return written
