import pytest

from nasion.storage import Store


@pytest.fixture
def state(tmp_path):
    return tmp_path / "state"


@pytest.fixture
def store(state):
    with Store(state, create=True, patience=0.2) as opened:
        yield opened
