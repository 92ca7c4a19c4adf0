"""Open3D, imported late because it takes a third of a second, and with a remedy when it cannot load."""

import runpy
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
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
        library = _imported()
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


def _imported(tries: int = 5) -> Any:
    """Open3D loops over `sys.modules` as it loads, and fails if another thread imports anything just then."""
    for _ in range(tries - 1):
        with suppress(RuntimeError):
            return import_module("open3d")
    return import_module("open3d")
