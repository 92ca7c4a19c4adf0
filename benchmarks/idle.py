"""What the daemon costs beside 100,000 known files, and how soon it notices a new one without file events.

    python -m benchmarks.idle [--files 100000] [--flat] [--events]

The known files hold no scans, so reading any of them again would show as a rejected capture.
"""

import argparse
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.processes import end, print_figures, start, until, workers_of
from nasion.daemon.status import read_status
from nasion.daemon.tree import stamp
from nasion.storage import Database, Store, files

_IDLE_SECONDS = 60


def _fill(root: Path, state: Path, count: int, flat: bool) -> None:
    """Captures of three files: two in a visit and five visits to a subject, or all in one folder."""
    with Store(state, create=True) as store, store.write() as transaction:
        for number in range(-(-count // 3)):
            folder = root if flat else root / f"s{number // 10}" / f"v{number // 2 % 5}"
            folder.mkdir(parents=True, exist_ok=True)
            members = [folder / f"{number}.{suffix}" for suffix in ("obj", "mtl", "jpg")]
            for member in members:
                member.write_bytes(b"x")
            signature = b"".join(stamp(str(member)) or b"" for member in members)
            files.sight(transaction.connection, members[0], signature, f"{number:020x}")


def measure(folder: Path, count: int, flat: bool, events: bool) -> dict[str, object]:
    root, state = folder / "in", folder / "state"
    _fill(root, state, count, flat)
    (folder / "idle.toml").write_text(
        f'state = "state"\nwatch = "in"\nquiet_seconds = 0\nevents = {str(events).lower()}'
    )
    daemon = start(folder, "run", "--config", folder / "idle.toml")
    try:
        until(lambda: (s := read_status(state)).get("model") and s["sources"][0]["state"] == "online", 600, 1)
        processes = [psutil.Process(daemon.pid), *workers_of(daemon)]

        def used() -> float:
            return float(sum(sum(process.cpu_times()[:2]) for process in processes))

        figures: dict[str, object] = {
            "CPU seconds to start and catch up, with the worker's": (before := used())
        }
        time.sleep(_IDLE_SECONDS)
        figures["idle, % of a core"] = 100 * (used() - before) / _IDLE_SECONDS
        figures["daemon, MB"] = processes[0].memory_info().rss / 1e6
        with Database(state) as database:
            figures["known files read again"] = database.position()[1]
            places = {"a new subject's folder": "new/v0", "that folder again": "new/v0"}
            places |= (
                {"the one folder": "."}
                if flat
                else {f"a new visit of old subject {n}": f"s{n}/v9" for n in (7, 77, 777)}
            )
            for number, (name, place) in enumerate(places.items(), 1):
                (root / place).mkdir(parents=True, exist_ok=True)
                (root / place / f"new{number}.ply").write_text(f"no scan {number}\n")
                began = time.monotonic()
                until(lambda n=number: database.counts()["rejected"] >= n, 600)
                figures[f"seconds to a result in {name}"] = time.monotonic() - began
    finally:
        end(daemon)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", dest="count", type=int, default=100_000)
    parser.add_argument("--flat", action="store_true", help="all in one folder")
    parser.add_argument("--events", action="store_true", help="listen for file events too")
    with TemporaryDirectory() as folder:
        print_figures(measure(Path(folder).resolve(), **vars(parser.parse_args())))


if __name__ == "__main__":
    main()
