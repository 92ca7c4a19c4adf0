"""Simulated captures from 5,000 to 2,000,000 vertices."""

from functools import partial
from itertools import pairwise
from pathlib import Path

from benchmarks.processes import NASION
from benchmarks.speed.inputs import BARE, PHOTOGRAPHED, RANGED, SIZES, capture
from benchmarks.speed.measuring import afresh, call_cost, command_cost, row, target, titles
from nasion.detection import DETECTORS, load_detector
from nasion.drivers import Folder, find_capture, read_scan
from nasion.pipeline import detect, process

_CAPTURES = {BARE: "bare OBJ", PHOTOGRAPHED: "two 10 MP JPEGs"}
_FORMATS = {
    "ply": "binary PLY",
    "stl": "binary STL",
    "fastscan-txt": "point list",
    "fastscan-vrml": "VRML",
    BARE: "bare OBJ",
    PHOTOGRAPHED: "OBJ with two photographs",
}
_CASES = [
    (name, layout) for name in DETECTORS for layout in _CAPTURES if (name, layout) != ("asm-texture", BARE)
]
_COLUMNS = [f"{size:,}" for size in SIZES]


def warm():
    """`nasion.pipeline.detect` in a warm process, by the number of vertices."""
    titles("CPU seconds (peak MB)", *_COLUMNS)
    costs = {}
    for name, layout in _CASES:
        costs[name, layout] = afresh(_detecting, name, [capture(size, layout) for size in SIZES])
        row(
            f"{name}, {_CAPTURES[layout]}", *(f"{c.cpu:.2f} ({c.megabytes:.0f})" for c in costs[name, layout])
        )
    for layout, label in _CAPTURES.items():
        jobs = afresh(_working, "auto", [capture(size, layout) for size in SIZES])
        row(f"auto's whole job, {label}", *(f"{c.cpu:.2f} ({c.megabytes:.0f})" for c in jobs))
    for name in DETECTORS:
        (job,) = afresh(_working, name, [capture(200_000, RANGED)])
        row(f"{name}'s whole job, and range maps", "", "", f"{job.cpu:.2f} ({job.megabytes:.0f})", "")

    di3d = costs["auto", PHOTOGRAPHED][SIZES.index(200_000)]
    target("a Di3D capture with auto, CPU seconds", di3d.cpu, at_most=0.8)
    target("its peak, MB", di3d.megabytes, at_most=600)
    # The simulator meets a size only roughly, so each ratio is scaled to exactly ten times the vertices.
    counts = [capture(size, BARE).read_bytes().count(b"\nv ") for size in SIZES[1:]]
    print("vertices:", ", ".join(f"{count:,}" for count in counts))
    for title, field in (("time", "cpu"), ("memory", "megabytes")):
        for name in DETECTORS:
            rates = [
                [getattr(cost, field) / count for cost, count in zip(each[1:], counts, strict=True)]
                for case, each in costs.items()
                if case[0] == name
            ]
            worst = max(10 * larger / smaller for each in rates for smaller, larger in pairwise(each))
            target(f"{name}'s {title} for ten times the vertices, at worst", worst, at_most=10)


def command():
    """`nasion detect` as a whole process, by the number of vertices."""
    titles("Seconds on the clock (peak MB)", *_COLUMNS)
    for name, layout in _CASES:
        run = partial(command_cost, *NASION, "detect", "--detector", name)
        run(capture(SIZES[0], layout))  # writes bytecode and compiles loops, as happens only once
        costs = [run(capture(size, layout)) for size in SIZES]
        row(f"{name}, {_CAPTURES[layout]}", *(f"{cost.wall:.2f} ({cost.megabytes:.0f})" for cost in costs))


def reading():
    """`nasion.drivers.read_scan` in a warm process, by the number of vertices."""
    titles("CPU seconds", *_COLUMNS[1:3])
    for layout, label in _FORMATS.items():
        row(label, *afresh(_reading, [capture(size, layout) for size in SIZES[1:3]]))
    names = [f"scan{n}{suffix}" for n in range(25_000) for suffix in (".obj", ".mtl", "_1.jpg", "_2.jpg")]
    grouping, _ = call_cost(lambda: Folder(Path(), names).geometry_names())
    print(f"Grouping {len(names):,} names into captures: {grouping.cpu:.2f} s")


def _each(work, files):
    """In ascending size, so that each peak is that file's own."""
    work(files[0])
    return [call_cost(partial(work, file))[0] for file in files]


def _detecting(name, files):
    def work(file):
        if detect(file, name).verdict == "rejected":
            raise SystemExit(f"{name} rejects {file}, so its time would mean nothing")

    return _each(work, files)


def _working(name, files):
    detector = load_detector(name)
    return _each(lambda file: process(find_capture(file), detector, preview=True, face=True), files)


def _reading(files):
    return [cost.cpu for cost in _each(read_scan, files)]
