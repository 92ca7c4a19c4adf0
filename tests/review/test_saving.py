from dataclasses import replace

import numpy as np
import pytest

from nasion.core import Landmark
from nasion.core.landmarks import mirrored
from nasion.core.surface import Surface
from nasion.core.units import MM_PER_UNIT
from nasion.storage import record
from nasion.study.reviewed import read_reviewed
from tests.review.clinic import detection_of, scanned, store_head
from tests.storage.results import query, story

SPREAD = ("ex_l", "ex_r", "prn", "pg", "g")


def on_surface(head, name, shift=0.0):
    return Surface(head.vertices, head.faces).nearest(head.landmarks[name][None] + shift).points[0].tolist()


def opened(client, capture):
    return client.get(f"/token/captures/{capture}").json


def send(client, capture, action="save", **edit):
    edit = {"version": opened(client, capture)["version"], "observer": "AB"} | edit
    return client.post(f"/token/captures/{capture}/{action}", json=edit)


@pytest.mark.parametrize("unit", MM_PER_UNIT)
def test_a_correction_is_stored_in_mm_beside_the_automatic_set(store, client, unit):
    head, scale = scanned(), MM_PER_UNIT[unit]
    capture = store_head(store, head.moved(lambda p: p / scale), detection_of(head, mm_per_unit=scale))
    assert opened(client, capture)["points"]["prn"]["xyz"] == pytest.approx(head.landmarks["prn"] / scale)
    wanted = on_surface(head, "ex_l", 3.0)
    changes = {"ex_l": [value / scale for value in wanted]}
    draft = send(client, capture, "draft", changes=changes).json
    assert len(store.sets(capture)) == 1
    assert send(client, capture, changes=changes).status_code == 200

    automatic, manual = (found.result for found in store.sets(capture))
    assert manual.landmarks["ex_l"].xyz == pytest.approx(wanted, abs=0.01)
    assert manual.landmarks == automatic.landmarks | {
        "ex_l": Landmark(manual.landmarks["ex_l"].xyz, "manual")
    }
    assert (manual.observer, manual.verdict, manual.mm_per_unit) == ("AB", "accepted", scale)
    width = np.linalg.norm(wanted - head.landmarks["ex_r"])
    assert manual.measurements["ex_l-ex_r"] == pytest.approx(width, abs=0.01)
    assert draft["measurements"] == pytest.approx(manual.measurements, abs=0.02)
    assert story(store)[-1].data == manual.to_dict()


@pytest.mark.parametrize("unit", MM_PER_UNIT)
def test_a_rejected_scan_landmarked_by_hand_gets_its_unit_and_can_be_learnt_from(store, client, unit):
    head, scale = scanned(2), MM_PER_UNIT[unit]
    capture = store_head(store, head.moved(lambda p: p / scale), detection_of(head, "rejected"))
    changes = {name: [value / scale for value in on_surface(head, name)] for name in SPREAD}
    assert send(client, capture, changes=changes).json["result"]["verdict"] == "review"
    assert send(client, capture, decision="accept").status_code == 200

    result = store.result(capture)
    assert (result.verdict, result.mm_per_unit, result.unit_source) == ("accepted", scale, "face size")
    assert result.landmarks["prn"].xyz == pytest.approx(on_surface(head, "prn"), abs=0.01)
    assert np.diag(np.array(result.head_axes) @ np.array(detection_of(head).head_axes).T).min() > 0.98
    (example,) = read_reviewed(store.folder.path).scans
    points = np.array(list(example.landmarks.values()))
    assert example.read().surface.nearest(points).points == pytest.approx(points, abs=0.01 / scale)
    assert points * example.mm_per_unit == pytest.approx(np.array([p.xyz for p in result.landmarks.values()]))


@pytest.mark.parametrize(
    ("layout", "names", "cause"),
    [
        ("ply", ("ex_l", "ex_r", "prn"), "at least four landmarks"),
        ("ply", ("prn", "c", "sn", "nb_l", "nb_r"), "across the face"),
        ("fastscan-ply", SPREAD, "not human-sized at 1 mm"),
    ],
)
def test_nothing_is_accepted_or_measured_in_a_doubtful_unit(store, client, layout, names, cause):
    head = scanned().moved(lambda p: p / 10)
    capture = store_head(store, head, detection_of(head, "rejected"), layout=layout)
    changes = {name: on_surface(head, name) for name in names}
    assert cause in send(client, capture, changes=changes, decision="accept").json["error"]
    send(client, capture, changes=changes)
    result = store.result(capture)
    assert (result.verdict, result.mm_per_unit, result.measurements) == ("review", None, {})
    assert result.landmarks["prn"].xyz == pytest.approx(changes["prn"], abs=1e-3)


def test_a_unit_judged_from_a_false_face_goes_when_the_points_do(store, client):
    head = scanned()
    false = detection_of(head, "review", mm_per_unit=10.0)  # a tenth of the size, somewhere else
    capture = store_head(store, head, false)
    changes = dict.fromkeys(false.landmarks) | {name: on_surface(head, name) for name in SPREAD}
    assert (
        send(client, capture, "draft", changes=changes | {"g": None, "pg": None}).json["mm_per_unit"] is None
    )
    send(client, capture, changes=changes, decision="accept")
    assert store.result(capture).mm_per_unit == 1
    assert store.result(capture).landmarks["prn"].xyz == pytest.approx(changes["prn"], abs=0.01)


def test_stale_edits_are_refused(store, client):
    capture = store_head(store, scanned())
    before = opened(client, capture)["version"]
    assert send(client, capture, observer="CD").status_code == 200
    assert send(client, capture, version=before).status_code == 409
    before = opened(client, capture)["version"]
    with store.write() as transaction:  # a late texture, which leaves the correction current
        record(transaction, store.sets(capture)[0].result, side_files="another")
    assert send(client, capture, version=before).status_code == 409
    assert [found.result.observer for found in store.sets(capture)] == [None, "CD", None]


