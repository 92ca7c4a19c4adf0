"""Reading subject, visit and date from a capture's path. One that could be read two ways is not read."""

import re
import unicodedata
from datetime import datetime
from functools import cache
from pathlib import Path

from nasion.core.errors import UsageError
from nasion.storage import Place

_FIELDS = ("subject", "visit", "date")
_DATE = r"(?P<year>(?:19|20)\d\d)(?P<dash>[-_.]?)(?P<month>\d\d)(?P=dash)(?P<day>\d\d)"


@cache
def compile_pattern(pattern: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Two readings of a pattern: with its wildcards taking the least that they can, and the most."""
    tokens = [
        token for token in re.split(r"(\{[^{}]*\}|\*\*/|/\*+$|\*|.)", pattern.replace("\\", "/")) if token
    ]
    fields = [token[1:-1] for token in tokens if len(token) > 1 and token[0] == "{"]
    if set(fields) - set(_FIELDS) or not fields or len(set(fields)) < len(fields) or {"{", "}"} & set(tokens):
        raise UsageError(
            f"the pattern '{pattern}' must hold {{subject}}, {{visit}} or {{date}}, each at most once"
        )
    if tokens[0] == "/":
        raise UsageError(f"the pattern '{pattern}' must start from the watched folder, not from /")

    def reading(greed: str) -> re.Pattern[str]:
        parts = []
        for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
            if token in ("{subject}", "{visit}"):
                # A field never holds its own separator: `smith_john_v1` fits no `{subject}_{visit}`.
                stops = re.escape("".join(mark for mark in (before, after) if mark in tuple("_- ")))
                parts.append(f"(?P<{token[1:-1]}>[^/{stops}]+{greed})")
            else:
                wild = {"{date}": _DATE, "**/": f"(?:[^/]+/)*{greed}", "*": f"[^/]*{greed}"}
                parts.append("/.+" if token.startswith("/*") else wild.get(token, re.escape(token)))
        return re.compile("".join(parts), re.IGNORECASE | re.DOTALL)

    return reading("?"), reading("")


def place_of(path: Path, root: Path, pattern: str | None) -> Place:
    nowhere = Place(str(path))
    if pattern is None:
        return nowhere
    text = unicodedata.normalize("NFC", path.relative_to(root).as_posix())  # macOS stores accents apart
    least, most = (
        reading.fullmatch(text) for reading in compile_pattern(unicodedata.normalize("NFC", pattern))
    )
    if not (least and most) or least.groupdict() != most.groupdict():
        return nowhere
    found, date = least.groupdict(), None
    if "year" in found:
        try:  # at local noon, so that the day is the same in UTC
            date = datetime(int(found["year"]), int(found["month"]), int(found["day"]), 12).astimezone()
        except ValueError:
            return nowhere
    return Place(
        str(path), found.get("subject", "").strip() or None, found.get("visit", "").strip() or None, date
    )
