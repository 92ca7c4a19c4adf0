"""From files to landmarks with the packaged detector."""

from dataclasses import replace

import numpy as np

from nasion.core.native import open3d
from nasion.drivers.simulator import ScannerSettings, packaged_heads, simulate, writers
from nasion.drivers.simulator.export import export
from nasion.pipeline import detect


def points(result):
    return np.array([landmark.xyz for landmark in result.landmarks.values()])


def test_ordinary_files_give_the_same_landmarks_as_a_clean_one(tmp_path):
    scan = simulate(packaged_heads()[0], ScannerSettings(), np.random.default_rng(0))
    clean = detect(export(scan, tmp_path, "clean", "obj"))
    assert clean.verdict != "rejected"
    for layout, changed, shift in (
        ("fastscan-stl-swapped", scan, 0),
        ("fastscan-vrml", replace(scan, faces=scan.faces[:, ::-1]), 0),
        ("obj", replace(scan, vertices=np.vstack([scan.vertices + 1e7, [np.nan] * 3])), 1e7),
    ):
        found = detect(export(changed, tmp_path, "odd", layout))
        assert np.linalg.norm(points(found) - shift - points(clean), axis=1).mean() < 0.2, layout


def test_a_sphere_is_rejected_with_a_reason(tmp_path):
    sphere = open3d().geometry.TriangleMesh.create_sphere(90, 40)
    (tmp_path / "scan.obj").write_bytes(
        writers.obj(np.asarray(sphere.vertices), np.asarray(sphere.triangles), "")
    )
    result = detect(tmp_path / "scan.obj")
    assert (result.verdict, result.landmarks, bool(result.reasons)) == ("rejected", {}, True)
