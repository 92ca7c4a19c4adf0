"""The types that every other package shares. Light to import: subscribers use it without NumPy."""

from nasion.core.errors import NasionError, UnreadableScanError
from nasion.core.result import Landmark, Result

__all__ = ["Landmark", "NasionError", "Result", "UnreadableScanError"]
