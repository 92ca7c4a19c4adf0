import hashlib
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from nasion.core.appearance import VertexColours
from nasion.core.result import Detection, Landmark, Result
from nasion.core.scan import Scan
from nasion.drivers import find_capture, read_scan
from nasion.drivers.limits import LIMITS
from nasion.drivers.simulator import writers
from nasion.drivers.simulator.export import export
from nasion.drivers.simulator.photographs import head_axes
from nasion.pipeline import begins_with, detect, fingerprint, process, read_face
from nasion.pipeline.face import write_face
from nasion.pipeline.labels import place_labels, stack_labels
from tests.drivers.samples import colours_near, scanned_head, sheet

NOTHING = Detection(detector="oracle", model="1", verdict="rejected", reasons=("no face was found",))


def truth(mm_per_unit=1.0):
    head = scanned_head()
    landmarks = {name: Landmark(tuple(point)) for name, point in head.landmarks.items()}
    found = replace(NOTHING, verdict="accepted", reasons=(), landmarks=landmarks, mm_per_unit=mm_per_unit)
    return replace(found, unit_source="face size", head_axes=tuple(map(tuple, head_axes(head))))


@dataclass
class Oracle:
    answer: object
    name = "oracle"
    model = "1"

    def __call__(self, scan):
        return self.answer


def everything(path, found):
    return process(find_capture(path), Oracle(found), preview=True, face=True)


def pixels_of(png):
    return np.asarray(Image.open(BytesIO(png)).convert("RGB"))


def count_of(colour, png):
    return (pixels_of(png) == tuple(bytes.fromhex(colour))).all(axis=-1).sum()


def test_an_accepted_capture_in_metres(tmp_path):
    head = scanned_head()
    path = export(head, tmp_path, "a", "glb", image_size=(200, 200))
    outcome = everything(path, truth(1000.0))
    result = outcome.result
    assert (result.capture, result.path) == (hashlib.sha256(path.read_bytes()).hexdigest()[:20], str(path))
    assert Result.from_dict(result.to_dict()) == result
    assert result.measurements["en_l-en_r"] == pytest.approx(
        np.linalg.norm(head.landmarks["en_l"] - head.landmarks["en_r"]), abs=0.01
    )
    assert outcome.fingerprint == fingerprint(find_capture(path))
    assert count_of("0b63ce", outcome.preview) > 34 * 15  # the dots of detected points

    face, original = read_face(outcome.face), read_scan(path)
    marks = np.array(list(head.landmarks.values())) / 1000
    assert (face.mm_per_unit, face.unit_source) == (None, None)
    np.testing.assert_allclose(
        face.surface.nearest(marks).points, original.surface.nearest(marks).points, atol=5e-5
    )
    assert np.median(np.abs(colours_near(face, marks) - colours_near(original, marks))) < 0.03


@pytest.mark.parametrize("layout", ["ply", "fastscan-txt"])
def test_a_rejected_scan_still_has_its_picture_and_copy(layout, tmp_path):
    outcome = everything(export(scanned_head(), tmp_path, "a", layout), NOTHING)
    assert (outcome.readable, outcome.result.measurements) == (True, {})
    red, _, blue = np.moveaxis(pixels_of(outcome.preview).astype(int), -1, 0)
    assert (red > blue + 20).mean() > 0.1  # clay
    assert read_face(outcome.face).mm_per_unit == (1 if "fastscan" in layout else None)


@pytest.mark.parametrize("data", [b"v 1 2 3\n", b"v 1 2 3\n" * 200, b"v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"])
def test_next_to_nothing_never_reaches_the_detector(data, tmp_path):
    (tmp_path / "a.obj").write_bytes(data)
    assert "too few points" in everything(tmp_path / "a.obj", truth()).result.reasons[0]


def test_unreadable_content_is_a_result_and_an_absent_file_is_not(tmp_path):
    (tmp_path / "a.obj").write_bytes(b"")
    outcome = everything(tmp_path / "a.obj", truth())
    assert (outcome.result.verdict, outcome.result.reasons) == ("rejected", ("the file is empty",))
    assert (outcome.readable, outcome.preview, outcome.face) == (False, None, None)
    with pytest.raises(FileNotFoundError):
        detect(tmp_path / "b.ply", Oracle(NOTHING))


