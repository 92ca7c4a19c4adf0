"""Finding the state folder of the installation that a user means."""

import os
import socket
import tomllib
from pathlib import Path
from typing import Any

from nasion.core.errors import UsageError
from nasion.core.state import StateFolder
from nasion.stream.addresses import local_addresses

SYSTEM_STATE = Path("/var/lib/nasion")
SYSTEM_CONFIG = Path("/etc/nasion/nasion.toml")


def user_state() -> Path:
    return Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state") / "nasion"


def user_config() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "nasion/nasion.toml"


def running_link() -> Path:
    """A symbolic link to the state folder of this user's running daemon, wherever that is."""
    return user_state().with_name("nasion.running")


def read_toml(file: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(file.read_text("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise UsageError(f"{file} is not UTF-8 text: save it as UTF-8") from error
    except tomllib.TOMLDecodeError as error:
        hint = " (put Windows paths in 'single quotes')" if "\\" in str(error) or "hex" in str(error) else ""
        raise UsageError(f"{file} is not valid TOML: {error}{hint}") from error
    except OSError as error:
        raise UsageError(f"{file} cannot be read: {error.strerror}") from error


def state_of(config: Path) -> Path:
    """A relative `state` starts from the configuration file's folder."""
    state = read_toml(config).get("state")
    if not isinstance(state, str):
        return SYSTEM_STATE if config.absolute() == SYSTEM_CONFIG else user_state()
    return config.absolute().parent / Path(state).expanduser()


def find_state(state: Path | None = None, config: Path | None = None) -> Path:
    """The folder given or configured; else a running daemon's; else the first that holds a database."""
    if state:
        return state.absolute()
    if config:
        return state_of(config)
    usual = [
        state_of(file) if os.access(file, os.R_OK) else folder
        for file, folder in ((user_config(), user_state()), (SYSTEM_CONFIG, SYSTEM_STATE))
    ]
    last = [running_link().readlink()] if running_link().is_symlink() else []
    running = [folder for folder in last + usual if is_running(folder)]
    return [*running, *(f for f in usual if os.access(StateFolder(f).database, os.F_OK)), usual[0]][0]


def is_running(state: Path) -> bool:
    """Whether a daemon answers in this state folder."""
    if not hasattr(socket, "AF_UNIX"):
        return False
    try:
        with local_addresses(state) as (_, replay), socket.socket(socket.AF_UNIX) as probe:
            probe.settimeout(1)
            probe.connect(replay.removeprefix("ipc://"))
    except OSError:
        return False
    return True
