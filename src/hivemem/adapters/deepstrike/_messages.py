"""deepstrike's messages are objects of its native kernel. Sessions hold them as dicts."""

from typing import Any

from deepstrike import Message, ToolCall
from deepstrike._kernel import ContentPartObj  # No public module of deepstrike exports it.

from hivemem.model.messages import calls_of, text_of

ROLES = ("system", "user", "assistant", "tool")
PART_FIELDS = (
    *("type", "text", "url", "data", "media_type", "detail", "call_id", "output", "is_error"),
    *("file_id", "provider_id", "endpoint_id"),  # 0.2.39 lacks these.
)


def to_dict(message: Message) -> dict[str, Any]:
    """In a shape that `dream` and the training export can read, tool calls and results included."""
    stored = {"role": message.role, "content": message.content}
    if message.content_parts:
        stored |= {"content": [*map(_part, message.content_parts)], "text": message.content}
    if message.tool_calls:
        stored["tool_calls"] = [*map(_call, message.tool_calls)]
    if message.token_count is not None:
        stored["token_count"] = message.token_count
    return stored


def to_message(stored: dict[str, Any]) -> Message:
    """A message that another framework stored gives its text and its tool calls."""
    content, role = stored.get("content"), stored.get("role")
    has_parts = isinstance(content, list) and "text" in stored
    return Message(
        role=role if role in ROLES else "system",
        content=stored["text"] if has_parts else text_of(content),
        token_count=stored.get("token_count"),
        tool_calls=[ToolCall(*call) for call in calls_of(stored)],
        content_parts=[ContentPartObj(**part) for part in stored["content"]] if has_parts else None,
    )


def _part(part: ContentPartObj) -> dict[str, Any]:
    return {f: value for f in PART_FIELDS if (value := getattr(part, f, None)) is not None}


def _call(call: ToolCall) -> dict[str, Any]:
    function = {"name": call.name, "arguments": call.arguments}
    return {"id": call.id, "type": "function", "function": function}
