"""What `retry`, `reprocess` and `ingest` share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from nasion.daemon.batch import Batch, Tally
    from nasion.daemon.config import Config
    from nasion.storage import Store

workers_option = click.option(
    "--workers",
    type=click.IntRange(1, 256),
    help="Captures to work on at once, a core each.  [default: all cores, 8 captures at most]",
)
scheduler_option = click.option(
    "--scheduler", metavar="ADDRESS", help="Use this Dask scheduler's workers, which must see the same files."
)


def run_batch(
    store: Store,
    config: Config,
    work: Callable[[Batch], Tally],
    workers: int | None,
    scheduler: str | None = None,
) -> None:
    """With a progress bar and a summary. Exits 1 if anything could not be done."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from nasion.cli.tables import printable
    from nasion.daemon.batch import open_batch

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_interactive) as bar:
        task = bar.add_task("Landmarking", total=None)

        def progress(over: int, total: int) -> None:
            bar.update(task, completed=over, total=total)

        with open_batch(store, config, progress, workers=workers, scheduler=scheduler) as batch:
            tally = work(batch)
    for name, reason in tally.failures:
        click.echo(f"{printable(name)}: {reason}", err=True)
    counts = {**tally.verdicts, "not done": len(tally.failures)}
    click.echo(", ".join(f"{n} {word}" for word, n in sorted(counts.items()) if n) or "Nothing to do.")
    if tally.failures:
        click.get_current_context().exit(1)
