"""How storing, querying and exporting scale with the size of the database, on made-up landmarks.

    python -m benchmarks.database [CAPTURES]

The default of 100,000 captures needs 3 GB of temporary space. Every subject has three repeats, and every
measurement has yearly norms.
"""

import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import UTC, date, datetime
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

from nasion.morphometrics import MEASUREMENTS
from nasion.morphometrics.norms import Norm
from nasion.storage import Store, record
from nasion.storage.people import describe, replace_norms
from nasion.storage.study_figures import refresh_study
from tests.study.studies import add_study, capture_of, person, result_of

SUBJECTS, REPEATS = 33, 3
SUBJECT_VIEWS = ("results", "landmarks", "measurements", "subject_repeatability", "z_scores")
EXPORTS = (["csv"], ["measurements"], ["tps"], ["npz", "--align", "procrustes"])


def timed(work):
    """Seconds on the clock and of CPU."""
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    return time.perf_counter() - wall, time.process_time() - cpu


def copy_rows(database, copies):
    """Repeats the stored study under other names, which is far quicker than storing each capture."""
    capture = "printf('%06x', copy) || substr(capture, 7)"
    changes = {
        "captures": {"number": "NULL", "capture": capture, "current_set": "current_set + copy * :sets"},
        "sets": {"id": "id + copy * :sets", "capture": capture},
        "events": {"seq": "NULL", "capture": capture},
        "repeats": {"id": "NULL"},
        "people": {},
    }
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("PRAGMA synchronous=OFF")
        sets = connection.execute("SELECT max(id) FROM sets").fetchone()[0]
        for table, changed in changes.items():
            changed["subject"] = "subject || '-' || copy"
            columns = [
                changed.get(row[1], row[1]) for row in connection.execute(f"PRAGMA table_info({table})")
            ]
            connection.execute(f"CREATE TEMP TABLE first_{table} AS SELECT * FROM {table}")
            connection.execute(
                "WITH RECURSIVE copies(copy) AS (SELECT 1 UNION ALL SELECT copy + 1 FROM copies "
                f"WHERE copy < :copies) INSERT INTO {table} SELECT {', '.join(columns)} "
                f"FROM copies CROSS JOIN first_{table}",
                {"copies": copies, "sets": sets},
            )


def measure_size(state, rng):
    with Store(state) as store:
        print(
            f"{sum(store.counts().values()):,} captures, {store.folder.database.stat().st_size / 1e6:.0f} MB"
        )
        # First, since a child's peak memory starts from this process's.
        for name, *options in EXPORTS:
            run(state, f"export {name} {' '.join(options)}", "export", "--format", name, *options)
        run(state, "study report", "report")
        times = []
        for number in range(21):
            name = f"{rng.random()}"
            result = result_of(name, capture_of(person(rng), rng), subject=f"s{number}", visit="v1")

            def add(result=result):
                with store.write() as transaction:
                    record(transaction, result)

            times.append(timed(add))
        show("add a repeat", *map(median, zip(*times, strict=True)))
        for view in SUBJECT_VIEWS:
            with closing(sqlite3.connect(store.folder.database)) as connection:
                query = f"SELECT * FROM {view} WHERE subject = ?"
                times = [
                    timed(lambda n=n, q=query: connection.execute(q, [f"s{n}"]).fetchall()) for n in range(21)
                ]
            show(f"a subject's {view}", *map(median, zip(*times, strict=True)))
        show("the study's figures", *timed(lambda: refresh_study(store)))


def run(state, label, *arguments):
    output = state.parent / "output"
    command = [sys.executable, "-m", "nasion.cli", *arguments, "--state", state, "--output", output]
    start = time.perf_counter()
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        raise SystemExit(f"{label} failed")
    show(
        label,
        time.perf_counter() - start,
        usage.ru_utime + usage.ru_stime,
        f"{usage.ru_maxrss / 1024:.0f} MB",
    )
    output.unlink()


def show(label, wall, cpu, memory=""):
    print(f"  {label:36} {1000 * wall:10.1f} ms {1000 * cpu:10.1f} ms of CPU  {memory}", flush=True)


def main():
    captures = int(sys.argv[1]) if sys.argv[1:] else 100_000
    rng = np.random.default_rng(1)
    with TemporaryDirectory() as folder:
        for copies in (0, captures // (SUBJECTS * REPEATS)):
            state = Path(folder, str(copies))
            with Store(state, create=True) as store:
                add_study(store, SUBJECTS, REPEATS, captured_at=datetime(2020, 1, 31, tzinfo=UTC))
                with store.write() as transaction:
                    yearly = product(MEASUREMENTS, "FM", range(20))
                    replace_norms(transaction, [Norm(*key, key[2] + 1, 30, 2, None) for key in yearly])
                    for number in range(SUBJECTS):
                        describe(
                            transaction,
                            f"s{number}",
                            {"sex": "F", "birth_date": date(2010, 1, 1 + number % 9)},
                        )
            if copies:
                copy_rows(store.folder.database, copies)
            measure_size(state, rng)


if __name__ == "__main__":
    main()
