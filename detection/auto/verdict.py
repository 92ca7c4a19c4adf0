"""What is wrong with a face's landmarks, in an operator's words."""

from collections.abc import Mapping

import numpy as np

from nasion.core.result import Expression, Landmark
from nasion.detection.auto.face import Face
from nasion.detection.auto.views import rows

# The ears and the underside of the chin are left out: ordinary scans often lack them.
_PARTS = {
    "the brow": "g n se",
    "the left eye": "en_l ex_l ps_l pi_l",
    "the right eye": "en_r ex_r ps_r pi_r",
    "the nose": "prn c sn al_l al_r ac_l ac_r sbal_l sbal_r nb_l nb_r",
    "the mouth": "ls sto li cph_l cph_r ch_l ch_r",
    "the chin": "sl pg",
}
_UNDER_THE_NOSE = {"c", "nb_l", "nb_r", "sbal_l", "sbal_r"}  # in the shadow of many a good scan
_LIDS = ("ps_l pi_l", "ps_r pi_r")
_CLOSED_EYE_MM = 3.0
_PARTED_LIPS_MM = 2.5

EXPRESSION_NOTES: dict[Expression, str] = {
    "eyes closed": "an eye is closed, so the height of the eye openings is not measured",
    "lips parted": "the lips are parted, so what that distorts is not measured",
}


def faults(face: Face, landmarks: Mapping[str, Landmark]) -> tuple[list[str], list[str]]:
    """Reasons that make the verdict `review`, and notes that do not."""
    reasons, notes = [], []
    for part, members in _PARTS.items():
        names = members.split()
        missing = [name for name in names if landmarks[name].origin == "extrapolated"]
        unclear = [name for name in names if landmarks[name].origin == "inferred"]
        if len(missing) == len(names):
            reasons.append(f"{part} is outside the scan, or covered: scan again")
        elif missing and not unclear and len(missing) <= 2 and set(missing) <= _UNDER_THE_NOSE:
            notes.append(f"a hole under the nose leaves {' and '.join(missing)} unmeasured")
        elif missing:
            reasons.append(f"{part} is partly missing or covered ({', '.join(missing)}): scan again")
        elif unclear:
            reasons.append(f"{part} is unclear ({', '.join(unclear)}): check it, or scan again")
    narrower, wider = np.sort([_gap_mm(face, lids) for lids in _LIDS])
    if wider > 2 * max(narrower, _CLOSED_EYE_MM):  # a lid's fold can pass for its edge
        reasons.append("one eye looks much less open than the other: check the eyelids")
    return reasons, notes


def expression_of(face: Face) -> tuple[Expression, ...]:
    found: dict[Expression, bool] = {
        "eyes closed": any(_gap_mm(face, lids) < _CLOSED_EYE_MM for lids in _LIDS),
        "lips parted": _gap_mm(face, "sto sti") > _PARTED_LIPS_MM,
    }
    return tuple(name for name, present in found.items() if present)


def _gap_mm(face: Face, pair: str) -> float:
    """How far the first point is above the second, at the average face's size; NaN if either is unseen."""
    upper, lower = face.seen.points[rows(pair)]
    scanned = face.seen.scanned[rows(pair)].min() > 0.5
    return float((upper - lower) @ face.pose.rotation[:, 1] / face.pose.scale) if scanned else np.nan
