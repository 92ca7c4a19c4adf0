from pathlib import Path

import click

from nasion.cli.labelled import (
    Source,
    labelled_options,
    landmarks_option,
    protect_model,
    settings_option,
    show_progress,
)
from nasion.core.errors import UsageError


@click.command("train")
@click.option("--detector", default="srilf", show_default=True, help="The detector to train.")
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The model file to write.  [default: DETECTOR.npz]",
)
@click.option("--force", is_flag=True, help="Replace the model file if there is one.")
@click.option("--keep-suspects", is_flag=True, help="Learn from suspect annotations too.")
@landmarks_option
@settings_option
@labelled_options
def command(
    source: Source,
    detector: str,
    output: Path | None,
    force: bool,
    keep_suspects: bool,
    landmarks: list[str] | None,
    settings: dict[str, str],
) -> None:
    """Train a detector on your own landmarked scans.

    FOLDER holds scans, each with a landmark file of the same name beside it.
    """
    from nasion.study.suspects import without_suspects
    from nasion.study.train import choose_landmarks, load_trainer

    trainer, output = load_trainer(detector, settings), output or Path(f"{detector}.npz")
    protect_model(output, force)
    if not output.parent.is_dir():
        raise UsageError(f"there is no folder {output.parent}")
    scans, suspects = source.read()
    names = choose_landmarks(scans, landmarks)
    if not landmarks and (rare := {name for scan in scans for name in scan.landmarks} - set(names)):
        click.echo(
            f"Note: most scans lack these, so they are not learnt: {', '.join(sorted(rare))}", err=True
        )
    if not keep_suspects:
        if count := sum(name in names for suspect in suspects for name in suspect.left_out):
            click.echo(f"Note: {count} suspect points are left out; --keep-suspects would use them", err=True)
        scans = without_suspects(scans, suspects)
    version = trainer(scans, names, output, show_progress)
    click.echo(f"Trained {detector} on {len(scans)} scans for {len(names)} landmarks: {', '.join(names)}")
    click.echo(f"Model {version} is in {output}. Use it with --detector {detector} --model {output}")
