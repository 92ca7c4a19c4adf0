import numpy as np
import pytest

from nasion.core.scan import Scan
from nasion.detection import load_detector
from nasion.drivers.simulator import ScannerSettings, packaged_heads, simulate


@pytest.fixture(scope="session")
def detect():
    detector = load_detector("auto")
    return lambda head, **fields: detector(Scan(vertices=head.vertices, faces=head.faces, **fields))


@pytest.fixture(scope="session")
def adult():
    """A scan in the head frame."""
    return simulate(
        packaged_heads()[0], ScannerSettings(any_pose=False, hair=False), np.random.default_rng(1)
    )
