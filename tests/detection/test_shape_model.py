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
def test_unseen_points_and_chi_square_are_calibrated_in_any_pose(d):
    model, rng = ShapeModel.build(population(300, d), variance_kept=0.95), np.random.default_rng(1)
    errors, ratios = [], []
    for shape in population(150, d, seed=2):
        scale = 10 ** rng.uniform(-3, 1)
        truth = random_pose(rng, d, scale)(shape)
        seen = rng.permutation(12) < 7
        observed = np.where(seen[:, None], truth + rng.normal(0, 0.5 * scale, truth.shape), np.nan)
        fit = model.fit(observed, np.where(seen, 0.5 * scale, np.inf))
        assert fit.pose.scale == pytest.approx(scale, rel=0.1)
        errors.append((fit.points - truth) / fit.sd[:, None])
        ratios.append(fit.chi_square / fit.degrees)
    assert np.std(errors) == pytest.approx(1, abs=0.15)
    assert np.mean(ratios) == pytest.approx(1, abs=0.15)


def test_a_clearly_seen_point_is_never_pulled_towards_the_average():
    model, unusual = ShapeModel.build(population(100, 3)), population(1, 3, seed=3)[0]
    unusual[0] += 15
    fit = model.fit(unusual, np.zeros(12))
    np.testing.assert_allclose(fit.points, unusual, atol=1e-9)
    assert fit.chi_square > 10 * fit.degrees


def test_the_papers_completion_is_equation_3_and_lets_any_four_points_pass():
    model = ShapeModel.build(population(100, 3), variance_kept=0.95)
    wild = model.mean + np.random.default_rng(0).normal(0, 30, (12, 3))
    assert not model.is_plausible(wild)
    assert model.is_plausible(model.complete(wild, np.arange(12) < 4))

    precision = model.modes / model.variances @ model.modes.T
    expected = -np.linalg.solve(precision[:3, :3], precision[:3, 3:] @ (wild - model.mean).ravel()[3:])
    completed = model.complete(wild, np.arange(12) > 0)
    np.testing.assert_allclose(completed, np.vstack([model.mean[0] + expected, wild[1:]]))


def test_arrays_round_trip_and_modes_rebuild_a_shape():
    model = ShapeModel.from_arrays(ShapeModel.build(population(50, 2)).to_arrays())
    weights = np.sqrt(model.variances)
    np.testing.assert_allclose(model.coefficients(model.shape(weights)), weights)


def test_degenerate_input():
    shape = population(1, 3)[0]
    model = ShapeModel.build(np.stack([shape, shape]))
    fit = model.fit(shape * 2, np.where(np.arange(12) < 3, 0.0, np.inf))
    np.testing.assert_allclose(fit.points, shape * 2, atol=1e-6)
    with pytest.raises(ValueError, match="at least 3 points"):
        model.fit(shape, np.full(12, np.inf))
