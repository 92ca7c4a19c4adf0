"""Measurements, repeatability, and the landmark files of other tools."""

from nasion.morphometrics.files import is_landmark_file, read_landmarks, read_names, read_sample
from nasion.morphometrics.formats.sample import Sample
from nasion.morphometrics.measurements import MEASUREMENTS, Measurement, measure, parse_measurements

__all__ = [
    "MEASUREMENTS",
    "Measurement",
    "Sample",
    "is_landmark_file",
    "measure",
    "parse_measurements",
    "read_landmarks",
    "read_names",
    "read_sample",
]
