"""The landmark catalogue.

The head frame has +x to the subject's left, +y up and +z out of the face; docs/landmarks.md defines it.
"""

from typing import NamedTuple


class Definition(NamedTuple):
    title: str
    place: str


_MIDLINE = {
    "g": Definition("glabella", "The most forward point between the eyebrows."),
    "n": Definition("nasion", "The root of the nose. The skin has no mark: it is taken 4 mm above se."),
    "se": Definition("sellion", "The bottom of the hollow between forehead and nose."),
    "prn": Definition("pronasale", "The tip of the nose, where it stands out most from the face."),
    "c": Definition("columella", "The middle of the columella, level with the front of the nostrils."),
    "sn": Definition("subnasale", "The corner where the columella meets the upper lip."),
    "ls": Definition("labiale superius", "The middle of the upper lip's red border."),
    "sto": Definition("stomion", "The middle of the line between the lips; the upper lip's edge if parted."),
    "li": Definition("labiale inferius", "The middle of the lower lip's red border."),
    "sl": Definition("sublabiale", "The deepest point of the groove between lip and chin."),
    "pg": Definition("pogonion", "The most forward point of the chin."),
    "gn": Definition("gnathion", "The lowest midline point of the chin, where it turns under the jaw."),
}
_PAIRED = {
    "en": Definition("endocanthion", "The inner corner of the eye opening."),
    "ex": Definition("exocanthion", "The outer corner of the eye opening."),
    "ps": Definition("palpebrale superius", "The top of the eye opening, on the lid margin."),
    "pi": Definition("palpebrale inferius", "The bottom of the eye opening, on the lid margin."),
    "al": Definition("alare", "The outermost point of the nostril wing."),
    "ac": Definition("alar curvature", "The outermost point of the crease between wing and cheek."),
    "sbal": Definition("subalare", "Where the foot of the wing runs into the upper lip."),
    "nb": Definition("nostril base", "The middle of the nostril's lower rim."),
    "cph": Definition("crista philtri", "The foot of the philtrum's ridge, at the red border."),
    "ch": Definition("cheilion", "The corner of the mouth."),
    "t": Definition("tragion", "The notch at the top of the ear's tragus."),
}

DEFINITIONS = _MIDLINE | {
    f"{name}_{side}": Definition(f"{word} {title}", place)
    for name, (title, place) in _PAIRED.items()
    for side, word in (("l", "left"), ("r", "right"))
}
NAMES = tuple(DEFINITIONS)

# Shape statistics use one fixed set, without the points that scans often lack.
SHAPE_SUBSET = tuple(name for name in NAMES if name not in ("gn", "t_l", "t_r"))


def mirrored(name: str) -> str:
    """The same landmark on the other side; a midline name is its own mirror image."""
    stem, _, side = name.rpartition("_")
    return {"l": f"{stem}_r", "r": f"{stem}_l"}.get(side, name) if stem else name
