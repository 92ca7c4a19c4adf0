"""TPS. A missing point is `nan`, and there is no SCALE line, on which readers disagree."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import unquote

import numpy as np

from nasion.core.errors import NasionError
from nasion.morphometrics.formats.sample import Sample, plain, triples, words
from nasion.morphometrics.tables import Row, numbers


@dataclass
class _Block:
    count: int
    rows: list[Row] = field(default_factory=list)
    keys: dict[str, str] = field(default_factory=dict)
    scale: float = 1.0


def read(text: str) -> Sample:
    blocks: list[_Block] = []
    for row in words(text):
        key, equals, value = (part.strip() for part in " ".join(row.cells).partition("="))
        key = key.upper()
        if key == "LM":
            raise NasionError(f"line {row.line}: LM= starts 2D landmarks; 3D ones start with LM3=")
        if key == "LM3" and value.isdecimal():
            blocks.append(_Block(int(value)))
        elif not blocks:
            continue
        elif key == "SCALE" and value:
            blocks[-1].scale = numbers([Row(row.line, [value])])[0][0]
        elif equals:
            blocks[-1].keys[key] = value
        elif not blocks[-1].keys.keys() & {"CURVES", "OUTLINES"}:
            blocks[-1].rows.append(row)
    if not blocks:
        raise NasionError("it has no LM3= line")
    if len({block.count for block in blocks}) > 1:
        raise NasionError("its specimens have different numbers of landmarks")
    ids = [unquote(block.keys.get("ID") or block.keys.get("IMAGE", "")) for block in blocks]
    return Sample(ids, (), np.array([triples(block.rows, block.count) * block.scale for block in blocks]))


def write(sample: Sample) -> Iterator[str]:
    for index, specimen in enumerate(sample.ids):
        yield f"LM3={len(sample.names)}\n{sample.rows(index, missing='nan')}ID={plain(specimen)}\n"
