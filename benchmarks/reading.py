"""CPU time to read each layout and to turn a capture into its Result, on simulated scans.

    python -m benchmarks.reading [--keep FOLDER] [DETECTOR]...

The large capture has two 10 MP photographs and two range maps of that size. Writing it takes half a minute,
so `--keep` holds the files for the next run.
"""

import argparse
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from nasion.core.native import open3d
from nasion.detection import load_detector
from nasion.drivers import Folder, find_captures, read_scan
from nasion.drivers.simulator import ScannerSettings, packaged_heads, simulate
from nasion.drivers.simulator.export import TEN_MEGAPIXELS, export
from nasion.pipeline import draw_preview, process
from nasion.pipeline.face import write_face

SPACINGS_MM = {"small": 1.53, "large": 0.48}
LAYOUTS = ("ply", "stl", "obj", "fastscan-txt", "fastscan-vrml", "di3d", "di3d-range-tiff")


def seconds(work, *arguments, **options):
    """The least CPU time of three runs."""
    times = []
    for _ in range(3):
        start = time.process_time()
        work(*arguments, **options)
        times.append(time.process_time() - start)
    return min(times)


def write(folder, size):
    settings = ScannerSettings(spacing_mm=SPACINGS_MM[size])
    scan = simulate(packaged_heads()[0], settings, np.random.default_rng(0))
    image_size = TEN_MEGAPIXELS if size == "large" else (800, 1200)
    for layout in LAYOUTS:
        export(scan, folder / size / layout, "scan", layout, image_size=image_size)


def whole_capture(capture, name):
    open3d().utility.set_max_threads(1)
    detector, scan = load_detector(name), read_scan(capture)
    result = process(capture, detector).result
    total = seconds(process, capture, detector, preview=True, face=True)
    preview, face = seconds(draw_preview, scan, result), seconds(write_face, scan, result)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    return f"{result.verdict}, {total:.2f} s (preview {preview:.3f}, copy {face:.3f}), peak {peak:.0f} MB"


def afresh(work, *arguments):
    """In a process of its own, so that peak memory is its own."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def reading(capture):
    open3d().utility.set_max_threads(1)
    return f"{len(read_scan(capture).vertices):7,} vertices, {seconds(read_scan, capture):.3f} s"


def main(folder, detectors):
    names = [f"scan{n}{suffix}" for n in range(25_000) for suffix in (".obj", ".mtl", "_1.jpg", "_2.jpg")]
    print(f"grouping {len(names):,} names: {seconds(lambda: Folder(folder, names).geometry_names()):.3f} s")
    for size in SPACINGS_MM:
        if not (folder / size).exists():
            afresh(write, folder, size)
        captures = [find_captures([folder / size / layout])[0] for layout in LAYOUTS]
        for layout, capture in zip(LAYOUTS, captures, strict=True):
            print(f"read {layout:16} {reading(capture)}")
        for name in detectors:
            print(f"whole {LAYOUTS[-1]} capture, {name}: {afresh(whole_capture, captures[-1], name)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("detectors", nargs="*")
    parser.add_argument("--keep", type=Path)
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        main(arguments.keep or Path(scratch), arguments.detectors)
