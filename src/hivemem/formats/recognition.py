"""Tells a file's format from how it starts."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from hivemem.errors import ValidationError
from hivemem.formats import (
    archive,
    chatgpt,
    chroma,
    claude,
    mcp_memory,
    mem0,
    openai_messages,
    plain,
)
from hivemem.formats.columns import find_columns, has_content
from hivemem.formats.folder import MARKDOWN_SUFFIXES, TEXT_SUFFIXES
from hivemem.formats.json_stream import outlines, rows, walk
from hivemem.formats.source import Source
from hivemem.formats.table_header import find_header, is_only_a_table, starts_like_data

MARKDOWN = "markdown"
"""A folder of notes, or a single one."""

_DETECTORS = {
    "chatgpt": chatgpt.matches,
    "claude": claude.matches,
    "chroma": chroma.matches,
    "mcp-memory": mcp_memory.matches,
    "mem0": mem0.matches,
    "openai": openai_messages.matches,
}


def format_of(source: Source) -> str:
    if archive.is_zip(source):
        _, first = next(archive.conversations(source), (None, None))
        return "claude" if isinstance(first, dict) and claude.matches(first) else "chatgpt"
    if source.name.lower().endswith(MARKDOWN_SUFFIXES):
        return "csv" if is_only_a_table(source) else MARKDOWN
    if source.name.lower().endswith(TEXT_SUFFIXES) and not starts_like_data(source):
        return MARKDOWN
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
                items = (cursor.value() for _ in cursor.elements())
                if not isinstance(first := next(items, None), dict):
                    return "json"
                return _tool_format(first) or _after_a_marker(first, items) or "json"
            case "{":
                first = cursor.outline()
                if "hivemem_dump" in first:
                    return "hivemem"
                return _tool_format(first) or _plain(source, first)
    return None


def _plain(source: Source, first: dict[str, Any]) -> str:
    """The first row named no tool, but the second may."""
    wrappers = plain.wrappers(first)
    if name := _after_a_marker(first, islice(outlines(source), 1, None)):
        return name
    # A chat whose first message has no role gets a chat's error.
    if chats := find_columns(wrappers, "messages"):
        for _, row in islice(rows(source, chats), 2):
            if isinstance(row, dict) and openai_messages.matches(row):
                return "openai"
    return "json" if wrappers else "jsonl"


def _after_a_marker(first: dict[str, Any], rest: Iterator[object]) -> str | None:
    """Some forks of the MCP memory server start their file with a row that only marks it."""
    second = None if has_content(first) else next(rest, None)
    return "mcp-memory" if isinstance(second, dict) and mcp_memory.matches(second) else None


def _tool_format(first: dict[str, Any]) -> str | None:
    return next((name for name, matches in _DETECTORS.items() if matches(first)), None)
