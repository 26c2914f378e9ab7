"""Checks that turn a caller's argument into its stored form, or name what is wrong with it."""

import json
import math
import os
import reprlib
from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import datetime, timedelta
from itertools import islice
from numbers import Integral, Rational, Real
from typing import Any, TypeVar
from uuid import UUID

from hivemem.errors import ValidationError
from hivemem.model import times

# The limits that docs/reference/guarantees.md lists. Each is far above real use, and still bounds
# the memory of one call.
CONTENT_BYTES = 1 << 20
NAME_BYTES = 1 << 10  # Two names fit one PostgreSQL B-tree entry, which holds about 2.7 kB.
JSON_BYTES = 256 << 10
JSON_LEVELS = 32
LABELS = 256
DIMENSION = 4096
TOP_K = 10_000
LARGEST_COUNT = (1 << 62) - 1  # The sum of two still fits SQL's 64-bit integers.

T = TypeVar("T")

to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), allow_nan=False).encode

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 80  # Room for an id, a time or a path.


def refusal(field: str, rule: str, value: object) -> ValidationError:
    """The error for a value that breaks a rule, such as "must be text"."""
    huge = isinstance(value, int) and value.bit_length() > 256  # Python refuses to print these.
    return ValidationError(f"{field} {rule}, got {'a huge number' if huge else _brief.repr(value)}")


def string(field: str, value: object, limit: int = CONTENT_BYTES) -> str:
    """Text, blank or not. NUL and lone surrogates are refused: PostgreSQL cannot store them."""
    if not isinstance(value, str):
        raise refusal(field, "must be text", value)
    size = len(value)
    if size <= limit and not value.isascii():
        try:
            size = len(value.encode())
        except UnicodeEncodeError:
            raise refusal(field, "must not hold a lone surrogate", value) from None
    if size > limit:
        raise refusal(field, f"is over the limit of {limit:,} bytes (it has {size:,})", value)
    if "\0" in value:
        raise refusal(field, "must not hold a NUL character", value)
    return str.__str__(value)  # A subclass, such as an enum member, becomes its plain text.


def text(field: str, value: object, limit: int = CONTENT_BYTES) -> str:
    checked = string(field, value, limit)
    if not checked or checked.isspace():
        raise refusal(field, "must not be blank", value)
    return checked


def name(field: str, value: object) -> str:
    return text(field, value, NAME_BYTES)


def agent(field: str, value: object) -> str:
    """An agent's name. One that was meant for many would otherwise reach nobody, in silence."""
    checked = name(field, value)
    if checked.lower() in ("everyone", "*") or checked.startswith("group:"):
        raise ValidationError(
            f"{field} would take {checked!r} for one agent's name. To grant to many, give"
            " hivemem.EVERYONE or a hivemem.Group (in a command or a tool, the option everyone or"
            " group)"
        )
    return checked


def file_name(field: str, value: object) -> str:
    return name(field, os.fspath(value) if isinstance(value, os.PathLike) else value)


def optional(check: Callable[[str, Any], T], field: str, value: object) -> T | None:
    return None if value is None else check(field, value)


def seconds(field: str, value: object) -> float:
    """A timeout in seconds, capped so that its milliseconds fit a driver's 32-bit integer."""
    return min(duration(field, value) / times.SECOND, 2e6)


def several(field: str, value: object) -> Iterable[Any]:
    """The items of a list. A lone string, id or path counts as a list of one."""
    if isinstance(value, list | tuple):
        return value
    if isinstance(value, str | UUID | os.PathLike):
        return (value,)
    if not isinstance(value, Iterable) or isinstance(value, bytes | Mapping):
        raise refusal(field, "must be a list", value)
    return value


def labels(field: str, value: object, check: Callable[[str, Any], str] = name) -> list[str]:
    """Tags or files, in their order and without repeats."""
    given = list(islice(several(field, value), LABELS + 1))
    if len(given) > LABELS:
        raise refusal(field, f"is over the limit of {LABELS} entries", value)
    return list(dict.fromkeys([check(field, label) for label in given]))


def collectives(value: object) -> list[str] | None:
    """A choice of collectives by name, where None is all of them."""
    if value is None:
        return None
    names = [name("collectives", one) for one in several("collectives", value)]
    if not names:
        raise ValidationError("collectives must name at least one, or be None for all")
    return list(dict.fromkeys(names))


