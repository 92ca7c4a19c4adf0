"""The London photographs as IOF-ASM sees them: their contours, and their warps onto generated heads."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
from scipy.interpolate import LinearNDInterpolator, RBFInterpolator

from nasion.core.arrays import Floats
from nasion.core.geometry import fit_similarity
from nasion.core.picture import Picture
from nasion.core.surface import Surface
from nasion.detection.asm.frame import CENTRE, PIXEL_MM, SIZE
from nasion.detection.asm.images import colour_channels
from nasion.detection.asm.layout import both_sides, node_names
from nasion.detection.average_face import average_face
from nasion.drivers.simulator import Head
from nasion.drivers.simulator.photographs import Paint
from nasion.training.london import POINT_NUMBERS, Photograph, london_photographs

CURVES = (
    "brow0_l brow1_l brow2_l brow3_l brow4_l brow5_l",
    "brow0_l brow6_l brow7_l brow5_l",
    "en_l lid0_l ps_l lid1_l lid4_l",
    "en_l lid2_l pi_l lid3_l lid4_l",
    "ridge0_l ridge1_l ridge2_l ridge3_l ridge4_l",
    "wing0_l wing1_l wing2_l sbal_l",
    "nostril0_l nostril1_l nostril2_l c nostril2_r nostril1_r nostril0_r",
    "ch_r lip0_r cph_r ls cph_l lip0_l ch_l",
    "ch_r lip1_r lip2_r sto lip2_l lip1_l ch_l",
    "ch_r lip3_r lip4_r sti lip4_l lip3_l ch_l",
    "ch_r lip5_r lip6_r li lip6_l lip5_l ch_l",
    "ex_l",
    "prn",
    "sn",
    "nb_l",
)
NODES = node_names(CURVES)

_SERIES = {
    "brow": ((77, 78, 79, 80, 81, 82, 85, 86), (76, 75, 74, 73, 72, 71, 84, 83)),
    "lid": ((24, 26, 31, 33, 27), (21, 19, 30, 28, 18)),
    "ridge": ((56, 57, 58, 59, 60), (50, 51, 52, 53, 54)),
    "wing": ((66, 67, 68), (61, 62, 63)),
    "nostril": ((70, 182, 181), (65, 179, 180)),
    "lip": ((92, 98, 97, 103, 102, 108, 107), (88, 94, 95, 99, 100, 104, 105)),
}
# Each is the mean of the set's points listed. The set marks no prn, sn or nb, so these are our own reading.
_PLACES: dict[str, tuple[int, ...]] = {
    **{name: (number,) for name, number in POINT_NUMBERS.items()},
    **{
        f"{series}{index}_{side}": (number,)
        for series, sides in _SERIES.items()
        for side, numbers in zip("lr", sides, strict=True)
        for index, number in enumerate(numbers)
    },
    "c": (55,), "sbal_l": (69,), "sbal_r": (64,), "al_l": (67, 68), "al_r": (62, 63),
    "prn": (54, 60, 54, 60, 54, 60, 55), "sn": (170, 172, 170, 172, 55),
    "nb_l": (69, 172, 69, 172, 182), "nb_r": (64, 170, 64, 170, 179),
    "se": (50, 56), "sl": (177,), "gn": (129,), "t_l": (113, 112), "t_r": (110, 109),
}  # fmt: skip
_ANCHORS = [name for name in _PLACES if name in average_face() and name not in ("c", "sbal_l", "sbal_r")]
_SKIN = [*range(34, 50), *range(109, 145), *range(158, 179)]
_THINNEST_MM = 0.3
# The set marks where the white of the eye ends. Scaled by the lids' middles, its inner corners lie where the
# catalogue's do on average, and its outer ones this share of the eye's width short of them.
_TO_THE_CORNER = 0.07


def split_people() -> tuple[list[Photograph], list[Photograph]]:
    """The 77 whom the packaged model learns from, and the 25 kept for benchmarks."""
    people = london_photographs()
    held_out = people[2::4]
    return [person for person in people if person not in held_out], held_out


def places(photograph: Photograph, names: list[str]) -> Floats:
    """(k, 2) columns and rows."""
    marks = {name: photograph.points[list(numbers)].mean(axis=0) for name, numbers in _PLACES.items()}
    for side in "lr":
        marks[f"ex_{side}"] += _TO_THE_CORNER * (marks[f"ex_{side}"] - marks[f"en_{side}"])
    return np.array([marks[name] for name in names])


def framed(photograph: Photograph) -> tuple[Floats, Floats]:
    """The photograph's channels and its (n, 2) nodes, in a frame from the front."""
    upright = (np.array([average_face()[name] for name in _ANCHORS]) - CENTRE)[:, :2] * (1, -1)
    central = np.abs(upright).max(axis=1) < 60
    pixels = upright[central] / PIXEL_MM + (SIZE - 1) / 2
    into_photograph = fit_similarity(pixels, places(photograph, _ANCHORS)[central], scaling=True)
    grid = np.stack(np.meshgrid(*np.tile(np.arange(float(SIZE)), (2, 1))), axis=-1)
    rgb = Picture(photograph.path.read_bytes()).colours(into_photograph(grid), into_photograph.scale * 1.2)
    return colour_channels(rgb), into_photograph.inverse()(places(photograph, NODES))


