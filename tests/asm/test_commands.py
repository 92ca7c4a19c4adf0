import json

import numpy as np
import pytest
import tifffile
from PIL import Image

from nasion.drivers.simulator import ScannerSettings, packaged_heads, simulate
from nasion.drivers.simulator.export import export
from nasion.storage import Store
from tests.commands import nasion
from tests.daemon.bench import Bench

# A lab's own protocol: names that tell no side, one side of a pair, and a point that no view shows.
PROTOCOL = {"tip": "prn", "ls": "ls", "eye A": "en_l", "eye B": "en_r", "ch_l": "ch_l", "t_l": "t_l"}
QUICK = ("--set", "images=40", "--set", "features=16")


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder, rng = tmp_path_factory.mktemp("lab"), np.random.default_rng(0)
    for number in range(5):
        head = simulate(packaged_heads()[number % 2], ScannerSettings(spacing_mm=2, hair=False), rng)
        head = head.moved(lambda points: points / 10)
        path = export(head, folder, f"face{number}", "ply-colours" if number else "ply")
        points = {own: head.landmarks[name].tolist() for own, name in PROTOCOL.items()}
        path.with_suffix(".json").write_text(json.dumps({"points": points}))
    return folder


def trained_errors(folder, scan, model, detector, *settings):
    nasion("train", folder, "--detector", detector, "-o", model, *QUICK, *settings)
    found = json.loads(nasion("detect", scan, "--detector", detector, "--model", model, "--json").stdout)
    assert list(found["landmarks"]) == list(PROTOCOL)
    assert found["landmarks"].pop("t_l")["origin"] == "extrapolated"
    truth = json.loads(scan.with_suffix(".json").read_text())["points"]
    return [
        np.linalg.norm(np.multiply(truth[name], 10) - point["xyz"])
        for name, point in found["landmarks"].items()
    ]


def test_curvature_learns_a_labs_own_landmarks(lab, tmp_path):
    errors = trained_errors(
        lab, lab / "face1.ply", tmp_path / "own.npz", "asm-curvature", "--set", "gaussian=true"
    )
    assert max(errors) < 3


def test_texture_learns_them_too_but_not_from_a_bare_scan(lab, tmp_path):
    refusal = nasion("train", lab, "--detector", "asm-texture", "-o", tmp_path / "own.npz", status=1)
    assert "face0.ply has no colour" in refusal.output
    for path in lab.glob("face[1-4].*"):
        (tmp_path / path.name).write_bytes(path.read_bytes())
    assert max(trained_errors(tmp_path, lab / "face1.ply", tmp_path / "own.npz", "asm-texture")) < 3


def test_curvature_images_are_saved_in_millimetres_whatever_the_unit(head, tmp_path):
    images = []
    for unit, scale in (("mm", 1), ("m", 1000)):
        scan = export(head.moved(lambda points, scale=scale: points / scale), tmp_path, unit, "ply")
        written = nasion("curvature", scan, "-o", tmp_path / "out").stdout.splitlines()
        assert written[2].endswith(f"{unit}-mean-curvature-left.png")
        with Image.open(written[2]) as picture:
            assert picture.size == (600, 600)
        images.append(tifffile.imread(written[3]))
    assert np.isnan(images[0][0, 0])
    assert 0.003 < np.nanmedian(images[0]) < 0.04  # a face bulges, at a radius of some centimetres
    assert np.nanstd(images[1]) == pytest.approx(np.nanstd(images[0]), rel=0.1)


def test_curvature_of_no_face_is_refused(tmp_path):
    (tmp_path / "flat.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
    assert "Error" in nasion("curvature", tmp_path / "flat.obj", "-o", tmp_path / "out", status=1).output
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("seed", range(6))
def test_a_capture_copied_slowly_in_any_order_gives_one_result(head, tmp_path, seed):
    export(head, tmp_path / "source", "face", "di3d-range-tiff", image_size=(120, 180))
    with Store(tmp_path / "state", create=True) as store:
        bench = Bench(store, tmp_path / "watched", pattern=None)
        for path in np.random.default_rng(seed).permutation(sorted((tmp_path / "source").iterdir())):
            content = path.read_bytes()
            for share in (0.3, 0.7, 1):
                (bench.root / path.name).write_bytes(content[: round(share * len(content))])
                assert bench.wait(1) == []
        assert bench.wait(60) == [("face.obj", None, "accepted", 1)]
