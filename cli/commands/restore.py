from pathlib import Path

import click

from nasion.cli.options import find_state, installation_options


@click.command("restore")
@click.argument("backup", type=click.Path(exists=True, path_type=Path))
@installation_options
def command(backup: Path, state: Path | None, config: Path | None) -> None:
    """Go back to a backup. Stop the daemon first; it then takes in again what is in the watched folders."""
    from nasion.storage.restoring import restore

    aside = restore(find_state(state, config), backup)
    click.echo("Restored." + (f" What it replaced is in {click.format_filename(aside)}" if aside else ""))
