"""Time and memory of a worker's whole job on each real scan: `python -m benchmarks.warm_worker`."""

import resource
import time

import numpy as np

from benchmarks.real_scans import real_scans
from nasion.core.native import open3d
from nasion.detection import load_detector
from nasion.drivers import find_capture
from nasion.pipeline import process


def cpu_seconds(capture, detector, **extras):
    times = []
    for _ in range(3):
        start = time.process_time()
        process(capture, detector, **extras)
        times.append(time.process_time() - start)
    return np.median(times)


def main():
    open3d().utility.set_max_threads(1)
    detector, rows = load_detector("auto"), []
    print(f"{'CPU seconds':18} vertices  to Result  with preview and face copy")
    for name, scan in real_scans().items():
        capture = find_capture(scan.path)
        rows.append((cpu_seconds(capture, detector), cpu_seconds(capture, detector, preview=True, face=True)))
        print(f"{name:18} {len(scan.read().vertices):8} {rows[-1][0]:10.2f} {rows[-1][1]:10.2f}")
    print(f"median {np.median(rows, axis=0).round(2)}, worst {np.max(rows, axis=0).round(2)}")
    print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
