"""The knowledge graph of the reference MCP memory server: its file, or a `read_graph` reply."""

import re
from collections.abc import Iterator
from typing import Any

from hivemem.formats import values
from hivemem.formats.columns import find_columns, has_content, rename_keys
from hivemem.formats.items import Entity, Item, Link, Memory, Mention, Skipped, derived_key
from hivemem.formats.json_stream import outline, rows
from hivemem.formats.source import Source, at

_WRAPPERS = ("entities", "relations")
_ENTITY_FIELDS = {"type", "name", "entityType", "observations"}
_NAMES = (*_WRAPPERS, *_ENTITY_FIELDS, "from", "to", "relationType")


def matches(first: dict[str, Any]) -> bool:
    first = rename_keys(first, _NAMES)
    return (
        first.keys() == set(_WRAPPERS)
        or (first.keys() >= {"name", "entityType"} and not has_content(first))
        or (_type(first) == "entity" and "observations" in first)
        or (first.keys() >= {"from", "to", "relationType"} and not has_content(first))
    )


def read(source: Source) -> Iterator[Item]:
    members = outline(source)
    wrappers = {*_WRAPPERS, *find_columns(members, *_WRAPPERS)}
    for location, value in rows(source, wrappers if find_columns(members, "entities") else ()):
        with at(location):
            row = rename_keys(values.mapping("a row", value), _NAMES)
            if _type(row) == "relation" or "relationType" in row:
                ends = (values.text(name, row.get(name)) for name in ("from", "to", "relationType"))
                yield Link(location, *ends)
            elif _type(row) == "entity" or "entityType" in row:
                yield from _entity(location, row)
            else:
                yield Skipped(location, "the row is neither an entity nor a relation")


def _type(row: dict[str, Any]) -> str:
    return values.folded(row.get("type"))


def _entity(location: str, row: dict[str, Any]) -> Iterator[Item]:
    name = values.text("name", row.get("name"))
    label = row.get("entityType")
    properties = {key: value for key, value in row.items() if key not in _ENTITY_FIELDS}
    yield Entity(location, name, values.text("entityType", label) if label else None, properties)
    for observation in values.sequence("observations", row.get("observations") or []):
        if values.is_blank(observation):
            yield Skipped(location, "an observation is blank")
            continue
        content = values.text("an observation", observation)
        key = derived_key("mcp", name, content)
        # "Listens on port 81" means little, and cannot be found, without whom it is about.
        named = re.search(rf"(?<!\w){re.escape(name)}(?!\w)", content, re.IGNORECASE)
        fields: dict[str, Any] = {"content": content if named else f"{name}: {content}", "key": key}
        fields["metadata"] = {"entity": name}
        yield Memory(location, fields, in_release_1={"content": content})
        yield Mention(location, name, key)
