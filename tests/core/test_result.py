import json
from datetime import datetime, timedelta, timezone

from nasion.core import Landmark, Result


def test_a_result_survives_json_and_keys_of_later_releases():
    result = Result(
        capture="c1",
        path="/scans/a.obj",
        driver="di3d",
        detector="auto",
        model="m1",
        verdict="accepted",
        captured_at=datetime(2027, 1, 2, 10, 30, tzinfo=timezone(timedelta(hours=1))),
        landmarks={"prn": Landmark((0.1, 4.0, 130.7), "inferred", 0.9)},
        head_axes=((1, 0, 0), (0, 1, 0), (0, 0, 1)),
        expression=("eyes closed",),
    )
    data = json.loads(result.to_json())
    assert (data["schema"], data["captured_at"]) == (1, "2027-01-02T09:30:00Z")
    assert data["landmarks"] == {"prn": {"xyz": [0.1, 4.0, 130.7], "origin": "inferred", "error_mm": 0.9}}
    assert Result.from_dict(data | {"added_later": 1}) == result
