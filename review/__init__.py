"""The local web page, for watching scans arrive and correcting their landmarks."""

from nasion.review.server import serve

__all__ = ["serve"]
