import shlex
from pathlib import Path
from tempfile import mkdtemp

import click

_QUERY = (
    "SELECT subject, name, round(value, 1), unit FROM measurements WHERE name = 'ex_l-ex_r' ORDER BY subject"
)


@click.command("demo")
@click.option(
    "--state",
    type=click.Path(file_okay=False, path_type=Path),
    help="A new folder for the database and previews.  [default: a temporary one, which is kept]",
)
def command(state: Path | None) -> None:
    """Run the whole flow on simulated captures: scanner, daemon, subscriber and SQL."""
    from nasion.cli.tables import print_table
    from nasion.daemon.demo import run_demo
    from nasion.storage import Database

    scratch = Path(mkdtemp(prefix="nasion-demo-"))
    state, exports = (state or scratch / "state").absolute(), scratch / "exports"
    click.echo(f"A simulated scanner is saving scans of three made-up people in {exports}.")
    click.echo("The daemon watches that folder, and a subscriber hears:\n")
    for event in run_demo(state, exports):
        result = event.data
        found = "; ".join(result["reasons"]) or f"{len(result['landmarks'])} landmarks"
        click.echo(
            f"  {Path(result['path']).relative_to(exports.resolve())!s:<32}{result['verdict']:<10}{found}"
        )
    click.echo(f"\nThe results are in SQLite:\n\n  {_QUERY}\n")
    with Database(state) as database, database.read() as connection:
        print_table(("subject", "name", "value", "unit"), connection.exec_driver_sql(_QUERY))
    where = f"--state {shlex.quote(str(state))}"
    click.echo(f"\nThe previews are in {state / 'previews'}. Try next:\n")
    click.echo(f"  nasion list {where}\n  nasion review {where}\n  nasion run --watch YOUR_EXPORT_FOLDER")
