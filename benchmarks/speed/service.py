"""The daemon, its subscribers and the commands around it, as real processes on the clock."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.database import REPEATS, SUBJECTS, copy_rows
from benchmarks.processes import NASION, end, start, until
from benchmarks.real_scans import SCORED
from benchmarks.speed import inputs
from benchmarks.speed.measuring import command_cost, row, target, titles
from nasion.daemon.status import read_status
from nasion.storage import Store
from nasion.stream import subscribe
from nasion.study.train import TRAINERS
from tests.study.studies import add_study

_QUIET_SECONDS = 0.3
_ARRIVALS = 40
_STORED = 10_000
_ARCHIVE_COPIES = 4


def latency():
    """From the end of the quiet period to a subscriber's event, for 50,000 vertices."""
    titles("Seconds", "median", "95th percentile", "worst")
    for layout, label in ((inputs.BARE, "bare OBJ"), (inputs.PHOTOGRAPHED, "OBJ with two 10 MP JPEGs")):
        delays = _delays(inputs.capture(50_000, layout))
        row(label, *np.percentile(delays, [50, 95, 100]))
        target(f"95th percentile, {label}", np.percentile(delays, 95), at_most=0.4)


def workers():
    """`nasion ingest` of coloured PLY scans of 20,000 vertices."""
    titles("Workers", "scans", "seconds", "scans a second")
    rates = []
    with TemporaryDirectory() as scratch:
        archive = Path(scratch, "archive")
        archive.mkdir()
        for copy in range(_ARCHIVE_COPIES):
            for file in inputs.lab().glob("*.ply"):
                content = file.read_bytes().replace(b"comment", b"comment %d" % copy, 1)
                (archive / f"{copy}-{file.name}").write_bytes(content)
        for count in ("1", "2"):
            state = Path(scratch, count)
            cost = command_cost(*NASION, "ingest", archive, "--workers", count, "--state", state)
            # The rate from the first result to the last, which leaves out starting.
            stored = [preview.stat().st_mtime for preview in state.glob("previews/*/*.png")]
            rates.append((len(stored) - 1) / np.ptp(stored))
            row(count, len(stored), cost.wall, rates[-1])
    target("two workers against one", rates[1] / rates[0], at_least=1.8)


def queries():
    """Commands as whole processes, and replay, beside a daemon with 10,000 made-up captures."""
    with TemporaryDirectory() as scratch:
        folder, state = Path(scratch), Path(scratch, "state")
        with Store(state, create=True) as store:
            capture = add_study(store, SUBJECTS, REPEATS)[0][0].capture
        copy_rows(store.folder.database, _STORED // (SUBJECTS * REPEATS))
        with _daemon(folder), Store(state) as store:
            until(lambda: (store.setting("figures") or {}).get("seq") == store.position()[1])
            titles("", "seconds", "CPU seconds")
            seconds = []
            for words in (
                ["--help"],
                ["status"],
                ["list"],
                ["list", "--subject", "s7", "--json"],
                ["show", capture],
                ["subscribe", "--since", "0", "--count", "1"],
            ):
                where = ("--state", state) if seconds else ()
                cost = command_cost(*NASION, *words, *where, runs=5)
                row(f"nasion {' '.join(words).replace(capture, 'ID')}", *cost[:2])
                seconds.append(cost.wall)
            everything = ("subscribe", "--since", "0", "--count", str(store.position()[1]))
            row(f"nasion {' '.join(everything)}", *command_cost(*NASION, *everything, "--state", state)[:2])
    target("nasion --help, seconds", seconds[0], at_most=0.2)
    target("the slowest query or subscriber to start, seconds", max(seconds[1:]), at_most=0.6)


def database():
    """Storing, views, exports and the report, by `benchmarks.database`, for 100 and 100,000 captures."""
    subprocess.run([sys.executable, "-m", "benchmarks.database"], check=True)


def training():
    """`nasion train` for 11 landmarks, and `nasion calibrate` on 30 scans of 20,000 vertices."""
    titles("", "seconds", "CPU seconds", "peak MB")
    with TemporaryDirectory() as scratch:
        for words in (*(("train", "--detector", name) for name in TRAINERS), ("calibrate",)):
            output = ("--force", "--output", Path(scratch, "model.npz"))
            chosen = ("--landmarks", ",".join(SCORED)) if "train" in words else ()
            row(f"nasion {' '.join(words)}", *command_cost(*NASION, *words, inputs.lab(), *chosen, *output))


@contextmanager
def _daemon(folder):
    (folder / "in").mkdir()
    Store(folder / "state", create=True).close()
    settings = 'state = "state"\nwatch = "in"\npattern = "{subject}/{visit}/*"'
    (folder / "speed.toml").write_text(f"{settings}\nquiet_seconds = {_QUIET_SECONDS}")
    daemon = start(folder, "run", "--config", folder / "speed.toml")
    try:
        until(lambda: read_status(folder / "state").get("model"))
        yield
    finally:
        end(daemon)


def _delays(mesh):
    delays, content = [], mesh.read_bytes()
    with TemporaryDirectory() as scratch, _daemon(folder := Path(scratch)):
        os.sync()  # what earlier sections wrote must not hold up the daemon's commits
        with closing(subscribe(folder / "state", since=0, types=["result"], timeout=60)) as events:
            for number in range(_ARRIVALS):
                visit = folder / f"in/s{number // 3}/v1"
                visit.mkdir(parents=True, exist_ok=True)
                stem = f"take{number}"
                for side in set(mesh.parent.iterdir()) - {mesh}:
                    shutil.copyfile(side, visit / side.name.replace(mesh.stem, stem))
                (visit / f"{stem}.obj").write_bytes(b"# %d\n" % number + content)
                closed = time.perf_counter()
                event = next(events)
                delays.append(time.perf_counter() - closed - _QUIET_SECONDS)
                if event.result.verdict == "rejected" or Path(event.result.path).stem != stem:
                    raise SystemExit(f"an unexpected event: {event}")
    return delays
