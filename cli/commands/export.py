from __future__ import annotations

from datetime import datetime
from pathlib import Path
from typing import Any, Literal

import click

from nasion.cli.options import find_state, installation_options

_DAY = click.DateTime(["%Y-%m-%d"])


@click.command()
@click.option(
    "--format",
    "format_name",
    default="csv",
    show_default=True,
    metavar="NAME",
    help="csv, csv-wide, tps, nts, morphologika, morphoj, npy, npz or measurements; "
    "or, to lay over each mesh, mrk.json, fcsv, pp or pts.",
)
@click.option(
    "--output", "-o", required=True, type=click.Path(path_type=Path), help="A file; a folder for overlays."
)
@click.option("--capture", "captures", multiple=True, help="Only this id or file. Filters may be repeated.")
@click.option("--subject", "subjects", multiple=True, help="Only this subject.")
@click.option("--visit", "visits", multiple=True, help="Only this visit.")
@click.option("--group", "groups", multiple=True, help="Only this group.")
@click.option("--sex", type=click.Choice(["F", "M"], case_sensitive=False), help="Only this sex.")
@click.option("--since", type=_DAY, metavar="YYYY-MM-DD", help="Only captures taken on or after this day.")
@click.option("--until", type=_DAY, metavar="YYYY-MM-DD", help="Only captures taken on or before this day.")
@click.option("--method", help="A model's version or an observer: their own sets, not the current ones.")
@click.option("--pool-models", is_flag=True, help="Mix captures that different models landmarked.")
@click.option("--include-review", is_flag=True, help="Add captures that await review.")
@click.option("--include-extrapolated", is_flag=True, help="Give points in holes, instead of missing values.")
@click.option("--landmarks", metavar="all|LIST|FILE", help="Which, in order.  [default: all but gn and t]")
@click.option("--complete", is_flag=True, help="Leave out captures with a missing point.")
@click.option(
    "--align",
    type=click.Choice(["rigid", "procrustes"]),
    help="Superimpose: rigid keeps millimetres, procrustes scales to size 1. Neither mirrors.",
)
@installation_options
def command(
    format_name: str,
    output: Path,
    captures: tuple[str, ...],
    since: datetime | None,
    until: datetime | None,
    include_extrapolated: bool,
    landmarks: str | None,
    complete: bool,
    align: Literal["rigid", "procrustes"] | None,
    state: Path | None,
    config: Path | None,
    **filters: Any,
) -> None:
    """Write landmarks or measurements in another tool's format."""
    from nasion.morphometrics import read_names
    from nasion.storage import Database
    from nasion.study.export import export
    from nasion.study.selection import Selection

    with Database(find_state(state, config)) as database:
        selection = Selection(
            captures=[database.find(name) for name in captures],
            since=since.date() if since else None,
            until=until.date() if until else None,
            **filters,
        )
        done = export(
            database,
            format_name.lower().lstrip("."),
            output,
            selection,
            landmarks=landmarks if landmarks in (None, "all") else read_names(str(landmarks)),
            align=align,
            complete=complete,
            include_extrapolated=include_extrapolated,
        )
    for note in done.notes:
        click.echo(f"Left out: {note}", err=True)
    files = ", ".join(map(str, done.files)) if len(done.files) <= 3 else output
    click.echo(f"Wrote {done.captures} capture{'s' * (done.captures > 1)} to {files}", err=True)
