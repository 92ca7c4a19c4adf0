from dataclasses import replace

import numpy as np
import pytest

from benchmarks.asm_photographs import TARGET_PERCENT, percentages
from benchmarks.asm_scans import WRONG_MM, simulated
from benchmarks.real_scans import LABELLED, NOT_A_FACE, real_scans
from nasion.core.appearance import VertexColours
from nasion.core.errors import UsageError
from nasion.core.scan import Scan
from nasion.detection import load_detector
from nasion.detection.asm.layout import PAPER_LANDMARKS
from nasion.detection.asm.model import packaged_model
from nasion.drivers import read_scan
from nasion.drivers.simulator import packaged_heads
from nasion.drivers.simulator.damage import lumpy_object, with_hole
from nasion.drivers.simulator.export import export
from nasion.drivers.simulator.scanner import random_pose
from nasion.training.asm_photographs import dressed, split_people


def scan_of(head, **changes):
    return Scan(**{"vertices": head.vertices, "faces": head.faces} | changes)


def points(detection):
    return np.array([detection.landmarks[name].xyz for name in PAPER_LANDMARKS])


def errors(detection, head):
    return np.linalg.norm(points(detection) - [head.landmarks[name] for name in PAPER_LANDMARKS], axis=1)


def test_curvature_finds_the_papers_landmarks_in_any_pose_and_unit(curvature, head):
    upright = curvature(scan_of(head))
    assert (upright.verdict, tuple(upright.landmarks)) == ("accepted", PAPER_LANDMARKS)
    assert errors(upright, head).mean() < 2
    assert upright == curvature(scan_of(head))
    pose = random_pose(np.random.default_rng(1))
    turned = curvature(scan_of(head.moved(lambda xyz: pose(xyz) / 1000)))
    assert turned.mm_per_unit == 1000
    assert np.linalg.norm(points(turned) - pose(points(upright)), axis=1).mean() < 0.5


@pytest.mark.parametrize("form", ["inside out", "wound every way", "unwelded", "point cloud"])
def test_how_the_triangles_are_stored_does_not_matter(curvature, head, form):
    flipped = np.random.default_rng(0).random((len(head.faces), 1)) < 0.5
    changes = {
        "inside out": {"faces": head.faces[:, ::-1]},
        "wound every way": {"faces": np.where(flipped, head.faces[:, ::-1], head.faces)},
        "unwelded": {
            "vertices": head.vertices[head.faces.ravel()],
            "faces": np.arange(head.faces.size).reshape(-1, 3),
        },
        "point cloud": {"faces": head.faces[:0]},
    }
    assert errors(curvature(scan_of(head, **changes[form])), head).mean() < 2


def test_a_lopsided_mouth_is_followed_on_its_own_side(curvature, head):
    def drooped(xyz):
        near = np.exp(-((xyz - head.landmarks["ch_l"]) ** 2).sum(axis=1) / (2 * 14**2))
        return xyz - np.outer(near, (0, 5, 0))

    moves = points(curvature(scan_of(head.moved(drooped)))) - points(curvature(scan_of(head)))
    assert moves[PAPER_LANDMARKS.index("ch_l"), 1] == pytest.approx(-5, abs=1.7)
    assert moves[PAPER_LANDMARKS.index("ch_r"), 1] == pytest.approx(0, abs=1)


@pytest.mark.parametrize("name", ["ch_l", "ex_r", "prn"])
def test_a_landmark_in_a_hole_is_never_measured(curvature, head, name):
    found = curvature(scan_of(with_hole(head, head.landmarks[name], 18)))
    assert found.verdict == "review"
    assert not found.landmarks[name].measurable
    assert name in found.reasons[0]


def test_what_is_no_face_is_not_accepted(curvature):
    vertices, faces = lumpy_object(np.random.default_rng(0))
    assert curvature(Scan(vertices=vertices, faces=faces)).verdict != "accepted"
    assert curvature(Scan(vertices=np.eye(3), faces=np.array([[0, 1, 2]]))).verdict == "rejected"


def test_a_wrong_unit_is_reported(curvature, head):
    found = curvature(scan_of(head, mm_per_unit=10.0, unit_source="configured"))
    assert (found.verdict, found.mm_per_unit) == ("review", None)


def test_texture_refuses_a_scan_with_no_colour(texture, head):
    found = texture(scan_of(head))
    assert (found.verdict, found.landmarks) == ("rejected", {})
    assert "no colour" in found.reasons[0]


@pytest.mark.parametrize("noise", [0, 5, 60])
def test_colour_that_shows_no_face_is_not_accepted(texture, head, noise):
    rgb = np.add((190, 150, 130), np.random.default_rng(0).uniform(-noise, noise, head.vertices.shape))
    assert (
        texture(scan_of(head, appearance=lambda: VertexColours(rgb.astype(np.uint8)))).verdict != "accepted"
    )


def test_one_detectors_model_is_refused_by_the_other():
    with pytest.raises(UsageError, match="not for 'asm-texture'"):
        load_detector("asm-texture", packaged_model("asm-curvature"))


@pytest.mark.parametrize("layout", ["di3d-range-tiff", "di3d-joined", "obj-atlas"])
def test_texture_reads_photographs_and_atlases(texture, head, layout, tmp_path, outside_data):
    paint = dressed(replace(head, guides={"sti": head.landmarks["sto"]}), split_people()[1][0])[1]
    found = texture(read_scan(export(head, tmp_path, "face", layout, paint=paint, image_size=(300, 400))))
    assert found.verdict == "accepted"
    assert errors(found, head).mean() < 2


def test_photographs_of_people_it_never_saw(outside_data):
    learnt_from, held_out = split_people()
    assert not {person.path for person in learnt_from} & {person.path for person in held_out}
    start, _, _, fitted = percentages(held_out[:12], starts=1).mean(axis=(0, 1))
    assert start == pytest.approx(15, abs=0.2)
    assert fitted < TARGET_PERCENT


@pytest.mark.parametrize("fault", ["slipped texture", "painted over", "covered"])
def test_a_wrong_fit_is_not_accepted(texture, curvature, fault, outside_data):
    head = packaged_heads()[1]
    head = replace(head, guides={"sti": head.landmarks["sto"]})
    scan, truth = simulated(head, fault, split_people()[1][1], np.random.default_rng(1))
    for found in (texture(scan), curvature(scan)):
        misses = [np.linalg.norm(point.xyz - truth[name]) for name, point in found.landmarks.items()]
        assert found.verdict != "accepted" or max(misses) < WRONG_MM


def test_real_scans(texture, curvature, outside_data):
    real = real_scans()
    scans = {name: real[name].read() for name in (*LABELLED, NOT_A_FACE)}
    for detector in (texture, curvature):
        means = [np.mean(list(real[name].errors(detector(scans[name])).values())) for name in LABELLED]
        assert np.mean(means) <= 3
        assert detector(scans[NOT_A_FACE]).verdict != "accepted"
