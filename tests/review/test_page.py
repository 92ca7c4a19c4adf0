"""The page in real, headless Chromium."""

import json
import time
from threading import Thread

import numpy as np
import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from nasion.core.surface import Surface
from nasion.drivers.simulator.export import export
from nasion.review.app import create_app
from nasion.stream import subscribe
from nasion.stream.installation import is_running
from tests.review.browser import CHROMIUM, PATIENCE_MS, centre_of, chromium, drag
from tests.review.clinic import detection_of, review_address, running, scanned, store_head
from tests.storage.results import query

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on PATH")
expect.set_options(timeout=PATIENCE_MS)

SCRIPT = "<script>alert(1)"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1220, "height": 620}) as context:
        context.set_default_timeout(PATIENCE_MS)
        page, troubles = context.new_page(), []
        page.on("pageerror", troubles.append)
        page.on("dialog", lambda dialog: (troubles.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda sent: "//127.0.0.1:" in sent.url or troubles.append(sent.url))
        yield page
    assert not troubles


@pytest.fixture
def address(desk):
    """In this process, which saves loading the libraries again."""
    server = make_server("127.0.0.1", 0, create_app(desk, "token"), threaded=True)
    server.daemon_threads = False
    Thread(target=server.serve_forever, args=[0.05]).start()
    yield f"http://127.0.0.1:{server.port}/token/"
    server.shutdown()
    server.server_close()


def open_capture(page, address, capture):
    page.add_init_script("sessionStorage.setItem('observer', 'AB')")
    page.goto(f"{address}#{capture}")
    expect(page.locator("#markers")).to_be_visible()


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def wait_for_daemon(state):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not is_running(state):
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_a_dropped_scan_appears_and_a_dragged_point_reaches_the_database_and_a_subscriber(tmp_path, page):
    state, watched, head = tmp_path / "state", tmp_path / "exports", scanned(spacing_mm=2.0)
    watched.mkdir()
    with running("run", "--state", state, "--watch", watched, "--pattern", "{subject}/*", "--workers", 1):
        wait_for_daemon(state)
        with review_address(state) as address:
            page.goto(address)
            expect(page.locator("#watch")).to_contain_text("Waiting for the first scan")
            expect(page.locator("#folders")).to_contain_text("exportswatching")
            export(head, watched / SCRIPT, "<img src=x onerror=alert(2)>", "fastscan-ply")
            expect(page.locator(".latest .who b")).to_have_text(SCRIPT)
            expect(page.locator(".row strong")).to_have_text(SCRIPT)

            page.click(".row")
            drag(page, "pg", 15, -6)
            page.click("#accept")
            page.fill("#question input", "<b>AB")
            press(page, "Enter")
            expect(page.locator(".row .state")).to_have_text("Acceptedby <b>AB")
            events = subscribe(state, since=0, types=["result"], count=2, timeout=120)
            automatic, manual = (event.result for event in events)

    before, after = (np.array(result.landmarks["pg"].xyz) for result in (automatic, manual))
    assert Surface(head.vertices, head.faces).nearest(after[None]).points[0] == pytest.approx(after, abs=1e-3)
    # Rightwards on the screen is the subject's left, and the face was upright.
    left, up, _ = np.array(detection_of(head).head_axes) @ (after - before)
    assert (4 < left < 9, 1 < up < 5) == (True, True)
    sql = "SELECT x, y, z, subject, observer FROM landmarks WHERE origin = 'manual' AND name = 'pg'"
    assert query(state, sql) == [(*map(pytest.approx, after), SCRIPT, "<b>AB")]


def test_a_whole_review_by_keyboard(store, address, page):
    head = scanned()
    second = store_head(store, scanned(1), detection_of(scanned(1), "review"), stem="second")
    first = store_head(store, head, detection_of(head, "review"), stem="first")
    open_capture(page, address, first)
    press(page, "j Shift+ArrowUp Shift+ArrowUp")  # g
    press(page, "j ArrowLeft z y r")  # n
    press(page, "j Delete z")  # se
    press(page, "j Delete ArrowDown Enter")  # prn
    press(page, "k ArrowLeft z a")
    expect(page.locator("#about .badge")).to_have_text(["Accepted"])
    result = store.result(first)
    assert [name for name, point in result.landmarks.items() if point.origin == "manual"] == ["g", "prn"]
    moved = np.array(result.head_axes) @ (result.landmarks["g"].xyz - head.landmarks["g"])
    assert moved[:2] == pytest.approx([0, 2], abs=0.05)

    press(page, "n")
    expect(page.locator("#about .name")).to_have_text("second.ply")
    press(page, "x")
    page.keyboard.type("a smile\n")
    expect(page.locator("#about .badge")).to_have_text(["Rejected"])
    assert store.result(second).reasons == ("a smile",)


def test_unsaved_changes_are_neither_merged_lost_nor_carried_to_another_capture(store, client, address, page):
    capture = store_head(store, scanned(), stem="first")
    open_capture(page, address, capture)
    drag(page, "pg", 12, 0)
    other = store_head(store, scanned(1), stem="second")
    expect(page.locator("#ticker")).to_contain_text("second.ply")
    page.click(f".row[value='{other}']")
    page.click("#question [data-close]")
    expect(page.locator("#about h1")).to_have_text("first.plyAcceptedUnsaved")

    version = client.get(f"/token/captures/{capture}").json["version"]
    client.post(f"/token/captures/{capture}/save", json={"version": version, "observer": "CD"})
    expect(page.locator("#notices")).to_contain_text("changed while you were editing")
    expect(page.locator("#save")).to_be_disabled()
    press(page, "s a")
    page.click(f".row[value='{other}']")
    page.click("#question .primary")
    expect(page.locator("#about h1")).to_have_text("second.plyAccepted")
    centre_of(page, "pg")
    expect(page.locator(".marker.manual")).to_have_count(0)
    assert [found.result.observer for found in store.sets(capture) + store.sets(other)] == [None, "CD", None]


def test_a_rejected_scan_in_metres_is_landmarked_by_clicking(store, address, page):
    head, names = scanned(), ("g", "prn", "pg", "ex_l", "ex_r")
    capture = store_head(store, head, detection_of(head, "rejected"), layout="glb")
    open_capture(page, address, capture)
    header = page.request.get(f"{address}captures/{capture}/copy").body()
    frame = json.loads(header[4 : 4 + int.from_bytes(header[:4], "little")])["frame"]
    box = page.locator("#stage").bounding_box()
    pixel = frame["field"] / min(box["height"], 1.1 * box["width"])
    for name in names:
        right, up, _ = np.array(frame["axes"]) @ (head.landmarks[name] / 1000 - frame["centre"]) / pixel
        page.click(f".landmark[value={name}]")
        page.mouse.click(box["x"] + box["width"] / 2 + right, box["y"] + box["height"] / 2 - up)
    expect(page.locator("#about p")).to_contain_text("file in m (")
    page.click("#accept")
    expect(page.locator("#about .badge")).to_have_text(["Accepted"])
    result = store.result(capture)
    assert (result.mm_per_unit, tuple(result.landmarks)) == (1000, names)
    for name in names:
        assert result.landmarks[name].xyz == pytest.approx(head.landmarks[name], abs=2)

    press(page, "d")
    with page.expect_download() as download:
        page.click("#files [value='exports/measurements']")
    assert f"{result.measurements['ex_l-ex_r']}" in download.value.path().read_text()
