import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from nasion.core.camera import Camera, turned_axes
from nasion.core.geometry import Similarity, fit_similarity, unit_vectors
from nasion.core.surface import Surface

NO_FACES = np.empty((0, 3), int)


@pytest.mark.parametrize("seed", range(10))
def test_a_similarity_is_recovered_and_never_mirrors(seed):
    rng = np.random.default_rng(seed)
    truth = Similarity(Rotation.random(rng=rng).as_matrix(), rng.normal(0, 100, 3), rng.lognormal(0, 2))
    points = rng.normal(size=(6, 3))
    fitted = fit_similarity(points, truth(points), weights=rng.random(6), scaling=True)
    assert np.allclose(fitted.inverse()(truth(points)), points)
    assert np.linalg.det(
        fit_similarity(points, points * (-1, 1, 1), scaling=False).rotation
    ) == pytest.approx(1)


def test_a_camera_sees_a_cloud_as_a_surface_and_a_hole_as_a_hole():
    far = np.full(3, 1e6)
    directions = unit_vectors(np.random.default_rng(0).normal(size=(20_000, 3)))
    ball = Surface(far + 50 * directions[directions[:, 0] < 0.98], NO_FACES)
    camera = Camera(far, turned_axes(yaw=90), pixel=2, size=31, reach=60)
    heights, hits = ball.heights([camera])[0], ball.look(camera)
    assert np.allclose(camera.to_image(hits.points)[hits.found][:, 2], heights[hits.found], atol=1e-3)
    assert np.nanmax(np.abs(np.linalg.norm(hits.points - far, axis=2) - 50)) < 0.1
    assert (heights[13:18, 13:18] > 0).sum() == 0
    assert (heights[:8] > 0).mean() > 0.95
