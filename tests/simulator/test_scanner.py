import numpy as np
import pytest

from nasion.core.geometry import fit_similarity, vertex_normals
from nasion.core.landmarks import NAMES, SHAPE_SUBSET
from nasion.core.surface import Surface
from nasion.drivers.simulator import ScannerSettings, packaged_heads, simulate


def marks(head, names=SHAPE_SUBSET):
    return np.array([head.landmarks[name] for name in names])


def gaps(head, points):
    return np.linalg.norm(Surface(head.vertices, head.faces).nearest(points).points - points, axis=1)


def test_packaged_heads_have_every_landmark_on_the_skin_and_on_its_own_side():
    for head in packaged_heads():
        assert tuple(head.landmarks) == NAMES
        assert gaps(head, marks(head, NAMES)).max() < 1
        assert all(
            head.landmarks[name][0] > head.landmarks[name[:-1] + "r"][0]
            for name in NAMES
            if name.endswith("_l")
        )


@pytest.mark.parametrize("seed", range(4))
def test_a_scan_is_the_head_in_another_pose_facing_outwards(seed):
    rng = np.random.default_rng(seed)
    head = packaged_heads()[seed % 3]
    scan = simulate(head, ScannerSettings.ordinary(rng), rng)
    pose = fit_similarity(marks(head), marks(scan), scaling=False)
    assert np.abs(pose(marks(head)) - marks(scan)).max() < 1e-6
    assert np.median(gaps(scan, marks(scan))) < 0.5
    tip = np.linalg.norm(scan.vertices - scan.landmarks["prn"], axis=1).argmin()
    assert vertex_normals(scan.vertices, scan.faces)[tip] @ pose.rotation[:, 2] > 0.7


def test_settings_do_what_they_say():
    head = packaged_heads()[0]

    def scanned(**changes):
        plain = {"coverage": "face", "spacing_mm": 2.5, "any_pose": False, "hair": False, "eye_artefacts": 0}
        return simulate(head, ScannerSettings(**plain | changes), np.random.default_rng(0))

    usual = scanned()
    assert np.array_equal(usual.vertices, scanned().vertices)
    assert 3 < len(scanned(spacing_mm=1.25).vertices) / len(usual.vertices) < 5
    assert 0.4 < np.sqrt(np.mean(gaps(head, scanned(noise_mm=0.5).vertices) ** 2)) < 0.7
    assert len(scanned(holes=5).vertices) < len(usual.vertices)
    assert len(scanned(merged=False).vertices) > 1.3 * len(usual.vertices)
    assert scanned(points_only=True).faces.shape == (0, 3)
    assert gaps(scanned(beard_mm=6), marks(head, ["pg"]))[0] > 2
