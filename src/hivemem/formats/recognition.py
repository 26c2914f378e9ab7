"""Tells a file's format from how it starts."""

from typing import Any

from hivemem.errors import ValidationError
from hivemem.formats import archive, chatgpt, chroma, mcp_memory, mem0, openai_messages, plain
from hivemem.formats.json_stream import walk
from hivemem.formats.source import Source
from hivemem.formats.table import find_header

_SIGNS = {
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
                return (_peer(first) if isinstance(first, dict) else None) or "json"
            case "{":
                first = cursor.outline()
                if "hivemem_dump" in first:
                    return "hivemem"
                return _peer(first) or ("json" if plain.wrappers(first) else "jsonl")
    return None


def _peer(first: dict[str, Any]) -> str | None:
    return next((name for name, matches in _SIGNS.items() if matches(first)), None)
