from pathlib import Path

import click

from nasion.cli.batch import run_batch, scheduler_option, workers_option
from nasion.cli.options import find_config, installation_options, pattern_option


@click.command("ingest")
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@pattern_option
@workers_option
@scheduler_option
@installation_options
def command(
    folder: Path,
    pattern: str | None,
    workers: int | None,
    scheduler: str | None,
    state: Path | None,
    config: Path | None,
) -> None:
    """Landmark an archive into the database. If it is stopped, the same command carries on."""
    from nasion.storage import Store

    settings = find_config(state, config)
    archive = settings.for_archive(folder.resolve(), pattern)
    with Store(settings.state, create=True) as store:
        run_batch(store, archive, lambda batch: batch.ingest(folder.resolve()), workers, scheduler)
