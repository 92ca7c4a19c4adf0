"""A subscriber that gets every event once and in order. It runs on any system that pyzmq does."""

import json
import logging
import os
import time
from collections.abc import Collection, Generator, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, TypeAlias

import zmq

from nasion.core.errors import NasionError, UsageError
from nasion.core.state import write_private
from nasion.stream.addresses import Addresses, local_addresses, tcp_addresses
from nasion.stream.installation import find_state, is_running
from nasion.stream.keys import ClientKey
from nasion.stream.wire import HEARTBEAT, TYPES, Event

_Path: TypeAlias = "str | os.PathLike[str] | None"
_PATIENCE = 3.0  # seconds of silence before asking again
_PAGE = 100  # events, so that a slow network still delivers a page in that time
_log = logging.getLogger(__name__)


def subscribe(
    state: _Path = None,
    *,
    address: str | None = None,
    key: _Path = None,
    since: int | None = None,
    types: Collection[str] = (),
    position: _Path = None,
    count: int | None = None,
    timeout: float | None = None,
) -> Generator[Event, None, None]:
    """Events from now on, or those after number `since`, across restarts of the daemon.

    `state` is the daemon's folder on this machine; another machine's needs `address` ("host:port") and a
    `key` file. `types` keeps only those types. The file `position` records each event once you ask for the
    next, and a later call carries on from it, whatever `since` says. It ends after `count` events, and
    raises `TimeoutError` after `timeout` seconds without one. When a backup is restored, `log` changes and
    the events start again from 1.
    """
    if unknown := sorted(set(types) - set(TYPES)):
        raise UsageError(f"there is no event type '{unknown[0]}': choose from {', '.join(TYPES)}")
    if key and not address:
        raise UsageError("a key needs the daemon's address")
    place = _Place(since, Path(position).absolute() if position else None)
    target = tcp_addresses(address) if address else Path(state).absolute() if state else None
    events = _follow(target, ClientKey.read(Path(key)) if key else None, place, types, count, timeout)
    next(events)  # connects, so that "now" is this call and not the first event asked for
    return events


class _Place:
    """The last event dealt with. `seq` is None until the daemon has said where "now" is."""

    def __init__(self, seq: int | None, file: Path | None) -> None:
        self.log: str | None = None
        self.seq, self._file = seq, file
        self._made = time.monotonic()
        if file and file.exists() and (content := file.read_bytes()).strip():
            try:
                saved = json.loads(content)
                self.log, self.seq = str(saved["log"]), int(saved["seq"])
            except (ValueError, TypeError, KeyError) as error:
                raise UsageError(f"{file} is not a position file") from error

    def align(self, reply: dict[str, Any]) -> None:
        if self.log == reply["log"] and (self.seq or 0) <= reply["last"]:
            return
        if self.log is not None:
            _log.warning("the database has been restored or replaced: starting again from its first event")
            self.seq = 0
        elif self.seq is None:
            waited = reply["uptime"] < time.monotonic() - self._made
            self.seq = reply["started_after" if waited else "last"]
        elif self.seq > reply["last"]:
            _log.warning("the last event is number %d: carrying on from there", reply["last"])
            self.seq = reply["last"]
        self.log = reply["log"]
        self.save()

    def save(self) -> None:
        if self._file:
            write_private(self._file, json.dumps({"log": self.log, "seq": self.seq}).encode(), durable=False)


def _follow(
    target: Addresses | Path | None,
    key: ClientKey | None,
    place: _Place,
    types: Collection[str],
    count: int | None,
    timeout: float | None,
) -> Generator[Any, None, None]:
    with ExitStack() as stack:
        found = _locate(target)
        link = _Link(stack, found, key, place) if found else None
        yield None
        if not link:
            _log.warning("waiting for the daemon")
        idle, given = time.monotonic(), 0
        while True:
            if link is None:
                time.sleep(0.2)
                link = _Link(stack, found, key, place) if (found := _locate(target)) else None
            for event in link.receive() if link else ():
                if not types or event.type in types:
                    yield event
                    idle, given = time.monotonic(), given + 1
                place.seq = event.seq
                place.save()
                if given == count:
                    return
            if timeout is not None and time.monotonic() - idle > timeout:
                raise TimeoutError(f"no event came in {timeout:g} s")


def _locate(target: Addresses | Path | None) -> Addresses | Path | None:
    """None while there is nothing to connect to: with no folder named, any daemon may be the one to start."""
    if isinstance(target, Addresses):
        return target
    folder = target or find_state()
    if not os.access(folder, os.F_OK):
        return None
    if not os.access(folder, os.X_OK):
        raise NasionError(f"you have no permission to use {folder}: join the daemon's group")
    return folder if target or is_running(folder) else None


class _Link:
    """Joins the two sockets. Live events are used while they follow on; any gap is filled by replay."""

    def __init__(
        self, stack: ExitStack, target: Addresses | Path, key: ClientKey | None, place: _Place
    ) -> None:
        addresses = stack.enter_context(local_addresses(target)) if isinstance(target, Path) else target
        self._place = place
        self._name = (
            f"in {target}" if isinstance(target, Path) else f"at {target.live}, or for it to accept you"
        )
        context: zmq.Context[zmq.Socket[bytes]] = zmq.Context()
        stack.callback(context.destroy, 0)
        self._addresses, self._context, self._key = addresses, context, key
        self._connect()
        self._waiting = False

    def _connect(self) -> None:
        self._live, self._replay = self._context.socket(zmq.SUB), self._context.socket(zmq.DEALER)
        self._live.subscribe(b"")
        for socket, address in zip((self._live, self._replay), self._addresses, strict=True):
            socket.linger, socket.ipv6 = 0, "[" in address
            if key := self._key:
                socket.curve_serverkey = key.server_key.encode()
                socket.curve_publickey, socket.curve_secretkey = (
                    key.public_key.encode(),
                    key.secret_key.encode(),
                )
            socket.connect(address)
        self._asked = False
        self._ask()

    def _ask(self) -> None:
        if not self._asked:
            seq = self._place.seq
            request = {"after": seq or 0, "limit": 0 if seq is None else _PAGE}
            with suppress(zmq.Again):  # a refused socket has nowhere to send
                self._replay.send_json(request, zmq.NOBLOCK)
            self._asked, self._heard = True, time.monotonic()

    def receive(self) -> Iterator[Event]:
        """The events that follow the place, which the caller moves on. Waits half a second at most."""
        place = self._place
        socket = self._replay if self._asked else self._live
        if not socket.poll(500):
            if time.monotonic() - self._heard > _PATIENCE:
                self._reconnect()
            return
        message = json.loads(socket.recv_multipart()[-1])
        self._heard, self._waiting = time.monotonic(), False
        if socket is self._replay:
            self._asked = False
            place.align(message)
            for event in message["events"]:
                if event["seq"] == (place.seq or 0) + 1:
                    yield _event(event)
            if message["last"] > (place.seq or 0):
                self._ask()
        elif message["log"] != place.log:
            self._ask()
        elif message["type"] != HEARTBEAT and message["seq"] == (place.seq or 0) + 1:
            yield _event(message)
        elif message["last" if message["type"] == HEARTBEAT else "seq"] > (place.seq or 0):
            self._ask()

    def _reconnect(self) -> None:
        """Fresh sockets, since a request dies with its connection and libzmq gives up after a refusal."""
        if not self._waiting:
            _log.warning("waiting for the daemon %s", self._name)
        self._waiting = True
        self._live.close()
        self._replay.close()
        self._connect()


def _event(message: dict[str, Any]) -> Event:
    return Event(message["log"], message["seq"], message["type"], message["data"])
