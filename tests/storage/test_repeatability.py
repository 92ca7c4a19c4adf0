from dataclasses import replace
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from nasion.core.landmarks import NAMES
from nasion.morphometrics import MEASUREMENTS, parse_measurements
from nasion.storage import assign, correct, import_set, repeatability
from nasion.storage.definitions import configure
from nasion.storage.study_figures import refresh_study
from tests.commands import nasion
from tests.storage.results import query
from tests.study.studies import FACE, add_face, add_study, result_of

NOON = datetime(2020, 3, 4, 12, tzinfo=UTC)
WIDTH = "measurement = 'en_l-en_r'"


def face(wider_mm=0.0, moved_mm=0.0):
    points = FACE + moved_mm
    points[NAMES.index("en_l"), 0] += wider_mm
    return points


def take(store, name, wider_mm=0.0, **changes):
    """Each name sits somewhere else in the scanner."""
    return add_face(store, name, face(wider_mm, 3 * ord(name[0])), **{"subject": "s", "visit": "v"} | changes)


def own(state):
    return query(
        state, f"SELECT subject, method, n_pairs, mad FROM subject_repeatability WHERE {WIDTH} ORDER BY 1, 2"
    )


def heard(store, kind):
    return [event.data for event in store.events() if event.type == kind]


def test_a_subjects_figures_commit_with_its_capture(store, state):
    first = take(store, "a")
    assert own(state) == heard(store, "repeatability") == []
    second, third = take(store, "b", 0.5), take(store, "c", 1.5)
    assert own(state) == [("s", "m1", 3, 1.0)]
    event = heard(store, "repeatability")[-1]
    assert event["captures"] == [first.capture, second.capture, third.capture]
    assert event["measurements"]["en_l-en_r"] == pytest.approx(
        {"n_pairs": 3, "mad": 1, "tem": np.std([0, 0.5, 1.5], ddof=1), "max_ad": 1.5}, abs=1e-6
    )
    assert max(event["scatter_mm"], key=event["scatter_mm"].get) == "en_l"
    assert heard(store, "repeat_mismatch") == []


@pytest.mark.parametrize(
    ("first", "second", "repeats"),
    [
        ({}, {"captured_at": NOON}, True),
        ({}, {"visit": "other"}, False),
        ({}, {"subject": "other"}, False),
        ({"subject": None}, {"subject": None}, False),
        ({"visit": None}, {"visit": None}, False),
        (
            {"visit": None, "captured_at": NOON},
            {"visit": None, "captured_at": NOON + timedelta(seconds=9)},
            True,
        ),
        (
            {"visit": None, "captured_at": NOON},
            {"visit": None, "captured_at": NOON + timedelta(days=1)},
            False,
        ),
        ({}, {"model": "m2"}, False),
        ({}, {"verdict": "review"}, False),
    ],
)
def test_what_counts_as_a_repeat(store, state, first, second, repeats):
    take(store, "a", **first)
    take(store, "b", 1, **second)
    assert bool(own(state)) == repeats


def test_one_scan_exported_twice_is_no_repeat_for_any_method(store, state):
    exports = [
        add_face(store, name, face(moved_mm=shift), subject="s", visit="v", path=path)
        for name, shift, path in (("a", 0, "/x/a.obj"), ("b", 0.001, "/x/copy.stl"), ("c", 0.3, "/x/a.txt"))
    ]
    with store.write() as transaction:
        for number, result in enumerate(exports):
            manual = result_of("x", face(number, 2 * number))
            import_set(transaction, result.capture, manual, manual.measurements, observer="ann")
    assert own(state) == []
    add_face(store, "d", face(1, 0.3), subject="s", visit="v", path="/x/a.obj")
    assert own(state) == [("s", "m1", 1, 1.0)]


def test_a_mismatch_is_announced_at_once_and_only_once(store):
    first, second = take(store, "a"), take(store, "b", 2.5)
    assert [event.type for event in store.events()] == [
        "result",
        "result",
        "repeat_mismatch",
        "repeatability",
    ]
    take(store, "c", 1.2)
    (event,) = heard(store, "repeat_mismatch")
    assert (event["subject"], event["capture"], event["threshold_mm"]) == ("s", second.capture, 2)
    assert event["differences"][0] == {
        "measurement": "en_l-en_r",
        "other": first.capture,
        "difference_mm": 2.5,
    }
    with store.write() as transaction:
        configure(transaction, (), 5.0)
    take(store, "d", 4)
    assert len(heard(store, "repeat_mismatch")) == 1


