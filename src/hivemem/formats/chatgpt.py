"""A ChatGPT data export: the ZIP, or the conversations.json inside it."""

import re
from collections.abc import Iterator
from typing import Any

from hivemem.errors import ValidationError
from hivemem.formats import archive, values
from hivemem.formats.items import Conversation, Item, Message, Skipped, derived_key
from hivemem.formats.source import Source, at
from hivemem.formats.times import moment

# ChatGPT marks citations and widgets with private-use characters, which only its own pages show.
# The mark of an entity holds the name that the reader sees.
_ENTITY = re.compile('\ue200entity\ue202\\["[^"]*", ?"([^"]*)"[^\ue200\ue201]*\ue201')
_MARK = re.compile("\ue200[^\ue200\ue201]*\ue201|[\ue200-\ue206]|【\\d+(?::\\d+)?†[^【】]*】")


def matches(first: dict[str, Any]) -> bool:
    return isinstance(first.get("mapping"), dict) and bool(first.keys() & {"current_node", "title"})


def read(source: Source) -> Iterator[Item]:
    for location, row in archive.conversations(source):
        with at(location):
            yield from _conversation(location, values.mapping("a conversation", row))


def _conversation(location: str, row: dict[str, Any]) -> Iterator[Item]:
    tree = {
        name: values.mapping("a node", node)
        for name, node in values.mapping("mapping", row.get("mapping")).items()
    }
    given_id = row.get("conversation_id") or row.get("id")
    session = (
        values.text("id", given_id)
        if given_id
        else derived_key("chatgpt", row.get("title"), row.get("create_time"), next(iter(tree), ""))
    )
    thread = _thread(tree, row.get("current_node"))
    messages, skipped = [], []
    for name in thread:
        if tree[name].get("message") is not None:
            message = values.mapping("a message", tree[name]["message"])
            if reason := _skip_reason(message):
                skipped.append(reason)
            else:
                messages.append(_message(f"{session}:{name}", message))
    abandoned = tree.keys() - thread
    skipped += ["a message is on an abandoned branch" for n in abandoned if tree[n].get("message")]
    if messages:
        yield Conversation(location, session, _metadata(row), tuple(messages))
    else:
        skipped.append("the conversation has no visible messages")
    yield from (Skipped(location, reason) for reason in skipped)


def _thread(tree: dict[str, dict[str, Any]], current: object) -> list[str]:
    """The nodes from the root to the one last shown, which leaves out regenerated answers."""
    if not (isinstance(current, str) and current in tree):
        current = next(reversed(tree), None)
    path: dict[str, None] = {}
    while isinstance(current, str) and current in tree:
        if current in path:
            raise ValidationError(f"the message {current!r} is its own ancestor")
        path[current] = None
        current = tree[current].get("parent")
    return list(reversed(path))


def _skip_reason(message: dict[str, Any]) -> str | None:
    if _part(message, "metadata").get("is_visually_hidden_from_conversation"):
        return "a message is hidden"
    if message.get("recipient") not in (None, "all"):
        return "a message is addressed to a tool"
    return None if _content(message) else "a message has no text or attachment"


def _message(key: str, message: dict[str, Any]) -> Message:
    author = _part(message, "author")
    body = {"role": values.role("author.role", author.get("role")), "content": _content(message)}
    if author.get("name"):
        body["name"] = author["name"]
    time = message.get("create_time")
    return Message(key, body, moment("create_time", time) if time else None)


def _content(message: dict[str, Any]) -> str | list[Any]:
    """Text, or a list of parts where there is more than text, as in a chat request."""
    content = _part(message, "content")
    parts = values.sequence(
        "parts", content.get("parts") or [content.get("text"), content.get("result")]
    )
    parts = [_MARK.sub("", _ENTITY.sub(r"\1", p)) if isinstance(p, str) else p for p in parts]
    parts = [part for part in parts if not values.is_blank(part)]
    if all(isinstance(part, str) for part in parts):
        return "\n".join(parts)
    return [{"type": "text", "text": part} if isinstance(part, str) else part for part in parts]


def _metadata(row: dict[str, Any]) -> dict[str, Any]:
    structure = ("mapping", "current_node", "id", "conversation_id")
    return {
        name: value
        for name, value in row.items()
        if name not in structure and value not in (None, [], {})
    }


def _part(message: dict[str, Any], name: str) -> dict[str, Any]:
    return values.mapping(name, message.get(name) or {})
