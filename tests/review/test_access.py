import signal
import socket
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest
from click.testing import CliRunner

from nasion.cli.main import main
from tests.review.clinic import running, scanned, store_head

urlopen = build_opener(ProxyHandler({})).open


def test_no_address_answers_without_the_token(store, client):
    capture = store_head(store, scanned(), subject="Smith")
    values = {"capture": capture, "size": "preview", "source": "copy", "kind": "csv", "filename": "main.js"}
    rules = list(client.application.url_map.iter_rules())
    assert len(rules) > 10
    for rule in rules:
        path = rule.build({name: values[name] for name in rule.arguments})[1]
        for wrong in ("", "/toke", "/token2", "/TOKEN", "/tokén"):
            answer = client.open(
                path.replace("/token", wrong), method="POST" if "POST" in rule.methods else "GET"
            )
            assert answer.status_code == 403
            assert answer.text.startswith("Open the full address")


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://localhost:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "rebound.invalid"},
    ],
)
def test_other_sites_neither_read_nor_write_even_with_the_token(store, client, headers):
    capture = store_head(store, scanned(), subject="Smith")
    edit = {"version": client.get(f"/token/captures/{capture}").json["version"], "observer": "AB"}
    read = client.get("/token/captures", headers=headers)
    write = client.post(f"/token/captures/{capture}/save", json=edit, headers=headers)
    assert {read.status_code, write.status_code} <= {400, 403}
    assert "Smith" not in read.text
    assert len(store.sets(capture)) == 1


def test_faces_are_not_cached_framed_or_referred(store, client):
    with client.get(f"/token/captures/{store_head(store, scanned())}/preview") as answer:
        assert answer.mimetype == "image/png"
        assert answer.headers["Cache-Control"] == "no-store"
        assert answer.headers["Referrer-Policy"] == "no-referrer"
        assert "frame-ancestors 'none'" in answer.headers["Content-Security-Policy"]


def test_the_command_listens_on_loopback_alone_and_stops_cleanly(store):
    with running("review", "--state", store.folder.path) as child:
        address = child.stdout.readline().strip()
        with urlopen(address) as page:
            assert b"<title>Nasion" in page.read()
        with pytest.raises(HTTPError) as refusal:
            urlopen(f"http://{urlsplit(address).netloc}/")
        refusal.value.close()
        assert refusal.value.code == 403
        listening = [c.laddr for c in psutil.Process(child.pid).net_connections() if c.status == "LISTEN"]
        assert listening == [("127.0.0.1", urlsplit(address).port)]
        child.send_signal(signal.SIGINT)
        assert child.wait(60) == 0


def test_a_taken_port_and_a_missing_database_are_explained(store, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        answer = CliRunner().invoke(main, ["review", "--state", str(store.folder.path), "--port", port])
    assert (answer.exit_code, f"port {port} cannot be used" in answer.output) == (2, True)
    answer = CliRunner().invoke(main, ["review", "--state", str(tmp_path / "nothing")])
    assert (answer.exit_code, "there is no database" in answer.output) == (1, True)
    assert not (tmp_path / "nothing").exists()
