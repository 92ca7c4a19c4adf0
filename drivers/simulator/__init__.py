"""A simulated scanner: heads with known landmarks, for training, tests, benchmarks and the demo."""

from nasion.drivers.simulator.head import Head, packaged_heads
from nasion.drivers.simulator.scanner import ScannerSettings, simulate

__all__ = ["Head", "ScannerSettings", "packaged_heads", "simulate"]
