"""The types of option values that click does not have."""

import json
import math
import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import click

_SPAN = re.compile(r"(\d{1,9}(?:\.\d+)?) ?([smhdw]?)")
_SECONDS = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800}


def _type(name: str, parse: Callable[[str], object]) -> "click.ParamType[Any]":  # Generic from 8.4.
    kind = click.types.FuncParamType(_explaining(parse))
    kind.name = name
    return kind


def _explaining(parse: Callable[[str], object]) -> Callable[[object], object]:
    def convert(given: object) -> object:
        try:
            return parse(given) if isinstance(given, str) else given
        except (ValueError, OverflowError, RecursionError) as error:
            raise click.BadParameter(str(error)) from None

    return convert


def _duration(spelling: str) -> timedelta:
    span = _SPAN.fullmatch(spelling.strip().lower())
    if not span:
        raise ValueError(f"{spelling!r} is not a duration such as 90s, 15m, 2h, 7d or 4w")
    return timedelta(seconds=float(span[1]) * _SECONDS[span[2]])


def _time(spelling: str) -> datetime:
    from hivemem.formats.times import moment

    return moment("it", spelling)


def _past_time(spelling: str) -> datetime:
    span = _SPAN.fullmatch(spelling.strip().lower())
    return datetime.now(UTC) - _duration(spelling) if span and span[2] else _time(spelling)


def _json(spelling: str) -> object:
    try:
        return json.loads(spelling)
    except json.JSONDecodeError as error:
        raise ValueError(f"it is not JSON: {error}") from None


def _object(spelling: str) -> object:
    if not isinstance(value := _json(spelling), dict):
        raise ValueError('it must be a JSON object, such as {"team": "core"}')
    return value


def _vector(spelling: str) -> object:
    vector = _json(spelling)
    if not isinstance(vector, list) or not all(
        type(number) in (int, float) and math.isfinite(number) for number in vector
    ):
        raise ValueError("it must be a JSON list of numbers, such as [0.1, 0.9]")
    return vector


def _file(spelling: str) -> Path:
    if spelling in ("-", "/dev/stdin", "/dev/stdout"):
        raise ValueError("it must be a file's name: this command cannot use a pipe")
    return Path(spelling)


FILE = _type("file", _file)
DURATION = _type("duration", _duration)
TIME = _type("time", _time)
PAST_TIME = _type("time", _past_time)
"""A time, or how long ago, as in "7d"."""
OBJECT = _type("json", _object)
VECTOR = _type("vector", _vector)
