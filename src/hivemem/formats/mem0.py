"""What mem0's `get_all` returns, saved as JSON."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, time, timedelta
from typing import Any

from hivemem.errors import ValidationError
from hivemem.formats import values
from hivemem.formats.columns import find_columns, has_content, memory, rename_keys
from hivemem.formats.items import Item, Link, Memory, Notice, Skipped
from hivemem.formats.json_stream import outline, outlines, rows
from hivemem.formats.source import Source, at

_WRAPPERS = ("results", "relations")
_FIELDS = {
    "memory": "content",
    "id": "key",
    "user_id": "user",
    "agent_id": "agent",
    "run_id": "session",
    "actor_id": "speaker",
    "categories": "tags",
    "metadata": "metadata",
    "created_at": "created_at",
    "expiration_date": "expires_at",
}
_DEFAULT_LIMITS = (20, 100)  # Of `get_all`, now and in older releases of mem0.
_NAMES = (*_FIELDS, "role", "hash", "source", "relationship", "target", "destination")


def matches(first: dict[str, Any]) -> bool:
    results = rename_keys(first, ("results",)).get("results")
    row = results[0] if isinstance(results, list) and results else first
    if not isinstance(row, dict) or has_content(row):
        return False
    return rename_keys(row, _NAMES).keys() >= {"id", "memory"}


def read(source: Source) -> Iterator[Item]:
    members = outline(source)
    wrappers = {*_WRAPPERS, *find_columns(members, *_WRAPPERS)}
    count = 0
    for location, value in rows(source, wrappers if find_columns(members, "results") else ()):
        with at(location):
            item = _item(location, rename_keys(values.mapping("a row", value), _NAMES))
        count += not isinstance(item, Link)
        yield item
    # A file may hold several pages of the hosted API, one after another.
    paged = find_columns(members, "next", "count")
    last = rename_keys(deque(outlines(source), 1)[0], ("next", "count")) if paged else {}
    if last.get("next") or (isinstance(last.get("count"), int) and last["count"] > count):
        yield Notice(source.name, "mem0 has more pages than this file holds: import those too")
    elif count in _DEFAULT_LIMITS and not paged:
        reason = f"{count} memories is the default limit of get_all: ask it for more, to be sure"
        yield Notice(source.name, reason)


def _item(location: str, row: dict[str, Any]) -> Item:
    if "relationship" in row or ("source" in row and "memory" not in row):
        return Link(
            location,
            values.text("source", row.get("source")),
            values.text("target", row.get("target") or row.get("destination")),
            values.text("relationship", row.get("relationship")),
        )
    if "memory" not in row:
        raise ValidationError("the row has no 'memory'")
    if values.is_blank(row["memory"]):
        return Skipped(location, "the memory is blank")
    fields = {field: row.get(name) for name, field in _FIELDS.items()}
    fields["speaker"] = fields["speaker"] or row.get("role")
    rest = {name: value for name, value in row.items() if name not in _FIELDS and value is not None}
    rest.pop("hash", None)  # A checksum of the text, which would go stale with the first edit.
    return _through_last_day(memory(location, fields, rest), row.get("expiration_date"))


def _through_last_day(item: Memory, expiry: object) -> Memory:
    """In mem0, a memory whose expiry is a date lasts until that day ends."""
    start = item.fields.get("expires_at")
    if not start or ":" in str(expiry) or start.time() != time() or start.date() == date.max:
        return item
    fields = item.fields | {"expires_at": start + timedelta(days=1)}
    return replace(item, fields=fields, in_release_1={"expires_at": start})
