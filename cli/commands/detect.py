from pathlib import Path

import click

from nasion.cli.options import json_option
from nasion.core.errors import NasionError
from nasion.core.units import MM_PER_UNIT
from nasion.detection import DETECTORS, load_detector
from nasion.drivers import DRIVERS, DriverOptions, find_captures
from nasion.drivers.options import DEFAULT_OPTIONS


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--detector", type=click.Choice(DETECTORS), default="auto", show_default=True)
@click.option(
    "--model",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A model file, in place of the detector's packaged one.",
)
@click.option(
    "--driver",
    type=click.Choice(list(DRIVERS), case_sensitive=False),
    help="The scanner.  [default: generic, unless the files prove one]",
)
@click.option(
    "--unit",
    type=click.Choice(list(MM_PER_UNIT), case_sensitive=False),
    help="The files' unit.  [default: the driver's, else judged by the face's size]",
)
@click.option(
    "--range-maps",
    default=DEFAULT_OPTIONS.range_maps,
    show_default=True,
    metavar="PATTERN",
    help="Range maps' names.",
)
@click.option(
    "--photographs",
    default=DEFAULT_OPTIONS.photographs,
    show_default=True,
    metavar="PATTERN",
    help="Their photographs' names.",
)
@click.option(
    "--preview",
    type=click.Path(file_okay=False, path_type=Path),
    help="Save a picture of each result in this folder.",
)
@json_option
def command(
    paths: tuple[Path, ...],
    detector: str,
    model: Path | None,
    driver: str | None,
    unit: str | None,
    range_maps: str,
    photographs: str,
    preview: Path | None,
    as_json: bool,
) -> None:
    """Find the landmarks of scans, storing nothing.

    PATHS are scan files, or folders to search at any depth. --json prints one Result a line. The exit code is
    1 if any scan was rejected or could not be opened.
    """
    from nasion.cli.result_table import batch_progress, print_result, print_tally
    from nasion.pipeline import process
    from nasion.pipeline.preview import save_preview

    options = DriverOptions(driver=driver, unit=unit, range_maps=range_maps, photographs=photographs)
    captures = find_captures(paths, options)
    if not captures:
        raise NasionError("no scans were found: they are OBJ, PLY, STL, GLB, WRL, VTK, MAT or point files")
    loaded = load_detector(detector, model)
    verdicts = []
    with batch_progress(len(captures)) as step:
        for capture in captures:
            try:
                outcome = process(capture, loaded, preview=preview is not None)
            except OSError as error:
                with step():
                    click.echo(
                        f"Error: {click.format_filename(capture.geometry)}: {error.strerror or error}",
                        err=True,
                    )
                verdicts.append("not opened")
                continue
            verdicts.append(outcome.result.verdict)
            picture = (
                save_preview(outcome.preview, outcome.result, preview)
                if preview and outcome.preview
                else None
            )
            with step():
                if as_json:
                    click.echo(outcome.result.to_json())
                else:
                    print_result(outcome.result, picture)
    if len(captures) > 1 and not as_json:
        print_tally(verdicts)
    if {"rejected", "not opened"} & set(verdicts):
        click.get_current_context().exit(1)
