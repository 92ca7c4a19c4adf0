"""Simulated captures of people whom no model or setting has seen. They are made once, and kept."""

import json
import shutil
from dataclasses import replace

import numpy as np
from PIL import Image

from benchmarks.speed.measuring import CACHE, afresh
from nasion.core.native import open3d
from nasion.drivers.simulator import ScannerSettings, simulate
from nasion.drivers.simulator.damage import without
from nasion.drivers.simulator.export import TEN_MEGAPIXELS, export
from nasion.drivers.simulator.scanner import random_pose
from nasion.training.populations import random_head

SIZES = (5_000, 20_000, 200_000, 2_000_000)
BARE, PHOTOGRAPHED, RANGED = "fastscan-obj", "di3d", "di3d-range-tiff"
LAB_SCANS = 30
_SEED = 9_000_000
_ICT_SKIN_VERTICES = 11_248  # sockets, teeth and eyeballs follow them
_FINEST = 200_000  # the simulator is slow beyond this, so larger meshes are subdivided


def capture(vertices, layout):
    """The geometry file of one person's scan. Any photographs are 10 MP."""
    if layout == PHOTOGRAPHED:
        capture(_FINEST, RANGED)
    folder = _kept(f"{layout}-{vertices}", _write_capture, vertices, layout)
    return next(path for path in folder.glob("scan.*") if path.suffix != ".mtl")


def lab():
    """A folder of coloured PLY scans of 20,000 vertices, each of another person, with their landmarks."""
    return _kept("lab", _write_lab)


def template():
    """An NPZ file of a face of about 7,000 vertices with its landmarks, for peers that need one."""
    return _kept("template", _write_template) / "template.npz"


def _kept(name, write, *arguments):
    folder = CACHE / "inputs" / name
    if not folder.exists():
        unfinished = folder.with_suffix(".part")
        unfinished.mkdir(parents=True, exist_ok=True)
        afresh(write, unfinished, *arguments)
        unfinished.rename(folder)
    return folder


def _scan(vertices):
    head, pose = random_head(np.random.default_rng(_SEED)), random_pose(np.random.default_rng(_SEED))

    def scanned(spacing):
        settings = ScannerSettings(spacing_mm=spacing, any_pose=False)
        return simulate(head, settings, np.random.default_rng(_SEED)).moved(pose)

    halvings = 2 if vertices > _FINEST else 0
    scan = scanned(1.8 * np.sqrt(len(scanned(1.8).vertices) * 4**halvings / vertices))
    if not halvings:
        return scan
    geometry, utility = open3d().geometry, open3d().utility
    mesh = geometry.TriangleMesh(utility.Vector3dVector(scan.vertices), utility.Vector3iVector(scan.faces))
    mesh = mesh.subdivide_midpoint(halvings)
    return replace(scan, vertices=np.array(mesh.vertices), faces=np.array(mesh.triangles))


def _write_capture(folder, vertices, layout):
    size = TEN_MEGAPIXELS if layout == RANGED else tuple(side // 81 for side in TEN_MEGAPIXELS)
    export(_scan(vertices), folder, "scan", layout, image_size=size)
    if layout == RANGED:
        for photograph in folder.glob("*.jpg"):
            _add_grain(photograph)
    if layout == PHOTOGRAPHED:  # the cameras are the same at every size, and photographing is slow
        for photograph in capture(_FINEST, RANGED).parent.glob("*.jpg"):
            shutil.copy(photograph, folder)


def _add_grain(photograph):
    """Painted skin compresses far better, and so decodes faster, than a camera's picture."""
    pixels = np.asarray(Image.open(photograph))
    grain = np.random.default_rng(_SEED).integers(-6, 7, (*pixels.shape[:2], 1), np.int16)
    Image.fromarray((pixels + grain).clip(0, 255).astype(np.uint8)).save(photograph, quality=92)


def _write_lab(folder):
    for number in range(LAB_SCANS):
        rng = np.random.default_rng([_SEED, number])
        scan = simulate(random_head(rng), ScannerSettings(spacing_mm=1.55), rng)
        points = {name: xyz.tolist() for name, xyz in scan.landmarks.items()}
        file = export(scan, folder, f"person{number}", "ply-colours")
        file.with_suffix(".json").write_text(json.dumps({"points": points}))


def _write_template(folder):
    rng = np.random.default_rng(_SEED + 1)
    heads = [random_head(rng) for _ in range(50)]
    landmarks = {
        name: np.mean([head.landmarks[name] for head in heads], axis=0) for name in heads[0].landmarks
    }
    mean = replace(heads[0], vertices=np.mean([head.vertices for head in heads], axis=0), landmarks=landmarks)
    inner = np.arange(len(mean.vertices)) >= _ICT_SKIN_VERTICES
    face = without(mean, inner | (np.linalg.norm(mean.vertices - landmarks["prn"], axis=1) > 115))
    np.savez(
        folder / "template.npz",
        vertices=face.vertices,
        faces=face.faces,
        names=list(landmarks),
        points=list(landmarks.values()),
    )
