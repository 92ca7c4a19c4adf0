"""Erasing, backing up and restoring."""

import pytest
from click.testing import CliRunner

from nasion.cli.main import main
from nasion.core.errors import NasionError, UsageError
from nasion.storage import Database, Store, assign
from nasion.storage.engine import only_instance
from nasion.storage.restoring import back_up, restore
from tests.storage.results import add, capture_id, story

NAME = "Wilhelmina"


def scan(store, name, subject):
    pictures = {"preview": f"png of {subject}".encode(), "face": f"face of {subject}".encode()}
    add(store, name, subject=subject, visit="v1", path=f"/in/{subject}/{name}.obj", options=pictures)


def nasion(state, *words, **options):
    return CliRunner().invoke(
        main, [*map(str, words), "--state", str(state)], catch_exceptions=False, **options
    )


def traces(folder):
    return [file.name for file in folder.rglob("*") if file.is_file() and NAME.encode() in file.read_bytes()]


def test_an_erased_subject_leaves_no_trace_and_events_keep_their_numbers(store, state):
    for number in range(30):
        scan(store, number, NAME if number % 3 else f"other{number}")
    back_up(store, store.folder.backups / "old.db")
    before = store.position()[1]
    assert nasion(state, "erase", NAME, input="n\n").exit_code == 1
    assert "Captures erased: 20" in nasion(state, "erase", NAME, "--yes").output
    assert traces(state) == []
    events = store.events()
    assert [event.seq for event in events] == list(range(1, len(events) + 1))
    assert all(event.data == {} or event.data["subject"].startswith("other") for event in events[:before])
    assert len(events[before].data["captures"]) == 20
    assert store.counts()["accepted"] == len(story(store, "result")) == 10
    assert add(store, 1) is None
    assert "no subject" in nasion(state, "erase", NAME, "--yes").output


def test_a_capture_that_was_wrongly_theirs_stays_without_their_name(store, state):
    add(store, subject=NAME)
    with store.write() as transaction:
        assign(transaction, capture_id("a"), subject="ann")
    assert nasion(state, "erase", NAME, "--yes").exit_code == 0
    assert traces(state) == []
    assert [event.result for event in story(store, "result")] == [store.result(capture_id("a"))]


def test_one_capture_is_erased_from_its_repeats_too(store, state):
    for name in "abc":
        scan(store, name, "ann")
    nasion(state, "erase", "--capture", capture_id("b")[:8], "--yes")
    assert [event.type for event in store.events() if capture_id("b") in event.to_json()] == ["erased"]
    assert store.counts()["accepted"] == 2


@pytest.mark.parametrize("name", ["backup", "backup.db"])
def test_a_live_backup_restores_under_a_new_log_without_those_erased_since(store, state, tmp_path, name):
    scan(store, "a", "ann")
    scan(store, "b", NAME)
    assert nasion(state, "backup", tmp_path / name).exit_code == 0
    logs = [store.position()[0]]
    scan(store, "c", "cy")
    nasion(state, "erase", NAME, "--yes")
    for _ in range(2):
        assert nasion(state, "restore", tmp_path / name).exit_code == 0
        logs.append(store.position()[0])
    assert len(set(logs)) == 3
    assert [result.subject for result in store.results()] == ["ann"]
    assert traces(state) == []
    assert add(store, "b") is None
    with Database(min(store.folder.backups.iterdir())) as replaced:
        assert replaced.folder.face(capture_id("c")).read_bytes() == b"face of cy"
        assert replaced.counts()["accepted"] == 2


def test_a_backup_follows_erasure_and_restores_over_a_ruined_database(state, tmp_path):
    with Store(state, create=True) as store:
        scan(store, "a", "ann")
        scan(store, "b", NAME)
        back_up(store, tmp_path / "backup")
        nasion(state, "erase", NAME, "--yes")
        back_up(store, tmp_path / "backup")
    assert traces(tmp_path / "backup") == []
    (state / "nasion.db").write_bytes(b"ruined" * 1000)
    for target in (state, tmp_path / "another machine"):
        restore(target, tmp_path / "backup")
        with Database(target) as database:
            assert database.folder.preview(database.captures()[0].capture).read_bytes() == b"png of ann"


def test_harmful_backups_and_restores_are_refused(store, state, tmp_path):
    add(store)
    back_up(store, tmp_path / "good.db")
    (tmp_path / "half.db").write_bytes((tmp_path / "good.db").read_bytes()[:30_000])
    for target in (state, state / "nasion.db", tmp_path):
        with pytest.raises(UsageError):
            back_up(store, target)
    with pytest.raises(UsageError, match="not a whole backup"):
        restore(state, tmp_path / "half.db")
    with only_instance(state), pytest.raises(NasionError, match="already running"):
        restore(state, tmp_path / "good.db")
    assert len(store.captures()) == 1


def test_a_subject_erased_without_any_capture_stays_erased_after_a_restore(store, state, tmp_path):
    scan(store, "a", "ann")
    assert nasion(state, "assign", "--subject", NAME, "--birth-date", "1990-02-01").exit_code == 0
    back_up(store, tmp_path / "backup.db")
    nasion(state, "erase", NAME, "--yes")
    restore(state, tmp_path / "backup.db")
    assert [result.subject for result in store.results()] == ["ann"]
    assert traces(state) == []
