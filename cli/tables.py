"""Tables for the terminal. Their cells come from file names and users, so they are never markup."""

import json
from collections.abc import Container, Iterable, Sequence
from datetime import datetime
from typing import Any

import click

COLOURS = {
    **dict.fromkeys(("accepted", "online"), "green"),
    **dict.fromkeys(("review", "inferred"), "yellow"),
    **dict.fromkeys(("rejected", "extrapolated", "offline"), "red"),
}


def printable(value: object) -> str:
    """A file's name must not be able to steer the terminal."""
    if isinstance(value, datetime):
        return f"{value.astimezone():%Y-%m-%d %H:%M}"
    return "".join(
        letter if letter.isprintable() else "?" for letter in ("" if value is None else str(value))
    )


def print_table(
    titles: Sequence[str], rows: Iterable[Sequence[object]], *, right: Container[str] = ()
) -> None:
    """Long cells are folded, never cut short. In a pipe, each row keeps to one line.

    `right` holds the titles of the columns to align on the right.
    """
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    columns = (
        Column(title, overflow="fold", justify="right" if title in right else "left") for title in titles
    )
    table = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(cell, COLOURS.get(cell, "")) for cell in map(printable, row)))
    console = Console()
    if not console.is_terminal:
        console.width = 10_000
    with console.capture() as drawn:
        console.print(table)
    click.echo("\n".join(map(str.rstrip, drawn.get().splitlines())))


def print_json(value: Any) -> None:
    click.echo(json.dumps(value, default=lambda when: when.strftime("%Y-%m-%dT%H:%M:%SZ")))
