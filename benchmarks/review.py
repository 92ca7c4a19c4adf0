"""How quickly the review page answers, in headless Chromium with software WebGL, on simulated captures.

python -m benchmarks.review
"""

import sqlite3
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil
from PIL import Image

from nasion.drivers.simulator import ScannerSettings, packaged_heads, simulate
from nasion.drivers.simulator.export import TEN_MEGAPIXELS, export
from nasion.storage import Store
from tests.review.browser import chromium, drag
from tests.review.clinic import detection_of, review_address, store_file

CAPTURES = 100_000
_DRAWN = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def large_capture(store, folder, layout):
    head = simulate(packaged_heads()[0], ScannerSettings(spacing_mm=0.49), np.random.default_rng(0))
    path = export(head, folder, layout, layout)
    for photograph in folder.glob(f"{layout}_*.jpg"):
        with Image.open(photograph) as small:
            small.resize(TEN_MEGAPIXELS).save(photograph, quality=92)
    return store_file(store, path, detection_of(head)), len(head.vertices)


def multiply(database):
    """Copies of the first capture, as older ones, of which one in twenty awaits review."""
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("UPDATE captures SET number = number + ?", [CAPTURES + 10])
        capture = "printf('%020x', n * 2654435761)"
        verdict = "iif(n % 20, 'accepted', 'review')"
        shared = {"capture": capture, "verdict": verdict}
        captures = {
            "number": "n",
            "current_set": "n",
            "subject": "printf('S%05d', n / 3)",
            "path": "printf('/srv/exports/S%05d/baseline/scan_%d.obj', n / 3, n)",
        }
        for table, changed in (("sets", shared | {"id": "n"}), ("captures", shared | captures)):
            columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
            connection.execute(
                f"WITH RECURSIVE copy(n) AS (SELECT 10 UNION ALL SELECT n + 1 FROM copy LIMIT {CAPTURES}) "
                f"INSERT INTO {table} SELECT {', '.join(changed.get(name, name) for name in columns)} "
                f"FROM (SELECT * FROM {table} LIMIT 1), copy"
            )


def children_cpu():
    total = 0.0
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            total += sum(child.cpu_times()[:2]) * ("node" not in child.name())  # not the browser's driver
    return total


@contextmanager
def timed(page, what):
    page.wait_for_timeout(300)
    start, cpu = time.perf_counter(), children_cpu()
    yield
    page.evaluate(_DRAWN)
    print(f"{what:58}{time.perf_counter() - start:6.2f} s, {children_cpu() - cpu:5.2f} s of CPU", flush=True)


def main():
    with TemporaryDirectory() as scratch:
        state, exports = Path(scratch, "state"), Path(scratch, "exports")
        with Store(state, create=True) as store:
            large = {name: large_capture(store, exports, name) for name in ("fastscan-ply", "di3d")}
        multiply(store.folder.database)
        with review_address(state) as address, chromium() as browser:
            page = browser.new_page(viewport={"width": 1440, "height": 860})
            page.set_default_timeout(120_000)
            page.add_init_script("sessionStorage.setItem('observer', 'AB')")
            page.wait_for_timeout(5000)  # the server and browser finish starting
            with timed(page, f"Load the page, with {CAPTURES:,} captures"):
                page.goto(address)
                page.wait_for_selector(".row")
            for what, act in {
                "Turn a page": lambda: page.dispatch_event("#later", "click"),
                "Search": lambda: page.fill("#search", "S01234"),
                "Clear the search": lambda: page.fill("#search", ""),
                "Filter": lambda: page.dispatch_event("#filters button:nth-child(3)", "click"),
            }.items():
                page.wait_for_timeout(1000)
                with timed(page, what), page.expect_response("**/captures?*"):
                    act()
            for name, (capture, vertices) in large.items():
                with page.expect_response("**/original?*") as original:
                    with timed(page, f"Open {name}, {vertices:,} vertices, ready to edit"):
                        page.dispatch_event(f".row[value='{capture}']", "click")
                        page.wait_for_selector("#markers .marker")
                    with timed(page, "  then show the original"):
                        original.value.finished()
                        page.wait_for_timeout(300)
                drag(page, "pg", 10, 0)
                with timed(page, "  save a correction"), page.expect_response("**/save?*"):
                    page.keyboard.press("s")
                page.wait_for_timeout(3000)


if __name__ == "__main__":
    main()
