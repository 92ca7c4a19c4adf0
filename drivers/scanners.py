"""The drivers: what each scanner's files look like, and what follows from knowing the scanner."""

import re
from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class Driver:
    name: str
    mm_per_unit: float | None = None
    makers: str | None = None
    """A regular expression for the names by which the scanner's software signs a file."""
    takes_photographs: bool = False

    def signed(self, header: str) -> bool:
        """Only the software's own name counts. Editors copy file and object names into their headers, and
        may have changed the unit, so `di3d_04.obj` or `Object FastSCAN` proves nothing."""
        if self.makers is None or re.search(_EDITORS, header, re.IGNORECASE):
            return False
        comments = re.sub(r"(?im)^\W*(object|group|mesh|file ?name|source|texturefile)\b.*", "", header)
        return bool(re.search(rf"(?i)(?<![^\s(#%\"])({self.makers})(?![^\s),:\"])", comments))


_EDITORS = r"meshlab|vcglib|blender|meshmixer|trimesh|open3d|cloudcompare|geomagic|slicer|3ds max"

GENERIC = Driver("generic")
FASTSCAN = Driver("fastscan", 1.0, "FastSCAN")
DI3D = Driver("di3d", 1.0, "DI[34]D(?:capture|view)?|Dimensional Imaging", takes_photographs=True)
DRIVERS = {driver.name: driver for driver in (FASTSCAN, DI3D, GENERIC)}


def choose_driver(configured: str | None, header: str) -> Driver:
    """The configured driver, else the one that signed the file's comments, else `generic`."""
    if configured:
        return DRIVERS[configured]
    return next((driver for driver in DRIVERS.values() if driver.signed(header)), GENERIC)


def is_stylus_list(header: str) -> bool:
    """FastSCAN gives the points that an operator touched the same extension as a scan."""
    return "stylus data" in header.lower()


_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


def creation_time(header: str) -> datetime | None:
    """When FastSCAN says that it wrote the file. It names no time zone, so this machine's is assumed."""
    found = re.search(r"(?i)FastSCAN \S+ on \w{3} (\w{3}) +(\d\d?) (\d\d):(\d\d):(\d\d) (\d{4})", header)
    if not found:
        return None
    day, hour, minute, second, year = map(int, found.groups()[1:])
    try:  # strptime would read the month in the user's language
        return datetime(year, _MONTHS.index(found[1].lower()) + 1, day, hour, minute, second).astimezone()
    except (ValueError, OverflowError, OSError):
        return None
