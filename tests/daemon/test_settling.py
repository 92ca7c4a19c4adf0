"""When a capture counts as finished, and whether its date can be trusted."""

import errno
import os
import sys
import time
from pathlib import Path

import pytest

from nasion.daemon import settling
from tests.daemon.bench import Bench, mesh, picture, put, put_textured

ONE = [("ann/scan.obj", "ann", "accepted", 1)]


def test_a_slow_file_is_read_once_when_it_has_been_quiet(bench, root):
    for end in range(200, len(mesh()) + 200, 200):
        put(root / "ann/scan.obj", mesh()[:end])
        assert bench.wait(1.9) == []
    assert bench.wait(0.2) == ONE
    assert bench.pool.jobs == 1


def test_a_change_that_sent_no_event_restarts_the_quiet_period(bench, root):
    put(root / "ann/scan.obj", mesh()[:500])
    bench.look()
    put(root / "ann/scan.obj", mesh())
    bench.now += 5
    assert list(bench.settler.settled()) == []
    assert bench.wait() == ONE


def test_a_preallocated_file_that_stalls_is_replaced_when_it_is_filled(bench, root):
    put(root / "ann/scan.obj", mesh()[:900].ljust(len(mesh()), b"\0"))
    assert bench.wait() == [("ann/scan.obj", "ann", "rejected", 1)]
    put(root / "ann/scan.obj", mesh())
    assert bench.wait() == ONE


def test_temporary_names_are_ignored_until_renamed(bench, root, tmp_path):
    part = put(root / "ann/scan.obj.part", mesh())
    for name in ("._scan.obj", "~scan.obj", "Thumbs.db", "notes.txt", "@eaDir/scan.obj"):
        put(root / "ann" / name, b"some words\n")
    assert bench.wait() == []
    part.rename(root / "ann/scan.obj")
    assert bench.wait() == ONE


def test_the_quiet_period_covers_an_image_that_only_the_mtl_names(bench, root):
    put_textured(root / "ann")
    bench.wait(1.5)
    put(root / "ann/photo.jpg", picture(7))
    assert bench.wait(1.5) == []
    assert bench.wait(1) == ONE


@pytest.mark.parametrize("restart", [False, True])
def test_an_image_is_awaited_and_makes_a_revision_if_it_comes_very_late(bench, root, store, restart):
    put_textured(root / "ann", image=False)
    assert bench.wait(29) == []
    assert bench.wait(2) == ONE
    assert "image" in next(store.results()).reasons[0]
    put(root / "ann/photo.jpg", picture())
    bench = Bench(store, root) if restart else bench
    assert bench.wait() == [("ann/scan.obj", "ann", "accepted", 2)]
    assert next(store.results()).reasons == ()


def test_an_image_that_comes_in_time_ends_the_wait(bench, root):
    put_textured(root / "ann", image=False)
    assert bench.wait(10) == []
    put(root / "ann/photo.jpg", picture())
    assert bench.wait() == ONE


def test_the_next_patients_photograph_is_not_given_to_the_last(bench, root):
    put_textured(root / "ann")
    bench.wait()
    put(root / "ann/photo.jpg", picture(200))
    assert bench.wait(20) == ONE
    put(root / "ann/scan.obj", mesh("b", textured=True))
    assert bench.wait() == ONE * 2


def test_a_file_that_cannot_be_opened_is_shown_and_tried_again(bench, root, monkeypatch):
    def busy(capture):
        raise OSError(errno.EBUSY, "Device or resource busy")

    put(root / "ann/scan.obj", mesh())
    with monkeypatch.context() as patch:
        patch.setattr(settling, "fingerprint", busy)
        assert bench.wait() == []
    assert list(bench.settler.waiting.values()) == ["Device or resource busy"]
    assert bench.wait(6) == ONE


def test_links_and_pipes_are_not_followed(bench, root, tmp_path):
    outside = put(tmp_path / "elsewhere/scan.obj", mesh())
    (root / "link.obj").symlink_to(outside)
    (root / "folder").symlink_to(outside.parent)
    os.mkfifo(root / "pipe.obj")
    assert bench.wait() == []
    assert bench.settler.tree.links == {str(root): 2}


def test_a_restart_opens_no_known_file(bench, root, store):
    put_textured(root / "ann")
    put(root / "bob/scan.obj", b"prose")
    put(root / "bob/notes.txt", b"prose")
    before, opened, listening = bench.wait(), [], [True]
    sys.addaudithook(lambda event, facts: listening and event == "open" and opened.append(str(facts[0])))
    after = Bench(store, root).wait(60)
    listening.clear()
    assert after == before
    assert not [path for path in opened if path.startswith(str(root))]


def test_new_captures_go_ahead_of_a_backlog(store, root):
    for number in range(5):
        put(root / f"old/{number}.obj", mesh(number))
    bench = Bench(store, root)
    bench.look(3)
    put(root / "ann/scan.obj", mesh())
    assert bench.wait()[0] == ONE[0]


def test_polling_alone_finds_new_folders_and_rewritten_files(store, root):
    for number in range(300):
        (root / f"cold{number}/visit").mkdir(parents=True)
    bench = Bench(store, root)

    def poll_until(count):
        for _ in range(200):
            bench.settler.tree.poll()
            if len(bench.settler.waiting) == count:
                return True
        return False

    time.sleep(0.02)  # past the resolution of folders' times
    put(root / "cold0/new/deep/scan.obj", mesh())
    assert poll_until(1)
    bench.wait()
    put(root / "cold0/new/deep/scan.obj", mesh("b"))
    assert poll_until(1)


def dated(store):
    return {Path(result.path).stem for result in store.results() if result.captured_at}


def test_only_captures_seen_to_arrive_alone_and_fresh_get_a_date(store, root):
    put(root / "ann/backlog.obj", mesh("backlog"))
    bench = Bench(store, root)
    bench.wait()
    for name in ("first", "second"):
        put(root / f"ann/{name}.obj", mesh(name))
        bench.wait()
    os.utime(put(root / "ann/dragged-in.obj", mesh("old")), (1e9, 1e9))
    bench.wait()
    for number in range(4):  # a slow bulk copy, which gives each file a fresh time
        put(root / f"ann/copy{number}.obj", mesh(number))
        bench.wait(1.5)
    assert len(bench.wait()) == 8
    assert dated(store) == {"first", "second"}


def test_one_scan_exported_in_two_formats_is_no_bulk_copy(bench, root, store):
    put(root / "ann/scan.obj", mesh())
    put(root / "ann/scan.stl", b"solid\n")
    bench.wait()
    assert all(result.captured_at for result in store.results())
