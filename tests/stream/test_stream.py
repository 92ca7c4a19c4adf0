import json
import random
import socket
import stat
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from itertools import islice

import pytest
import zmq

from nasion.core.errors import UsageError
from nasion.stream import subscribe
from nasion.stream.addresses import local_addresses
from nasion.stream.installation import find_state, is_running
from nasion.stream.keys import ClientKey, Keys
from nasion.stream.publisher import Publisher

PATIENCE = 60


class Log:
    def __init__(self, name="log", count=0):
        self.name, self.rows = name, []
        self.add(count)

    def add(self, count=1, kind="result", padding=0):
        for _ in range(count):
            self.rows.append((len(self.rows) + 1, kind, json.dumps({"padding": "x" * padding})))

    def position(self):
        return self.name, len(self.rows)

    def raw_events(self, after, limit):
        return self.rows[after : after + limit]


@contextmanager
def serving(log, state, **options):
    stop, (wake, other) = threading.Event(), socket.socketpair()
    with closing(Publisher(log, state, **options)) as publisher, wake, other:

        def serve():
            while not stop.is_set():
                publisher.serve(wake.fileno(), 0.02)

        thread = threading.Thread(target=serve)
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()


@contextmanager
def plain(kind, address, key=None):
    with zmq.Context() as context, context.socket(kind) as client:
        client.linger, client.rcvtimeo = 0, PATIENCE * 1000
        if kind == zmq.SUB:
            client.subscribe(b"")
        if key:
            client.curve_serverkey, client.curve_publickey, client.curve_secretkey = (
                value.encode() for value in vars(key).values()
            )
        client.connect(address)
        yield client


def numbers(events, count):
    return [event.seq for event in islice(events, count)]


def free_address():
    while True:
        with socket.socket() as first, socket.socket() as second:
            first.bind(("127.0.0.1", 0))
            try:
                second.bind(("127.0.0.1", first.getsockname()[1] + 1))
            except OSError:
                continue
            return f"127.0.0.1:{first.getsockname()[1]}"


@pytest.mark.parametrize("depth", [1, 120])
def test_every_event_comes_once_in_order_across_restarts(tmp_path, depth):
    state, log = tmp_path / ("d" * depth), Log(count=2)
    with closing(subscribe(state, since=1, timeout=PATIENCE)) as events:
        state.mkdir()
        with serving(log, state):
            assert is_running(state)
            assert stat.S_IMODE((state / "events.sock").stat().st_mode) == 0o660
            log.add(2)
            assert numbers(events, 3) == [2, 3, 4]
        assert not is_running(state)
        log.add(700)
        with serving(log, state):
            log.add()
            assert numbers(events, 701) == list(range(5, 706))


def test_one_who_waited_for_the_daemon_gets_all_since_its_start_and_nothing_older(tmp_path):
    log = Log(count=3)
    with closing(subscribe(tmp_path, timeout=PATIENCE)) as events, serving(log, tmp_path):
        log.add(2)
        assert numbers(events, 2) == [4, 5]


def test_a_stalled_subscriber_slows_nobody_and_then_gets_everything(tmp_path):
    log = Log(count=1)
    with (
        serving(log, tmp_path),
        closing(subscribe(tmp_path, since=0, timeout=PATIENCE)) as stalled,
        closing(subscribe(tmp_path, since=0, timeout=PATIENCE)) as lively,
    ):
        assert numbers(stalled, 1) == [1]
        log.add(10_000, padding=2000)
        assert numbers(lively, 10_001) == list(range(1, 10_002))
        assert numbers(stalled, 10_000) == list(range(2, 10_002))


def test_a_position_file_resumes_and_a_restore_starts_it_again(tmp_path, caplog):
    log, options = Log(count=2), {"since": 0, "types": ["result"], "position": tmp_path / "place"}
    log.add(kind="assigned")
    log.add(2)
    with serving(log, tmp_path):
        with closing(subscribe(tmp_path, timeout=PATIENCE, **options)) as events:
            assert numbers(events, 3) == [1, 2, 4]
        with closing(subscribe(tmp_path, timeout=PATIENCE, **options)) as events:
            assert numbers(events, 2) == [4, 5]  # 4 was handed over, but not seen through
    with (
        serving(Log("new", 9), tmp_path),
        closing(subscribe(tmp_path, timeout=PATIENCE, **options)) as events,
    ):
        assert [(event.log, event.seq) for event in islice(events, 2)] == [("new", 1), ("new", 2)]
    assert "restored" in caplog.text