def test_figures_follow_revisions_reassignments_and_reviews(store, state):
    take(store, "a")
    second = take(store, "b", 1)
    take(store, "b", 0.25)
    assert own(state) == [("s", "m1", 1, 0.25)]
    take(store, "c", 1, subject="t")
    with store.write() as transaction:
        assign(transaction, second.capture, subject="t")
    assert own(state) == [("t", "m1", 1, 0.75)]
    assert [event["captures"] for event in heard(store, "repeatability") if event["subject"] == "s"][-1] == []
    based_on = store.current(second.capture).id
    with store.write() as transaction:
        correct(
            transaction,
            second.capture,
            replace(second, verdict="rejected"),
            {},
            observer="ann",
            based_on=based_on,
        )
    assert own(state) == []
    refresh_study(store)
    assert query(state, f"SELECT n_pairs, mad FROM repeatability WHERE {WIDTH}") == [(0, None)]


def test_the_studys_figures_keep_methods_apart_and_say_how_current_they_are(store, state):
    first = add_study(store, 5, 2, model="m1")
    add_study(store, 2, 3, seed=1, model="m2")
    add_face(store, "alone", model="m3")
    assert refresh_study(store)
    assert not refresh_study(store)
    mad = np.mean([abs(b.measurements["en_l-en_r"] - a.measurements["en_l-en_r"]) for a, b in first])
    last = store.position()[1]
    rows = query(
        state, f"SELECT method, n_pairs, icc_form, unit, as_of_seq, mad FROM repeatability WHERE {WIDTH}"
    )
    assert [row[:5] for row in rows] == [
        ("m1", 5, "ICC(2,1)", "mm", last),
        ("m2", 6, None, "mm", last),
        ("m3", 0, None, "mm", last),
    ]
    assert (rows[0][5], rows[2][5]) == (pytest.approx(mad, abs=1e-6), None)
    assert query(state, "SELECT count(*) FROM repeatability") == [(3 * len(MEASUREMENTS),)]
    assert query(state, "SELECT method FROM shape_repeatability WHERE repeatability > 0.9") == [("m1",)]
    assert query(state, "SELECT count(*) FROM landmark_repeatability WHERE scatter_mm BETWEEN 0.1 AND 2") == [
        (68,)
    ]
    study = [event for event in heard(store, "repeatability") if event["scope"] == "study"]
    assert [(event["method"], event["as_of_seq"]) for event in study] == [("m1", last - 2), ("m2", last - 2)]

    add_face(store, "another", model="m1", subject="new")
    assert refresh_study(store)
    assert (
        query(state, "SELECT DISTINCT as_of_seq FROM repeatability")
        == [(last + 1,)]
        == [store.position()[1:]]
    )
    add_face(store, "third", face(), model="m1", subject="s0", visit="v1", extrapolated=["pg"])
    refresh_study(store)
    forms = dict(query(state, "SELECT measurement, icc_form FROM repeatability WHERE method = 'm1'"))
    assert (forms["en_l-en_r"], forms["g-sn-pg"]) == ("ICC(1,1)", "ICC(2,1)")


def test_a_changed_definition_is_applied_to_stored_captures(store, state):
    first = take(store, "a")
    take(store, "b", 1)
    for formula, unit, values, mad in (
        ("en_l-ex_r", "mm", [61.5305, 62.5220], 0.9915),
        ("en_l-en_r / ch_l-ch_r", "ratio", [0.64, 0.66], 0.02),
    ):
        with store.write() as transaction:
            configure(transaction, parse_measurements({"mine": formula}), 2.0)
        refresh_study(store)
        assert query(state, "SELECT value, unit FROM measurements WHERE name = 'mine'") == [
            (v, unit) for v in values
        ]
        assert query(state, "SELECT mad FROM repeatability WHERE measurement = 'mine'") == [(mad,)]
        shown = nasion("show", first.capture, "--state", state).stdout
        assert f"mine {formula} {values[0]:.2f} {unit}" in " ".join(shown.split())
    with store.write() as transaction:
        configure(transaction, (), 2.0)
    assert query(state, "SELECT * FROM all_measurements WHERE name = 'mine'") == []


def test_adding_a_capture_reads_no_more_in_a_larger_database(store):
    def steps(subject):
        count = []
        with store.write() as transaction:
            raw = transaction.connection.connection.driver_connection
        raw.set_progress_handler(lambda: count.append(1), 1)
        for name in "ab":
            take(store, name + subject, subject=subject)
        raw.set_progress_handler(None, 1)
        return len(count)

    steps("warm")
    small = steps("first")
    add_study(store, 15)
    assert 100 < steps("last") <= small + 20


def test_only_the_latest_captures_of_a_huge_visit_are_paired(store, state, monkeypatch):
    monkeypatch.setattr(repeatability, "MOST_REPEATS", 3)
    results = [take(store, name) for name in "abcde"]
    assert query(state, "SELECT capture FROM repeat_captures") == [
        (result.capture,) for result in results[2:]
    ]
