"""Reprocessing and archives."""

import re
import shutil
import subprocess
import sys
from contextlib import ExitStack

import numpy as np
import pytest
from click.testing import CliRunner

from benchmarks.processes import until
from nasion.cli.main import main
from nasion.daemon.batch import Batch, open_batch
from nasion.daemon.config import load_config
from nasion.daemon.jobs import Recipe
from nasion.drivers.simulator import ScannerSettings, packaged_heads, simulate, writers
from nasion.storage import Database, correct
from tests.daemon.bench import Bench, InlinePool, StandIn, mesh, put
from tests.storage.results import made_up, query


def batch(store, config, pool=None, progress=lambda *_: None):
    return Batch(store, config, pool or InlinePool(), progress)


def test_reprocessing_keeps_earlier_sets_and_corrections_and_never_reads_the_next_patient(bench, root, store):
    for name in ("ann", "bob", "cy"):
        put(root / name / "scan.obj", mesh(name))
    bench.wait()
    ann, bob, cy = (next(store.results(subject=name)).capture for name in ("ann", "bob", "cy"))
    with store.write() as transaction:
        correct(transaction, bob, made_up(), {}, observer="dee", based_on=store.current(bob).id)
    put(root / "cy/scan.obj", mesh("the next patient"))

    assert batch(store, bench.config, InlinePool("trial")).reprocess(configured=False).verdicts == {
        "accepted": 2
    }
    assert store.result(ann).model == "m1"
    tally = batch(store, bench.config, InlinePool("m2")).reprocess()
    assert [(capture, "changed or gone" in why) for capture, why in tally.failures] == [(cy, True)]
    assert [each.method for each in store.sets(ann)] == ["m1", "trial", "m2"]
    assert [store.current(capture).method for capture in (ann, bob, cy)] == ["m2", "dee", "m1"]
    assert not batch(store, bench.config, InlinePool("m2")).reprocess().verdicts


def test_a_capture_whose_files_have_gone_is_reprocessed_from_its_kept_face(bench, root, store):
    bench.pool.work = lambda job: job(Recipe("auto"), StandIn())
    put(root / "ann/scan.obj", mesh())
    bench.wait()
    shutil.rmtree(root / "ann")
    assert batch(store, bench.config, InlinePool("m2")).reprocess().verdicts == {"accepted": 1}
    (result,) = store.results()
    assert (result.model, result.subject, "kept copy" in result.reasons[-1]) == ("m2", "ann", True)


def test_an_archive_resumes_where_it_stopped_and_gets_no_dates(store, root):
    for number in range(30):
        put(root / f"s{number // 2}/{number}.obj", mesh(number))
    config = load_config(None, state=store.folder.path).for_archive(root, "{subject}/*")

    def interrupt(over, total):
        assert total == 30
        if over == 12:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        batch(store, config, progress=interrupt).ingest(root)
    assert batch(store, config).ingest(root).verdicts == {"accepted": 18}
    assert query(store.folder.path, "SELECT count(DISTINCT subject), count(captured_at) FROM results") == [
        (15, 0)
    ]
    assert Bench(store, root).wait() == Bench(store, root).stored()


def test_a_cluster_that_loses_a_worker_gives_the_results_of_a_local_run(tmp_path, root, store):
    pytest.importorskip("distributed")
    scan = simulate(packaged_heads()[0], ScannerSettings(spacing_mm=3.0), np.random.default_rng(0))
    for number in range(6):
        put(root / f"s{number}/scan.ply", writers.ply(scan.vertices + number, scan.faces, "test"))
    put(root / "s6/scan.ply", b"prose")
    words = [
        "ingest",
        str(root),
        "--pattern",
        "{subject}/*",
        "--workers",
        "1",
        "--state",
        str(tmp_path / "local"),
    ]
    assert CliRunner().invoke(main, words, catch_exceptions=False).output == "6 accepted, 1 rejected\n"

    with ExitStack() as stack:

        def dask(*words):
            options = (
                "--host",
                "127.0.0.1",
                "--no-dashboard",
                "--dashboard-address",
                "127.0.0.1:0",
                "--scheduler-file",
                tmp_path / "dask.json",
            )
            process = subprocess.Popen(
                [sys.executable, "-m", *words, *options], stderr=subprocess.DEVNULL, cwd=tmp_path
            )
            stack.callback(process.wait)
            stack.callback(process.kill)
            return process

        def worker():
            return dask(
                "distributed.cli.dask_worker", "--no-nanny", "--nthreads", "1", "--local-directory", tmp_path
            )

        def kill_part_way(over, total):
            if over == 3:
                first.kill()
                worker()

        dask("distributed.cli.dask_scheduler", "--port", "0")
        first = worker()
        address = until(
            lambda: (
                (tmp_path / "dask.json").exists()
                and re.search(r"tcp://[\d.:]+", (tmp_path / "dask.json").read_text())
            )
        )[0]
        config = load_config(None, state=store.folder.path).for_archive(root, "{subject}/*")
        with open_batch(store, config, kill_part_way, scheduler=address) as remote:
            assert remote.ingest(root).verdicts == {"accepted": 6, "rejected": 1}
    with Database(tmp_path / "local") as local:
        assert {r.capture: r for r in local.results()} == {r.capture: r for r in store.results()}