def test_a_plain_socket_hears_heartbeats_and_events(tmp_path):
    log = Log(count=1)
    with (
        serving(log, tmp_path),
        local_addresses(tmp_path) as addresses,
        plain(zmq.SUB, addresses.live) as sub,
    ):
        topic, body = sub.recv_multipart()
        assert (topic, json.loads(body)) == (b"heartbeat.", {"log": "log", "type": "heartbeat", "last": 1})
        log.add()
        while topic == b"heartbeat.":
            topic, body = sub.recv_multipart()
        assert topic == b"result."
        assert json.loads(body) == {"log": "log", "seq": 2, "type": "result", "data": {"padding": ""}}


def test_malformed_requests_get_an_error_and_harm_nothing(tmp_path):
    rng = random.Random(0)
    requests = [b"", b"[" * 1000, b"null", b"[]", b'"after"', b'{"after": -1}', b'{"after": 1e400}', b"\xff"]
    requests += [b'{"after": true}', b'{"after": %d}' % 10**30, b'{"after": 0, "limit": "x"}']
    requests += [rng.randbytes(rng.randrange(200)) for _ in range(200)]
    with serving(Log(count=2), tmp_path), local_addresses(tmp_path) as addresses:
        with plain(zmq.DEALER, addresses.replay) as oversized:
            oversized.send(bytes(1_000_000))
        with plain(zmq.REQ, addresses.replay) as client:
            for request in requests:
                client.send(request)
                assert "error" in client.recv_json()
            client.send_json({"after": 1})
            assert [event["seq"] for event in client.recv_json()["events"]] == [2]


def test_only_allowed_keys_get_anything_and_a_removed_key_is_cut_off(tmp_path):
    address, keys, log = free_address(), Keys(tmp_path), Log(count=1)
    for name in ("good", "leaver", "stranger"):
        keys.add(name, tmp_path / name)
    keys.remove("stranger")
    assert stat.S_IMODE((tmp_path / "good").stat().st_mode) == 0o600

    def client(name, timeout):
        return closing(subscribe(address=address, key=name and tmp_path / name, since=0, timeout=timeout))

    with (
        serving(log, tmp_path, tcp=address),
        client("good", PATIENCE) as good,
        client("stranger", 1) as stranger,
        client(None, 1) as keyless,
        plain(zmq.SUB, f"tcp://{address}", ClientKey.read(tmp_path / "stranger")) as listener,
        plain(zmq.SUB, f"tcp://{address}", ClientKey.read(tmp_path / "leaver")) as leaver,
    ):
        assert numbers(good, 1) == [1]
        assert leaver.recv_multipart()[0] == b"heartbeat."
        with leaver.get_monitor_socket(zmq.EVENT_DISCONNECTED) as monitor:
            keys.remove("leaver")
            assert monitor.poll(PATIENCE * 1000)
            leaver.disable_monitor()
        log.add()
        assert numbers(good, 1) == [2]
        for refused in (stranger, keyless):
            with pytest.raises(TimeoutError):
                next(refused)
        assert not listener.poll(0)
        while leaver.poll(0):
            assert leaver.recv_multipart()[0] == b"heartbeat."


def test_mistakes_are_named(tmp_path):
    (tmp_path / "prose").write_text("hello")
    for options, message in [
        ({"types": ["results"]}, "no event type 'results'"),
        ({"address": "lab"}, "not a host and port"),
        ({"address": "127.0.0.1:1", "key": tmp_path / "prose"}, "not a key file"),
        ({"position": tmp_path / "prose"}, "not a position file"),
    ]:
        with pytest.raises(UsageError, match=message):
            subscribe(tmp_path, **options)
    with pytest.raises(UsageError, match="name may hold"):
        Keys(tmp_path).add("../x", tmp_path / "x")


def test_a_configurations_state_starts_from_its_own_folder(tmp_path):
    (tmp_path / "n.toml").write_bytes(b'\xef\xbb\xbfstate = "data"\r\n')
    assert find_state(None, tmp_path / "n.toml") == tmp_path / "data"


def test_the_client_needs_nothing_heavy_or_posix_only():
    script = (
        "import sys; sys.modules.update(dict.fromkeys(['fcntl', 'numpy', 'sqlalchemy', 'psutil']));"
        "import nasion.stream, nasion.cli.commands.subscribe"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
