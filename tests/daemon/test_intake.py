"""Which capture a file is, and whose."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from nasion.daemon.batch import Batch
from nasion.daemon.erasing import erase_everywhere
from nasion.daemon.intake import Relabel
from nasion.storage import StorageUnavailableError, assign
from tests.daemon.bench import Bench, InlinePool, mesh, put, put_textured
from tests.storage.results import story

ANN = ("ann/scan.obj", "ann", "accepted", 1)
BOB = ("bob/scan.obj", "bob", "accepted", 1)


def kinds(store):
    return [event.type for event in story(store)]


@pytest.mark.parametrize("restart", [False, True])
def test_a_move_takes_the_path_and_subject_along(bench, root, store, restart):
    put(root / "ann/scan.obj", mesh())
    bench.wait()
    (root / "ann").rename(root / "bob")
    assert (Bench(store, root) if restart else bench).wait() == [BOB]
    assert kinds(store) == ["result", "assigned"]


def test_a_copy_changes_nothing_until_the_original_goes(bench, root):
    put_textured(root / "ann")
    bench.wait()
    put(root / "bob/scan.obj", mesh(textured=True))
    assert bench.wait(40) == [ANN]
    shutil.rmtree(root / "ann")
    bench.wait()
    assert bench.wait(40) == [BOB]
    assert bench.pool.jobs == 1


def test_clearing_the_folder_keeps_results_and_subjects(bench, root, store):
    put(root / "ann/scan.obj", mesh())
    bench.wait()
    put(root / "backup/scan.obj", mesh())
    bench.wait()
    shutil.rmtree(root / "ann")
    bench.wait(0)
    shutil.rmtree(root / "backup")
    assert bench.wait() == bench.wait() == [ANN]
    assert kinds(store) == ["result"]


def test_touching_files_or_losing_an_image_makes_no_revision(bench, root):
    put_textured(root / "ann")
    bench.wait()
    put_textured(root / "ann")
    assert bench.wait(40) == [ANN]
    (root / "ann/photo.jpg").unlink()
    assert bench.wait(40) == [ANN]


def test_new_geometry_under_an_old_name_is_a_new_capture(bench, root, store):
    put(root / "ann/scan.obj", mesh())
    bench.wait()
    with store.write() as transaction:
        assign(transaction, next(store.results()).capture, subject="someone")
    put(root / "ann/scan.obj", mesh("a longer one"))
    assert bench.wait() == [("ann/scan.obj", "someone", "accepted", 1), ANN]


def test_an_unfinished_beginning_is_replaced_and_hands_on_its_subject(bench, root, store):
    put(root / "ann/scan.obj", b"".join(mesh().splitlines(keepends=True)[:-2]))
    assert bench.wait() == [ANN]
    with store.write() as transaction:
        assign(transaction, next(store.results()).capture, subject="someone")
    put(root / "ann/scan.obj", mesh())
    assert bench.wait() == [("ann/scan.obj", "someone", "accepted", 1)]
    assert kinds(store)[-1] == "replaced"


def test_an_unreadable_export_is_replaced_even_if_it_was_deleted_first(bench, root):
    put(root / "ann/scan.obj", b"prose\n")
    bench.wait()
    (root / "ann/scan.obj").unlink()
    bench.wait()
    put(root / "ann/scan.obj", mesh())
    assert bench.wait() == [ANN]


@pytest.mark.parametrize("same_patient", [True, False])
def test_a_very_late_mesh_replaces_its_own_range_map_and_nobody_elses(bench, root, same_patient):
    put(root / "ann/scan_left_range.npy", b"one patient")
    assert len(bench.wait(31)) == 1
    if not same_patient:
        put(root / "ann/scan_left_range.npy", b"the next patient")
    put(root / "ann/scan.obj", mesh())
    assert len(bench.wait(31)) == (1 if same_patient else 2)


def test_each_empty_export_is_announced(bench, root, store):
    for name in ("ann", "bob"):
        put(root / name / "scan.obj", b"")
        bench.wait()
    assert [event.data["subject"] for event in story(store, "result")] == ["ann", "bob"]
    put(root / "bob/scan.obj", mesh())
    bench.wait()
    assert bench.wait() == [("ann/scan.obj", "ann", "rejected", 1), BOB]


def test_an_empty_export_is_the_latest_result_each_time_and_erasure_finds_its_path(bench, root, store):
    for name, content in (("wilhelmina", b""), ("cy", mesh()), ("bob", b"")):
        put(root / name / "scan.obj", content)
        bench.wait()
    (latest,) = store.captures(limit=1)
    assert (latest.subject, latest.verdict) == ("bob", "rejected")
    erase_everywhere(store, subject="wilhelmina")
    assert b"wilhelmina" not in b"".join(file.read_bytes() for file in store.folder.path.glob("nasion.db*"))


@pytest.mark.parametrize("started", [False, True])
def test_a_file_swapped_while_queued_never_gets_the_others_identity(bench, root, store, started):
    put(root / "ann/scan.obj", mesh())
    bench.look(3)
    if started:
        bench.dispatcher.advance()
    (root / "ann").rename(root / "bob")
    put(root / "ann/scan.obj", mesh("b"))
    bench.work()
    assert bench.stored() == []
    assert sorted(bench.wait()) == [ANN, BOB]


def test_a_new_pattern_is_applied_to_known_files(store, root):
    put(root / "ann/scan.obj", mesh())
    assert Bench(store, root, pattern=None).wait() == [("ann/scan.obj", None, "accepted", 1)]
    bench = Bench(store, root)
    bench.dispatcher.add(Relabel(root / "ann/scan.obj", bench.config))
    assert bench.wait() == [ANN]


def test_an_erased_scan_stays_out_and_leaves_no_name(bench, root, store):
    put(root / "Wilhelmina/first.obj", mesh())
    put(root / "Wilhelmina/bobs.obj", mesh("misfiled"))
    bench.wait()
    (root / "Wilhelmina/first.obj").rename(root / "Wilhelmina/scan.obj")
    (root / "bob").mkdir()
    (root / "Wilhelmina/bobs.obj").rename(root / "bob/scan.obj")
    bench.wait()
    erase_everywhere(store, subject="Wilhelmina")
    put(root / "Wilhelmina/copy.obj", mesh())
    assert bench.wait() == Bench(store, root).wait() == [BOB]
    assert not [file for file in store.folder.path.glob("nasion.db*") if b"Wilhelmina" in file.read_bytes()]


def test_a_locked_database_loses_nothing(bench, root, store):
    put(root / "ann/scan.obj", mesh())
    bench.look(3)
    with closing(sqlite3.connect(store.folder.database, isolation_level=None)) as other:
        for _ in ("starting the job", "storing its result"):
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(StorageUnavailableError):
                bench.dispatcher.advance()
            other.execute("ROLLBACK")
            bench.dispatcher.advance()
            bench.dispatcher.collect(0)
    assert bench.stored() == [ANN]


def test_a_capture_that_keeps_killing_the_daemon_is_set_aside_and_can_be_retried(store, root):
    put(root / "ann/scan.obj", mesh())
    for _ in range(7):
        bench = Bench(store, root)
        bench.look(3)
        bench.dispatcher.advance()
    (aside,) = store.set_aside()
    assert "nasion retry" in aside.reasons[0]
    assert Batch(store, bench.config, InlinePool(), lambda *_: None).retry([aside.capture]).verdicts == {
        "accepted": 1
    }
    assert (bench.stored(), store.set_aside()) == ([ANN], [])


def test_clean_shutdowns_count_against_nobody(store, root):
    put(root / "ann/scan.obj", mesh())
    for _ in range(8):
        bench = Bench(store, root)
        bench.look(3)
        bench.dispatcher.advance()
        bench.dispatcher.stop()
    assert Bench(store, root).wait() == [ANN]


def test_an_internal_error_is_logged_without_names(bench, root, caplog):
    put(root / "Wilhelmina/scan.obj", mesh("raise"))
    assert bench.wait()[0][2] == "rejected"
    assert bench.pool.jobs == 3
    assert "ValueError" in caplog.text
    assert "Wilhelmina" not in caplog.text


@pytest.mark.parametrize("seed", range(4))
def test_whatever_happens_to_files_each_ends_as_one_capture_at_its_place(store, root, seed):
    rng, bench, lying, made = random.Random(seed), Bench(store, root), {}, 0
    for _ in range(40):
        target = root / rng.choice(["ann", "bob", "cy"]) / f"{rng.randrange(4)}.obj"
        action = rng.choice(["new", "new", "move", "look", "start", "wait", "restart"])
        if action == "new" and target not in lying:
            lying[put(target, mesh(made))], made = made, made + 1
        elif action == "move" and lying and target not in lying:
            source = rng.choice(sorted(lying))
            target.parent.mkdir(exist_ok=True)
            lying[source.rename(target)] = lying.pop(source)
        elif action == "look":
            bench.look(rng.choice([0, 3]))
        elif action == "start":
            bench.dispatcher.advance()
            bench.dispatcher.collect(0)
        elif action == "wait":
            bench.wait()
        elif action == "restart":
            bench = Bench(store, root)
    bench.wait()
    bench.wait()
    expected = [(str(path.relative_to(root)), path.parent.name, "accepted", 1) for path in lying]
    assert sorted(bench.wait()) == sorted(expected)
    assert len(story(store, "result")) == made
