"""The dates that an English query names, and how near a moment is to them."""

import calendar
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hivemem.model import times

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
UNIT_DAYS = {"day": 1, "week": 7, "month": 30, "year": 365}
COUNTS = ("a", "two", "three", "four", "five", "six")
DAY = 86_400 * times.SECOND
FADE_BEFORE, FADE_AFTER = 2 * DAY, 7 * DAY
"""How fast nearness decays. A judgement: people tell of things in the week after they happen."""
MAX_PERIODS = 4  # Each costs a vector search.

_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_ORDINAL = r"(?:st|nd|rd|th)?\b"
_YEAR = r"(?P<year>(?:19|20)\d\d)\b"
_PREPOSITION = r"(?:in|of|during|since|until|around|between|and|last|this|early|late|mid)[ -]"
_SPELLED = (
    rf"\b(?P<preposition>{_PREPOSITION})?(?:(?P<before>\d\d?){_ORDINAL} (?:of )?)?{_MONTH}"
    rf"(?: (?P<after>\d\d?){_ORDINAL})?(?:,? ?(?:of )?{_YEAR})?"
)
_ISO = rf"\b{_YEAR}-(\d\d)-(\d\d)\b"
_NUMERIC = rf"\b(\d\d?)([./-])(\d\d?)\2{_YEAR}"
_LONE_YEAR = rf"\b{_PREPOSITION}{_YEAR}"
_UNIT = rf"({'|'.join(UNIT_DAYS)})"
_RELATIVE = (
    rf"\b(?:(today|yesterday)|(this|last|past) {_UNIT}"
    rf"|(\d{{1,3}}|{'|'.join(COUNTS)}) {_UNIT}s? ago)\b"
)
_MAYBE_A_DATE = re.compile(rf"\d|day|week|month|year|{'|'.join(MONTHS)}")


class Period(NamedTuple):
    first: date
    last: date


class Span(NamedTuple):
    """A period in one time zone, in microseconds. The end is exclusive."""

    start: int
    end: int


def spans_in(query: str, now: int, zone: tzinfo | None, moments: Sequence[int]) -> list[Span]:
    """A month with no year stands for that month in the year of each of `moments`.

    As in `datetime`, a zone of None is this machine's.
    """
    text = query[:1000].lower()
    if not _MAYBE_A_DATE.search(text):  # Most queries, which so skip the slower patterns.
        return []
    # Near New Year, the year in the zone may be that of the day before or after in UTC.
    days = np.array(moments, "M8[us]")[:, None] + np.array([-14, 14], "m8[h]")
    years = (np.unique(days.astype("M8[Y]")).astype(int) + 1970).tolist()[::-1]
    today = times.to_datetime(now).astimezone(zone).date()
    found = [*_calendar_dates(text, years)] or [*_relative_dates(text, today)]
    spans = []
    for first, last in list(dict.fromkeys(found))[:MAX_PERIODS]:
        with suppress(OverflowError, ValueError, OSError):  # At the ends of the calendar.
            spans.append(Span(_midnight(first, zone), _midnight(last + timedelta(1), zone)))
    return spans


def nearness(moments: Sequence[int], spans: Sequence[Span]) -> NDArray[np.float64]:
    """For each moment: 1 inside a span, and falling day by day towards 0 outside."""
    at, (starts, ends) = np.array(moments)[:, None], np.array(spans).T
    early = -((at - starts) // DAY) * DAY / FADE_BEFORE
    late = ((at - ends) // DAY + 1) * DAY / FADE_AFTER
    near: NDArray[np.float64] = np.exp(-np.maximum(early, late).clip(0).min(axis=1))
    return near


def _midnight(day: date, zone: tzinfo | None) -> int:
    return round(datetime.combine(day, time(), zone).timestamp()) * times.SECOND


def _calendar_dates(text: str, years: Sequence[int]) -> Iterator[Period]:
    named: list[tuple[int, int, int]] = []
    for match in re.finditer(_SPELLED, text):
        day = int(match["before"] or match["after"] or 0)
        if day or match["year"] or match["preposition"]:  # Alone, "may" and "march" are verbs.
            month = MONTHS.index(match["month"][:3]) + 1
            named += [(y, month, day) for y in ([int(match["year"])] if match["year"] else years)]
    named += [(int(y), int(m), int(d)) for y, m, d in re.findall(_ISO, text)]
    for first, _, second, year in re.findall(_NUMERIC, text):  # Either may be the month.
        named += [(int(year), int(second), int(first)), (int(year), int(first), int(second))]
    for year, month, day in named:
        with suppress(ValueError):
            last = day or calendar.monthrange(year, month)[1]
            yield Period(date(year, month, day or 1), date(year, month, last))
    for year in () if named else re.findall(_LONE_YEAR, text):
        yield Period(date(int(year), 1, 1), date(int(year), 12, 31))


def _relative_dates(text: str, today: date) -> Iterator[Period]:
    for day, which, unit, count, counted_unit in re.findall(_RELATIVE, text):
        if day:
            oldest = newest = int(day == "yesterday")
        elif which:
            oldest, newest = UNIT_DAYS[unit] * (2 if which == "last" else 1), int(which == "last")
        else:
            days = UNIT_DAYS[counted_unit]
            middle = days * (COUNTS.index(count) + 1 if count in COUNTS else int(count))
            oldest, newest = middle + days // 2, middle - days // 2
        yield Period(today - timedelta(oldest), today - timedelta(newest))
