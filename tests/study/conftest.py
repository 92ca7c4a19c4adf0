from tests.storage.conftest import state, store

__all__ = ["state", "store"]
