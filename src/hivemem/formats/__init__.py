"""Streaming readers for the files that `hivemem import` takes. None touches a database."""

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from hivemem.errors import ValidationError
from hivemem.formats import chatgpt, chroma, claude, mcp_memory, mem0, openai_messages, plain, table
from hivemem.formats.items import (
    Conversation,
    Entity,
    Item,
    Link,
    Memory,
    Mention,
    Message,
    Notice,
    Skipped,
)
from hivemem.formats.recognition import MARKDOWN, format_of
from hivemem.formats.repair import storable
from hivemem.formats.source import Progress, Source, opening

__all__ = [
    "FORMATS",
    "MARKDOWN",
    "Conversation",
    "Entity",
    "Item",
    "Link",
    "Memory",
    "Mention",
    "Message",
    "Notice",
    "Skipped",
    "read",
    "recognise",
]

_READERS: dict[str, Callable[[Source], Iterator[Item]]] = {
    "jsonl": plain.read_lines,
    "json": plain.read_document,
    "csv": table.read,
    "mcp-memory": mcp_memory.read,
    "mem0": mem0.read,
    "chroma": chroma.read,
    "openai": openai_messages.read,
    "chatgpt": chatgpt.read,
    "claude": claude.read,
}
FORMATS = tuple(_READERS)


def recognise(path: str | os.PathLike[str], *, encoding: str | None = None) -> str:
    """One of `FORMATS`, or two that `read` does not take: `MARKDOWN`, and "hivemem" for a dump."""
    if Path(path).is_dir():
        return MARKDOWN
    with opening(Path(path)):
        return format_of(Source.of(Path(path), encoding))


def read(
    path: str | os.PathLike[str],
    format: str | None = None,
    *,
    encoding: str | None = None,
    progress: Progress | None = None,
) -> Iterator[Item]:
    """The file's items in order, up to the first bad row, which raises `ValidationError`.

    `progress(bytes_done, bytes_total)` is called now and then, and at the end.
    """
    format = format or recognise(path, encoding=encoding)
    if format == "hivemem":
        raise ValidationError(f"{path}: a hivemem dump is restored whole, not read as rows")
    if format not in _READERS:
        known = ", ".join((*FORMATS, MARKDOWN))
        raise ValidationError(f"format must be one of {known}, not {format!r}")
    with opening(Path(path)):
        source = Source.of(Path(path), encoding)
        if progress:
            size = source.size
            source = replace(source, report=lambda done: progress(done, size))
        items = _READERS[format](source)
        # People can mend a row that they wrote, but hardly another tool's export.
        yield from items if format in ("csv", "json", "jsonl") else storable(items)
    source.report(source.size)