def test_an_edit_cannot_land_on_another_capture(store, client):
    first, second = (store_head(store, scanned(seed=n), stem=f"scan{n}") for n in (0, 1))
    changes = {"prn": on_surface(scanned(), "prn")}
    assert send(client, second, version=opened(client, first)["version"], changes=changes).status_code == 409
    assert "not on this scan's surface: prn" in send(client, second, changes=changes).json["error"]
    assert len(store.sets(second)) == 1


def test_a_reused_file_name_never_lends_its_surface(store, client):
    capture = store_head(store, scanned())
    store_head(store, scanned(1, 1))
    assert client.get(f"/token/captures/{capture}/original").status_code == 204
    wanted = on_surface(scanned(), "prn", 2.0)
    send(client, capture, changes={"prn": wanted})
    assert store.result(capture).landmarks["prn"].xyz == pytest.approx(wanted, abs=0.01)
    store.folder.face(capture).unlink()
    assert "no copy of this face" in send(client, capture, changes={"prn": wanted}).json["error"]
    assert send(client, capture, decision="reject").status_code == 200


def test_points_are_put_on_the_original_surface_with_no_copy_kept(store, client):
    head = scanned()
    capture = store_head(store, head, face=False)
    above = head.landmarks["prn"] + np.array(detection_of(head).head_axes[2])
    send(client, capture, changes={"prn": above.tolist()})
    saved = np.array([store.result(capture).landmarks["prn"].xyz])
    assert Surface(head.vertices, head.faces).nearest(saved).points == pytest.approx(saved, abs=1e-3)


def test_restoring_rejecting_and_taking_a_rejection_back(store, client):
    head = scanned()
    capture = store_head(store, head, detection_of(head, "review", reasons=("the chin is unclear",)))
    automatic = store.result(capture)
    send(
        client,
        capture,
        changes={"pg": on_surface(head, "pg", 2.0), "sl": on_surface(head, "sl", 1.0), "gn": None},
    )
    assert (store.result(capture).verdict, store.result(capture).reasons) == ("review", automatic.reasons)
    send(client, capture, decision="reject", reason=" smiling ")
    assert (store.result(capture).reasons, store.result(capture).landmarks) == (("smiling",), {})
    assert not query(store.folder.path, "SELECT * FROM landmarks")
    send(client, capture, decision="accept", changes={"sl": "automatic"}, expression=["eyes closed"])
    result = store.result(capture)
    assert (result.landmarks["pg"].origin, result.landmarks["sl"]) == ("manual", automatic.landmarks["sl"])
    assert "gn" not in result.landmarks
    assert (result.verdict, result.reasons) == ("accepted", ("eyes closed",))
    assert "ps_l-pi_l" in automatic.measurements.keys() - result.measurements.keys()


def test_swapped_sides_are_noticed(store, client):
    head = scanned()
    capture = store_head(store, head, detection_of(head, "rejected"))
    for rename, swapped in ((str, False), (mirrored, True)):
        changes = {rename(name): on_surface(head, name) for name in (*SPREAD, "ch_l", "ch_r")}
        assert send(client, capture, "draft", changes=changes).json["sides_swapped"] is swapped


def test_a_labs_own_landmarks_are_offered_on_its_rejected_scans(store, client):
    found = detection_of(scanned())
    own = {name: found.landmarks[name] for name in SPREAD} | {"zygion": found.landmarks["t_l"]}
    store_head(store, scanned(), replace(found, landmarks=own))
    capture = store_head(store, scanned(1), detection_of(scanned(1), "rejected"), stem="other")
    assert opened(client, capture)["catalogue"].keys() == own.keys()


def test_saving_updates_repeatability_with_no_daemon(store, client, desk):
    heads = [scanned(seed=0), scanned(seed=1)]
    ids = [store_head(store, h, stem=f"scan{n}", subject="S", visit="1") for n, h in enumerate(heads)]
    for capture, head, shift in zip(ids, heads, (0.0, 4.0), strict=True):
        send(client, capture, changes={"ex_l": on_surface(head, "ex_l", shift)})
    desk.chores.shutdown()
    first, second = (store.result(capture).measurements["ex_l-ex_r"] for capture in ids)
    sql = "SELECT mad FROM repeatability WHERE method = 'AB' AND measurement = 'ex_l-ex_r'"
    assert query(store.folder.path, sql) == [(pytest.approx(abs(first - second), abs=1e-3),)]
    repeats = client.get(f"/token/captures/{ids[0]}/repeats").json
    assert repeats["measurements"][ids[1]]["ex_l-ex_r"] == second
    assert repeats["precision"]["method"] == "AB"


def test_bad_edits_are_explained_and_store_nothing(store, client):
    capture = store_head(store, scanned())
    for edit, cause in [
        ({"observer": "  "}, "observer's name"),
        ({"observer": "x" * 101}, "observer"),
        ({"changes": {"nose": None}}, "no landmark 'nose'"),
        ({"changes": {"prn": [0, 1]}}, "changes.prn"),
        ({"changes": {"prn": [0, 1, float("nan")]}}, "finite"),
        ({"changes": dict.fromkeys(scanned().landmarks)}, "no landmarks to save"),
        ({"decision": "maybe"}, "decision"),
    ]:
        answer = send(client, capture, **edit)
        assert (answer.status_code, cause in answer.json["error"]) == (400, True), answer.json
    assert client.post(f"/token/captures/{capture}/save", data="{}").status_code == 415
    assert client.get("/token/captures/abcd").status_code == 404
    assert len(store.sets(capture)) == 1
