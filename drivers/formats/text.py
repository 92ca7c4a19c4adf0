"""Numbers in text, read in bulk."""

import re
import warnings
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nasion.core.arrays import Floats, Ints
from nasion.core.errors import UnreadableScanError
from nasion.drivers.formats.mesh import cut_off, damaged
from nasion.drivers.limits import LIMITS, check_limit

BOM = b"\xef\xbb\xbf"
_PIECE_BYTES = 1 << 18
_POWERS = np.array([float(10**n) for n in range(23)])  # all that a float holds exactly
_WINDOWS_NAN = re.compile(rb"(?i)[-+]?(?:1[.,]#[a-z]+\d*|nan\(\w*\))")


def plain(data: bytes) -> bytes:
    """A text file with `\\n` for every line end, spaces for tabs, and no byte order mark."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise UnreadableScanError("the file is UTF-16 text: save it as UTF-8 or ASCII")
    data = data.removeprefix(BOM)
    if data.endswith((b"\n\0", b"\x1a")):  # some writers end with a terminator
        data = data[:-1]
    if b"\0" in data:
        raise damaged("it should be text, but holds empty space or binary data")
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if len(data) > LIMITS["lines"]:
        check_limit(sum(map(len, line_ends(data))), "lines")
    return data.replace(b"\t", b" ")


def line_ends(text: bytes) -> Iterator[Ints]:
    """Where the line ends are, a piece at a time, so that no array is as long as the text."""
    characters = np.frombuffer(text, np.uint8)
    for offset in range(0, len(text), _PIECE_BYTES):
        yield np.flatnonzero(characters[offset : offset + _PIECE_BYTES] == 10).astype(np.int32) + offset


def without_commas(text: bytes) -> bytes:
    """Lines of numbers with decimal points, and only spaces between them."""
    if b"," not in text and b";" not in text:
        return text
    # A comma between digits is a decimal one, if something else stands between the numbers.
    sample = text[: text.find(b",") + 20_000]  # any number of whole numbers may come first
    if not (re.search(rb"\d,\d", sample) and re.search(rb"\d,?[ ;][ ;,]*[-+]?\d", sample)):
        return text.translate(bytes.maketrans(b",;", b"  "))
    if re.search(rb"\d\.\d+,\d|\d,\d+\.\d", sample):
        raise UnreadableScanError("its numbers hold both commas and points: save them without grouping")
    return text.replace(b", ", b" ").replace(b" ,", b" ").translate(bytes.maketrans(b",;", b". "))


def numbers(text: bytes, dtype: type = np.float64) -> NDArray[Any]:
    """All the numbers in a text that holds nothing else."""
    if not text or text.isspace():
        return np.empty(0, dtype)
    if b"#" in text or b"(" in text:
        text = _WINDOWS_NAN.sub(b"nan", text)
    try:
        with warnings.catch_warnings(action="error"):  # NumPy before 2.3 only warns
            quick = _decimals(text) if np.dtype(dtype).kind == "f" else None
            return np.fromstring(text, dtype, sep=" ") if quick is None else quick
    except (ValueError, DeprecationWarning):
        raise damaged("something else stands where a number should") from None


def _decimals(text: bytes) -> Floats | None:
    """Plain decimals as whole numbers over powers of ten: the same floats, four times as fast.

    None if there is anything else, such as an exponent.
    """
    if text.translate(None, b"0123456789.- \n") or re.search(rb"-(?!\.?\d)", text):
        return None
    characters = np.frombuffer(text + b" ", np.uint8)
    blank = characters <= 32
    ends, points = np.flatnonzero(blank[1:] > blank[:-1]), np.flatnonzero(characters == ord("."))
    whole = np.fromstring(text.replace(b".", b""), np.int64, sep=" ")
    if len(whole) != len(ends) or whole.max() > 2**53 or whole.min() < -(2**53):
        return None
    one_each = len(points) == len(ends) and (points <= ends).all() and (points[1:] > ends[:-1]).all()
    owners = np.arange(len(ends)) if one_each else np.searchsorted(ends, points)
    places = np.zeros(len(ends), int)
    places[owners] = ends[owners] - points
    if (
        places.max() >= len(_POWERS)
        or not np.diff(owners).all()
        or (characters[points + 1] == ord("-")).any()
    ):
        return None
    return np.asarray(whole / _POWERS[places])


def words_per_line(text: bytes) -> tuple[Ints, Ints]:
    """Where each line with anything on it starts, and how many words it has."""
    characters = np.frombuffer(text, np.uint8)
    if not len(characters):
        return np.empty(0, int), np.empty(0, int)
    starts = np.concatenate([[0], np.flatnonzero(characters[:-1] == 10) + 1])
    first_letters = characters > 32
    first_letters[1:] &= characters[:-1] <= 32
    narrowest = np.min_scalar_type(np.diff(starts, append=len(text)).max())  # a wider sum copies the text
    counts = np.add.reduceat(first_letters.view(np.uint8), starts, dtype=narrowest).astype(int)
    return starts[counts > 0], counts[counts > 0]


def rows(texts: Iterable[bytes], dtype: type = np.float64) -> tuple[NDArray[Any], Ints]:
    """All the numbers in texts of whole lines, and how many each line has."""
    parts = [(numbers(piece, dtype), words_per_line(piece)[1]) for text in texts for piece in _pieces(text)]
    values, counts = map(np.concatenate, zip(*parts, strict=True))
    if len(values) != counts.sum():
        raise damaged("something else stands where a number should")
    return values, counts


def _pieces(text: bytes) -> Iterator[bytes]:
    """Whole lines, few enough at a time for the work on them to stay in the processor's cache."""
    start = 0
    while end := text.find(b"\n", start + _PIECE_BYTES) + 1:
        yield text[start:end]
        start = end
    yield text[start:]


def table(texts: Iterable[bytes], fewest: int) -> Floats:
    """(lines, columns): the columns that every line has, which must be at least `fewest`."""
    values, counts = rows(map(without_commas, texts))
    width = int(counts.min()) if len(counts) else fewest
    if width < fewest:
        raise (
            cut_off() if counts[:-1].min(initial=fewest) >= fewest else damaged("a line has too few numbers")
        )
    if len(values) == width * len(counts):
        return values.reshape(-1, width)
    return values[(np.cumsum(counts) - counts)[:, None] + np.arange(width)]


def refuse_cut_line(lines: bytes) -> None:
    """For like lines of numbers whose last has no line end, as in FastSCAN's own files.

    That line was cut if it has fewer numbers, or fewer digits in its last, than every line before it.
    """
    if lines.endswith(b"\n"):
        return
    *earlier, last = [line.split() for line in lines[-50_000:].split(b"\n")[1:] if line.strip()] or [[]]
    if len(earlier) < 20:
        return

    def decimals(words: list[bytes]) -> int:
        return len(words[-1].replace(b",", b".").partition(b".")[2])

    if len(last) < min(map(len, earlier)) or decimals(last) < min(map(decimals, earlier)):
        raise cut_off()
