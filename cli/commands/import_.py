from pathlib import Path

import click

from nasion.cli.options import find_state, installation_options
from nasion.core.errors import NasionError
from nasion.core.units import MM_PER_UNIT


@click.command("import")
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--observer", required=True, help="Who placed the landmarks.")
@click.option("--names", metavar="LIST|FILE", help="The points' names in order, for files that have none.")
@click.option("--capture", help="The id or mesh that a single file belongs to.  [default: by its name]")
@click.option(
    "--unit",
    type=click.Choice(list(MM_PER_UNIT), case_sensitive=False),
    help="Of the files.  [default: the mesh's]",
)
@installation_options
def command(
    paths: tuple[Path, ...],
    observer: str,
    names: str | None,
    capture: str | None,
    unit: str | None,
    state: Path | None,
    config: Path | None,
) -> None:
    """Store manual landmarks, and compare them with the detector's.

    PATHS are landmark files or folders of them, each named after its scan.
    """
    from nasion.morphometrics import read_names
    from nasion.storage import Store
    from nasion.study.imports import agreement_summary, import_landmarks

    with Store(find_state(state, config)) as store:
        done = import_landmarks(
            store,
            paths,
            observer,
            names=read_names(names) if names else None,
            capture=capture and store.find(capture),
            mm_per_unit=MM_PER_UNIT[unit] if unit else None,
        )
        click.echo(f"Sets imported: {done.stored}. Already stored: {done.unchanged}.")
        for line in agreement_summary(store, observer):
            click.echo(line)
    if done.problems:
        raise NasionError("\n  ".join(["not imported:", *done.problems]))
