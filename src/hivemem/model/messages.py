"""Reads messages of the Chat Completions, Responses and Anthropic shapes, and ignores others."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from hivemem.model import validate

TEXT_PARTS = ("text", "input_text", "output_text", "summary_text", "reasoning_text")


class Turn(NamedTuple):
    speaker: str
    text: str


class Call(NamedTuple):
    id: str
    tool: str
    arguments: str


class Result(NamedTuple):
    call: str
    """The id of the call that it answers."""
    tool: str
    """Empty unless the result names it."""
    text: str
    failed: bool | None
    """None unless the result says."""


def text_of(content: object) -> str:
    """The words of a message's content, which is text or a list of parts."""
    if not isinstance(content, list | tuple):
        return content if isinstance(content, str) else ""
    texts = (
        part.get("text") if isinstance(part, dict) and part.get("type", "text") in TEXT_PARTS
        else part
        for part in content
    )  # fmt: skip
    return "\n".join(text for text in texts if text and isinstance(text, str))


def turn_of(message: Mapping[str, Any]) -> Turn | None:
    """What a user or an assistant said, if anything."""
    role, text = message.get("role"), text_of(message.get("content"))
    if role not in ("user", "assistant") or not text.strip():
        return None
    name = clipped(_word(message, "name").strip(), validate.NAME_BYTES)
    return Turn(name or role, clipped(text.strip(), validate.CONTENT_BYTES))


def calls_of(message: Mapping[str, Any]) -> Iterator[Call]:
    for item in _items(message, "tool_calls"):
        yield _call(item)
    for item in (message, *_items(message, "content")):
        if item.get("type") in ("function_call", "custom_tool_call", "tool_use"):
            yield _call(item)


def results_of(message: Mapping[str, Any]) -> Iterator[Result]:
    kinds = ("function_call_output", "custom_tool_call_output", "tool_result")
    found = [item for item in (message, *_items(message, "content")) if item.get("type") in kinds]
    if not found and message.get("role") in ("tool", "function"):
        found = [message]
    for item in found:
        output = item.get("output", item.get("content"))
        text = validate.to_json(output) if isinstance(output, dict) else text_of(output)
        failed = True if item.get("status") in ("error", "failed") else item.get("is_error")
        call = _word(item, "tool_call_id", "call_id", "tool_use_id")
        yield Result(call, _word(item, "name"), text, failed if isinstance(failed, bool) else None)


def start_of_last(messages: Sequence[Mapping[str, Any]], count: int) -> int:
    """Where the last `count` messages start, moved so that no tool's result loses its call.

    Models refuse such a history. The start moves later, unless that would leave nothing.
    """
    called_at: dict[str, int] = {}
    needs = []  # For each message, the offset of the earliest call that it answers.
    for at, message in enumerate(messages):
        needs.append(min((called_at.get(one.call, at) for one in results_of(message)), default=at))
        called_at.update((call.id, at) for call in calls_of(message))
    start, needed = 0, len(messages)
    for at in reversed(range(len(messages))):
        needed = min(needed, needs[at])
        if needed == at and (len(messages) - at <= count or not start):
            start = at
    return start


def reasoning_of(message: Mapping[str, Any]) -> str:
    """The thinking that a model showed apart from its answer."""
    if message.get("type") == "reasoning":
        return text_of(message.get("summary")) or text_of(message.get("content"))
    thoughts = (_word(part, "thinking") for part in _items(message, "content"))
    return _word(message, "reasoning_content", "reasoning") or "\n".join(filter(None, thoughts))


def clipped(text: str, size: int) -> str:
    """At most `size` bytes from the start of a text."""
    return text[:size].encode()[:size].decode(errors="ignore")


def _call(item: Mapping[str, Any]) -> Call:
    function = item["function"] if isinstance(item.get("function"), dict) else item
    arguments = function.get("arguments", function.get("input", ""))
    text = arguments if isinstance(arguments, str) else validate.to_json(arguments)
    return Call(_word(item, "call_id", "id"), _word(function, "name"), text)


def _items(message: Mapping[str, Any], field: str) -> list[Mapping[str, Any]]:
    items = message.get(field)
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def _word(item: Mapping[str, Any], *fields: str) -> str:
    """The first of the fields that holds text."""
    return next((text for f in fields if isinstance(text := item.get(f), str) and text), "")
