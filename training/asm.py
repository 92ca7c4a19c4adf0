"""Rebuilds IOF-ASM's packaged models: `python -m nasion.training.asm [asm-texture] [asm-curvature]`."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from rich.progress import track

from nasion.core.arrays import Floats
from nasion.core.camera import turned_axes
from nasion.core.geometry import Similarity
from nasion.core.rendering import render_view
from nasion.core.scan import Scan
from nasion.core.surface import Hits
from nasion.detection.asm import layout as sparse
from nasion.detection.asm.frame import CENTRE, Frame
from nasion.detection.asm.images import CURVATURE, TEXTURE, channels
from nasion.detection.asm.layout import PAPER_LANDMARKS, Layout, node_names
from nasion.detection.asm.learning import Marked, Settings
from nasion.detection.asm.model import AsmModel, packaged_model
from nasion.detection.asm.start import head_pose
from nasion.detection.asm.train import assemble
from nasion.drivers.simulator import Head, ScannerSettings, simulate
from nasion.drivers.simulator.photographs import Paint
from nasion.training import asm_photographs as london
from nasion.training.london import Photograph
from nasion.training.populations import anyone

_HEADS = {TEXTURE: 77 * 4, CURVATURE: 320}
_CURVES = {TEXTURE: london.CURVES, CURVATURE: (*sparse.CURVES, "ch_r sti ch_l")}
_SETTINGS = Settings(images=1200)


@dataclass(frozen=True, eq=False)
class Sitter:
    nodes: Mapping[str, Floats]
    """(3,) in mm in the head frame, at the average face's size."""
    frames: Sequence[tuple[Floats, Floats, bool]]
    """Each one's channels, its (n, 2) nodes by their own names, and whether it is mirrored."""


@dataclass(frozen=True)
class Painted:
    """A warped photograph, lit from a (3,) direction whose length is that light's share of the whole."""

    paint: Paint
    light: Floats
    backdrop: Floats
    """(3,) RGB as in a photograph, or NaN as in a rendering."""

    def colours_at(self, hits: Hits) -> Floats:
        colours = np.full(hits.points.shape, self.backdrop)
        shade = 1 - np.linalg.norm(self.light) + np.abs(hits.normals[hits.found] @ self.light)
        colours[hits.found] = self.paint(hits.points[hits.found]) * shade[:, None]
        return colours


def sitter(detector: str, number: int, people: Sequence[Photograph]) -> Sitter:
    """Anyone at all, seen from both sides by cameras that stand anywhere that a scanner's might."""
    rng = np.random.default_rng([2011, detector == TEXTURE, number])
    head = anyone(rng)
    if detector == TEXTURE:
        head, paint = london.dressed(head, people[number % len(people)])
        paint = _with_other_eyes(head, paint, rng)
        light = turned_axes(*rng.normal((0, 20), 25))[2] * rng.uniform(0, 0.7)
        backdrop = rng.random() * rng.uniform(0.5, 1, 3) if rng.random() < 0.4 else np.full(3, np.nan)
        scan = Scan(
            vertices=head.vertices, faces=head.faces, appearance=lambda: Painted(paint, light, backdrop)
        )
    else:
        scanned = _scanned(head, rng)
        scan = Scan(vertices=scanned.vertices, faces=scanned.faces)
    marks, names = {**head.landmarks, **head.guides}, node_names(_CURVES[detector])
    nodes = np.array([marks[name] for name in names])
    pose = head_pose(head.landmarks)
    frames = [_frame(scan, pose, side, rng) for side in (-1, 1)]
    images = channels(detector, scan, frames, gaussian=False)
    return Sitter(
        dict(zip(names, pose.inverse()(nodes), strict=True)),
        [
            (np.asarray(image, np.float16), frame.camera.project(nodes), frame.mirror)
            for frame, image in zip(frames, images, strict=True)
        ],
    )


def _with_other_eyes(head: Head, paint: Paint, rng: np.random.Generator) -> Paint:
    """Every photograph has open, well-lit eyes. Closed lids can be as pale as a cheek, and sockets dark."""
    marks = head.landmarks
    eyes = np.array([(marks[f"ps_{side}"] + marks[f"pi_{side}"]) / 2 for side in "lr"])
    cheek = np.median(paint(eyes[0] + head.size * rng.normal((0, -20, 0), 4, (30, 3))), axis=0)
    closed = marks["ps_l"][1] - marks["pi_l"][1] < 3
    fading, shadow = rng.uniform(0.2, 0.95) * closed, 0.8 * rng.random() ** 3 * (not closed)

    def altered(points: Floats) -> Floats:
        offsets = (points[:, None, :2] - eyes[:, :2]) / np.multiply((22, 10), head.size)
        near = np.exp(-((offsets**2).sum(axis=2) ** 2)).max(axis=1, keepdims=True)
        return np.asarray(((1 - fading * near) * paint(points) + fading * near * cheek) * (1 - shadow * near))

    return altered


def _scanned(head: Head, rng: np.random.Generator) -> Head:
    if rng.random() < 0.15:  # as clean as an artist's retouched scan
        return head
    settings = replace(
        ScannerSettings.ordinary(rng),
        coverage="face",
        spacing_mm=rng.uniform(0.8, 1.8) if rng.random() < 0.7 else rng.uniform(1.8, 3.5),
        beard_mm=rng.uniform(1, 4) * (rng.random() < 0.08),
        holes=rng.poisson(0.5),
        hair=False,
        any_pose=False,
    )
    return simulate(head, settings, rng)


def _frame(scan: Scan, pose: Similarity, side: int, rng: np.random.Generator) -> Frame:
    axes = turned_axes(side * rng.triangular(3, 25, 45), rng.normal(0, 7)) @ pose.rotation.T
    return Frame(render_view(scan, pose(CENTRE), axes, 1 / pose.scale), pose, mirror=side < 0)


def _photographs(people: Sequence[Photograph], layout: Layout) -> Iterator[Marked]:
    """As they were taken, and in a mirror."""
    for image, nodes in map(london.framed, people):
        yield Marked(image, nodes)
        yield Marked(image[:, ::-1], nodes[layout.twins] * (-1, 1) + (image.shape[1] - 1, 0))


def model_of(
    detector: str, sitters: Sequence[Sitter], people: Sequence[Photograph], settings: Settings
) -> AsmModel:
    average = np.mean([list(each.nodes.values()) for each in sitters], axis=0)
    layout = Layout(list(sitters[0].nodes), average, _CURVES[detector])
    marked = [
        Marked(image, layout.as_shown(nodes, mirror=mirror))
        for each in sitters
        for image, nodes, mirror in each.frames
    ]
    if detector == TEXTURE:
        marked += _photographs(people, layout)
    shapes = np.array([[each.nodes[name] for name in PAPER_LANDMARKS] for each in sitters])
    return assemble(PAPER_LANDMARKS, shapes, layout, marked, settings, track)


if __name__ == "__main__":
    for name in sys.argv[1:] or _HEADS:
        learnt_from = london.split_people()[0] if name == TEXTURE else []
        made = [sitter(name, number, learnt_from) for number in track(range(_HEADS[name]), "Making views")]
        print(name, model_of(name, made, learnt_from, _SETTINGS).save(packaged_model(name), name))
