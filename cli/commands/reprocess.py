from pathlib import Path

import click

from nasion.cli.batch import run_batch, scheduler_option, workers_option
from nasion.cli.options import find_config, installation_options, model_options


@click.command("reprocess")
@model_options
@workers_option
@scheduler_option
@installation_options
def command(
    detector: str | None,
    model: Path | None,
    workers: int | None,
    scheduler: str | None,
    state: Path | None,
    config: Path | None,
) -> None:
    """Landmark every stored capture with a new model, keeping earlier sets and manual corrections.

    The configured model's sets become current. Another's, named by --detector or --model, are stored beside
    them, and become current when the daemon is started with that model.
    """
    from nasion.storage import Store

    usual = find_config(state, config)
    settings = usual.with_model(detector, model)
    configured = (settings.detector, settings.model) == (usual.detector, usual.model)
    with Store(settings.state) as store:
        run_batch(store, settings, lambda batch: batch.reprocess(configured=configured), workers, scheduler)
    if not configured:
        click.echo("These sets become current when the daemon is started with this model.")
