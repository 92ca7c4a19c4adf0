import numpy as np
import pytest

from nasion.detection import load_detector
from nasion.drivers.simulator import ScannerSettings, packaged_heads, simulate


@pytest.fixture(scope="session")
def head():
    """A scanned adult, in the head frame."""
    settings = ScannerSettings(coverage="face", spacing_mm=1.4, any_pose=False, hair=False, eye_artefacts=0.2)
    return simulate(packaged_heads()[0], settings, np.random.default_rng(0))


@pytest.fixture(scope="session")
def curvature():
    return load_detector("asm-curvature")


@pytest.fixture(scope="session")
def texture():
    return load_detector("asm-texture")
