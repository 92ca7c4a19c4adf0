from itertools import combinations, product

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from nasion.core.geometry import Similarity, fit_similarity
from nasion.detection.shape_model import ShapeModel
from nasion.detection.srilf.constraints import Constraints
from nasion.detection.srilf.search import SIZES, Search
from nasion.detection.srilf.settings import Settings

K = 7
SD = Settings().candidate_sd_mm


@pytest.fixture(scope="module")
def shape():
    rng = np.random.default_rng(0)
    modes = rng.normal(0, 0.8, (5, K, 3))
    shapes = rng.normal(0, 30, (K, 3)) + np.tensordot(rng.normal(size=(80, 5)), modes, 1)
    return ShapeModel.build(shapes + rng.normal(0, 0.1, shapes.shape))


def shape_of(model, weights):
    return model.mean + (model.modes @ weights).reshape(model.mean.shape)


def face_among_decoys(shape, rng, absent, decoy_sd):
    pose = Similarity(Rotation.random(rng=rng).as_matrix(), rng.normal(0, 200, 3), rng.uniform(0.9, 1.1))
    truth = pose(shape_of(shape, rng.normal(0, np.sqrt(shape.variances))))
    candidates = [point + rng.normal(0, 1, (3, 3)) * [[decoy_sd], [0.7], [40]] for point in truth]
    return truth, [group[::2] if number in absent else group for number, group in enumerate(candidates)]


def algorithm_1(search):
    """The paper's loops, with no pruning and nothing remembered."""
    groups = [np.flatnonzero(search.landmarks == number) for number in range(K)]
    starts = np.array([start for four in combinations(groups, 4) for start in product(*four)])
    costs, best = search.costs(starts), (0, 0, [])
    for fixed, cost in zip(starts[np.isfinite(costs)].tolist(), costs[np.isfinite(costs)], strict=True):
        while others := [[*fixed, c] for group in groups if set(fixed).isdisjoint(group) for c in group]:
            tried = search.costs(np.array(others))
            if np.isinf(tried.min()):
                break
            fixed, cost = others[tried.argmin()], tried.min()
        best = max(best, (len(fixed), -cost, sorted(fixed)))
    return best


@pytest.mark.parametrize("seed", range(25))
def test_the_pruned_search_returns_what_the_exhaustive_one_does(shape, seed):
    rng = np.random.default_rng(seed)
    _, candidates = face_among_decoys(shape, rng, rng.permutation(K)[: seed % 4], decoy_sd=6)
    search = Search(candidates, Constraints.build(shape, Settings()))
    count, negated_cost, fixed = algorithm_1(search)
    match = search.best()
    assert match.score == pytest.approx(count + np.exp(negated_cost))
    np.testing.assert_array_equal(match.points[match.detected], search.points[fixed])


def test_landmarks_without_a_true_candidate_are_inferred(shape):
    truth, candidates = face_among_decoys(shape, np.random.default_rng(1), (2, 5), decoy_sd=60)
    match = Search(candidates, Constraints.build(shape, Settings())).best()
    assert np.flatnonzero(~match.detected).tolist() == [2, 5]
    assert np.linalg.norm(match.points - truth, axis=1).max() < 4


@pytest.mark.parametrize("completion", ["gaussian", "paper", "rigid"])
def test_the_compiled_cost_is_equation_4(shape, completion):
    _, candidates = face_among_decoys(shape, np.random.default_rng(2), (), decoy_sd=20)
    search = Search(candidates, Constraints.build(shape, Settings(completion=completion)))
    seen = np.arange(K) < (4 if completion == "rigid" else 6)
    points = np.array([group[1] for group in candidates])
    back = fit_similarity(shape.mean[seen], points[seen], scaling=True).inverse()
    estimate = {
        "paper": lambda: shape_of(
            shape, shape.completion(seen) @ (back(points) - shape.mean).ravel() @ shape.modes
        ),
        "gaussian": lambda: back(shape.fit(points, np.where(seen, SD / back.scale, np.inf)).points),
        "rigid": lambda: shape.mean,
    }[completion]()
    gaps = [
        ((back(group[1:2] if fixed else group) - point) ** 2).sum(axis=1).min()
        for group, point, fixed in zip(candidates, estimate, seen, strict=True)
    ]
    cost = search.costs(3 * np.flatnonzero(seen)[None] + 1)[0]
    assert cost == pytest.approx(np.median(gaps), rel=0.03 if completion == "gaussian" else 1e-3)


def test_a_mirror_image_or_a_giant_is_no_match(shape):
    constraints = Constraints.build(shape, Settings())
    assert Search(list(shape.mean[:, None]), constraints).best().score == pytest.approx(K + 1)
    assert Search(list(shape.mean[:, None] * SIZES[1] * 1.05), constraints).best() is None
    mirrored = Search(list(-shape.mean[:, None]), constraints).best()
    assert (
        mirrored is None or mirrored.detected.sum() <= 5
    )  # points near one plane are their own mirror image
