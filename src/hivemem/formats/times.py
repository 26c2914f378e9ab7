"""Reads a time in its common spellings, as UTC, and never guesses between day and month."""

import re
from contextlib import suppress
from datetime import UTC, datetime

from hivemem.errors import ValidationError
from hivemem.formats.values import folded, refusal

_LONGEST = 80  # Characters. No real date is longer, and it bounds the patterns' work.
_EPOCH = re.compile(r"(?P<seconds>\d{9,10})(?P<finer>(?:\d{3}){0,3})(?:[.,](?P<decimals>\d+))?")
_CLOCK = re.compile(
    r"""(?:t|\b)(?P<hour>\d{1,2})
    (?::(?P<minute>\d\d)(?P<second>:\d\d(?:[.,]\d+)?)?|(?=\s*[ap]\.?m\b))
    \s*(?:(?P<half>[ap])\.?m\b\.?)?
    \s*(?:z|utc|gmt)?\s*
    (?:(?P<sign>[+-])(?P<hours>\d\d?)(?::?(?P<minutes>\d\d))?\b(?:\s*\([a-z ]+\))?)?""",
    re.VERBOSE,
)
# In "2024-03-15-05:00", the last part may be a zone or a time of day, so it is refused.
_DAY_AND_SIGN = re.compile(r"\d{4}-\d\d-\d\d[+-]")
_FILLER = re.compile(
    r"\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|\b(?:at|of)\b|(?<=\d)(?:st|nd|rd|th|[年月日])"
)
_NAMED = [
    layout
    for month in ("%b", "%B")
    for layout in (f"%d {month} %Y", f"{month} %d %Y", f"%Y {month} %d", f"%d {month} %y")
]
_DAY_FIRST = ["%Y %m %d", "%d %m %Y", "%d %m %y"]
_ANY_ORDER = [*_DAY_FIRST, "%m %d %Y", "%m %d %y", "%y %m %d"]


def moment(name: str, value: object) -> datetime:
    spelling = str(value).strip()
    readings: set[datetime] = set()
    if len(spelling) <= _LONGEST:
        with suppress(ValueError, OverflowError):
            readings = {
                (time if time.tzinfo else time.replace(tzinfo=UTC)).astimezone(UTC)
                for time in _readings(folded(spelling))
            }
    if not readings:
        raise refusal(name, value, "a time such as 2024-03-15 or 2024-03-15T09:30:00+01:00")
    if len(readings) > 1:
        raise ValidationError(
            f"{name} {spelling!r} is ambiguous: by the order of day and month, it may be "
            f"{' or '.join(str(time.date()) for time in sorted(readings))}; write it as YYYY-MM-DD"
        )
    return readings.pop()


def _readings(spelling: str) -> list[datetime]:
    if epoch := _EPOCH.fullmatch(spelling):
        seconds = f"{epoch['seconds']}.{epoch['finer']}{epoch['decimals'] or ''}"
        return [datetime.fromtimestamp(float(seconds), UTC)]
    if _DAY_AND_SIGN.match(spelling):
        return []
    with suppress(ValueError):
        return [datetime.fromisoformat(spelling.upper())]
    day, clock = _take_clock(spelling)
    return [datetime.fromisoformat(f"{date}T{clock}") for date in _dates(day)]


def _take_clock(spelling: str) -> tuple[str, str]:
    """What is left without the time of day, and that time in ISO form."""
    clock = _CLOCK.search(spelling)
    if not clock:
        return spelling, "00:00"
    hour = int(clock["hour"])
    if clock["half"] and hour <= 12:
        hour = hour % 12 + (12 if clock["half"] == "p" else 0)
    offset = f"{clock['sign']}{clock['hours']:0>2}{clock['minutes'] or ''}" if clock["sign"] else ""
    return (
        f"{spelling[: clock.start()]} {spelling[clock.end() :]}",
        f"{hour:02}:{clock['minute'] or '00'}{clock['second'] or ''}{offset}",
    )


def _dates(spelling: str) -> list[str]:
    words = " ".join(re.findall(r"[^\s,./-]+", _FILLER.sub(" ", spelling))).replace("sept ", "sep ")
    # Where dates are written with dots, the day comes before the month.
    numeric = _DAY_FIRST if "." in spelling else _ANY_ORDER
    dates = []
    for layout in _NAMED if re.search("[a-z]", words) else numeric:
        with suppress(ValueError):
            dates.append(datetime.strptime(words, layout).replace(tzinfo=UTC).date().isoformat())
    return dates
