"""Plain JSONL and JSON: an object for each memory."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from hivemem.formats import values
from hivemem.formats.columns import field_of, has_content, memory
from hivemem.formats.items import Item, Skipped
from hivemem.formats.json_stream import outlines, rows
from hivemem.formats.source import Source, at

# Together these mark a row as the output of `hivemem list --json`.
_LISTING = {"id", "version", "updated_at", "tier", "importance", "confidence"}
_HIDDEN_STATES = ("deleted", "deleted_at", "quarantine", "quarantine_reason")


def read_lines(source: Source) -> Iterator[Item]:
    return _items(rows(source))


def read_document(source: Source) -> Iterator[Item]:
    names: dict[str, None] = {}
    lists: dict[str, None] = {}
    for members in outlines(source):
        names |= dict.fromkeys(wrappers(members))
        if not names:
            break
        lists |= {name: None for name, one in members.items() if isinstance(one, list) and one}
    for name in lists:
        if name not in names:
            yield Skipped(source.name, f"the list {name!r} has no 'content' or 'text'")
    yield from _items(rows(source, names))


def wrappers(members: dict[str, Any]) -> list[str]:
    """The names of an object's arrays of rows. There are none if the object is itself a row."""
    if has_content(name for name, preview in members.items() if not isinstance(preview, list)):
        return []
    lists = {name: preview for name, preview in members.items() if isinstance(preview, list)}
    with_content = [
        name
        for name, preview in lists.items()
        if any(isinstance(row, dict) and has_content(row) for row in preview)
    ]
    return with_content or [name for name in lists if field_of(name) is None]


def _items(found: Iterator[tuple[str, Any]]) -> Iterator[Item]:
    for location, row in found:
        # A sheet's empty row is exported as an object of nulls.
        if not (isinstance(row, dict) and all(map(values.is_blank, row.values()))):
            yield _item(location, row)


def _item(location: str, value: object) -> Item:
    with at(location):
        row = values.mapping("a row", value)
        if not row.keys() >= _LISTING:
            return memory(location, row)
        if any(row.get(state) for state in _HIDDEN_STATES):
            return Skipped(location, "the experience is deleted or quarantined")
        # Versions and counters describe the database that was listed, not the memory.
        kept = {name: cell for name, cell in row.items() if field_of(name) and name != "id"}
        kept["key"] = row.get("key") or row["id"]
        return replace(memory(location, kept), archived=bool(row.get("archived")))
