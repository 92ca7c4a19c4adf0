from pathlib import Path

import click

from nasion.cli.batch import run_batch
from nasion.cli.options import find_config, installation_options


@click.command("retry")
@click.argument("captures", nargs=-1)
@installation_options
def command(captures: tuple[str, ...], state: Path | None, config: Path | None) -> None:
    """Landmark the captures that were set aside, or those named, again."""
    from nasion.storage import Store

    settings = find_config(state, config)
    with Store(settings.state) as store:
        ids = [*dict.fromkeys(map(store.find, captures))] or [each.capture for each in store.set_aside()]
        run_batch(store, settings, lambda batch: batch.retry(ids), 1)
