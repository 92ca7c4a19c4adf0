from pathlib import Path

import click

from nasion.cli.options import find_state, installation_options


@click.command("backup")
@click.argument("target", type=click.Path(path_type=Path))
@installation_options
def command(target: Path, state: Path | None, config: Path | None) -> None:
    """Back up the database, previews and faces, even while the daemon runs.

    TARGET is a new folder, or an earlier backup to bring up to date. A name that ends in .db gets the
    database alone.
    """
    from nasion.storage import Database
    from nasion.storage.restoring import back_up

    with Database(find_state(state, config)) as database:
        back_up(database, target)
    click.echo(f"Backed up to {click.format_filename(target)}")
