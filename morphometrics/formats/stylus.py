"""FastSCAN's list of stylus points, in the order in which the operator placed them."""

from nasion.morphometrics.formats.sample import Sample, triples, words


def read(text: str) -> Sample:
    # The count in the header can be stale.
    return Sample([""], (), triples([row for row in words(text) if row.cells[0][0] != "%"])[None])
