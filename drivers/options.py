"""What a user can tell the drivers about a source of scans."""

import re
from dataclasses import dataclass
from functools import cache

from nasion.core.errors import UsageError
from nasion.core.units import MM_PER_UNIT
from nasion.drivers.scanners import DRIVERS


@dataclass(frozen=True, kw_only=True)
class DriverOptions:
    driver: str | None = None
    """`fastscan`, `di3d` or `generic`. None lets the files prove the scanner."""
    unit: str | None = None
    """`mm`, `cm`, `inch` or `m`. None takes the driver's, or else the one that makes the face human-sized."""
    range_maps: str = "{stem}_{view}_range.*"
    """Range maps' names: `{stem}` is the mesh's name without its extension, `{view}` tells cameras apart."""
    photographs: str = "{stem}_{view}.*"
    """The names of the photographs that go with those range maps."""

    def __post_init__(self) -> None:
        problems = [
            f"there is no {what} '{value}': choose one of {', '.join(known)}"
            for what, value, known in (("driver", self.driver, DRIVERS), ("unit", self.unit, MM_PER_UNIT))
            if value is not None and value not in known
        ]
        problems += [
            f"the pattern '{pattern}' must be a file name with at most one {{stem}} and one {{view}}"
            for pattern in (self.range_maps, self.photographs)
            if re.search(r"[{}/\\]", pattern.replace("{stem}", "", 1).replace("{view}", "", 1))
        ]
        if problems:
            raise UsageError("; ".join(problems))


DEFAULT_OPTIONS = DriverOptions()


def stem_and_view(pattern: str, name: str) -> tuple[str, str] | None:
    """What a file name has in those places of a pattern, in lower case; empty where the pattern has none."""
    found = _compiled(pattern).fullmatch(name.lower())
    return found and (found.groupdict().get("stem", ""), found.groupdict().get("view", ""))


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    wild = {"{stem}": "(?P<stem>.+)", "{view}": "(?P<view>[^_.]+)", "*": ".*"}
    parts = re.split(r"(\{stem\}|\{view\}|\*)", pattern.lower())
    return re.compile("".join(wild.get(part) or re.escape(part) for part in parts))
