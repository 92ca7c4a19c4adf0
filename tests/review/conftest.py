import pytest

from nasion.daemon.config import Config
from nasion.review.app import create_app
from nasion.review.desk import Desk
from nasion.storage import Database, Store


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path / "state", create=True) as store:
        yield store


@pytest.fixture
def desk(store):
    with Database(store.folder.path) as database:
        desk = Desk(database, Config(state=store.folder.path))
        with desk.chores:
            yield desk


@pytest.fixture
def client(desk):
    return create_app(desk, "token").test_client()
