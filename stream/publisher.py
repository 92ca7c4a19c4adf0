"""Announces an event log on PUB, and replays it on ROUTER. It only ever reads the log."""

import json
import logging
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Protocol, TypeAlias

import zmq
from zmq.utils import z85

from nasion.core.errors import NasionError
from nasion.core.state import inherit_owner
from nasion.stream.addresses import SOCKETS, Addresses, local_addresses, tcp_addresses
from nasion.stream.keys import Keys
from nasion.stream.wire import HEARTBEAT, HEARTBEAT_SECONDS, LARGEST_PAGE, encode, topic

_Socket: TypeAlias = "zmq.Socket[bytes]"
_LARGEST_REQUEST = 1024
_log = logging.getLogger(__name__)


class EventLog(Protocol):
    def position(self) -> tuple[str, int]:
        """The log's identity and last number."""
        ...

    def raw_events(self, after: int, limit: int) -> list[tuple[int, str, str]]:
        """Numbers, types and JSON data."""
        ...


class Publisher:
    """Binds when made; one thread then calls `serve` over and over. The caller must own the state folder,
    since a second bind would silently take over its sockets."""

    def __init__(self, events: EventLog, state: Path, *, tcp: str | None = None, curve: bool = True) -> None:
        self._events = events
        self._log, self.last = events.position()
        self._started_after = self.last
        self._born = self._beat = time.monotonic()
        self._tcp, self._keys = tcp, Keys(state) if tcp and curve else None
        self._admitted: set[bytes] = set()
        self._remote: list[_Socket] = []
        with ExitStack() as stack:
            local = stack.enter_context(local_addresses(state))
            self._context: zmq.Context[_Socket] = zmq.Context()
            stack.callback(self._context.destroy, 200)
            self._guard = self._context.socket(zmq.REP)
            self._guard.bind("inproc://zeromq.zap.01")
            self._local = self._bind(local, None)
            for name in SOCKETS:
                stack.callback((state / name).unlink, missing_ok=True)
                (state / name).chmod(0o660)
                inherit_owner(state / name)
            self._bind_remote()
            self.close = stack.pop_all().close

    def serve(self, wake: int, seconds: float = 0.5) -> None:
        """Waits for a request, for the descriptor `wake`, or for `seconds`; then does whatever is due."""
        replay = self._local[1:] + self._remote[1:]
        behind = self._publish()
        ready = zmq.select([self._guard, *replay, wake], [], [], 0 if behind else seconds)[0]
        if self._guard in ready:
            self._admit()
        for socket in replay:
            if socket in ready:
                # The envelope is whatever comes before the request, so REQ and DEALER both work.
                *envelope, request = socket.recv_multipart()
                socket.send_multipart([*envelope, self._reply(request).encode()])
        if time.monotonic() >= self._beat:
            self._beat = time.monotonic() + HEARTBEAT_SECONDS
            self._send(HEARTBEAT, json.dumps({"log": self._log, "type": HEARTBEAT, "last": self.last}))
            self._drop_revoked()

    def _publish(self) -> bool:
        page = self._events.raw_events(self.last, LARGEST_PAGE)
        for self.last, kind, data in page:
            self._send(kind, encode(self._log, self.last, kind, data))
        return len(page) == LARGEST_PAGE

    def _send(self, kind: str, message: str) -> None:
        for socket in self._local[:1] + self._remote[:1]:
            socket.send_multipart([topic(kind), message.encode()])

    def _reply(self, request: bytes) -> str:
        try:
            asked = json.loads(request)
            after, limit = asked["after"], asked.get("limit", LARGEST_PAGE)
        except (ValueError, TypeError, KeyError, RecursionError):
            after = limit = None
        if not all(type(number) is int and 0 <= number < 2**62 for number in (after, limit)):
            return json.dumps({"error": 'send {"after": N} or {"after": N, "limit": M}'})
        page = self._events.raw_events(after, min(limit, LARGEST_PAGE))
        head = {"log": self._log, "last": self._events.position()[1], "uptime": time.monotonic() - self._born}
        head["started_after"] = self._started_after
        events = ",".join(encode(self._log, *event) for event in page)
        return f'{json.dumps(head)[:-1]}, "events": [{events}]}}'

    def _bind(self, addresses: Addresses, secret: bytes | None) -> list[_Socket]:
        sockets = [self._context.socket(zmq.PUB), self._context.socket(zmq.ROUTER)]
        # A client that asks and never reads can pin only a few pages of memory.
        sockets[1].sndhwm = sockets[1].rcvhwm = 4
        for socket, address in zip(sockets, addresses, strict=True):
            socket.linger, socket.maxmsgsize, socket.ipv6 = 0, _LARGEST_REQUEST, "[" in address
            socket.tcp_keepalive, socket.tcp_keepalive_idle = 1, 60
            if secret:
                socket.curve_secretkey, socket.curve_server = secret, True
                # Without these, anyone who knew the public key would get in if the guard were absent.
                socket.zap_domain, socket.zap_enforce_domain = b"nasion", 1
            try:
                socket.bind(address)
            except zmq.ZMQError as error:
                for each in sockets:
                    each.close()
                raise NasionError(f"cannot listen on {address}: {zmq.strerror(error.errno or 0)}") from error
        return sockets

    def _bind_remote(self) -> None:
        if self._tcp and not self._remote:
            self._remote = self._bind(
                tcp_addresses(self._tcp), self._keys.server_secret() if self._keys else None
            )

    def _allowed(self) -> set[bytes]:
        with suppress(OSError):
            return set(self._keys.clients().values()) if self._keys else set()
        return set()

    def _admit(self) -> None:
        """Answers libzmq's question whether a client may connect (ZeroMQ RFC 27)."""
        version, request, _, peer, _, mechanism, *credentials = self._guard.recv_multipart()
        key = z85.encode(credentials[0]) if mechanism == b"CURVE" else b""
        allowed = bool(key) and key in self._allowed()
        if allowed:
            self._admitted.add(key)
        else:
            _log.warning("refused a subscriber at %s: its key is not allowed", peer.decode())
        self._guard.send_multipart([version, request, b"200" if allowed else b"400", b"", b"", b""])

    def _drop_revoked(self) -> None:
        """A key is checked only on connecting, so removing one must make everyone connect again."""
        if self._admitted and self._admitted - self._allowed():
            self._admitted.clear()
            while self._remote:
                self._remote.pop().close()
        else:
            self._bind_remote()
