"""3D Slicer's .mrk.json and .fcsv.

Slicer takes a mesh file for LPS, so points that are to lie on it keep its coordinates and are labelled LPS.
Points labelled RAS are turned to LPS when read.
"""

import json
import math
import re
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import quote, unquote

import numpy as np

from nasion.core.errors import NasionError
from nasion.morphometrics.formats.sample import Sample, single
from nasion.morphometrics.tables import Row, numbers, split_rows

_SCHEMA = (
    "https://raw.githubusercontent.com/slicer/slicer/master/Modules/Loadable/Markups/Resources/Schema/"
    "markups-schema-v1.0.3.json#"
)
_COLUMNS = "id,x,y,z,ow,ox,oy,oz,vis,sel,lock,label,desc,associatedNodeID"
_PLACED = {"defined": True, "undefined": False, "preview": False, "missing": False}
_MISSING = [math.nan] * 3


def _as_lps(sample: Sample, system: str) -> Sample:
    if system.upper() not in ("LPS", "1", "RAS", "0"):
        raise NasionError(f"its coordinate system is '{system}', not LPS or RAS")
    return sample if system.upper() in ("LPS", "1") else replace(sample, points=sample.points * [-1, -1, 1])


def read_markups(text: str) -> Sample:
    try:
        markups = json.loads(text)["markups"]
        markup = next((item for item in markups if item["type"] == "Fiducial"), markups[0])
        points = markup["controlPoints"]
        placed = [_PLACED[point.get("positionStatus", "defined")] for point in points]
        positions = [point["position"] if ok else _MISSING for point, ok in zip(points, placed, strict=True)]
        sample = single([str(point.get("label") or "") for point in points], positions)
        return _as_lps(sample, markup.get("coordinateSystem", "LPS"))
    except json.JSONDecodeError as error:
        raise NasionError(f"it is not valid JSON: {error}") from None
    except (LookupError, TypeError, ValueError, AttributeError):
        raise NasionError("it holds no Slicer point list with a position and status for each point") from None


def write_markups(sample: Sample) -> Iterator[str]:
    points = [
        {
            "id": str(index),
            "label": name,
            "description": "",
            "position": np.nan_to_num(xyz).round(sample.decimals).tolist(),
            "orientation": [-1, 0, 0, 0, -1, 0, 0, 0, 1],
            "positionStatus": "undefined" if np.isnan(xyz).any() else "defined",
        }
        for index, (name, xyz) in enumerate(zip(sample.names, sample.points[0], strict=True), 1)
    ]
    system = "RAS" if sample.ras else "LPS"
    markup = {
        "type": "Fiducial",
        "coordinateSystem": system,
        "coordinateUnits": "mm",
        "controlPoints": points,
    }
    yield json.dumps({"@schema": _SCHEMA, "markups": [markup]}, indent=1) + "\n"


def read_fiducials(text: str) -> Sample:
    rows = [row for row in split_rows(text, ",") if not row.cells[0].startswith("#")]
    for line, cells in rows:
        if len(cells) < 11:
            raise NasionError(f"line {line} has too few of the comma-separated columns {_COLUMNS}")
    # Newer files add a column for whether the point was placed, where 2 means that it was.
    points = numbers(
        Row(line, cells[1:4] if cells[14:15] in ([], ["2"]) else [""] * 3) for line, cells in rows
    )
    system = re.search(r"#\s*CoordinateSystem\s*=\s*(\w+)", text, re.IGNORECASE)
    names = [unquote("".join(row.cells[11:12])) for row in rows]
    return _as_lps(single(names, points), system[1] if system else "RAS")


def write_fiducials(sample: Sample) -> Iterator[str]:
    yield "# Markups fiducial file version = 4.11\n"
    yield f"# CoordinateSystem = {'RAS' if sample.ras else 'LPS'}\n# columns = {_COLUMNS}\n"
    rows = sample.rows(0, missing="nan", between=",").splitlines()
    for index, (name, row) in enumerate(zip(sample.names, rows, strict=True)):
        if "nan" not in row:  # Most readers would take any stand-in for a real point.
            # They also split at every comma, and geomorph loses a point to a #.
            label = re.sub(r'[,#"%\r\n]|^[=+@-]', lambda found: quote(found[0]).replace("-", "%2D"), name)
            yield f"vtkMRMLMarkupsFiducialNode_{index},{row},0,0,0,1,1,1,0,{label},,\n"
