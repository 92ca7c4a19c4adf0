from pathlib import Path

import click

from nasion.cli.options import installation_options, model_options, pattern_option


@click.command("run")
@click.option(
    "--watch",
    multiple=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="A scanner's export folder, watched at any depth and only ever read. Repeatable.",
)
@pattern_option
@model_options
@click.option(
    "--workers", type=int, help="Captures to work on at once.  [default: half the cores, 4 at most]"
)
@installation_options
def command(
    watch: tuple[Path, ...],
    pattern: str | None,
    detector: str | None,
    model: Path | None,
    workers: int | None,
    state: Path | None,
    config: Path | None,
) -> None:
    """Watch folders, landmark each capture, and store and publish its result."""
    from nasion.daemon.startup import serve, startup_config

    folders = [folder.absolute() for folder in watch] or None
    serve(
        startup_config(
            state, config, watch=folders, pattern=pattern, detector=detector, model=model, workers=workers
        )
    )