def function(field: str, value: object) -> object:
    if not callable(value):
        raise refusal(field, "must be a function", value)
    return value


def number(field: str, value: object, low: float = -math.inf, high: float = math.inf) -> float:
    if isinstance(value, bool) or not isinstance(value, float | Real):
        raise refusal(field, "must be a number", value)
    # An int can be too large for a float, and comparing a float32 with 1e308 makes numpy warn.
    if not -1e308 < (value if isinstance(value, Rational) else float(value)) < 1e308:  # type: ignore[operator]
        raise refusal(field, "must be finite", value)
    if not low <= float(value) <= high:
        span = f"at least {low:g}" if high == math.inf else f"from {low:g} to {high:g}"
        raise refusal(field, f"must be {span}", value)
    return float(value) + 0.0  # SQLite does not keep the sign of a zero.


def fraction(field: str, value: object) -> float:
    return number(field, value, 0, 1)


def integer(field: str, value: object, low: int = 0, high: int = LARGEST_COUNT) -> int:
    if isinstance(value, bool) or not isinstance(value, int | Integral):
        raise refusal(field, "must be a whole number", value)
    if int(value) < low:
        raise refusal(field, f"must be at least {low:,}", value)
    if int(value) > high:
        raise refusal(field, f"is over the limit of {high:,}", value)
    return int(value)


def flag(field: str, value: object) -> int:
    if not isinstance(value, bool):
        raise refusal(field, "must be True or False", value)
    return int(value)


def choice(field: str, value: object, options: Collection[str]) -> str:
    if not isinstance(value, str) or value not in options:
        raise refusal(field, f"must be one of {', '.join(options)}", value)
    return str.__str__(value)


def moment(field: str, value: object) -> int:
    if not isinstance(value, datetime):
        raise refusal(field, "must be a datetime", value)
    if value.utcoffset() is None:
        raise ValidationError(f"{field} must have a time zone, got the naive datetime {value}")
    micros = times.to_micros(value)
    if not times.EARLIEST <= micros <= times.LATEST:
        raise ValidationError(f"{field} must fall in the years 1 to 9999 UTC, got {value}")
    return micros


def duration(field: str, value: object) -> int:
    """A timedelta, or a number of seconds, in microseconds."""
    seconds = value.total_seconds() if isinstance(value, timedelta) else number(field, value)
    if seconds <= 0:
        raise refusal(field, "must be positive", value)
    return math.ceil(min(seconds * times.SECOND, times.LATEST))


def identifier(field: str, value: object) -> bytes:
    if isinstance(value, UUID):
        return value.bytes
    try:
        return UUID(name(field, value)).bytes
    except ValueError:
        raise refusal(field, "must be a UUID", value) from None


def json_value(field: str, value: object, limit: int = JSON_BYTES) -> str:
    """Encode as JSON, refusing any value that would not survive the round trip."""
    room = limit

    def walk(item: object, level: int) -> None:
        nonlocal room
        room -= len(item) if isinstance(item, str) and item else 1
        if room < 0:
            raise ValidationError(f"{field} is over the limit of {limit:,} bytes of JSON")
        if isinstance(item, str):
            string(field, item, limit)
        elif isinstance(item, dict | list | tuple):
            if level > JSON_LEVELS:
                raise ValidationError(f"{field} is nested past the limit of {JSON_LEVELS} levels")
            for member in item:
                if isinstance(item, dict):
                    if not isinstance(member, str):
                        raise refusal(field, "must have text for its keys", member)
                    walk(item[member], level + 1)
                walk(member, level + 1)
        elif not (item is None or isinstance(item, int | float)):
            raise refusal(field, "must hold only JSON values", item)

    walk(value, 1)
    try:
        return string(field, to_json(value), limit)
    except ValidationError:
        raise
    except ValueError as error:
        raise ValidationError(f"{field} holds a number that JSON cannot: {error}") from None


def json_object(field: str, value: object, limit: int = JSON_BYTES) -> str:
    if not isinstance(value, Mapping):
        raise refusal(field, "must be a dict", value)
    return json_value(field, value if isinstance(value, dict) else dict(value), limit)
