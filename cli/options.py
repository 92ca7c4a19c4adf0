"""Options that many commands share, and finding the installation that they name."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from nasion.daemon.config import Config

_Command = TypeVar("_Command", bound=Callable[..., Any])

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
config_option = click.option(
    "--config",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    envvar="NASION_CONFIG",
    help="The configuration file (TOML).",
)
pattern_option = click.option(
    "--pattern", help="Where paths give subject, visit or date, such as '{subject}/{visit}/*'."
)
_state_option = click.option(
    "--state",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="NASION_STATE",
    help="The folder of the database, sockets and previews.  [default: the running daemon's]",
)


def installation_options(command: _Command) -> _Command:
    """Adds `--state` and `--config`; pass them to `find_state` or `find_config`."""
    return _state_option(config_option(command))


def model_options(command: _Command) -> _Command:
    file = click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path)
    model = click.option("--model", type=file, help="A model file, in place of the detector's packaged one.")
    return click.option("--detector", help="[default: the configured one, else auto]")(model(command))


def find_state(state: Path | None, config: Path | None) -> Path:
    from nasion.stream.installation import find_state

    return find_state(state, config)


def find_config(state: Path | None, config: Path | None) -> Config:
    """The named configuration, else the one that the daemon last ran with. Its `state` is set."""
    from nasion.daemon.config import find_config

    return find_config(find_state(state, config), config)
