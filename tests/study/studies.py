"""A made-up study: faces as landmarks only, with known differences between people and between repeats."""

from dataclasses import replace

import numpy as np
from click.testing import CliRunner
from scipy.spatial.transform import Rotation

from nasion.cli.main import main
from nasion.core import Landmark
from nasion.core.landmarks import NAMES
from nasion.morphometrics import measure
from nasion.storage import record
from tests.storage.results import made_up

_ONE_SIDE = {
    "g": (0, 48, 8), "n": (0, 38, 5), "se": (0, 34, 4), "prn": (0, -4, 26), "c": (0, -11, 21),
    "sn": (0, -16, 13), "ls": (0, -30, 15), "sto": (0, -37, 11), "li": (0, -45, 13), "sl": (0, -53, 6),
    "pg": (0, -67, 7), "gn": (0, -80, -4), "en": (16, 30, -10), "ex": (45, 31, -18), "ps": (31, 35, -7),
    "pi": (31, 26, -9), "al": (17, -6, 7), "ac": (18, -6, 1), "sbal": (11, -14, 6), "nb": (9, -13, 9),
    "cph": (6, -29, 14), "ch": (25, -37, -1), "t": (72, 12, -85),
}  # fmt: skip
FACE = np.array(
    [np.multiply(_ONE_SIDE[name.split("_")[0]], (-1 if name.endswith("_r") else 1, 1, 1)) for name in NAMES],
    float,
)
"""(34, 3) mm in the head frame, exactly symmetric."""


def result_of(name, points=FACE, *, extrapolated=(), names=NAMES, **changes):
    landmarks = {
        key: Landmark(tuple(xyz), "extrapolated" if key in extrapolated else "detected", 0.9)
        for key, xyz in zip(names, np.asarray(points, float).tolist(), strict=True)
    }
    result = made_up(name, landmarks=landmarks, **changes)
    return replace(result, measurements=measure(result))


def add_face(store, name, points=FACE, **changes):
    result = result_of(name, points, **changes)
    with store.write() as transaction:
        record(transaction, result)
    return result


def person(rng):
    return FACE * rng.normal(1, 0.05) + rng.normal(0, 1.5, FACE.shape)


def capture_of(face, rng, noise_mm=0.3):
    """The face again, in another pose, with independent errors."""
    return Rotation.random(rng=rng).apply(face + rng.normal(0, noise_mm, face.shape)) + rng.normal(0, 50, 3)


def add_study(store, subjects=4, repeats=2, seed=0, **changes):
    """Gives the results as a list for each subject."""
    rng = np.random.default_rng(seed)
    faces = {f"s{number}": person(rng) for number in range(subjects)}
    return [
        [
            add_face(
                store,
                f"{subject}/v1/{seed}-{take}",
                capture_of(face, rng),
                subject=subject,
                visit="v1",
                **changes,
            )
            for take in range(repeats)
        ]
        for subject, face in faces.items()
    ]


def points_of(result, names=NAMES):
    return np.array([result.landmarks[name].xyz for name in names])


def nasion(state, *arguments, status=0):
    """Runs a command in this process, and gives all that it printed."""
    done = CliRunner().invoke(main, [*map(str, arguments), "--state", str(state)], catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.output
