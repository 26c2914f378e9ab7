"""Tells a file's format from how it starts."""

from itertools import islice
from typing import Any

from hivemem.errors import ValidationError
from hivemem.formats import archive, chatgpt, chroma, mcp_memory, mem0, openai_messages, plain
from hivemem.formats.columns import find_columns
from hivemem.formats.json_stream import rows, walk
from hivemem.formats.source import Source
from hivemem.formats.table import find_header

_DETECTORS = {
    "chatgpt": chatgpt.matches,
    "chroma": chroma.matches,
    "mcp-memory": mcp_memory.matches,
    "mem0": mem0.matches,
    "openai": openai_messages.matches,
}


def format_of(source: Source) -> str:
    if archive.is_zip(source):
        return "chatgpt"
    try:
        name = _json_format(source)
    except ValidationError:
        # A table may open with a bracket too, as in the title "[Draft] Notes".
        if not source.name.lower().endswith((".csv", ".tsv")):
            raise
        name = None
    if name is None:
        find_header(source)
    return name or "csv"


def _json_format(source: Source) -> str | None:
    with walk(source) as cursor:
        match cursor.peek():
            case "[":
                first = next((cursor.value() for _ in cursor.elements()), None)
                return (_tool_format(first) if isinstance(first, dict) else None) or "json"
            case "{":
                first = cursor.outline()
                if "hivemem_dump" in first:
                    return "hivemem"
                return _tool_format(first) or _plain(source, plain.wrappers(first))
    return None


def _plain(source: Source, wrappers: list[str]) -> str:
    """Check a second message too, so that a chat whose first has no role gets a chat's error."""
    if chats := find_columns(wrappers, "messages"):
        for _, row in islice(rows(source, chats), 2):
            if isinstance(row, dict) and openai_messages.matches(row):
                return "openai"
    return "json" if wrappers else "jsonl"


def _tool_format(first: dict[str, Any]) -> str | None:
    return next((name for name, matches in _DETECTORS.items() if matches(first)), None)
