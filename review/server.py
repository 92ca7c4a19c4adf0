"""Serving the page on the loopback address."""

import logging
import secrets
import socket
from collections.abc import Callable
from threading import Thread

import waitress

from nasion.core.errors import UsageError
from nasion.core.native import open3d
from nasion.daemon.config import Config
from nasion.review.app import create_app
from nasion.review.desk import Desk
from nasion.storage import Database

_LOOPBACK = "127.0.0.1"
_THREADS = 16  # each open page keeps one waiting for news


def serve(config: Config, *, port: int = 0, announce: Callable[[str], object] = print) -> None:
    """Runs until interrupted. `announce` is given the page's address, which holds a new secret token."""
    with Database(config.state) as database, _listen(port) as listener:
        token, desk = secrets.token_urlsafe(24), Desk(database, config)
        # A queue of thumbnails and a daemon that is not running are both ordinary here.
        for name in ("waitress.queue", "nasion.stream.client"):
            logging.getLogger(name).setLevel(logging.ERROR)
        open3d()  # now, so that the first save need not wait for it
        Thread(target=desk.news.listen, daemon=True).start()
        announce(f"http://{_LOOPBACK}:{listener.getsockname()[1]}/{token}/")
        waitress.serve(create_app(desk, token), sockets=[listener], threads=_THREADS, _quiet=True)


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError as error:
        raise UsageError(
            f"port {port} cannot be used: choose another with --port, or leave it out"
        ) from error
