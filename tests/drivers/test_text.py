import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nasion.core.errors import UnreadableScanError
from nasion.drivers.formats.text import numbers

DIGITS = st.text("0123456789", max_size=12)
WORDS = st.builds("{}1{}{}{}".format, st.sampled_from(["", "-"]), DIGITS, st.sampled_from(["", "."]), DIGITS)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(WORDS | st.sampled_from([".5", "-.25", "0.000", "1e-3"]), min_size=1, max_size=4))
def test_numbers_are_exactly_pythons(words):
    assert numbers(" \n".join(words).encode()).tolist() == [float(word) for word in words]


@pytest.mark.parametrize("text", [b"1.2.3 4", b"1 . 2", b".", b".-5", b"1-2", b"1 x", b"1 -"])
def test_anything_else_is_refused(text):
    with pytest.raises(UnreadableScanError):
        numbers(text)
