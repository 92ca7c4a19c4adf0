"""MeshLab's picked points (.pp)."""

from collections.abc import Iterator
from html import escape
from xml.etree import ElementTree

from nasion.core.errors import NasionError
from nasion.morphometrics.formats.sample import Sample, single
from nasion.morphometrics.tables import number


def read(text: str) -> Sample:
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise NasionError(f"it is not valid XML: {error}") from None
    names, points = [], []
    for point in root.iter("point"):
        names.append(point.get("name", ""))
        xyz = [number("" if point.get("active") == "0" else point.get(axis, "absent")) for axis in "xyz"]
        points.append([value for value in xyz if value is not None])
        if len(points[-1]) != 3:
            raise NasionError(f"point '{names[-1]}' lacks a number for x, y or z")
    mesh = root.find("DocumentData/DataFileName")
    return single(names, points, "" if mesh is None else mesh.get("name", ""))


def write(sample: Sample) -> Iterator[str]:
    yield "<!DOCTYPE PickedPoints>\n<PickedPoints>\n <DocumentData>\n"
    yield f'  <DataFileName name="{escape(sample.ids[0])}"/>\n  <templateName name=""/>\n </DocumentData>\n'
    for name, row in zip(sample.names, sample.rows(0, missing="nan").splitlines(), strict=True):
        x, y, z = row.replace("nan", "0").split()
        yield f' <point x="{x}" y="{y}" z="{z}" active="{int("nan" not in row)}" name="{escape(name)}"/>\n'
    yield "</PickedPoints>\n"
