"""The SQLite database: `Database` reads it, and `Store.write` is the one way to change it."""

from nasion.storage.captures import record
from nasion.storage.database import Database, Summary
from nasion.storage.engine import StorageUnavailableError
from nasion.storage.manual import StaleEditError, correct, import_set
from nasion.storage.placement import Place, assign
from nasion.storage.sets import LandmarkSet, UnknownCaptureError
from nasion.storage.store import Store
from nasion.storage.transaction import Transaction

__all__ = [
    "Database",
    "LandmarkSet",
    "Place",
    "StaleEditError",
    "StorageUnavailableError",
    "Store",
    "Summary",
    "Transaction",
    "UnknownCaptureError",
    "assign",
    "correct",
    "import_set",
    "record",
]
