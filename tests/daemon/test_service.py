"""One daemon, with real threads, workers, file events and sockets, and a stand-in detector."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from benchmarks.processes import until
from nasion.cli.main import main
from nasion.core.errors import NasionError
from nasion.daemon.config import load_config
from nasion.daemon.service import Service
from nasion.daemon.status import read_status
from nasion.storage import Store, assign
from nasion.stream import subscribe
from nasion.stream.installation import is_running
from tests.daemon.bench import PATIENCE, mesh, prepare, put
from tests.storage.results import query


@pytest.fixture(scope="module")
def daemon(tmp_path_factory):
    folder = tmp_path_factory.mktemp("daemon")
    local, share, state = folder / "local", folder / "share", folder / "state"
    put(share / ".scanner", b"")
    put(local / "early/scan.obj", mesh("early"))
    watch = [{"path": local}, {"path": share, "events": False, "marker": ".scanner"}]
    output = {"folder": folder / "out", "formats": ["csv"]}
    config = load_config(
        None, state=state, watch=watch, pattern="{subject}/*", quiet_seconds=0.2, workers=1, output=output
    )
    service = Service(config, prepare)
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(service.run)
        try:
            until(lambda: running.done() or is_running(state))
            yield SimpleNamespace(config=config, local=local, share=share, state=state)
        finally:
            service.stop()
        running.result()


def event_of(daemon, subject, kind="result"):
    with closing(subscribe(daemon.state, since=0, types=[kind], timeout=PATIENCE)) as events:
        return next(event for event in events if event.data["subject"] == subject)


def nasion(daemon, *words):
    return CliRunner().invoke(main, [*words, "--state", str(daemon.state)], catch_exceptions=False)


def test_what_came_while_it_was_down_reaches_subscribers_views_commands_and_the_output_folder(daemon):
    event = event_of(daemon, "early")
    capture = event.data["capture"]
    assert query(daemon.state, "SELECT verdict FROM results WHERE capture = ?", capture) == [("accepted",)]
    assert json.loads(nasion(daemon, "show", capture[:6], "--json").output) == event.data
    assert json.loads(nasion(daemon, "list", "--subject", "early", "--json").output) == event.data
    assert "en_l-en_r" in nasion(daemon, "show", event.data["path"]).output
    assert "early/scan.obj" in nasion(daemon, "list").output
    until(lambda: list(daemon.config.output.folder.glob(f"*{capture[:6]}*.csv")))


def test_a_folder_moved_in_whole_is_found_and_so_are_later_writes_in_it(daemon, tmp_path):
    put(tmp_path / "whole/deep/one.obj", mesh("one"))
    shutil.move(tmp_path / "whole", daemon.local)
    event_of(daemon, "whole")
    put(daemon.local / "whole/deep/two.obj", mesh("two"))
    until(lambda: len(query(daemon.state, "SELECT * FROM results WHERE subject = 'whole'")) == 2)


@pytest.mark.parametrize("source", ["local", "share"])
def test_a_folder_that_vanishes_is_reported_and_picked_up_again(daemon, source):
    root = getattr(daemon, source)
    put(root / f"before-{source}/scan.obj", mesh(f"before {source}"))
    event_of(daemon, f"before-{source}")
    away = root.rename(root.with_name("away"))
    if source == "share":
        root.mkdir()  # as an unmounted share leaves it
    until(lambda: "offline" in nasion(daemon, "status").output)
    assert nasion(daemon, "status").exit_code == 1
    put(away / f"during-{source}/scan.obj", mesh(f"during {source}"))
    away.rename(root)
    assert event_of(daemon, f"during-{source}").data["captured_at"] is None
    put(root / f"after-{source}/scan.obj", mesh(f"after {source}"))
    event_of(daemon, f"after-{source}")
    assert len(query(daemon.state, "SELECT * FROM landmark_sets WHERE subject = ?", f"before-{source}")) == 1
    until(lambda: nasion(daemon, "status").exit_code == 0)


def test_a_burst_of_5000_files_loses_none(daemon):
    for number in range(5000):
        put(
            daemon.local / f"burst/{number // 500}/{number}.{'jpg' if number % 100 else 'obj'}",
            b"%d\n" % number,
        )
    until(lambda: len(query(daemon.state, "SELECT * FROM results WHERE subject = 'burst'")) == 50)


def test_subscribers_hear_what_another_writer_changes(daemon):
    put(daemon.local / "wrong/scan.obj", mesh("wrong"))
    capture = event_of(daemon, "wrong").data["capture"]
    with Store(daemon.state) as store, store.write() as transaction:
        assign(transaction, capture, subject="[bold]\x1b[2Jright")
    assert event_of(daemon, "[bold]\x1b[2Jright", "assigned").data["capture"] == capture
    assert "[bold]?[2Jright" in nasion(daemon, "list", "--search", "right").output


def test_work_pauses_while_the_state_folder_cannot_be_written_and_resumes_by_itself(daemon):
    with Store(daemon.state) as store, store.locked():
        put(daemon.local / "patient/scan.obj", mesh("patient"))
        until(lambda: "busy" in str(read_status(daemon.state)["problems"]))
    assert event_of(daemon, "patient").data["verdict"] == "accepted"


def test_a_second_daemon_is_refused(daemon):
    with pytest.raises(NasionError, match="already running"):
        Service(daemon.config, prepare).run()
    assert is_running(daemon.state)
