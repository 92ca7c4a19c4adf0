from dataclasses import replace

import numpy as np
import pytest

from nasion.core.landmarks import NAMES, SHAPE_SUBSET
from nasion.core.surface import Surface
from nasion.drivers.simulator import Head, ScannerSettings, packaged_heads, simulate
from nasion.drivers.simulator.damage import lumpy_object, with_hole, without
from nasion.drivers.simulator.fields import ramp
from nasion.drivers.simulator.scanner import random_pose


def points(detection, names=SHAPE_SUBSET):
    return np.array([detection.landmarks[name].xyz for name in names])


def errors(detection, head, names=SHAPE_SUBSET):
    return np.linalg.norm(points(detection, names) - [head.landmarks[name] for name in names], axis=1)


@pytest.mark.parametrize(
    ("person", "settings"),
    [
        (0, ScannerSettings()),
        (1, ScannerSettings(coverage="face", merged=False, sweep_error_mm=0.4)),
        (2, ScannerSettings(coverage="head", spacing_mm=1.6)),
        (1, ScannerSettings(points_only=True)),
        (0, ScannerSettings(coverage="bust", spacing_mm=3)),
    ],
    ids=["adult", "sweeps", "child", "cloud", "bust"],
)
def test_all_landmarks_are_found_in_any_pose(detect, person, settings):
    scan = simulate(packaged_heads()[person], settings, np.random.default_rng(person))
    found = detect(scan)
    assert (found.verdict, found.mm_per_unit, found.unit_source) == ("accepted", 1, "face size")
    assert tuple(found.landmarks) == NAMES
    assert errors(found, scan).mean() < 1.3
    assert errors(found, scan).max() < 4


def test_detected_points_lie_on_the_surface_and_the_axes_are_the_heads(detect, adult):
    found = detect(adult)
    on_surface = Surface(adult.vertices, adult.faces).nearest(points(found)).points
    assert np.abs(on_surface - points(found)).max() < 0.002
    assert np.abs(np.array(found.head_axes) - np.eye(3)).max() < 0.15
    assert found == detect(adult)


@pytest.mark.parametrize("mm_per_unit", [1, 10, 25.4, 1000])
def test_pose_and_unit_do_not_move_the_landmarks(detect, adult, mm_per_unit):
    pose = random_pose(np.random.default_rng(int(mm_per_unit)))
    found = detect(adult.moved(lambda each: pose(each) / mm_per_unit))
    assert found.mm_per_unit == mm_per_unit
    assert np.linalg.norm(points(found) - pose(points(detect(adult))), axis=1).mean() < 0.15


@pytest.mark.parametrize(("factor", "declared"), [(3, None), (0.01, None), (0.1, 1.0)])
def test_a_face_of_no_human_size_is_left_in_file_units(detect, adult, factor, declared):
    scan = adult.moved(lambda each: each * factor)
    found = detect(scan, mm_per_unit=declared, unit_source=declared and "driver")
    assert (found.verdict, found.mm_per_unit, found.landmarks["prn"].error_mm) == ("review", None, None)
    assert "not human-sized" in found.reasons[0]
    assert errors(found, scan).mean() / factor < 1.3


@pytest.mark.parametrize("name", ["prn", "ex_r", "ch_l"])
def test_a_point_in_a_hole_is_extrapolated(detect, adult, name):
    found = detect(with_hole(adult, adult.landmarks[name], 15))
    assert (found.verdict, found.landmarks[name].origin) == ("review", "extrapolated")
    assert name in " ".join(found.reasons)
    assert errors(found, adult, [name])[0] < 5


def test_a_missing_chin_and_a_missing_side_are_named(detect, adult):
    chinless = detect(without(adult, adult.vertices[:, 1] < adult.landmarks["li"][1] - 3))
    assert chinless.verdict == "review"
    assert "the chin is outside the scan" in " ".join(chinless.reasons)
    half = detect(without(adult, adult.vertices[:, 0] > adult.landmarks["prn"][0] + 8))
    assert half.verdict == "review"
    assert "the left eye is outside the scan" in " ".join(half.reasons)
    assert errors(half, adult, ["en_r", "ex_r", "ch_r"]).max() < 3


def test_an_unusual_face_is_followed_and_not_pulled_to_the_average(detect, adult):
    corner, push = adult.landmarks["ch_l"], np.array([0, -5, 0])
    drooping = adult.moved(
        lambda p: p + np.outer(1 - ramp((np.linalg.norm(p - corner, axis=1) - 6) / 22), push)
    )
    moved = points(detect(drooping), ["ch_l", "ch_r"]) - points(detect(adult), ["ch_l", "ch_r"])
    assert np.linalg.norm(moved - [push, (0, 0, 0)], axis=1).max() < 1


def test_two_faces_need_review(detect, adult):
    other = adult.moved(lambda each: each + np.array([210, 30, -20]))
    both = replace(
        adult,
        vertices=np.vstack([adult.vertices, other.vertices]),
        faces=np.vstack([adult.faces, other.faces + len(adult.vertices)]),
    )
    found = detect(both)
    assert found.verdict == "review"
    assert "more than one face" in found.reasons[0]


def test_things_that_are_no_face_are_rejected(detect, adult):
    rng = np.random.default_rng(0)
    nose = without(adult, np.linalg.norm(adult.vertices - adult.landmarks["prn"], axis=1) > 25)
    line = Head(np.outer(np.arange(200.0), (1, 2, 3)), adult.faces[:0], {})
    dust = Head(rng.normal(0, 50, (2000, 3)), adult.faces[:0], {})
    for thing in (Head(*lumpy_object(rng), {}), line, dust):
        found = detect(thing)
        assert (found.verdict, found.landmarks) == ("rejected", {})
        assert "no face" in found.reasons[0]
    assert detect(nose).verdict != "accepted"


def test_a_small_hole_under_the_nose_costs_only_its_own_point(detect, adult):
    found = detect(with_hole(adult, adult.landmarks["c"], 7))
    assert (found.verdict, found.landmarks["c"].origin) == ("accepted", "extrapolated")
    assert "hole under the nose" in found.reasons[0]
