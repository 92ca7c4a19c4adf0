"""Results as people read them in a terminal."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.text import Text

from nasion.cli.tables import COLOURS, print_table, printable
from nasion.core.landmarks import DEFINITIONS
from nasion.core.result import Result
from nasion.core.units import describe_unit
from nasion.morphometrics import MEASUREMENTS, Measurement


def print_result(
    result: Result, preview: Path | None = None, defined: Mapping[str, Measurement] = MEASUREMENTS
) -> None:
    console = Console(highlight=False, markup=False, emoji=False)
    verdict = Text(result.verdict.upper(), f"bold {COLOURS[result.verdict]}")
    console.print(verdict, printable(click.format_filename(result.path)), soft_wrap=True)
    for reason in result.reasons:
        console.print(f"  - {reason}", soft_wrap=True)
    model = f"{result.detector} {result.model or ''}".strip()
    console.print(
        f"capture {result.capture}, driver {result.driver}, detector {model}", style="dim", soft_wrap=True
    )
    if preview:
        console.print(f"preview {printable(click.format_filename(preview))}", style="dim", soft_wrap=True)
    if result.landmarks:
        within = "mm" if result.mm_per_unit else "file units"
        console.print(f"Coordinates in {within}; {describe_unit(result.mm_per_unit, result.unit_source)}")
        if result.expression:
            console.print(f"Expression: {', '.join(result.expression)}")
        _print_landmarks(result)
    if result.measurements:
        _print_measurements(result, defined)
    console.print()


def print_tally(verdicts: Sequence[str]) -> None:
    click.echo(
        f"{len(verdicts)} scans: " + ", ".join(f"{n} {word}" for word, n in sorted(Counter(verdicts).items()))
    )


@contextmanager
def batch_progress(total: int) -> Iterator[Callable[[], AbstractContextManager[None]]]:
    """A bar on standard error. Print within each step, when the bar is out of the way."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    hidden = total < 2 or not console.is_interactive
    progress = Progress(
        *columns, console=console, transient=True, auto_refresh=False, redirect_stdout=False, disable=hidden
    )
    task = progress.add_task("Landmarking", total=total)

    @contextmanager
    def step() -> Iterator[None]:
        progress.update(task, advance=1, visible=False, refresh=True)
        yield
        progress.update(task, visible=True, refresh=True)

    with progress:
        yield step


def _print_landmarks(result: Result) -> None:
    digits = 2 if result.mm_per_unit else 4
    rows = (
        (
            name,
            DEFINITIONS[name].title.removeprefix("left ").removeprefix("right ")
            if name in DEFINITIONS
            else "",
            *(f"{value:.{digits}f}" for value in point.xyz),
            "" if point.error_mm is None else f"{point.error_mm:.1f} mm",
            point.origin,
        )
        for name, point in result.landmarks.items()
    )
    numbers = ("x", "y", "z", "error")
    click.echo()
    print_table(("Point", "", *numbers, "origin"), rows, right=numbers)


def _print_measurements(result: Result, defined: Mapping[str, Measurement]) -> None:
    rows = []
    for name, value in result.measurements.items():
        known = defined.get(name)
        title = known and (known.formula if known.title == name else known.title)
        rows.append((name, title, f"{value:.2f}", known and known.unit))
    click.echo()
    print_table(("Measurement", "", "value", ""), rows, right=["value"])
