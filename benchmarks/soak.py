"""Feeds simulated captures, a tenth of them broken, while killing the daemon, its workers and a subscriber.

    python -m benchmarks.soak [--captures 1000] [--kills 100] [--seed 0] [--stand-in]

The kills fall in the first 70% of the captures, so that the rest show whether memory grows in one process.
"""

import argparse
import json
import random
import sys
import time
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import psutil

from benchmarks.processes import end, print_figures, start, until, workers_of
from nasion.drivers.simulator import ScannerSettings, packaged_heads, simulate, writers
from nasion.storage import Database, Store

_VICTIMS = ("daemon", "worker", "subscriber")
_AHEAD = 8  # captures that may be waiting


def soak(
    folder: Path, captures: int, kills: int, seed: int, stand_in: bool = False
) -> tuple[dict[str, Any], list[str]]:
    """Gives the figures, and what went wrong."""
    rng, state, config = random.Random(seed), folder / "state", folder / "soak.toml"
    config.write_text(
        'state = "state"\nwatch = "in"\npattern = "{subject}/{visit}/*"\nquiet_seconds = 0.3\nworkers = 1'
    )
    (folder / "in").mkdir()
    Store(state, create=True).close()
    resuming = ("--config", config, "--since", "0", "--position", folder / "position")
    starters = {
        "daemon": partial(start, folder, config, module="benchmarks.stand_in")
        if stand_in
        else partial(start, folder, "run", "--config", config),
        "subscriber": partial(start, folder, "subscribe", *resuming, output="subscriber"),
    }
    running = {name: starter() for name, starter in starters.items()}
    plan = sorted((rng.randrange(int(0.7 * captures)), _VICTIMS[number % 3]) for number in range(kills))
    scan = simulate(packaged_heads()[0], ScannerSettings(spacing_mm=3.0), np.random.default_rng(seed))
    broken, memory, began = {}, [], time.monotonic()
    try:
        with Database(state) as database:
            for number in range(captures):
                until(lambda n=number: sum(database.counts().values()) >= n - _AHEAD)
                file = folder / f"in/s{number // 4}/v{number // 2 % 2}/{number}.ply"
                broken[str(file)] = number % 10 == 9
                _write(file, writers.ply(scan.vertices + number, scan.faces, "soak"), broken[str(file)], rng)
                while plan and plan[0][0] == number:
                    time.sleep(rng.random() / 2)
                    if (victim := plan.pop(0)[1]) == "worker":
                        with suppress(psutil.NoSuchProcess):
                            until(lambda: workers_of(running["daemon"]))[0].kill()
                    else:
                        running[victim].kill()
                        running[victim].wait()
                        running[victim] = starters[victim]()
                if number > 0.75 * captures:
                    processes = (psutil.Process(running["daemon"].pid), *workers_of(running["daemon"]))
                    memory.append([process.memory_info().rss / 1e6 for process in processes])
            until(lambda: sum(database.counts().values()) >= captures)
            until(lambda: (database.setting("figures") or {}).get("seq") == database.position()[1])
            last = database.position()[1]
            until(lambda: json.loads((folder / "position").read_bytes())["seq"] >= last)
    finally:
        codes = {name: end(process) for name, process in running.items()}
    figures, faults = _judge(folder, broken, repeats_allowed=kills // 3 + 1)
    settled = np.array([row for row in memory if len(row) == 2]).reshape(-1, 2)
    if len(settled) >= 50:
        early, late = np.median(settled[:25], axis=0), np.median(settled[-25:], axis=0)
        figures[f"MB of daemon and worker, then {len(settled) - 25} captures on"] = (
            f"{early.round()} {late.round()}"
        )
        faults += ["memory grew"] * bool((late > 1.1 * early).any())
    faults += ["the daemon did not stop cleanly"] * bool(codes["daemon"])
    return {"kills": kills, **figures, "seconds": time.monotonic() - began}, faults


def _write(file: Path, content: bytes, broken: bool, rng: random.Random) -> None:
    if broken:
        part = content[: rng.randrange(1000, len(content) // 2)]
        content = rng.choice([part, f"{file.stem} is no scan\n".encode(), rng.randbytes(500)])
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def _judge(folder: Path, broken: dict[str, bool], repeats_allowed: int) -> tuple[dict[str, Any], list[str]]:
    heard = [json.loads(line) for line in (folder / "subscriber").read_text().splitlines()]
    # A subscriber killed between printing an event and saving its place prints that one again.
    distinct = [event for event, before in zip(heard, [None, *heard], strict=False) if event != before]
    with Database(folder / "state") as database, database.read() as connection:
        results = list(database.results())
        logged = [vars(event) for event in database.events(limit=10**9)]
        (sets,) = connection.exec_driver_sql("SELECT count(*) FROM landmark_sets").one()
        (integrity,) = connection.exec_driver_sql("PRAGMA integrity_check").one()
    checks = {
        "a capture is missing or doubled": sorted(result.path for result in results) == sorted(broken),
        "a capture has more than one result": sets
        == sum(e["type"] == "result" for e in logged)
        == len(broken),
        "a verdict is wrong": all((r.verdict == "rejected") == broken.get(r.path) for r in results),
        "a subject is wrong": all(r.subject == Path(r.path).parts[-3] for r in results),
        "the log has gaps": [event["seq"] for event in logged] == list(range(1, len(logged) + 1)),
        "the subscriber's events differ": distinct == logged
        and len(heard) - len(distinct) <= repeats_allowed,
        "the database is damaged": integrity == "ok",
    }
    figures = {
        "results": dict(Counter(result.verdict for result in results)),
        "events logged, heard, heard twice": (len(logged), len(distinct), len(heard) - len(distinct)),
        "integrity_check": integrity,
    }
    return figures, [fault for fault, passed in checks.items() if not passed]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("captures", 1000), ("kills", 100), ("seed", 0)):
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--stand-in", action="store_true", help="read each file, but detect and draw nothing")
    with TemporaryDirectory() as folder:
        figures, faults = soak(Path(folder).resolve(), **vars(parser.parse_args()))
    print_figures(figures | {"faults": faults or "none"})
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
