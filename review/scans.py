"""A stored capture's surface: the compact copy in the state folder, or the scanner's own files."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from threading import Lock

from nasion.core.errors import NasionError
from nasion.core.scan import Scan
from nasion.core.state import StateFolder
from nasion.daemon.config import Config
from nasion.drivers import find_capture
from nasion.drivers.reading import read_geometry, scan_of
from nasion.pipeline import fingerprint, read_face
from nasion.review.dossier import Dossier


class NoSurfaceError(NasionError):
    def __init__(self) -> None:
        super().__init__("no copy of this face was kept, and its files have gone, changed or cannot be read")


class Scans:
    """Each is in file units, whichever source it came from."""

    def __init__(self, config: Config) -> None:
        self._config, self._folder = config, StateFolder(config.state)
        self._lock = Lock()
        self._recent = lru_cache(2)(self._read)

    def copy(self, dossier: Dossier) -> Scan | None:
        try:
            return read_face(self._folder.face(dossier.capture).read_bytes())
        except FileNotFoundError:
            return None

    def original(self, dossier: Dossier) -> Scan | None:
        with self._lock, suppress(OSError, NasionError):
            return self._recent(dossier.capture, dossier.side_files, dossier.current.result.path)
        return None

    def finest(self, dossier: Dossier) -> Scan | None:
        return self.original(dossier) or self.copy(dossier)

    def _read(self, capture: str, side_files: str, path: str) -> Scan:
        files = find_capture(path, (self._config.watch_of(Path(path)) or self._config).driver_options)
        data = read_geometry(files)
        # Scanners reuse file names, so the path may by now hold the next patient.
        found = fingerprint(files, data)
        if (found.capture, found.side_files) != (capture, side_files):
            raise NoSurfaceError
        return scan_of(files, data)
