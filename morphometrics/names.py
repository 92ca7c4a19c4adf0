"""People's spellings of landmark names."""

import re

from nasion.core.landmarks import DEFINITIONS

_SIDES = {"l": "l", "lt": "l", "left": "l", "r": "r", "rt": "r", "right": "r"}
_OTHER_SPELLINGS = {
    "pm": "prn",
    "pronasal": "prn",
    "nosetip": "prn",
    "subnasal": "sn",
    "pog": "pg",
    "stm": "sto",
    "labralesuperius": "ls",
    "labraleinferius": "li",
    "chelion": "ch",
    "endocanthus": "en",
    "exocanthus": "ex",
    "innercanthus": "en",
    "outercanthus": "ex",
    "alarcrest": "ac",
    "alarecurvature": "ac",
    "cristaphiltre": "cph",
    "christaphiltri": "cph",
}
_CODES = _OTHER_SPELLINGS | {
    spelling: name.partition("_")[0]
    for name, definition in DEFINITIONS.items()
    for spelling in (name.partition("_")[0], re.sub(r"^(left|right) | ", "", definition.title))
}


def catalogue_name(spelling: str) -> str:
    """`Pronasale`, `EN_L` or `left exocanthion` as the catalogue has it; any other name as it is."""
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", spelling).lower())
    sides = [_SIDES[word] for word in words if word in _SIDES]
    rest = "".join(word for word in words if word not in _SIDES)
    # `ENL` is the left endocanthion, but `tr` is the trichion.
    if not sides and rest not in _CODES and len(rest) > 2 and rest[-1] in "lr":
        sides, rest = [rest[-1]], rest[:-1]
    name = "_".join([_CODES.get(rest, ""), *sides])
    return name if name in DEFINITIONS else spelling.strip()
