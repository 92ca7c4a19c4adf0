from pathlib import Path

import click

from nasion.cli.labelled import Source, labelled_options, protect_model, show_progress
from nasion.cli.tables import print_table

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("calibrate")
@click.option(
    "--output", "-o", type=_FILE, default="calibrated.npz", show_default=True, help="The model to write."
)
@click.option("--model", "model_file", type=_FILE, help="Start from this auto model, not the packaged one.")
@click.option("--force", is_flag=True, help="Replace the model file if there is one.")
@labelled_options
def command(source: Source, output: Path, model_file: Path | None, force: bool) -> None:
    """Teach the auto detector where your lab marks each landmark.

    FOLDER holds five or more scans, each with a landmark file of the same name beside it.
    """
    from nasion.study.calibrate import calibrate
    from nasion.study.suspects import without_suspects

    protect_model(output, force)
    outcome = calibrate(
        without_suspects(*source.read()), output, model_file=model_file, progress=show_progress
    )
    for note in outcome.notes:
        click.echo(f"Note: {note}", err=True)
    titles = ("scans", "left", "up", "forward", "error before", "error after")
    rows = []
    for habit in outcome.habits:
        shifts = (f"{shift:+.1f}" if abs(shift) >= 0.05 else "0" for shift in habit.shift_mm)
        rows.append((habit.name, habit.scans, *shifts, f"{habit.before_mm:.2f}", f"{habit.after_mm:.2f}"))
    print_table(("Point", *titles), rows, right=titles)
    before = sum(habit.before_mm for habit in outcome.habits) / len(outcome.habits)
    after = sum(habit.after_mm for habit in outcome.habits) / len(outcome.habits)
    click.echo(
        f"Mean error with each subject left out in turn: {before:.2f} mm before, {after:.2f} mm after."
    )
    click.echo(
        f"Model {outcome.version} is in {output}. Use it with --model, or `model` in the configuration."
    )
