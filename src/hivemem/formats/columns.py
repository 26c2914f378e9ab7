"""Turns a row of named values into a memory."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

from hivemem.errors import ValidationError
from hivemem.formats import values
from hivemem.formats.items import Memory, derived_key
from hivemem.formats.times import moment

_TEXT = ("content", "key", "agent", "user", "task", "session", "speaker", "source")
_FIELDS: dict[str, Callable[[str, object], object]] = {
    **dict.fromkeys(_TEXT, values.text),
    **dict.fromkeys(("kind", "tier", "scope"), values.choice),
    **dict.fromkeys(("details", "metadata"), values.mapping),
    **dict.fromkeys(("tags", "files"), values.names),
    **dict.fromkeys(("importance", "confidence"), values.fraction),
    **dict.fromkeys(("created_at", "expires_at"), moment),
    "pinned": values.flag,
    "embedding": values.vector,
}
_FIELD_NAMES = {field.replace("_", ""): field for field in _FIELDS}
_ALIASES = {"text": "content", "id": "key", "created": "created_at", "timestamp": "created_at"}
_NO_VALUE = {"null", "none", "nan", "nat", "n/a", "na", "#n/a", "\\n", "-"}


def field_of(column: str) -> str | None:
    """The field that a column may fill, whatever its case, spaces and punctuation."""
    name = squashed(column)
    return _FIELD_NAMES.get(name) or _ALIASES.get(name)


def rename_keys(row: Mapping[str, Any], names: tuple[str, ...]) -> dict[str, Any]:
    """Rename keys to their spelling in `names`: `userId` becomes `user_id`."""
    wanted = {squashed(name): name for name in names if name not in row}
    return {
        column if column in names else wanted.pop(squashed(column), column): value
        for column, value in row.items()
    }


def find_columns(columns: Iterable[str], *names: str) -> list[str]:
    """The columns that match any of the names, ignoring case and punctuation."""
    return [column for column in columns if squashed(column) in map(squashed, names)]


def has_content(columns: Iterable[str]) -> bool:
    return any(field_of(column) == "content" for column in columns)


def memory(location: str, row: Mapping[str, object], extra: Mapping[str, object] = {}) -> Memory:
    """Columns that name no field go to the metadata, and so does all of `extra`."""
    fields: dict[str, Any] = {}
    unknown = dict(extra)
    # A field's own name goes first, so that `id` beside `key` is just another column.
    for column in sorted(row, key=lambda column: squashed(column) not in _FIELD_NAMES):
        field, value = field_of(column), row[column]
        if field and is_missing(field, value):
            continue
        if field is None or field in fields:
            unknown[column] = value
        else:
            fields[field] = typed(field, column, value)
    if "content" not in fields:
        raise ValidationError("the row has nothing under 'content' or 'text'")
    fields["metadata"] = merged(fields.get("metadata", {}), unknown)
    fields = {field: value for field, value in fields.items() if value not in ([], {})}
    if "key" not in fields:
        fields["key"] = derived_key("row", fields)
    return Memory(location, fields)


def typed(field: str, column: str, value: object) -> object:
    """The value as `record` takes it. An error names the column."""
    return _FIELDS[field](column, value)


def is_missing(field: str, value: object) -> bool:
    if field not in _TEXT and isinstance(value, str) and value.strip().lower() in _NO_VALUE:
        return True
    return values.is_blank(value)


def merged(metadata: dict[str, Any], columns: Mapping[str, object]) -> dict[str, Any]:
    """A column that clashes with a metadata key is kept, with `_` added to its name."""
    both = dict(metadata)
    for name, value in columns.items():
        while name in both and both[name] != value:
            name += "_"
        both[name] = value
    return both


@lru_cache(maxsize=256)
def squashed(column: str) -> str:
    return re.sub(r"[\W_]+", "", values.folded(column))
