"""Clocks and memory gauges for calls and commands, and the tables that show them. Linux only."""

import os
import re
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import NamedTuple

CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"), "nasion-benchmarks")


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float
    """The peak of the whole process."""


def as_installed():
    """Gives the processes that we start compiled bytecode and default threads, as after `pip install`."""
    for name in ("PYTHONDONTWRITEBYTECODE", "OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):
        os.environ.pop(name, None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(CACHE / "bytecode")


def on_one_core():
    """Idle threads spin, which would count as work. Call it before the libraries start theirs."""
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


def afresh(work, *arguments):
    """The value of a call in a process of its own, on one core."""
    with ProcessPoolExecutor(1, get_context("spawn"), on_one_core) as pool:
        return pool.submit(work, *arguments).result()


def call_cost(work, runs=3):
    """The median of some calls, and the last one's value."""
    costs = []
    for _ in range(runs):
        value = None
        Path("/proc/self/clear_refs").write_text("5")  # forgets the peak so far
        wall, cpu = time.perf_counter(), time.process_time()
        value = work()
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
        peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]
        costs.append((wall, cpu, int(peak) * 1024 / 1e6))
    return Cost(*map(median, zip(*costs, strict=True))), value


def command_cost(*words, runs=1):
    """The median of some runs of a command, which must succeed."""
    costs = []
    for _ in range(runs):
        start = time.perf_counter()
        with subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
            complaint = process.stderr.read()
            _, process.returncode, usage = os.wait4(process.pid, 0)
        if process.returncode:
            raise SystemExit(f"{' '.join(map(str, words))} failed:\n{complaint.decode()}")
        cpu = usage.ru_utime + usage.ru_stime
        costs.append((time.perf_counter() - start, cpu, usage.ru_maxrss * 1024 / 1e6))
    return Cost(*map(median, zip(*costs, strict=True)))


def row(label, *cells):
    """A line of a Markdown table. Floats keep three figures."""
    words = (
        (f"{cell:,.0f}" if cell >= 100 else f"{cell:#.3g}") if isinstance(cell, float) else str(cell)
        for cell in cells
    )
    print(f"| {label:44} |", *(f"{word:>12} |" for word in words), flush=True)


def titles(*names):
    print()
    row(*names)
    row("-" * 44, *["-" * 11 + ":"] * (len(names) - 1))


def target(what, figure, *, at_most=None, at_least=None):
    met = figure <= at_most if at_least is None else figure >= at_least
    bound = f"at most {at_most}" if at_least is None else f"at least {at_least}"
    print(f"{'met' if met else 'MISSED'}: {what}: {figure:.3g} ({bound})", flush=True)
