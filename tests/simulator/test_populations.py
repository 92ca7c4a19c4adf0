import numpy as np
import pytest

from nasion.core.geometry import fit_similarity
from nasion.core.surface import Surface
from nasion.drivers.simulator.fields import bump
from nasion.training.ict import IctModel
from nasion.training.populations import random_head
from nasion.training.subdivision import catmull_clark

DOWN_THE_MIDLINE = ("g", "n", "se", "prn", "sn", "ls", "sto", "li", "sl", "pg", "gn")


@pytest.fixture(scope="module")
def adults(outside_data, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield IctModel()


def test_a_second_chin_does_not_draw_gnathion_back(adults):
    head = adults.anatomy.head(adults.vertices({}, np.random.default_rng(0)))
    chin = head.landmarks["gn"]
    doubled = head.vertices - np.outer(
        bump(head.vertices, np.add(chin, (0, -4, -16)), np.array([30, 9, 5])), (0, 9, 0)
    )
    assert adults.anatomy.head(doubled).landmarks["gn"][2] > chin[2] - 3


def test_subnasale_stays_below_the_columella_where_the_profile_has_no_corner(adults):
    head = adults.anatomy.head(adults.vertices({}, np.random.default_rng(0)))
    corner = head.landmarks["sn"]
    filled = head.vertices + np.outer(bump(head.vertices, corner, np.array([15, 6, 8])), (0, -3, 8))
    points = adults.anatomy.head(filled).landmarks
    assert points["c"][1] - points["sn"][1] > 3


def test_stomion_stays_in_sight_behind_a_jutting_lower_lip(adults):
    expression = {"jawForward": 1, "mouthShrugLower": 1}
    head = adults.anatomy.head(adults.vertices(expression, np.random.default_rng(0)))
    point = head.landmarks["sto"]
    seen = Surface(head.vertices, head.faces).cast(point[None] + (0, 1.5, 50), np.array([0, 0, -1.0]))
    assert seen.points[0, 2] - point[2] < 1


def test_random_heads_have_their_landmarks_in_order_on_the_skin(adults):
    rng = np.random.default_rng(0)
    heads = [random_head(rng) for _ in range(8)]
    shapes = [np.array(list(head.landmarks.values())) for head in heads]
    for head, shape in zip(heads, shapes, strict=True):
        assert (np.diff([head.landmarks[name][1] for name in DOWN_THE_MIDLINE]) < 0).all()
        assert np.abs(Surface(head.vertices, head.faces).nearest(shape).points - shape).max() < 1
        assert 0.8 < head.size < 1.2
    assert np.abs(fit_similarity(shapes[0], shapes[1], scaling=True)(shapes[0]) - shapes[1]).max() > 2
    closed = random_head(rng, eyes_closed=True).landmarks
    assert closed["ps_l"][1] - closed["pi_l"][1] < 3


def test_subdividing_a_cube_gives_catmull_and_clarks_corners():
    corners = np.array([(x, y, z) for x in (-1, 1) for y in (-1, 1) for z in (-1, 1)], float)
    sides = np.array([(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)])
    matrix, quads = catmull_clark(sides, 8)
    assert quads.shape == (24, 4)
    assert np.allclose((matrix @ corners)[:8], corners * 5 / 9)
