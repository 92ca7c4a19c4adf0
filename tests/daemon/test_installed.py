"""The commands as processes, with the real detector, and the systemd units."""

import json
import re
import shutil
import socket
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from benchmarks.processes import end, start, until
from benchmarks.soak import soak
from nasion.cli.main import main
from nasion.storage import Database
from tests.daemon.bench import put
from tests.storage.results import query

UNITS = Path(__file__).parents[2] / "systemd"


def nasion(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def test_a_short_soak(tmp_path):
    figures, faults = soak(tmp_path, captures=20, kills=6, seed=0)
    assert not faults, (figures, (tmp_path / "log").read_text())


def test_the_demo_and_then_a_daemon_under_systemds_eye(tmp_path, monkeypatch):
    state, watched = tmp_path / "state", tmp_path / "in"
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    output = nasion("demo", "--state", state).output
    assert (output.count("accepted"), output.count("rejected")) == (6, 1)
    assert query(state, "SELECT n_pairs FROM repeatability WHERE measurement = 'en_l-en_r'") == [(3,)]
    assert len(list(state.glob("previews/*/*.png"))) == 6
    assert nasion("demo", "--state", state).exit_code == 2

    put(watched / "Wilhelmina/Wilhelmina.obj", b"Wilhelmina's notes\n")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind("")
        systemd.settimeout(200)
        listening = {"NOTIFY_SOCKET": "@" + systemd.getsockname()[1:].decode(), "WATCHDOG_USEC": "1000000"}
        subscriber = start(tmp_path, "subscribe", "--count", "1", output="heard")  # told nothing of the state
        until(lambda: "waiting" in (tmp_path / "log").read_text())
        daemon = start(
            tmp_path, "run", "--watch", watched, "--pattern", "{subject}/*", "--state", state, **listening
        )
        try:
            until(lambda: b"READY=1" in systemd.recv(999), pause=0)
            assert json.loads(nasion("status", "--json", "--state", state).output)["running"]
            until(lambda: b"WATCHDOG=1" in systemd.recv(999) and subscriber.poll() is not None, pause=0)
            daemon.terminate()
            until(lambda: b"STOPPING=1" in systemd.recv(999), pause=0)
        finally:
            codes = [end(daemon), end(subscriber)]
    assert codes == [0, 0]
    assert json.loads((tmp_path / "heard").read_text())["data"]["subject"] == "Wilhelmina"
    assert "rejected" in (log := (tmp_path / "log").read_text())
    assert "Wilhelmina" not in log
    assert nasion("status", "--state", state).exit_code == 1
    with Database(state) as database:
        assert database.counts()["rejected"] == 2


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd-analyze is not installed")
def test_the_units_verify_and_are_well_confined(tmp_path):
    folder = tmp_path / "100% odd"
    assert nasion("init", "--system", "--watch", "/srv/scans", "--output", folder).exit_code == 0
    assert nasion("init", "--system", "--watch", "/srv/other", "--output", folder).exit_code == 2
    for unit in (UNITS / "nasion.service", UNITS / "nasion-user.service", folder / "nasion.service"):
        checked = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
        assert (checked.returncode, "nasion" in checked.stderr) == (0, False), checked.stderr
        scored = subprocess.run(
            ["systemd-analyze", "security", "--offline=true", unit], capture_output=True, text=True
        )
        assert float(re.findall(r"exposure level for \S+ (\d+\.\d)", scored.stdout)[0]) <= 2.0
