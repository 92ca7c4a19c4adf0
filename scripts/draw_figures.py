"""Redraws the manual's pictures of generated heads: `python scripts/draw_figures.py`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from matplotlib.figure import Figure
from PIL import Image

from nasion.core.camera import Camera, turned_axes
from nasion.core.geometry import unit_vectors, vertex_normals
from nasion.core.surface import Surface
from nasion.detection import load_detector
from nasion.drivers import find_capture
from nasion.drivers.simulator import ScannerSettings, packaged_heads, simulate
from nasion.drivers.simulator.export import export
from nasion.pipeline import process

IMAGES = Path(__file__).parent.parent / "docs/images"
# Title, yaw, pitch, the landmarks it is centred on, its width in mm, and each label's offset in points.
PANELS = (
    ("Profile", 90, 0, "prn t_l t_l sto sl prn", 185, {
        "g": (-24, 6), "n": (-24, 3), "se": (-24, -4), "prn": (-22, 0), "c": (-24, 0), "sn": (-24, -3),
        "ls": (-24, 5), "sto": (-32, 0), "li": (-24, -3), "sl": (-24, 0), "pg": (-24, 0), "gn": (-24, 0),
        "t_l": (-26, 0),
    }),
    ("Left eye", 10, 0, "en_l ex_l", 55, {
        "en_l": (-22, 0), "ex_l": (22, 0), "ps_l": (0, 18), "pi_l": (0, -18),
    }),
    ("Nose, from below", 25, -35, "prn al_l sn", 58, {
        "prn": (0, 18), "c": (-16, 0), "sn": (-8, -18), "nb_l": (-4, -22), "sbal_l": (12, -20),
        "al_l": (22, 12), "ac_l": (24, -4),
    }),
    ("Mouth", 0, 0, "sto", 72, {
        "ls": (0, 20), "cph_l": (20, 20), "cph_r": (-20, 20), "sto": (22, -12), "li": (0, -20),
        "ch_l": (14, 18), "ch_r": (-14, 18),
    }),
)  # fmt: skip


def draw_landmarks(head):
    surface, normals = Surface(head.vertices, head.faces), vertex_normals(head.vertices, head.faces)
    figure = Figure(figsize=(13, 3.7), layout="constrained")
    for axes, (title, yaw, pitch, aim, width, labels) in zip(figure.subplots(1, 4), PANELS, strict=True):
        centre = np.mean([head.landmarks[name] for name in aim.split()], axis=0)
        camera = Camera(centre, turned_axes(yaw, pitch), width / 500, 500, 150)
        hits = surface.look(camera)
        facing = (
            unit_vectors(np.einsum("...k,...kd->...d", hits.weights, normals[hits.corners])) @ camera.axes.T
        )
        light = 0.3 + 0.66 * np.clip(facing @ unit_vectors(np.array([-0.3, 0.45, 0.85])), 0, 1)
        axes.imshow(np.where(hits.found, light, 1), cmap="gray", vmin=0, vmax=1)
        for name, offset in labels.items():
            place = camera.to_image(head.landmarks[name])[:2]
            axes.plot(*place, "o", color="#0b63ce", markeredgecolor="white", markersize=5)
            line = {"arrowstyle": "-", "color": "#0b63ce", "linewidth": 0.6}
            axes.annotate(
                name, place, offset, textcoords="offset points", ha="center", va="center", arrowprops=line
            )
        axes.set(title=title, xticks=[], yticks=[])
    figure.savefig(IMAGES / "landmarks.png", dpi=110)


def draw_preview(head):
    settings = ScannerSettings(
        coverage="head", spacing_mm=1, noise_mm=0.02, sweep_error_mm=0, hair=False, eye_artefacts=0.2
    )
    with TemporaryDirectory() as folder:
        path = export(
            simulate(head, settings, np.random.default_rng(0)), Path(folder), "simulated", "fastscan-ply"
        )
        outcome = process(find_capture(path), load_detector("auto"), preview=True)
    (IMAGES / "preview.png").write_bytes(outcome.preview)


if __name__ == "__main__":
    draw_landmarks(packaged_heads()[0])
    draw_preview(packaged_heads()[0])
    for name in ("landmarks.png", "preview.png"):
        Image.open(IMAGES / name).convert("RGB").save(IMAGES / name, optimize=True)
