import os
import subprocess
import sys

from nasion.drivers.simulator import packaged_heads
from nasion.drivers.simulator.export import export


def test_a_missing_system_library_gives_the_command_that_installs_it(tmp_path):
    (tmp_path / "open3d.py").write_text(
        "raise ImportError('libusb-1.0.so.0: cannot open shared object file')"
    )
    scan = export(packaged_heads()[0], tmp_path, "scan", "ply")
    done = subprocess.run(
        [sys.executable, "-m", "nasion.cli", "detect", scan],
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout) == (1, "")
    assert "sudo apt-get install libgl1" in done.stderr
    assert "Traceback" not in done.stderr
