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


_INTERRUPTED_IMPORT = """
import sys
from nasion.core.native import open3d

def intrude(frame, event, argument):
    if "modname" in frame.f_locals:
        sys.modules["imported_by_another_thread"] = sys
    return intrude

sys.settrace(lambda frame, *_: intrude if frame.f_code.co_name == "_insert_pybind_names" else None)
library = open3d()
print("imported_by_another_thread" in sys.modules, library.t.geometry.RaycastingScene.__name__)
"""


def test_open3d_loads_even_if_something_else_is_imported_meanwhile():
    done = subprocess.run([sys.executable, "-c", _INTERRUPTED_IMPORT], capture_output=True, text=True)
    assert done.stdout.split() == ["True", "RaycastingScene"], done.stderr
