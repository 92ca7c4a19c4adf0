import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from nasion.core.curvature import Curvature
from nasion.core.geometry import grid_faces
from nasion.core.view import Pinhole

# Height, and the mean and Gaussian curvature at the origin.
SURFACES = {
    "plane": (lambda x, y: 0.3 * x, 0, 0),
    "sphere": (lambda x, y: np.sqrt(400 - x**2 - y**2) - 20, 1 / 20, 1 / 400),
    "bowl": (lambda x, y: 20 - np.sqrt(400 - x**2 - y**2), -1 / 20, 1 / 400),
    "cylinder": (lambda x, y: np.sqrt(100 - x**2) - 10, 1 / 20, 0),
    "even saddle": (lambda x, y: (x**2 - y**2) / 60, 0, -1 / 900),
    "uneven saddle": (lambda x, y: x**2 / 80 - y**2 / 40, 1 / 80, -1 / 800),
}
CAMERA = Pinhole.looking(np.zeros(3), np.eye(3), 1e5, 0.2, (21, 21))


def sheet(height, spacing=0.5, jitter=0.0):
    count = round(12 / spacing) + 1
    x, y = np.meshgrid(np.linspace(-6, 6, count), np.linspace(6, -6, count))
    x, y = (x, y) + np.random.default_rng(0).uniform(-jitter, jitter, (2, count, count)) * spacing
    return np.stack([x, y, height(x, y)], axis=-1).reshape(-1, 3), grid_faces(count, count)


def range_map(height):
    x, y = np.meshgrid(np.linspace(-2, 2, 21), np.linspace(2, -2, 21))
    return np.stack([x, y, height(x, y)], axis=-1)


@pytest.mark.parametrize("name", SURFACES)
def test_known_surfaces_in_any_pose(name):
    height, mean, gaussian = SURFACES[name]
    vertices, faces = sheet(height)
    mesh = Curvature.of(Rotation.random(rng=1).apply(vertices) + 5000, faces)
    middle = np.linalg.norm(mesh.vertices - 5000, axis=1).argmin()
    assert mesh.mean[middle] == pytest.approx(mean, abs=1e-4)
    assert mesh.gaussian[middle] == pytest.approx(gaussian, abs=3e-5)


@pytest.mark.parametrize("name", SURFACES)
@pytest.mark.parametrize("spacing", [0.15, 1.0])
def test_images_of_uneven_meshes_fine_and_coarse(name, spacing):
    height, mean, gaussian = SURFACES[name]
    mesh = Curvature.of(*sheet(height, spacing, jitter=0.25))
    image = mesh.through_aperture(
        np.column_stack([mesh.mean, mesh.gaussian]), CAMERA, range_map(height), 0.33
    )
    assert np.isfinite(image).all()
    assert image[8:13, 8:13].mean(axis=(0, 1)) == pytest.approx((mean, gaussian), rel=0.12, abs=2e-4)


def test_winding_gives_the_sign_and_edges_have_no_curvature():
    vertices, faces = sheet(SURFACES["sphere"][0], jitter=0.1)
    out, into = Curvature.of(vertices, faces), Curvature.of(vertices, faces[:, ::-1])
    assert len(out.areas) == 23 * 23
    assert (out.mean > 0).all()
    assert into.mean == pytest.approx(-out.mean, abs=1e-4)


def test_a_closed_surface_obeys_gauss_bonnet_and_its_areas_add_up():
    corners = np.array([(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)]) * (4.0, 1, 0.3)
    faces = np.array([(0, 1, 2), (0, 3, 1), (0, 2, 3), (1, 3, 2)])
    mesh = Curvature.of(corners, faces)
    side = np.linalg.norm(np.cross(corners[1] - corners[0], corners[2] - corners[0])) / 2
    assert mesh.areas.sum() == pytest.approx(4 * side, rel=1e-4)
    assert mesh.gaussian @ mesh.areas == pytest.approx(4 * np.pi, rel=1e-4)


def test_the_aperture_is_the_papers_on_a_fine_mesh():
    def flat(x, y):
        return 0 * x

    mesh, points = Curvature.of(*sheet(flat, 0.25)), range_map(flat)
    points[0, 0] = np.nan
    values = np.random.default_rng(0).random((len(mesh.areas), 1))
    image = mesh.through_aperture(values, CAMERA, points, 0.33)
    distances = np.linalg.norm(points[5:16, 5:16, None] - mesh.vertices, axis=-1)
    weights = np.exp(-((distances / 0.33) ** 2)) * (distances < 3 * 0.33)
    assert image[5:16, 5:16] == pytest.approx(
        weights @ values / weights.sum(axis=-1, keepdims=True), abs=0.005
    )
    assert np.isnan(image[0, 0])


def test_collapsed_triangles_give_finite_values():
    vertices, faces = sheet(SURFACES["sphere"][0])
    vertices[300] = vertices[301] = vertices[325]
    mesh = Curvature.of(vertices, faces)
    assert np.isfinite([mesh.mean, mesh.gaussian]).all()
