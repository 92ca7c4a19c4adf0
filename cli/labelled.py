"""Options of the commands that learn from a lab's labelled scans, or measure against them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from nasion.cli.options import find_state, installation_options
from nasion.core.errors import UsageError
from nasion.core.units import MM_PER_UNIT

if TYPE_CHECKING:
    from nasion.study.labelled import Labelled
    from nasion.study.suspects import Suspect


@dataclass(frozen=True)
class Source:
    folder: Path | None
    reviewed: bool
    names: str | None
    pattern: str | None
    unit: str | None
    state: Path | None
    config: Path | None

    def read(self, *, manual_only: bool = False) -> tuple[Sequence[Labelled], list[Suspect]]:
        """The scans and their suspect annotations, both of which the user is told about."""
        from nasion.study.suspects import find_suspects

        if bool(self.folder) == self.reviewed:
            raise UsageError("give either a folder of labelled scans or --reviewed")
        if self.folder:
            from nasion.drivers import DriverOptions
            from nasion.morphometrics import read_names
            from nasion.study.labelled import read_labelled

            found = read_labelled(
                self.folder,
                names=read_names(self.names) if self.names else None,
                options=DriverOptions(unit=self.unit),
                pattern=self.pattern,
            )
        else:
            from nasion.study.reviewed import read_reviewed

            found = read_reviewed(find_state(self.state, self.config), manual_only=manual_only)
        for note in found.notes:
            click.echo(f"Note: {note}", err=True)
        suspects = find_suspects(found.scans, show_progress)
        for suspect in suspects:
            click.echo(f"Suspect: {suspect}", err=True)
        return found.scans, suspects


def labelled_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds FOLDER, `--reviewed` and what goes with them, and passes them on as `source`."""

    @click.argument("folder", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path))
    @click.option(
        "--reviewed", is_flag=True, help="Use the database's reviewed captures instead of a folder."
    )
    @click.option(
        "--names", metavar="LIST|FILE", help="The points' names in order, for files that have none."
    )
    @click.option("--pattern", help="Where paths name the subject, such as '{subject}/*'.")
    @click.option(
        "--unit",
        type=click.Choice(list(MM_PER_UNIT), case_sensitive=False),
        help="Of the files.  [default: by the size of the face]",
    )
    @installation_options
    @wraps(command)
    def with_source(**options: Any) -> None:
        source = Source(**{item.name: options.pop(item.name) for item in fields(Source)})
        command(source=source, **options)

    return with_source


def _settings(context: click.Context, option: click.Parameter, changes: Sequence[str]) -> dict[str, str]:
    if not all("=" in change for change in changes):
        raise click.BadParameter("write each as NAME=VALUE")
    return {name.strip(): value.strip() for name, _, value in (change.partition("=") for change in changes)}


def _landmarks(context: click.Context, option: click.Parameter, given: str | None) -> list[str] | None:
    if not given:
        return None
    from nasion.morphometrics import read_names

    return read_names(given)


settings_option = click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="NAME=VALUE",
    callback=_settings,
    help="Change a setting of the detector.",
)
landmarks_option = click.option(
    "--landmarks", metavar="LIST|FILE", callback=_landmarks, help="Only these landmarks."
)


def protect_model(output: Path, force: bool) -> None:
    if output.exists() and not force:
        raise UsageError(
            f"{output} exists, and results may depend on it: choose another --output, or use --force"
        )


def show_progress(items: Sequence[Any], description: str) -> Iterable[Any]:
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    return track(items, description, console=console, transient=True, disable=not console.is_terminal)
