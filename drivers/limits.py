"""The largest input that is read, several times any real capture."""

from nasion.core.errors import UnreadableScanError

LIMITS = {
    "bytes": 500_000_000,
    "lines": 30_000_000,
    "vertices": 5_000_000,
    "triangles": 10_000_000,
    "pixels": 80_000_000,
}


def check_limit(count: int, what: str, whose: str = "the file") -> None:
    if count > LIMITS[what]:
        raise UnreadableScanError(
            f"{whose} has {count:,} {what}, which is over the limit of {LIMITS[what]:,}"
        )
