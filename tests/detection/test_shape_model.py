import numpy as np
import pytest
from scipy.stats import special_ortho_group

from nasion.core.geometry import Similarity
from nasion.detection.shape_model import ShapeModel


def population(count, d, seed=0, k=12, modes=6):
    fixed = np.random.default_rng(d)
    mean, directions = fixed.normal(0, 40, (k, d)), fixed.normal(0, 1, (modes, k, d))
    rng = np.random.default_rng(seed)
    return (
        mean
        + np.tensordot(rng.normal(size=(count, modes)), directions, 1)
        + rng.normal(0, 0.2, (count, k, d))
    )


def random_pose(rng, d, scale):
    return Similarity(special_ortho_group.rvs(d, random_state=rng), rng.normal(0, 100, d) * scale, scale)


@pytest.mark.parametrize("d", [2, 3])
def test_unseen_points_are_calibrated_in_any_pose(d):
    model, rng = ShapeModel.build(population(300, d), variance_kept=0.95), np.random.default_rng(1)
    errors = []
    for shape in population(150, d, seed=2):
        scale = 10 ** rng.uniform(-3, 1)
        truth = random_pose(rng, d, scale)(shape)
        seen = rng.permutation(12) < 7
        observed = np.where(seen[:, None], truth + rng.normal(0, 0.5 * scale, truth.shape), np.nan)
        fit = model.fit(observed, np.where(seen, 0.5 * scale, np.inf))
        assert fit.pose.scale == pytest.approx(scale, rel=0.1)
        errors.append((fit.points - truth) / fit.sd[:, None])
    assert np.std(errors) == pytest.approx(1, abs=0.15)


def test_a_clearly_seen_point_is_never_pulled_towards_the_average():
    model, unusual = ShapeModel.build(population(100, 3)), population(1, 3, seed=3)[0]
    unusual[0] += 15
    fit = model.fit(unusual, np.zeros(12))
    np.testing.assert_allclose(fit.points, unusual, atol=1e-9)


def test_the_papers_completion_is_equation_3_and_lets_any_four_points_pass():
    model = ShapeModel.build(population(100, 3), variance_kept=0.95)
    wild = np.random.default_rng(0).normal(0, 30, 36)  # deviations from the mean
    precision = model.modes / model.variances @ model.modes.T
    from_four = model.completion(np.arange(12) < 4) @ wild
    assert from_four @ precision @ from_four < 4**2 < wild @ precision @ wild  # test (1)

    expected = -np.linalg.solve(precision[:3, :3], precision[:3, 3:] @ wild[3:])
    np.testing.assert_allclose(model.completion(np.arange(12) > 0) @ wild, np.append(expected, wild[3:]))


def test_arrays_round_trip():
    model = ShapeModel.build(population(50, 2))
    np.testing.assert_equal(vars(ShapeModel.from_arrays(model.to_arrays())), vars(model))


def test_degenerate_input():
    shape = population(1, 3)[0]
    model = ShapeModel.build(np.stack([shape, shape]))
    fit = model.fit(shape * 2, np.where(np.arange(12) < 3, 0.0, np.inf))
    np.testing.assert_allclose(fit.points, shape * 2, atol=1e-6)
    with pytest.raises(ValueError, match="at least 3 points"):
        model.fit(shape, np.full(12, np.inf))
