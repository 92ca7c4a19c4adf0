import numpy as np
import pytest

from nasion.core.geometry import unit_vectors
from nasion.core.surface import Surface
from nasion.detection.srilf.candidates import Templates, best_candidates, candidate_count
from nasion.detection.srilf.samples import Samples, sample_surface, triangle_areas
from nasion.detection.srilf.settings import Settings
from nasion.detection.srilf.spin import spin_images
from nasion.drivers.simulator.surroundings import GLOBE, GLOBE_FACES


def test_spin_images_match_their_definition():
    rng = np.random.default_rng(0)
    points, weights = rng.normal(500, 25, (900, 3)), rng.random(900)
    samples = Samples(points, unit_vectors(rng.normal(size=(900, 3))), weights)
    images = spin_images(samples, Settings())
    for number in (0, 450, 899):
        up = (points - points[number]) @ samples.normals[number]
        out = np.sqrt(np.abs(((points - points[number]) ** 2).sum(axis=1) - up**2))
        rows = np.maximum(1 - np.abs(out[:, None] / 2 - np.arange(16)), 0)
        columns = np.maximum(1 - np.abs(up[:, None] / 2 + 7.5 - np.arange(16)), 0)
        density = (rows.T * weights) @ columns / np.maximum(np.arange(16), 1)[:, None]
        np.testing.assert_allclose(images[number] ** 2, density, atol=2e-3)
    np.testing.assert_array_equal(spin_images(samples, Settings(), np.array([7, 3, 7])), images[[7, 3, 7]])
    upended = spin_images(Samples(points, -samples.normals, weights), Settings())
    np.testing.assert_allclose(upended[..., ::-1] ** 2, images**2, atol=1e-4)


@pytest.mark.parametrize("winding", ["outwards", "inwards", "mixed"])
def test_normals_point_out_of_a_ball_however_it_is_wound(winding):
    flipped = {"outwards": False, "inwards": True, "mixed": np.arange(len(GLOBE_FACES))[:, None] % 3 == 0}
    ball = Surface(GLOBE * 0.05 + 3, np.where(flipped[winding], GLOBE_FACES[:, ::-1], GLOBE_FACES))
    samples = sample_surface(ball, triangle_areas(ball), 1000, 3)
    assert (samples.normals * unit_vectors(samples.points - 3000)).sum(axis=1).min() > 0.99


def test_plain_scores_are_correlations_with_the_median():
    images = np.random.default_rng(1).random((6, 2, 4, 4)).astype(np.float32)
    images[5, 0] = np.nan
    scores = Templates.learn(images, images[0], whiten=False).scores(images[1])
    expected = np.corrcoef(np.median(images[:5, 0], axis=0).ravel(), images[1, 1].ravel())[0, 1]
    assert scores[0, 1] == pytest.approx(expected, abs=1e-5)


def test_candidates_are_the_best_that_stand_apart():
    line = np.outer(np.arange(30.0), (1, 0, 0))
    assert best_candidates(line, line[:, 0] / 30, 3, 4.5)[:, 0] == pytest.approx([28.3, 24.9, 19.9], abs=0.3)
    assert best_candidates(line, line[:, 0] / 30, 3, 0)[:, 0] == pytest.approx([29, 28, 27])
    assert len(best_candidates(line[:1], np.zeros(1), 3, 4.5)) == 1


def test_the_candidate_count_ignores_outliers():
    needed = np.array([1, 2, 2, 3, 4, 5, 6, 9, 900])
    assert candidate_count(needed, Settings(most_candidates=100)) == 6 + 1.5 * (6 - 2)
