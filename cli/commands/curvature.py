from pathlib import Path

import click

from nasion.core.errors import NasionError
from nasion.core.units import MM_PER_UNIT


@click.command()
@click.argument("scan", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--output",
    "-o",
    type=click.Path(file_okay=False, path_type=Path),
    default="curvature",
    show_default=True,
    help="The folder for the images.",
)
@click.option("--gaussian", is_flag=True, help="Gaussian curvature, in place of mean curvature.")
@click.option(
    "--unit",
    type=click.Choice(list(MM_PER_UNIT), case_sensitive=False),
    help="The file's unit.  [default: the driver's, else judged by the face's size]",
)
def command(scan: Path, output: Path, gaussian: bool, unit: str | None) -> None:
    """Save a face's curvature as images, seen from its right and left.

    Each view gives a PNG, with bulges red and hollows blue, and a float TIFF in 1/mm (1/mm² if Gaussian).
    """
    from nasion.detection.asm.curvature_files import save_curvature
    from nasion.drivers import DriverOptions, read_scan

    try:
        surface = read_scan(scan, DriverOptions(unit=unit))
    except OSError as error:
        raise NasionError(f"{click.format_filename(scan)}: {error.strerror or error}") from error
    for path in save_curvature(surface, output, scan.stem, gaussian=gaussian):
        click.echo(click.format_filename(path))
