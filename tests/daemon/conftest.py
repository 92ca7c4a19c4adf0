import pytest

from nasion.storage import Store
from tests.daemon.bench import Bench


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path / "state", create=True, patience=0.1) as opened:
        yield opened


@pytest.fixture
def root(tmp_path):
    return tmp_path / "exports"


@pytest.fixture
def bench(store, root):
    return Bench(store, root)
