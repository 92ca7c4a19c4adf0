"""JSON of the form {"points": {"prn": [x, y, z], ...}}, in file units."""

import json
import math

from nasion.core.errors import NasionError
from nasion.morphometrics.formats.sample import Sample, single


def read(text: str) -> Sample:
    try:
        points = json.loads(text, object_pairs_hook=_once_each)["points"]
        return single(list(points), [[x, y, z] for x, y, z in (p or [math.nan] * 3 for p in points.values())])
    except json.JSONDecodeError as error:
        raise NasionError(f"it is not valid JSON: {error}") from None
    except (LookupError, TypeError, ValueError, AttributeError):
        raise NasionError('it is neither Slicer markups nor {"points": {"prn": [x, y, z], ...}}') from None


def _once_each(pairs: list[tuple[str, object]]) -> dict[str, object]:
    keys = [key for key, _ in pairs]
    if len(set(keys)) < len(keys):
        raise NasionError(f"'{max(keys, key=keys.count)}' appears twice")
    return dict(pairs)