def dressed(head: Head, photograph: Photograph) -> tuple[Head, Paint]:
    """A head in the head frame, with the contours' nodes as its guides, and the photograph warped onto it."""
    marks = {**head.landmarks, **head.guides}
    # A smooth warp can neither shut the eyes nor part the lips, so those are done after it.
    targets = {name: marks[name][:2].copy() for name in _ANCHORS}
    for side in "lr":
        targets[f"ps_{side}"][1] = max(marks[f"ps_{side}"][1], marks[f"pi_{side}"][1] + 8 * head.size)
    warp = RBFInterpolator(places(photograph, _ANCHORS), list(targets.values()), smoothing=1)
    flat = dict(zip(NODES, warp(places(photograph, NODES)), strict=True))
    parting = np.array([0, max(marks["sto"][1] - marks["sti"][1], _THINNEST_MM)])
    flat["sti"] = flat["sto"] - parting
    for side in "lr":
        for upper, lower, share in (("lip1", "lip3", 0.7), ("lip2", "lip4", 0.95)):
            flat[f"{lower}_{side}"] = flat[f"{upper}_{side}"] - share * parting
        gap, widened = (lid[f"ps_{side}"][1] - lid[f"pi_{side}"][1] for lid in (marks, targets))
        for upper, lower in (("lid0", "lid2"), ("ps", "pi"), ("lid1", "lid3")):
            top, bottom = flat[f"{upper}_{side}"], flat[f"{lower}_{side}"]
            top[1] = bottom[1] + (top[1] - bottom[1]) * max(gap, _THINNEST_MM) / widened

    picture = Picture(photograph.path.read_bytes())
    corners = np.array([[0, 0], [0, 1], [1, 0], [1, 1]]) * np.subtract(picture.size, 1)
    others = np.concatenate([photograph.points[_SKIN], corners])
    # Points along every contour keep the triangles from crossing it.
    pairs = np.hstack([list(flat.values()), places(photograph, NODES)])
    sides = np.array(
        [[NODES.index(name) for name in pair] for c in both_sides(CURVES) for pair in pairwise(c)]
    )
    between = np.linspace(pairs[sides[:, 0]], pairs[sides[:, 1]], 5)[1:-1].reshape(-1, 4)
    pairs = np.concatenate([pairs, between, np.hstack([warp(others), others])])
    into_photograph = LinearNDInterpolator(pairs[:, :2], pairs[:, 2:], fill_value=0)
    starts = np.column_stack([list(flat.values()), np.full(len(flat), 500)])
    lifted = Surface(head.vertices, head.faces).cast(starts, np.array([0, 0, -1.0])).points
    # A ray between the lips or past a wing of the nose would land far behind its contour.
    likely = RBFInterpolator(
        [marks[name][:2] for name in _ANCHORS],
        [marks[name][2] for name in _ANCHORS],
        kernel="linear",
        smoothing=1,
    )(starts[:, :2])
    starts[:, 2] = np.where(lifted[:, 2] > likely - 9, lifted[:, 2], likely)
    guides = dict(zip(NODES, starts, strict=True)) | {name: marks[name] for name in NODES if name in _ANCHORS}
    return replace(head, guides=guides), lambda points: picture.colours(into_photograph(points[:, :2]))
