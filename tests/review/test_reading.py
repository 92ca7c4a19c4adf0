import json
from io import BytesIO
from zipfile import ZipFile

import numpy as np
import pytest
from PIL import Image

from nasion.core.geometry import unit_vectors
from nasion.drivers.simulator.surroundings import GLOBE, GLOBE_FACES
from nasion.review.shading import normals_and_curvature
from tests.review.clinic import detection_of, scanned, store_head
from tests.storage.results import add


def unpacked(data):
    end = 4 + int.from_bytes(data[:4], "little")
    header, parts = json.loads(data[4:end]), {}
    for name, length in header["lengths"].items():
        parts[name], end = data[end : end + length], end + length
    return header, parts


def test_the_list_puts_review_first_and_searches_filters_and_pages(store, client):
    add(store, "doubtful", verdict="review", subject="100%")
    for number in range(42):
        add(store, number)

    def files(**asked):
        return [row["file"] for row in client.get("/token/captures", query_string=asked).json["captures"]]

    assert files()[:2] == ["doubtful.obj", "41.obj"]
    assert files(order="newest", page=1) == ["1.obj", "0.obj", "doubtful.obj"]
    assert files(search=" % ") == files(verdict="review") == ["doubtful.obj"]
    page = client.get("/token/captures?verdict=rejected").json
    assert (page["counts"]["accepted"], page["latest"]["file"]) == (42, "41.obj")


def test_news_moves_on_with_the_log_and_says_that_no_daemon_runs(store, client):
    before = client.get("/token/news").json
    add(store)
    assert (
        client.get("/token/news", query_string={"after": before["position"]}).json["position"]
        != before["position"]
    )
    assert before["status"]["running"] is False


def test_the_operator_is_told_when_a_repeat_disagrees(store, client):
    store_head(store, scanned(), stem="first", subject="S", visit="1")
    store_head(store, scanned().moved(lambda p: 1.05 * p), stem="second", subject="S", visit="1")
    width = np.linalg.norm(scanned().landmarks["ex_l"] - scanned().landmarks["ex_r"])
    assert client.get("/token/captures").json["latest"]["mismatches"]["ex_l-ex_r"] == pytest.approx(
        0.05 * width, abs=0.01
    )


@pytest.mark.parametrize("layout", ["stl", "fastscan-txt", "ply-colours", "di3d", "glb", "range-only"])
def test_both_surfaces_lie_under_the_landmarks_with_their_colours(store, client, layout):
    head = scanned()
    scale = 1000.0 if layout == "glb" else 1.0
    capture = store_head(store, head, detection_of(head, mm_per_unit=scale), layout=layout)
    points = client.get(f"/token/captures/{capture}").json["points"]
    for source in ("copy", "original"):
        header, parts = unpacked(client.get(f"/token/captures/{capture}/{source}").data)
        vertices = np.frombuffer(parts["position"], "<f4").reshape(-1, 3) + header["origin"]
        faces = np.frombuffer(parts["index"], "<u4").reshape(-1, 3)
        assert (faces.max() < len(vertices), sum(header["groups"])) == (True, len(faces))

        def gaps_mm(name, places):
            return scale * np.linalg.norm(places - points[name]["xyz"], axis=-1)

        tip = gaps_mm("prn", vertices)
        assert tip.min() < 3
        assert np.frombuffer(parts["shape"], np.int8).reshape(-1, 4)[tip < 5, 3].mean() > 30
        if layout not in ("stl", "fastscan-txt"):
            lips = gaps_mm("sto", vertices[faces].mean(axis=1)).argmin()
            red, green, _ = colour_of(lips, header, parts, faces)
            assert red > 1.4 * green


def colour_of(triangle, header, parts, faces):
    if "colour" in parts:
        return np.frombuffer(parts["colour"], np.uint8).reshape(-1, 3)[faces[triangle]].mean(axis=0)
    u, v = np.frombuffer(parts["uv"], "<f4").reshape(-1, 2)[faces[triangle]].mean(axis=0)
    image = Image.open(
        BytesIO(parts[f"picture {np.searchsorted(np.cumsum(header['groups']), triangle, 'right')}"])
    )
    return image.getpixel((int(u * image.width), int((1 - v) * image.height)))


@pytest.mark.parametrize("flipped", [0, 0.5, 1])
@pytest.mark.parametrize("radius", [0.08, 80])
def test_a_ball_is_convex_in_any_unit_however_it_is_wound(flipped, radius):
    flips = np.random.default_rng(0).random((len(GLOBE_FACES), 1)) < flipped
    normals, curvature = normals_and_curvature(
        radius * GLOBE + 900, np.where(flips, GLOBE_FACES[:, ::-1], GLOBE_FACES)
    )
    assert np.median((normals * unit_vectors(GLOBE)).sum(axis=1)) > 0.99
    assert np.quantile(curvature, 0.1) > 0.5


def test_a_thumbnail_shows_the_middle_of_the_face(store, client):
    thumbnail = client.get(f"/token/captures/{store_head(store, scanned())}/thumbnail").data
    red, _, blue = np.asarray(Image.open(BytesIO(thumbnail)))[40:80, 35:75].mean(axis=(0, 1))
    assert red > blue + 10


def test_downloads(store, client):
    assert "nothing to export" in client.get("/token/exports/csv").json["error"]
    first = store_head(store, scanned(), stem="first", subject="a&b/c")
    second = store_head(store, scanned(1), stem="second")
    for kind in client.get("/token/exports").json:
        with client.get(f"/token/exports/{kind}") as answer:
            assert answer.status_code == 200
            assert len(answer.data) > 500
    with client.get("/token/exports/fcsv") as answer:
        assert len(ZipFile(BytesIO(answer.data)).namelist()) == 2
    for scope in ({"subject": "a&b/c"}, {"capture": first}):
        with client.get("/token/exports/measurements", query_string=scope) as answer:
            assert (first in answer.text, second in answer.text) == (True, False)
    for scope in ({}, {"subject": "a&b/c"}, {"capture": first}):
        with client.get("/token/report", query_string=scope) as answer:
            assert answer.headers["Content-Disposition"].startswith("attachment")
            assert "</html>" in answer.text
