import numpy as np
import pytest

from nasion.core.scan import Scan
from nasion.detection import load_detector
from nasion.drivers import DriverOptions, read_scan
from nasion.drivers.simulator import ScannerSettings, packaged_heads, simulate
from nasion.drivers.simulator.damage import lumpy_object, with_hole, without
from nasion.drivers.simulator.scanner import random_pose


@pytest.fixture(scope="module")
def srilf():
    return load_detector("srilf")


@pytest.fixture(scope="module")
def face():
    settings = ScannerSettings(coverage="face", any_pose=False)
    return simulate(packaged_heads()[0], settings, np.random.default_rng(0))


def scan_of(head, mm_per_unit=1.0):
    return Scan(vertices=head.vertices / mm_per_unit, faces=head.faces)


def errors(detection, head):
    return np.array(
        [np.linalg.norm(head.landmarks[n] - point.xyz) for n, point in detection.landmarks.items()]
    )


@pytest.mark.parametrize(
    ("who", "mm_per_unit", "settings"),
    [
        (0, 1.0, ScannerSettings()),
        (1, 10.0, ScannerSettings(coverage="face", points_only=True)),
        (0, 25.4, ScannerSettings(coverage="face", merged=False)),
        (1, 1000.0, ScannerSettings(coverage="bust", spacing_mm=3)),
    ],
)
def test_any_pose_unit_and_kind_of_scan(srilf, who, mm_per_unit, settings):
    head = simulate(packaged_heads()[who], settings, np.random.default_rng(who))
    detection = srilf(scan_of(head, mm_per_unit))
    assert (detection.verdict, detection.mm_per_unit, len(detection.landmarks)) == (
        "accepted",
        mm_per_unit,
        11,
    )
    assert errors(detection, head).mean() < 2.5


def test_a_child_is_found_though_its_hair_crowds_out_the_candidates(srilf):
    head = simulate(
        packaged_heads()[2], ScannerSettings(coverage="head", spacing_mm=2), np.random.default_rng(2)
    )
    detection = srilf(scan_of(head))
    assert sum(point.origin == "detected" for point in detection.landmarks.values()) >= 10
    assert errors(detection, head).mean() < 2.5


def test_pose_and_winding_change_nothing_but_the_head_axes(srilf, face):
    upright, pose = srilf(scan_of(face)), random_pose(np.random.default_rng(1))
    assert upright == srilf(scan_of(face))
    turned = srilf(Scan(vertices=pose(face.vertices), faces=face.faces[:, ::-1]))
    shifts = [pose(np.array(p.xyz)) - turned.landmarks[name].xyz for name, p in upright.landmarks.items()]
    assert np.linalg.norm(shifts, axis=1).mean() < 0.4
    np.testing.assert_allclose(upright.head_axes, np.eye(3), atol=0.15)
    np.testing.assert_allclose(turned.head_axes, upright.head_axes @ pose.rotation.T, atol=0.02)


def test_a_stray_vertex_far_away_changes_nothing(srilf, face):
    vertices = face.vertices.copy()
    vertices[vertices[:, 1].argmax()] = 1e7
    detection = srilf(Scan(vertices=vertices, faces=face.faces))
    assert detection.verdict == "accepted"
    assert errors(detection, face).mean() < 2


def test_a_landmark_in_a_hole_is_extrapolated(srilf, face):
    detection = srilf(scan_of(with_hole(face, face.landmarks["ch_l"], 16)))
    assert detection.verdict == "review"
    corner = detection.landmarks["ch_l"]
    assert [name for name, point in detection.landmarks.items() if not point.measurable] == ["ch_l"]
    assert detection.reasons == ("the scan has a hole or ends at ch_l",)
    assert np.linalg.norm(face.landmarks["ch_l"] - corner.xyz) < corner.error_mm < 8


def test_half_a_face_or_no_face_is_not_accepted(srilf, face):
    assert srilf(scan_of(without(face, face.vertices[:, 0] > 8))).verdict != "accepted"
    vertices, faces = lumpy_object(np.random.default_rng(0))
    rock = srilf(Scan(vertices=vertices, faces=faces, mm_per_unit=1.0))
    assert (rock.verdict, rock.reasons, rock.landmarks) == ("rejected", ("no face was found",), {})


@pytest.mark.parametrize(
    "vertices", [np.zeros((1, 3)), np.zeros((50, 3)), np.outer(np.arange(50.0), (1, 2, 3)), np.eye(3) * 100]
)
def test_degenerate_scans_are_rejected(srilf, vertices):
    faces = np.array([[0, 1, 2]] if len(vertices) == 3 else np.empty((0, 3)), np.int32)
    assert srilf(Scan(vertices=vertices, faces=faces, mm_per_unit=1.0)).verdict == "rejected"


def test_a_face_in_the_wrong_unit_is_found_but_not_measured(srilf, face):
    detection = srilf(Scan(vertices=face.vertices / 1000, faces=face.faces, mm_per_unit=1.0))
    assert (detection.verdict, detection.mm_per_unit) == ("review", None)
    assert "not human-sized" in detection.reasons[0]
    np.testing.assert_allclose(detection.landmarks["prn"].xyz, face.landmarks["prn"] / 1000, atol=0.002)


def test_real_scans(srilf, outside_data):
    assert srilf(read_scan(outside_data / "scans/torso/DemoFace_10K.obj")).verdict == "accepted"
    assert (
        srilf(read_scan(outside_data / "scans/nose-only/scan.ply", DriverOptions(unit="mm"))).verdict
        == "rejected"
    )
