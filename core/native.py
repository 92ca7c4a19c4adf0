"""Open3D, imported late because it takes most of a second, and with a remedy when it cannot load."""

from functools import cache
from typing import Any

from nasion.core.errors import MissingLibraryError

DEBIAN_PACKAGES = "libgl1 libegl1 libx11-6 libusb-1.0-0 libudev1 libidn2-0"


@cache
def open3d() -> Any:
    try:
        import open3d as library
    except (ImportError, OSError) as error:
        raise MissingLibraryError(
            f"Open3D cannot load ({error}). On Debian or Ubuntu, install its system libraries with:\n"
            f"  sudo apt-get install {DEBIAN_PACKAGES}"
        ) from error
    # Open3D logs to standard output, where it would spoil JSON and print patients' file names.
    library.utility.set_verbosity_level(library.utility.VerbosityLevel.Error)
    return library