def test_an_oversized_file_is_refused(tmp_path):
    with (tmp_path / "a.ply").open("wb") as file:
        file.truncate(LIMITS["bytes"] + 1)
    assert "over the limit" in detect(tmp_path / "a.ply", Oracle(NOTHING)).reasons[0]


def test_a_file_that_grows_while_it_is_read_is_tried_later(tmp_path, monkeypatch):
    path = export(scanned_head(), tmp_path, "a", "obj")

    def read_then_grow(capture):
        data = path.read_bytes()
        path.write_bytes(data + b"f 1 2 3\n")
        return data

    monkeypatch.setattr("nasion.pipeline.processing.read_geometry", read_then_grow)
    with pytest.raises(OSError, match="changed"):
        detect(path, Oracle(NOTHING))


def test_an_image_that_fails_to_decode_costs_only_the_colour(tmp_path):
    path = export(scanned_head(), tmp_path, "a", "obj-atlas", image_size=(64, 64))
    image = tmp_path / "a.jpg"
    Image.open(BytesIO(image.read_bytes())).save(image, "PNG")
    image.write_bytes(image.read_bytes()[:100] + b"\xff" * 50 + image.read_bytes()[150:])
    result = everything(path, truth()).result
    assert (result.verdict, result.reasons) == (
        "accepted",
        ("an image is damaged, so only the shape was used",),
    )


def test_fingerprints_tell_revisions_and_unfinished_beginnings(tmp_path):
    path = export(scanned_head(), tmp_path, "a", "obj-atlas", image_size=(16, 16))
    whole, first = path.read_bytes(), fingerprint(find_capture(path))
    (tmp_path / "a.jpg").rename(tmp_path / "A.JPEG")
    assert fingerprint(find_capture(path)) == first
    (tmp_path / "A.JPEG").unlink()
    later = fingerprint(find_capture(path))
    assert (later.capture, later.side_files != first.side_files) == (first.capture, True)
    path.write_bytes(whole[:5000])
    beginning = fingerprint(find_capture(path))
    path.write_bytes(whole)
    assert begins_with(path, beginning)
    assert not begins_with(path, first)
    path.write_bytes(writers.obj(scanned_head().vertices, scanned_head().faces, "the next patient"))
    assert not begins_with(path, beginning)


def test_a_large_side_file_that_is_filled_in_makes_a_revision(tmp_path):
    path = export(scanned_head(), tmp_path, "a", "ply")
    with (tmp_path / "a_left_range.tif").open("wb", buffering=0) as file:
        file.truncate(30_000_000)
        empty = fingerprint(find_capture(path))
        file.seek(29_999_999)
        file.write(b"x")
    assert fingerprint(find_capture(path)).side_files != empty.side_files


def test_a_large_scan_is_kept_in_two_megabytes():
    vertices, _, faces = sheet(400)
    vertices[:, 2] = 50 * np.sin(vertices[:, 0] / 100)
    colours = VertexColours(np.clip(vertices / 4, 0, 255).astype(np.uint8))
    data = write_face(Scan(vertices=vertices + 1e7, faces=faces, appearance=lambda: colours), NOTHING)
    face, inner = read_face(data), vertices[(np.abs(vertices[:, :2] - 400) < 300).all(axis=1)][::100]
    assert 1_000_000 < len(data) < 2_000_000
    assert np.abs(face.surface.nearest(inner + 1e7).points - 1e7 - inner).max() < 0.05
    np.testing.assert_allclose(colours_near(face, inner + 1e7)[:, :2], inner[:, :2] / 1020, atol=0.01)


@pytest.mark.parametrize("seed", range(5))
def test_labels_do_not_collide(seed):
    rng = np.random.default_rng(seed)
    points, size = rng.normal(220, 35, (22, 2)), np.array([38.0, 17.0])
    centres = place_labels(
        points, np.tile(size, (22, 1)), np.pi * (points[:, 0] < 220), points[:0], np.array([440, 520])
    )
    assert all((np.abs(one - other) >= size).any() for one, other in combinations(centres, 2))
    assert (np.abs(centres[:, None] - points) > size / 2).any(axis=2).all()
    rows = stack_labels(points, np.tile(size, (22, 1)), 1)[np.argsort(points[:, 1]), 1]
    assert np.diff(rows).min() > 14.9
