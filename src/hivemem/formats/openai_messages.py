"""OpenAI chat messages: a conversation a row, or a message a row."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import PurePath
from typing import Any

from hivemem.formats import values
from hivemem.formats.columns import find_columns, has_content, rename_keys
from hivemem.formats.items import ROLES, Conversation, Item, Message, Skipped, derived_key
from hivemem.formats.json_stream import rows
from hivemem.formats.source import Source, at
from hivemem.formats.times import moment

_SESSION_NAMES = ("session", "session_id", "conversation_id")
_TIME_NAMES = ("created_at", "timestamp")
_MESSAGE_NAMES = (
    *("role", "content", "name", "tool_calls", "tool_call_id", "function_call"),
    *("refusal", "annotations", "audio", "weight", *_SESSION_NAMES, *_TIME_NAMES),
)
_CONVERSATION_NAMES = ("messages", "id", *_SESSION_NAMES)
# In the Responses API, calls, their results and reasoning are items of their own, with no role.
_ITEM_TYPE = re.compile(r"\w+_call(?:_output)?|reasoning|item_reference|compaction|mcp_\w+")
_BATCH_CHARS = 2**20  # Per write of a long session: more saves commits, and costs memory.


def matches(first: dict[str, Any]) -> bool:
    messages = rename_keys(first, _CONVERSATION_NAMES).get("messages")
    if isinstance(messages, list) and not has_content(first):
        return all(
            isinstance(one, dict) and (find_columns(one, "role") or _is_item(one))
            for one in messages[:1]
        )
    if _is_item(first) and not has_content(first):
        return True
    # With other columns beside `role`, this is a plain row that happens to have one.
    first = rename_keys(first, _MESSAGE_NAMES)
    is_message = first.get("type") == "message" or first.keys() <= set(_MESSAGE_NAMES)
    return is_message and values.folded(first.get("role")) in ROLES


def _is_item(row: dict[str, Any]) -> bool:
    return "role" not in row and bool(_ITEM_TYPE.fullmatch(str(row.get("type"))))


def read(source: Source) -> Iterator[Item]:
    for session, run in groupby(_parts(source), lambda part: getattr(part, "session", None)):
        yield from (_joined if session else iter)(run)


def _parts(source: Source) -> Iterator[Conversation | Skipped]:
    unnamed = ""
    for number, (location, value) in enumerate(rows(source)):
        with at(location):
            row = values.mapping("a row", value)
            if find_columns(row, "messages"):
                yield _conversation(location, rename_keys(row, _CONVERSATION_NAMES))
                continue
            row = _body(row)
            # The name comes from the first message, so a longer log continues the same session.
            unnamed = unnamed or derived_key("openai", PurePath(source.name).stem, row)
            session = _named(row, _SESSION_NAMES) or unnamed
            yield Conversation(location, session, {}, (_message(session, number, row),))


def _joined(parts: Iterator[Any]) -> Iterator[Conversation]:
    """Gathers the parts of one session into batches of bounded size."""
    for first in parts:
        messages, metadata = list(first.messages), dict(first.metadata)
        length = len(repr(first))
        while length < _BATCH_CHARS and (part := next(parts, None)):
            messages += part.messages
            metadata |= part.metadata
            length += len(repr(part))
        yield Conversation(first.location, first.session, metadata, tuple(messages))


def _conversation(location: str, row: dict[str, Any]) -> Conversation | Skipped:
    bodies = list(map(_body, values.sequence("messages", row["messages"])))
    if not bodies:
        return Skipped(location, "the conversation has no messages")
    session = _named(row, (*_SESSION_NAMES, "id")) or derived_key(
        "openai", row | {"messages": bodies}
    )
    metadata = {name: value for name, value in row.items() if name != "messages"}
    messages = tuple(_message(session, number, body) for number, body in enumerate(bodies))
    return Conversation(location, session, metadata, messages)


def _body(value: object) -> dict[str, Any]:
    body = rename_keys(values.mapping("a message", value), _MESSAGE_NAMES)
    if _is_item(body):
        return body
    return body | {"role": values.role("a message's role", body.get("role"))}


def _message(session: str, number: int, body: dict[str, Any]) -> Message:
    times = (moment(name, body[name]) for name in _TIME_NAMES if body.get(name))
    return Message(derived_key("message", session, number, body), body, next(times, None))


def _named(row: dict[str, Any], names: tuple[str, ...]) -> str | None:
    given = (values.text(name, row[name]) for name in names if not values.is_blank(row.get(name)))
    return next(given, None)
