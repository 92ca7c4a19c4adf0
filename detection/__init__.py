"""A Scan to its landmarks."""

from nasion.detection.detector import DETECTORS, Detector, load_detector

__all__ = ["DETECTORS", "Detector", "load_detector"]
