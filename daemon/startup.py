"""The daemon as a process: its configuration, logging and signals."""

import faulthandler
import logging
import os
import resource
import signal
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from nasion.core.errors import UsageError
from nasion.core.state import make_private_folder
from nasion.daemon.config import Config, load_config, usual_config
from nasion.daemon.service import Service
from nasion.daemon.workers import Prepare, trace_of
from nasion.stream.installation import is_running, running_link, state_of, user_state


def startup_config(state: Path | None, file: Path | None, **overrides: Any) -> Config:
    """The usual configuration file applies unless the command line describes another installation."""
    if not file and (usual := usual_config()):
        described = state or overrides.get("watch")
        if not described or state_of(usual) == (state or user_state()).absolute():
            file = usual
    if not file:
        state = state or user_state()
    config = load_config(file, state=state and state.absolute(), **overrides)
    if not config.watch:
        raise UsageError(
            "there is no folder to watch: give --watch DIR, or write a configuration with `nasion init`"
        )
    return config


def serve(config: Config, prepare: Prepare | None = None) -> None:
    # The journal adds its own times.
    timed = "%(message)s" if "JOURNAL_STREAM" in os.environ else "%(asctime)s %(message)s"
    logging.basicConfig(format=timed, datefmt="%Y-%m-%d %H:%M:%S")
    logging.getLogger("nasion").setLevel(logging.INFO)
    logging.getLogger("watchdog").setLevel(logging.CRITICAL)  # its messages hold paths
    # A core dump would hold faces; a trace does not.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    faulthandler.enable()
    threading.excepthook = lambda failure: logging.error("%s", trace_of(failure.exc_value or Exception()))
    os.umask(0o027)
    _point_commands_to(config.state)
    service = Service(config, prepare)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: service.stop())
    service.run()


def _point_commands_to(state: Path) -> None:
    """Lets this user's commands find the daemon without being told its state folder."""
    link = running_link()
    with suppress(OSError):  # a system service has no home, and needs no link
        if not (link.is_symlink() and is_running(link.readlink())):
            make_private_folder(link.parent)
            link.unlink(missing_ok=True)
            link.symlink_to(state)
