import numpy as np

from benchmarks.real_scans import LABELLED, NOT_A_FACE, real_scans
from nasion.detection import load_detector


def test_every_real_face_is_accepted_and_the_lone_nose_is_not(outside_data):
    detector, scans = load_detector("auto"), real_scans()
    found = {name: detector(scan.read()) for name, scan in scans.items()}
    assert [name for name in scans if found[name].verdict != "accepted"] == [NOT_A_FACE]
    assert found["lee-perry-smith"].expression == ("eyes closed",)
    assert found["glasgow-artec"].expression == ()
    assert np.mean([np.mean(list(scans[name].errors(found[name]).values())) for name in LABELLED]) < 2.0
