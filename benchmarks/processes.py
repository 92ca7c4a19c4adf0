"""The daemon as a real process, for benchmarks and tests."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import psutil

NASION = (sys.executable, "-m", "nasion.cli")
_Value = TypeVar("_Value")


def start(
    folder: Path, *words: str | Path, output: str = "log", module: str = "nasion.cli", **environment: str
) -> subprocess.Popen[bytes]:
    """A command, with `folder` as its home and its standard output appended to a file there."""
    home = {"XDG_STATE_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
    with (folder / output).open("ab") as out, (folder / "log").open("ab") as log:
        return subprocess.Popen(
            [sys.executable, "-m", module, *words],
            stdout=out,
            stderr=log,
            env=os.environ | home | environment,
        )


def end(process: subprocess.Popen[bytes]) -> int:
    process.terminate()
    return process.wait(120)


def workers_of(daemon: subprocess.Popen[bytes]) -> list[psutil.Process]:
    with suppress(psutil.Error):
        return [
            child for child in psutil.Process(daemon.pid).children() if "spawn_main" in str(child.cmdline())
        ]
    return []


def until(condition: Callable[[], _Value], seconds: float = 200, pause: float = 0.1) -> _Value:
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError("it never happened")
        time.sleep(pause)
    return value


def print_figures(figures: dict[str, Any]) -> None:
    for name, value in figures.items():
        print(f"{name:<52} {round(value, 2) if isinstance(value, float) else value}", flush=True)
