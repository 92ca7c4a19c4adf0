"""Morphologika. A missing point is `NA`."""

from collections.abc import Iterator
from urllib.parse import unquote

from nasion.core.errors import NasionError
from nasion.morphometrics.formats.sample import Sample, plain, triples, words
from nasion.morphometrics.tables import Row


def read(text: str) -> Sample:
    sections: dict[str, list[Row]] = {}
    rows: list[Row] = []
    for row in words(text):
        if row.cells[0].startswith("["):
            rows = sections[row.cells[0].strip("[]").lower()] = []
        elif not row.cells[0].startswith("'"):
            rows.append(row)
    for key in ("individuals", "landmarks"):
        if not sections.get(key) or not sections[key][0].cells[0].isdecimal():
            raise NasionError(f"it has no number under [{key}]")
    count, size = (int(sections[key][0].cells[0]) for key in ("individuals", "landmarks"))
    points = triples(sections.get("rawpoints", []), count * size)
    ids = [unquote(" ".join(row.cells)) for row in sections.get("names", [])]
    if not len(points) or len(ids) not in (0, count):
        raise NasionError(f"it has {len(ids)} names and {len(points)} points for {count} individuals")
    return Sample(ids or [""] * count, (), points.reshape(count, size, 3))


def write(sample: Sample) -> Iterator[str]:
    yield f"[individuals]\n{len(sample.ids)}\n[landmarks]\n{len(sample.names)}\n[dimensions]\n3\n[names]\n"
    yield from (f"{plain(specimen)}\n" for specimen in sample.ids)
    yield "[rawpoints]\n"
    for index in range(len(sample.ids)):
        yield f"'#{index + 1}\n{sample.rows(index, missing='NA')}"
