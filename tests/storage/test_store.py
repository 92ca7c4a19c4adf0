import os
import shutil
import sqlite3
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from nasion.core.errors import NasionError, UsageError
from nasion.storage import Database, StorageUnavailableError, Store, migrations, mounts, record
from nasion.storage import store as store_module
from nasion.storage.schema import metadata
from tests.storage.results import add, capture_id, made_up, query

FIRST_SCHEMA = Path(__file__).with_name("schema-0001.db")


def test_the_migrations_give_the_schema_that_the_code_uses(store):
    with store.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert migrations.revision_of(connection) == migrations.HEAD


def test_a_database_of_the_first_schema_opens_with_all_that_it_held(state):
    state.mkdir()
    shutil.copy(FIRST_SCHEMA, state / "nasion.db")
    with Store(state) as store:
        assert store.counts() == {"accepted": 3, "review": 0, "rejected": 1}
        assert {each.kind for result in store.results() for each in store.sets(result.capture)} == {
            "automatic",
            "correction",
            "imported",
        }
        last = store.position()[1]
        add(store, "new")
        assert [event.seq for event in store.events()] == list(range(1, last + 2))
    for view in ("results", "landmarks", "measurements", "repeatability"):
        assert query(state, f"SELECT * FROM {view}")


def test_an_older_schema_is_backed_up_first_and_a_newer_one_refused(state, monkeypatch):
    with Store(state, create=True) as store:
        add(store)
    with monkeypatch.context() as patch:
        patch.setattr(store_module, "HEAD", "0002")
        with Store(state) as store:
            assert len(store.captures()) == len(query(state, "SELECT * FROM results")) == 1
    (backup,) = (state / "backups").iterdir()
    with closing(sqlite3.connect(backup)) as connection:
        assert connection.execute("SELECT count(*) FROM results").fetchone() == (1,)
    with closing(sqlite3.connect(state / "nasion.db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    for opener in (Database, Store):
        with pytest.raises(UsageError, match="newer"):
            opener(state)


@pytest.mark.parametrize("opener", [Database, Store])
def test_nothing_is_created_unless_asked_for(state, opener):
    with pytest.raises(NasionError, match="no database"):
        opener(state)
    assert not state.exists()


def test_a_network_disk_is_refused(state, monkeypatch):
    monkeypatch.setattr(mounts, "mount_of", lambda folder: ("/mnt", "cifs"))
    with pytest.raises(UsageError, match="local disk"):
        Store(state, create=True)


def test_a_change_and_its_event_commit_together_and_numbers_have_no_gaps(store):
    def fail():
        with store.write() as transaction:
            record(transaction, made_up("lost"))
            raise KeyError

    with pytest.raises(KeyError):
        fail()
    add(store)
    assert [(event.seq, event.data["capture"]) for event in store.events()] == [(1, capture_id("a"))]


def test_writers_take_turns(state, store):
    def write(name):
        with Store(state) as own:
            for number in range(10):
                add(own, f"{name}{number}")

    with ThreadPoolExecutor(3) as threads:
        list(threads.map(write, "abc"))
    assert [event.seq for event in store.events()] == list(range(1, 31))


def test_a_full_disk_changes_nothing(store):
    def fill():
        with store.write() as transaction:
            transaction.connection.exec_driver_sql("PRAGMA max_page_count = 1")
            record(transaction, made_up(reasons=("x" * 100_000,)))

    with pytest.raises(StorageUnavailableError, match="full"):
        fill()
    assert store.captures() == store.events() == []


@pytest.mark.parametrize("umask", [0, 0o077])
def test_files_are_for_the_owner_and_group_whatever_the_umask(state, umask):
    usual = os.umask(umask)
    try:
        with Store(state, create=True) as store:
            add(store, options={"preview": b"png", "face": b"npz"})
            modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in (state, *state.rglob("*"))}
    finally:
        os.umask(usual)
    assert modes.pop("write.lock") == 0o600
    assert "nasion.db-wal" in modes
    assert set(modes.values()) == {0o640, 0o750}


@pytest.fixture
def shared():
    """Unlike pytest's own, a folder that others may pass through."""
    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        yield Path(folder)


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can become another user")
def test_a_member_of_the_group_can_query_while_it_is_open_after_a_crash_and_after_it_closes(shared):
    state = shared / "state"

    def as_member():
        script = f"""
import os, sqlite3
os.setgroups([]); os.setgid({os.getegid()}); os.setuid(65534)
assert not os.access({str(state)!r}, os.W_OK)
print(*sqlite3.connect({str(state / "nasion.db")!r}).execute("SELECT count(*) FROM landmarks").fetchone())
"""
        return subprocess.run(
            [sys.executable, "-c", script], capture_output=True, text=True, check=True
        ).stdout

    with Store(state, create=True) as store:
        add(store)
        assert as_member() == "2\n"
    assert as_member() == "2\n"
    crash = "import os, sqlite3; (c := sqlite3.connect('nasion.db')).executescript(input()); os._exit(0)"
    writing = b"PRAGMA journal_mode=WAL; INSERT INTO strikes VALUES ('a', 1)"
    subprocess.run([sys.executable, "-c", crash], input=writing, cwd=state, check=True)
    assert as_member() == "2\n"
    with Database(state) as reader:
        reader.counts()
    assert as_member() == "2\n"
