"""The one way from a capture to its Result, for the command line, the daemon and archive runs alike."""

import errno
import os
from collections.abc import Collection
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from nasion.core.errors import UnreadableScanError
from nasion.core.result import Detection, Result
from nasion.core.scan import Scan
from nasion.detection import Detector, load_detector
from nasion.drivers import Capture, DriverOptions, find_capture
from nasion.drivers.options import DEFAULT_OPTIONS
from nasion.drivers.reading import read_geometry, scan_of
from nasion.morphometrics import Measurement, measure
from nasion.pipeline.face import write_face
from nasion.pipeline.identity import Fingerprint, fingerprint
from nasion.pipeline.preview import draw_preview

_FEWEST_VERTICES = 100
_packaged = cache(load_detector)


@dataclass(frozen=True)
class Outcome:
    result: Result
    fingerprint: Fingerprint
    readable: bool
    preview: bytes | None = None
    """A PNG, if asked for and the scan was readable."""
    face: bytes | None = None
    """A compact copy for `read_face`, likewise."""


def detect(
    path: str | os.PathLike[str], detector: str | Detector = "auto", options: DriverOptions = DEFAULT_OPTIONS
) -> Result:
    """The Result for one scan file. Unreadable content is rejected; a missing file is an `OSError`."""
    return process(
        find_capture(path, options), _packaged(detector) if isinstance(detector, str) else detector
    ).result


def process(
    capture: Capture,
    detector: Detector,
    *,
    measurements: Collection[Measurement] = (),
    preview: bool = False,
    face: bool = False,
) -> Outcome:
    """Content that cannot be read gives a rejected Result. `OSError` means that it is worth trying later."""
    # All of this stands between a file and its event, so a second core takes what it can.
    with ThreadPoolExecutor(1) as beside:
        scan, identity = _read(capture, beside, all_colours=face)

        def result_of(found: Detection, driver: str) -> Result:
            path = str(capture.geometry.absolute())
            return Result(**vars(found), capture=identity.capture, path=path, driver=driver)

        def outcome_of(scan: Scan) -> Outcome:
            found = _detect(scan, detector)
            result = replace(
                result_of(found, scan.driver),
                reasons=(*found.reasons, *scan.notes),
                captured_at=scan.captured_at,
                measurements=measure(found, measurements),
            )
            copy = beside.submit(write_face, scan, result) if face else None
            picture = draw_preview(scan, result) if preview else None
            return Outcome(result, identity, True, picture, copy.result() if copy else None)

        if isinstance(scan, UnreadableScanError):
            driver = capture.options.driver or "generic"
            return Outcome(result_of(_rejection(detector, str(scan)), driver), identity, readable=False)
        try:
            return outcome_of(scan)
        except UnreadableScanError as error:  # images show their damage only when a colour is taken
            notes = (*scan.notes, f"{error}, so only the shape was used")
            return outcome_of(scan.changed(appearance=None, views=tuple, notes=notes))


def _read(
    capture: Capture, beside: Executor, *, all_colours: bool
) -> tuple[Scan | UnreadableScanError, Fingerprint]:
    before, hashing = _stamps(capture), None
    scan: Scan | UnreadableScanError
    try:
        data = read_geometry(capture)
        hashing = beside.submit(fingerprint, capture, data)
        scan = scan_of(capture, data, beside if all_colours else None)
    except UnreadableScanError as error:
        scan = error
    identity = hashing.result() if hashing else fingerprint(capture)
    if _stamps(capture) != before:
        raise OSError(errno.EAGAIN, "The files changed while they were being read")
    return scan, identity


def _detect(scan: Scan, detector: Detector) -> Detection:
    if len(scan.vertices) < _FEWEST_VERTICES or not np.any(scan.vertices != scan.vertices[0]):
        return _rejection(detector, "the scan has too few points to hold a face")
    return detector(scan)


def _rejection(detector: Detector, reason: str) -> Detection:
    return Detection(detector=detector.name, model=detector.model, verdict="rejected", reasons=(reason,))


def _stamps(capture: Capture) -> list[tuple[int, int]]:
    states = (path.stat() for path in (capture.geometry, *capture.side_files))
    return [(state.st_size, state.st_mtime_ns) for state in states]
