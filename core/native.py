"""Open3D, imported late because it takes a third of a second, and with a remedy when it cannot load."""

import runpy
import sys
from functools import cache
from types import ModuleType
from typing import Any

from nasion.core.errors import MissingLibraryError

DEBIAN_PACKAGES = "libgl1 libegl1 libx11-6 libusb-1.0-0 libudev1 libidn2-0"
_PLOTS = "open3d.visualization.draw_plotly"


class _PlotsOnDemand(ModuleType):
    """Open3D's notebook plots import Dash, which doubles the wait. This puts that off until one is drawn."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return lambda *arguments, **options: runpy.run_module(_PLOTS)[name](*arguments, **options)


@cache
def open3d() -> Any:
    plots = sys.modules.setdefault(_PLOTS, _PlotsOnDemand(_PLOTS))
    try:
        import open3d as library
    except (ImportError, OSError) as error:
        raise MissingLibraryError(
            f"Open3D cannot load ({error}). On Debian or Ubuntu, install its system libraries with:\n"
            f"  sudo apt-get install {DEBIAN_PACKAGES}"
        ) from error
    finally:
        if isinstance(plots, _PlotsOnDemand):
            sys.modules.pop(_PLOTS, None)
    # Open3D logs to standard output, where it would spoil JSON and print patients' file names.
    library.utility.set_verbosity_level(library.utility.VerbosityLevel.Error)
    return library
