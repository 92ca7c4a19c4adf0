"""Size, symmetry and superimposition of landmark configurations."""

from collections.abc import Sequence

import numpy as np

from nasion.core.arrays import Floats
from nasion.core.landmarks import NAMES, SHAPE_SUBSET, mirrored


def in_shape_subset(name: str) -> bool:
    """The catalogue's fixed subset, and whatever landmarks a lab has added of its own."""
    return name in SHAPE_SUBSET or name not in NAMES


def centroid_size(points: Floats) -> float:
    """The root of the summed squared distances of (k, 3) points from their mean."""
    return float(np.linalg.norm(points - points.mean(axis=0)))


def asymmetry(points: Floats, names: Sequence[str]) -> float:
    """The RMS distance from each of (k, 3) points to its partner's mirror image.

    The mirror is the midsagittal plane: the one that makes this distance least. It passes through the
    centroid, and its normal is the direction in which partners' positions are most opposed.
    """
    centred = points - points.mean(axis=0)
    partners = centred[[names.index(mirrored(name)) for name in names]]
    normal = np.linalg.eigh(centred.T @ partners).eigenvectors[:, 0]
    reflected = partners - 2 * np.outer(partners @ normal, normal)
    return float(np.linalg.norm(centred - reflected) / np.sqrt(len(names)))


def rotations_onto(shapes: Floats, targets: Floats) -> Floats:
    """(n, 3, 3), so that centred (n, k, 3) `shapes @ rotations` best fit the targets. None mirrors."""
    left, _, right = np.linalg.svd(shapes.swapaxes(1, 2) @ targets)
    left[:, :, 2] *= np.sign(np.linalg.det(left @ right))[:, None]
    return np.asarray(left @ right)


def procrustes(shapes: Floats, *, scaling: bool, start: Floats | None = None) -> Floats:
    """Generalised Procrustes superimposition of complete (n, k, 3) shapes, centred on the origin.

    With `scaling` each has centroid size one. The result faces the way of (k, 3) `start`, or of the first.
    """
    aligned = shapes - shapes.mean(axis=1, keepdims=True)
    if scaling:
        aligned /= np.sqrt(np.einsum("nkd,nkd->n", aligned, aligned))[:, None, None]
    mean = aligned[0] if start is None else start - start.mean(axis=0)
    for _ in range(20):
        aligned = aligned @ rotations_onto(aligned, mean)
        previous, mean = mean, aligned.mean(axis=0)
        if np.linalg.norm(mean - previous) <= 1e-6 * np.linalg.norm(mean):
            break
    return np.asarray(aligned)
