from datetime import UTC, datetime, timedelta, timezone

import pytest

from nasion.core import Landmark
from nasion.core.errors import UsageError
from nasion.storage import Place, StaleEditError, UnknownCaptureError, assign, captures, correct, import_set
from nasion.storage.placement import move
from tests.storage.results import add, capture_id, made_up, query, story

A = capture_id("a")
NOON = datetime(2020, 3, 4, 12, tzinfo=UTC)


def moved(store, place):
    with store.write() as transaction:
        move(transaction, transaction.capture(A), place)
    return store.result(A)


def corrected(store, based_on, **changes):
    edit = made_up(**{"landmarks": {"prn": Landmark((1.0, 2.0, 3.0), "manual")}} | changes)
    with store.write() as transaction:
        return correct(transaction, A, edit, {"x": 1.0}, observer="ann", based_on=based_on)


def test_a_result_is_the_same_in_python_the_event_log_and_the_views(store, state):
    result = made_up(
        subject="s", captured_at=NOON.astimezone(timezone(timedelta(hours=9))), reasons=("a", "b")
    )
    with store.write() as transaction:
        captures.record(transaction, result)
    assert store.result(A) == story(store)[0].result == result
    assert query(state, "SELECT capture, subject, verdict, reasons, captured_at FROM results") == [
        (A, "s", "accepted", "a; b", "2020-03-04T12:00:00Z")
    ]
    assert query(state, "SELECT name, x, y, z, origin, error_mm FROM landmarks") == [
        ("en_l", 16.0, 0.0, -0.5, "detected", 0.9),
        ("en_r", -16.0, 0.0, -0.5, "inferred", None),
    ]
    assert query(state, "SELECT name, value, unit FROM measurements") == [("en_l-en_r", 32.0, "mm")]
    assert query(state, "SELECT count(*) FROM all_landmarks") == [(3,)]


def test_the_obvious_views_leave_out_results_that_need_review(store, state):
    add(store, verdict="review")
    assert query(state, "SELECT verdict FROM results") == [("review",)]
    assert query(state, "SELECT * FROM landmarks") == query(state, "SELECT * FROM measurements") == []


def test_a_late_image_makes_a_revision_and_a_new_model_does_not(store):
    add(store)
    assert add(store, options={"side_files": "jpg"}).result.revision == 2
    assert add(store, model="m2", options={"side_files": "jpg"}).result.revision == 2
    found = [(s.result.model, s.result.revision, s.latest, s.current) for s in store.sets(A)]
    assert found == [("m1", 1, False, False), ("m1", 2, True, False), ("m2", 2, True, True)]
    with store.write() as transaction:
        captures.prefer_model(transaction, "m1")
    assert store.result(A).model == "m1"


def test_a_correction_stays_current_and_an_import_never_is(store, state):
    correction = corrected(store, add(store, verdict="review").id)
    add(store, model="m2")
    with store.write() as transaction:
        import_set(transaction, A, made_up(detector="manual", model=None), {}, observer="bob")
    assert store.current(A) == correction
    assert query(state, "SELECT name, origin, observer, model FROM landmarks") == [
        ("prn", "manual", "ann", "m1")
    ]
    assert [event.data["observer"] for event in story(store)] == [None, "ann", None, "bob"]


def test_an_edit_of_what_has_since_changed_is_refused(store):
    first = add(store)
    add(store, options={"side_files": "jpg"})
    with pytest.raises(StaleEditError):
        corrected(store, first.id)
    assert len(store.sets(A)) == 2


def test_a_reviewer_can_reject_but_not_accept_nothing(store, state):
    rejection = corrected(store, add(store).id, verdict="rejected")
    assert not rejection.result.landmarks
    assert query(state, "SELECT * FROM measurements") == []
    with pytest.raises(UsageError, match="cannot be accepted"):
        corrected(store, rejection.id, landmarks={})


def test_a_move_changes_what_came_from_the_path_but_not_what_a_user_said(store):
    add(store, options={"place": Place("/in/s1/v1/a.obj", "s1", "v1", NOON)})
    result = moved(store, Place("/in/s2/v2/a.obj", "s2", "v2"))
    assert (result.path, result.subject, result.visit, result.captured_at) == (
        "/in/s2/v2/a.obj",
        "s2",
        "v2",
        None,
    )
    with store.write() as transaction:
        assert assign(transaction, A, subject=" s3 ", captured_at=NOON)
        assert not assign(transaction, A, subject="s3")
    result = moved(store, Place("/in/s4/v4/a.obj", "s4", "v4", NOON + timedelta(9)))
    assert (result.subject, result.visit, result.captured_at) == ("s3", "v4", NOON)
    assert [event.data["subject"] for event in story(store, "assigned")] == ["s2", "s3", "s3"]


def test_the_files_own_date_beats_its_arrival(store):
    late = {"arrived_at": NOON + timedelta(400)}
    assert add(store, captured_at=NOON, options=late).result.captured_at == NOON
    assert add(store, "b", options=late).result.captured_at == late["arrived_at"]


def test_a_replaced_capture_goes_with_its_preview(store):
    add(store, options={"preview": b"png"})
    add(store, "b")
    with store.write() as transaction:
        captures.replace(transaction, A, capture_id("b"))
    assert [summary.capture for summary in store.captures()] == [capture_id("b")]
    assert story(store)[-1].data == {"capture": A, "by": capture_id("b")}
    assert not store.folder.preview(A).exists()
    assert store.sets(A) == []


def test_a_name_that_is_not_utf8_is_stored_as_escapes(store):
    assert add(store, path="/in/caf\udce9.obj", subject="caf\udce9").result.subject == "caf\\xe9"
    assert store.find("/in/caf\udce9.obj") == A


def test_lists_page_search_and_put_review_first(store):
    for number in range(6):
        add(
            store,
            number,
            subject=f"s{number}" + "%" * (number == 4),
            verdict="review" if number == 1 else "accepted",
        )

    def subjects(**options):
        return [summary.subject for summary in store.captures(**options)]

    assert subjects(limit=2, offset=1) == ["s4%", "s3"]
    assert subjects(limit=2, review_first=True) == ["s1", "s5"]
    assert subjects(search="%") == ["s4%"]
    assert store.counts() == {"accepted": 5, "review": 1, "rejected": 0}
    assert [result.path for result in store.results(subject="s2")] == ["/scans/2.obj"]
    assert store.find(capture_id(3)[:8].upper()) == capture_id(3)
    with pytest.raises(UnknownCaptureError):
        store.find("ffffffff")
