"""A Claude.ai data export: the ZIP, or the conversations.json inside it."""

from collections.abc import Iterator
from typing import Any

from hivemem.formats import archive, values
from hivemem.formats.items import Conversation, Item, Message, Skipped, derived_key
from hivemem.formats.source import Source, at
from hivemem.formats.times import moment
from hivemem.model.messages import text_of


def matches(first: dict[str, Any]) -> bool:
    return isinstance(first.get("chat_messages"), list)


def read(source: Source) -> Iterator[Item]:
    for location, row in archive.conversations(source):
        with at(location):
            yield from _conversation(location, values.mapping("a conversation", row))


def _conversation(location: str, row: dict[str, Any]) -> Iterator[Item]:
    session = values.text("uuid", row.get("uuid"))
    messages = []
    for number, value in enumerate(values.sequence("chat_messages", row.get("chat_messages"))):
        message = values.mapping("a message", value)
        if not (body := _body(message)):
            yield Skipped(location, "a message has no text or attachment")
            continue
        key = f"{session}:{message.get('uuid') or derived_key('message', number, body)}"
        time = message.get("created_at")
        messages.append(Message(key, body, moment("created_at", time) if time else None))
    if messages:
        kept = {name: value for name, value in row.items() if value not in (None, "", [], {})}
        del kept["uuid"], kept["chat_messages"]
        yield Conversation(location, session, kept, tuple(messages))
    else:
        yield Skipped(location, "the conversation has no visible messages")


def _body(message: dict[str, Any]) -> dict[str, Any] | None:
    """Newer exports have a list of parts, as Anthropic's API does. Older ones have only text."""
    sender = values.role("sender", message.get("sender"))
    parts = values.sequence("content", message.get("content") or [])
    only_text = all(isinstance(part, dict) and part.get("type") == "text" for part in parts)
    content = (text_of(parts) or text_of(message.get("text"))) if only_text else parts
    attached = {name: message[name] for name in ("attachments", "files") if message.get(name)}
    if values.is_blank(content) and not attached:
        return None
    return {"role": "user" if sender.lower() == "human" else sender, "content": content, **attached}
