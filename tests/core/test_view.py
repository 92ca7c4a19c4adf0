import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from nasion.core.view import Pinhole


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("distance", [600, 1e9])
def test_a_fitted_camera_stands_on_the_side_of_the_true_one(seed, distance):
    rng = np.random.default_rng(seed)
    axes, target = Rotation.random(rng=rng).as_matrix(), rng.normal(0, 1e4, 3)
    points = target + rng.normal(0, 40, (500, 3))
    places = Pinhole.looking(target, axes, distance, 0.1, (3000, 2000)).project(points)
    camera = Pinhole.fit(points, places + rng.normal(0, 0.3, places.shape))
    assert np.abs(camera.project(points) - places).max() < 1
    assert -camera.directions(camera.project(target)) @ axes[2] > 0.999
    assert camera.pixel_at(target) == pytest.approx(0.1, rel=0.01)
