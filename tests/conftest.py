import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def outside_data():
    """The folder of real scans and format samples, which the project does not ship."""
    if not os.environ.get("NASION_DATA"):
        pytest.skip("NASION_DATA is not set")
    return Path(os.environ["NASION_DATA"]).resolve()
