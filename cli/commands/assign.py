from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from nasion.cli.options import find_state, installation_options
from nasion.core.errors import UsageError

if TYPE_CHECKING:
    from nasion.study.dates import DateOrder


@click.command()
@click.argument("captures", nargs=-1)
@click.option("--subject", help="Whose they are; '' clears it.")
@click.option("--visit", help="Captures of one subject in one visit are repeats; '' clears it.")
@click.option("--date", "day", metavar="DATE", help="When they were taken, such as 2019-01-31; '' clears it.")
@click.option("--sex", help="The subject's: F or M.")
@click.option("--birth-date", metavar="DATE", help="The subject's.")
@click.option("--group", help="The subject's, such as control.")
@click.option(
    "--table",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A CSV file of subjects, with any of: file, visit, date, sex, birth date, group.",
)
@click.option("--dates", type=click.Choice(["dmy", "mdy"]), help="How to read a date such as 01/02/2019.")
@installation_options
def command(
    captures: tuple[str, ...],
    table: Path | None,
    dates: DateOrder | None,
    state: Path | None,
    config: Path | None,
    **given: str | None,
) -> None:
    """Say whose captures are, and describe subjects.

    CAPTURES are ids, files or folders. What you say here holds wherever the files move.
    """
    from nasion.storage import Store
    from nasion.study.subjects import assign_captures, assign_table

    values = {name: value for name, value in given.items() if value is not None}
    if table and (captures or values):
        raise UsageError("give either --table, or captures and options")
    with Store(find_state(state, config)) as store:
        done = (
            assign_table(store, table, order=dates)
            if table
            else assign_captures(store, captures, values, order=dates)
        )
    for note in done.notes:
        click.echo(f"Note: {note}", err=True)
    click.echo(f"Subjects described: {done.subjects}. Captures changed: {done.captures}.")
