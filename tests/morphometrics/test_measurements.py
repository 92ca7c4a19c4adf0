import math
from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.spatial.transform import Rotation

from nasion.core.errors import UsageError
from nasion.core.landmarks import DEFINITIONS, NAMES, SHAPE_SUBSET, mirrored
from nasion.morphometrics import MEASUREMENTS, measure, parse_measurements
from nasion.morphometrics.measurements import EIGHT_DISTANCES
from nasion.morphometrics.names import catalogue_name
from nasion.morphometrics.shape import asymmetry, procrustes
from tests.study.studies import FACE, capture_of, person, result_of


def test_known_distances_angles_and_size():
    values = measure(result_of("a"))
    assert values.keys() == MEASUREMENTS.keys() >= set(EIGHT_DISTANCES)
    assert (values["en_l-en_r"], values["ch_l-ch_r"], values["asymmetry"]) == (32, 50, 0)
    assert values["prn-sn"] == pytest.approx(math.hypot(12, 13), abs=1e-4)
    assert values["g-n-prn"] == pytest.approx(
        180 - math.degrees(math.atan(3 / 10) + math.atan(21 / 42)), abs=1e-4
    )
    shape = FACE[[NAMES.index(name) for name in SHAPE_SUBSET]]
    assert values["centroid_size"] == pytest.approx(math.sqrt(31 * shape.var(axis=0).sum()), abs=1e-4)


def test_no_measurement_depends_on_the_pose():
    rng = np.random.default_rng(0)
    for _ in range(10):
        face = person(rng)
        moved = measure(result_of("a", capture_of(face, rng, noise_mm=0) + 1e5))
        assert moved == pytest.approx(measure(result_of("a", face)), abs=2e-4)


def test_asymmetry_is_about_the_best_mirror_plane():
    face = person(np.random.default_rng(1))
    partners = face[[NAMES.index(mirrored(name)) for name in NAMES]]

    def about(plane):
        normal = np.array([1, *plane[:2]]) / np.linalg.norm([1, *plane[:2]])
        images = partners - 2 * np.outer(partners @ normal - plane[2], normal)
        return np.sqrt(((face - images) ** 2).sum(axis=1).mean())

    assert asymmetry(face, NAMES) == pytest.approx(minimize(about, np.zeros(3)).fun, abs=1e-6)


def left_out(**changes):
    return MEASUREMENTS.keys() - measure(result_of("a", **changes)).keys()


def test_what_cannot_be_trusted_is_not_measured():
    assert left_out(extrapolated=["t_l"]) == {"t_l-t_r", "n-t_l", "sn-t_l", "gn-t_l"}
    assert left_out(extrapolated=["c"]) == {"n-prn-c", "c-sn-ls", "centroid_size", "asymmetry"}
    assert left_out(expression=("eyes closed",)) == {"ps_l-pi_l", "ps_r-pi_r", "centroid_size"}
    assert left_out(expression=("lips parted",)) == {
        *("n-gn", "sn-gn", "gn-t_l", "gn-t_r", "sto-sl", "sto-li", "g-sn-pg", "g-prn-pg", "centroid_size")
    }
    assert measure(replace(result_of("a"), mm_per_unit=None)) == {}


def test_coincident_points_give_no_angle_or_ratio():
    extra = parse_measurements({"ratio": "n-sn / en_l-en_r"})
    assert {"g-n-prn", "ratio"}.isdisjoint(measure(result_of("a", FACE * 0), extra))


def test_users_own_measurements():
    extra = parse_measurements(
        {"a": "Cheilion left \u2013 CH_R", "b": "ex_l-en_l-ex_l", "index": "(en_l-en_r) / (ex_l-ex_r)"}
    )
    assert [(item.formula, item.unit) for item in extra] == [
        ("ch_l-ch_r", "mm"),
        ("ex_l-en_l-ex_l", "deg"),
        ("en_l-en_r / ex_l-ex_r", "ratio"),
    ]
    values = measure(result_of("a"), extra)
    assert (values["a"], values["b"], values["index"]) == (50, 0, 0.3556)
    assert parse_measurements({"own": "F-1 - F-2"}, None)[0].landmarks == ("F-1", "F-2")


def test_every_wrong_definition_is_named():
    with pytest.raises(
        UsageError, match=r"'a'.*no landmark 'en'.*'b'.*not a distance.*'asymmetry' is built in"
    ):
        parse_measurements({"a": "en-prn", "b": "prn", "asymmetry": "n-sn"})


def test_spellings_of_landmarks():
    for name, definition in DEFINITIONS.items():
        assert {catalogue_name(it) for it in (name, name.upper(), definition.title.title())} == {name}
    ours = {"ExR": "ex_r", "ENL": "en_l", "Chelion (R)": "ch_r", "L_ch": "ch_l", "Pog'": "pg", "pm": "prn"}
    assert {spelling: catalogue_name(spelling) for spelling in ours} == ours
    for other in ("tr", "Tr", "en", "sbal", "me", "Zygion left", "S001", "prn_l", "L"):
        assert catalogue_name(other) == other


def test_procrustes_removes_pose_but_never_mirrors():
    rng = np.random.default_rng(2)
    face = person(rng)
    shapes = np.array([face, 2 * Rotation.random(rng=rng).apply(face) + 9, face * [-1, 1, 1]])
    first, second, mirror = procrustes(shapes, scaling=True)
    assert np.linalg.norm(first) == pytest.approx(1)
    assert np.abs(first - second).max() < 1e-9 < 0.1 < np.abs(first - mirror).max()
    assert np.linalg.norm(procrustes(shapes, scaling=False)[0]) == pytest.approx(
        np.linalg.norm(face - face.mean(0))
    )
