"""Reports: each is one HTML page that needs no other file and no network."""

from nasion.study.report.capture import capture_report
from nasion.study.report.study import study_report
from nasion.study.report.subject import subject_report

__all__ = ["capture_report", "study_report", "subject_report"]
