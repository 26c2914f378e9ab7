"""What Chroma's `get` returns, saved as JSON: parallel columns, each with its own cursor."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from hivemem.errors import ValidationError
from hivemem.formats import values
from hivemem.formats.columns import find_columns, memory, rename_keys
from hivemem.formats.items import Item, Skipped
from hivemem.formats.json_stream import walk
from hivemem.formats.source import Source, at

_COLUMNS = ("ids", "documents", "metadatas", "embeddings", "uris")
_ROWS_PER_REPORT = 100  # Often enough for a smooth progress bar.
_ENDED = object()  # Pads a column that is shorter than the others.


def matches(first: dict[str, Any]) -> bool:
    first = rename_keys(first, _COLUMNS)
    return isinstance(first.get("ids"), list) and "documents" in first


def read(source: Source) -> Iterator[Item]:
    names = _columns_present(source)
    total = sum(1 for _ in _column(source, "ids"))
    columns = [_column(source, name) for name in names]
    for number, cells in enumerate(zip_longest(*columns, fillvalue=_ENDED), 1):
        location = f"{source.name}, item {number}"
        with at(location):
            item = _item(location, dict(zip(names, cells, strict=True)))
        yield item
        if number % _ROWS_PER_REPORT == 0:
            source.report(source.size * number // total)


def _columns_present(source: Source) -> list[str]:
    with walk(source.without_progress()) as cursor:
        members = rename_keys(cursor.outline(), _COLUMNS)
        if members and cursor.peek_top_level():
            raise cursor.error("save each result of get() in a file of its own")
    with at(source.name):
        if not (matches(members) and isinstance(members["documents"], list)):
            raise ValidationError(
                "expected the lists 'ids' and 'documents', as Chroma's get() returns them"
            )
        names = [name for name in _COLUMNS if members.get(name) is not None]
        for name in names:
            if not isinstance(members[name], list):
                raise values.refusal(name, members[name], "a list (call .tolist() on an array)")
    return names


def _column(source: Source, name: str) -> Iterator[Any]:
    with walk(source.without_progress()) as cursor:
        for member in cursor.members():
            if find_columns([member], name):
                yield from (cursor.value() for _ in cursor.elements())
                return
            cursor.preview()


def _item(location: str, row: dict[str, Any]) -> Item:
    for name, cell in row.items():
        if cell is _ENDED:
            raise ValidationError(f"{name!r} is shorter than the other columns")
    key = values.text("id", row["ids"])
    if values.is_blank(row["documents"]):
        return Skipped(location, "the record has no document")
    fields = {
        "key": key,
        "content": row["documents"],
        "metadata": row.get("metadatas"),
        "embedding": row.get("embeddings"),
    }
    return memory(location, fields, {"uri": row["uris"]} if row.get("uris") else {})
