"""Measurements, statistics and other tools' landmark files."""
