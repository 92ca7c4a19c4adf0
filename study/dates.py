"""Dates as people and spreadsheets spell them. Nothing is guessed."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import Literal, TypeAlias

DateOrder: TypeAlias = Literal["dmy", "mdy"]

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_TIME = re.compile(r"(t|,?\s+)\d{1,2}:\d\d.*$")
_NOISE = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b")
_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)


def readings(text: str) -> dict[DateOrder, date]:
    """What the text means if days come before months, and if after; only readings that are not in the future.

    A two-digit year is in the last hundred years.
    """
    latest = datetime.now(UTC).date() + timedelta(days=1)
    text = _NOISE.sub("", _TIME.sub("", text.lower()))
    if re.fullmatch(r"\d{5}([.,]\d+)?", text):
        day = _SPREADSHEET_DAY_ZERO + timedelta(days=int(text[:5]))
        return {"dmy": day, "mdy": day} if day <= latest else {}
    parts = (
        [text[:4], text[4:6], text[6:]] if re.fullmatch(r"\d{8}", text) else re.findall(r"\d+|[a-z]+", text)
    )
    if len(parts) != 3:
        return {}
    first, second, third = parts
    if len(first) == 4 and first.isdecimal():
        orders = [(first, second, third)] * 2
    elif first.isalpha():
        orders = [(third, first, second)] * 2
    else:
        orders = [
            (third, second, first),
            (third, second, first) if second.isalpha() else (third, first, second),
        ]
    found: dict[DateOrder, date] = {}
    names: tuple[DateOrder, ...] = ("dmy", "mdy")
    for order, (year, month, day_of_month) in zip(names, orders, strict=True):
        with suppress(ValueError, OverflowError):
            number = _MONTHS.index(month[:3]) + 1 if month.isalpha() else int(month)
            full_year = latest.year - (latest.year - int(year)) % 100 if len(year) == 2 else int(year)
            if date(1900, 1, 1) <= (day := date(full_year, number, int(day_of_month))) <= latest:
                found[order] = day
    return found
