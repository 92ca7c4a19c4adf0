"""The whole flow on simulated captures: a scanner, the daemon and a subscriber."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import numpy as np

from nasion.core.errors import UsageError
from nasion.daemon.config import load_config
from nasion.daemon.service import Service
from nasion.drivers.simulator import ScannerSettings, packaged_heads, simulate
from nasion.drivers.simulator.export import export
from nasion.storage import Store
from nasion.storage.study_figures import refresh_study
from nasion.stream import Event, subscribe

_LAYOUTS = ("di3d", "fastscan-ply", "fastscan-obj")


def run_demo(state: Path, exports: Path) -> Iterator[Event]:
    """Scans each packaged head twice, and cuts one more export short. Gives the results as they come."""
    if any(folder.exists() and any(folder.iterdir()) for folder in (state, exports)):
        raise UsageError("the demo needs a new or empty folder, so that it never mixes with real captures")
    exports.mkdir(parents=True, exist_ok=True)
    service = Service(
        load_config(None, state=state, watch=[exports], pattern="{subject}/{visit}/*", quiet_seconds=0.2)
    )
    with ThreadPoolExecutor(1) as thread:
        daemon = thread.submit(service.run)
        try:
            last = 0
            for _ in _scan_everyone(exports):
                while not daemon.done():  # the timeout lets us notice a daemon that has failed
                    with suppress(TimeoutError):
                        (event,) = subscribe(state, since=last, types=["result"], count=1, timeout=2)
                        last = event.seq
                        yield event
                        break
        finally:
            service.stop()
        daemon.result()
    with Store(state) as store:
        refresh_study(store)


def _scan_everyone(exports: Path) -> Iterator[Path]:
    rng = np.random.default_rng(0)
    for number, (head, layout) in enumerate(zip(packaged_heads(), _LAYOUTS, strict=False), 1):
        folder = exports / f"subject-{number}" / "visit-1"
        folder.mkdir(parents=True)
        for repeat in (1, 2):
            yield (file := export(simulate(head, ScannerSettings(), rng), folder, f"scan-{repeat}", layout))
    broken = file.with_stem("cut-off")
    broken.write_bytes(file.read_bytes()[:100_000].rpartition(b" ")[0])
    yield broken
