"""One capture to its Result, preview and compact copy."""

from nasion.pipeline.face import read_face
from nasion.pipeline.identity import Fingerprint, begins_with, fingerprint
from nasion.pipeline.preview import draw_preview
from nasion.pipeline.processing import Outcome, detect, process

__all__ = [
    "Fingerprint",
    "Outcome",
    "begins_with",
    "detect",
    "draw_preview",
    "fingerprint",
    "process",
    "read_face",
]
