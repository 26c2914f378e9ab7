"""Sessions in the Chat Completions shape, whichever shape they were kept in."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from hivemem.errors import ValidationError
from hivemem.kernel.access import visibility
from hivemem.kernel.filters import matching
from hivemem.kernel.store import Actor
from hivemem.kernel.view import View
from hivemem.model import validate
from hivemem.model.filter import Filter, has_conditions
from hivemem.model.messages import calls_of, results_of, text_of
from hivemem.model.session import Message
from hivemem.model.training import TrainingExample
from hivemem.records.sessions import messages
from hivemem.records.sessions.messages import MESSAGES
from hivemem.records.sessions.sessions import SESSIONS, SessionRow
from hivemem.sql.clause import Clause

USUAL_QUALITY = 0.5  # For a session whose metadata gives none: the middle of the scale.
_WITHOUT_SHARED_FIELDS: dict[str, Any] = dict.fromkeys(
    ("agent", "user", "session", "scope", "since", "until", "metadata")
)


def from_sessions(actor: Actor, where: Filter) -> Iterator[TrainingExample]:
    """A session has no tags, kind and so on, so a filter on one of those matches none."""
    if has_conditions(replace(where, **_WITHOUT_SHARED_FIELDS)):
        return
    with actor.read() as view:
        test = matching(view, where).test  # A session's columns are named as an experience's are.
        sql = f"SELECT e.id FROM sessions e WHERE e.cid = ? AND {test.sql}"
        ids = view.tx.rows(f"{sql} ORDER BY e.created_at, e.id", (view.cid, *test.args))
    for (id,) in ids:
        with actor.read() as view:
            session = view.find(SESSIONS, id)
            chat = _chat(_messages(view, session, where)) if session else []
        if session and chat:
            yield TrainingExample(chat, "sessions", (session.session,), _quality(session))


def _messages(view: View, session: SessionRow, where: Filter) -> Iterator[Message]:
    wanted = messages.of(session)
    if where.user is not None:  # The session may have had other users before this one.
        wanted &= Clause('coalesce(r."user", ?) = ?', where.user, where.user)
    if where.scope == "collective":
        shared = visibility.experience_at("turn", Clause("e.scope = 'collective'"))
        wanted &= Clause("r.turn IS NULL") | shared
    return (json.loads(row.body) for row in view.select(MESSAGES, wanted, order="r.id"))


def _quality(session: SessionRow) -> float:
    with suppress(ValidationError):
        return validate.fraction("quality", json.loads(session.metadata or "{}").get("quality"))
    return USUAL_QUALITY


def _chat(stored: Iterable[Message]) -> list[Message]:
    """From the first request to the last answer. Empty if there is no such stretch."""
    chat: list[Message] = []
    called: set[str] = set()
    asked = False
    for message in stored:
        role = "system" if message.get("role") == "developer" else message.get("role")
        text = text_of(message.get("content"))
        for result in results_of(message):
            if result.call in called:
                chat.append({"role": "tool", "tool_call_id": result.call, "content": result.text})
        asked = asked or (role == "user" and bool(text.strip()))
        if text.strip() and (role == "system" or (asked and role in ("user", "assistant"))):
            chat.append({"role": role, "content": text})
        for call in calls_of(message) if asked else ():
            if chat[-1]["role"] != "assistant":
                chat.append({"role": "assistant", "content": None})
            function = {"name": call.tool, "arguments": call.arguments}
            entry = {"id": call.id, "type": "function", "function": function}
            chat[-1].setdefault("tool_calls", []).append(entry)
            called.add(call.id)
    while chat and chat[-1]["role"] != "assistant":
        chat.pop()
    return chat
