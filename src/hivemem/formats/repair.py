"""Replaces the two kinds of character that cannot be stored: NUL, and lone surrogates."""

import dataclasses
import re
from collections.abc import Iterable, Iterator
from typing import Any

from hivemem.formats.items import Item, Notice

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def storable(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        repaired = _repaired(item)
        yield repaired
        if repaired != item:
            yield Notice(item.location, "a NUL or half a character was replaced with U+FFFD")


def _repaired(value: Any) -> Any:
    if isinstance(value, str):
        return _UNSTORABLE.sub("\ufffd", value)
    if isinstance(value, dict):
        return {
            _repaired(name): member if name == "embedding" else _repaired(member)
            for name, member in value.items()
        }
    if isinstance(value, list | tuple):
        return type(value)(map(_repaired, value))
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        members = (getattr(value, field.name) for field in dataclasses.fields(value))
        return type(value)(*map(_repaired, members))
    return value
