"""Reads waiting sessions, each by itself, so that nothing of one reaches another's memories."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from hivemem.errors import ValidationError
from hivemem.flows.dream import backlog, rules, synthesis
from hivemem.flows.dream.rules import Finding, excerpt
from hivemem.kernel.store import Actor
from hivemem.kernel.view import View
from hivemem.model.session import DREAM_SOURCE, Message
from hivemem.records.sessions import sessions
from hivemem.records.sessions.messages import messages_as_sources
from hivemem.records.sessions.sessions import SessionRow

CONTEXT = 200
"""Consolidated messages that the rules see again, so that a pattern may span two dreams."""
MOST_FAILURES = 3
"""After so many calls in a row have raised, the model is taken to be out of reach."""

Llm = Callable[[str], str]


class Insight(NamedTuple):
    fields: dict[str, Any]
    turns: list[bytes]
    """The remembered turns that it rests on."""
    sources: list[bytes]
    """All whose erasure must erase it."""


class Reading(NamedTuple):
    messages: list[bytes]
    """The ids of those that it consolidates."""
    context: list[bytes]
    """The ids of the earlier ones that the rules saw again."""
    insights: list[Insight]


class _LlmError(Exception):
    """The caller's function raised."""


def read(actor: Actor, llm: Llm | None, limit: int) -> tuple[list[Reading], list[str]]:
    """What the newest waiting sessions teach, and why any could not be read."""
    with actor.read() as view:
        waiting, collective = backlog.waiting_sessions(view, limit), view.collective
    if waiting and collective.dimension and not collective.embedder:
        return [], [f"sessions cannot become memories, because {collective.name!r} has no embedder"]
    readings, problems, failures = [], [], 0
    for session in waiting:
        try:
            readings.append(_reading(actor, session, llm))
            failures = 0
        except (ValidationError, _LlmError) as error:
            problems.append(f"session {session.session!r}: {error}")
            failures = failures + 1 if isinstance(error, _LlmError) else 0
        if failures == MOST_FAILURES:
            break
    return [reading for reading in readings if reading.messages], problems


def still_valid(view: View, readings: list[Reading]) -> list[int]:
    """The offsets of those whose messages no other dreamer has taken, and nobody has hidden."""
    waiting = backlog.usable(view, [id for one in readings for id in one.messages], waiting=True)
    context = backlog.usable(view, [id for one in readings for id in one.context], waiting=False)
    return [
        offset
        for offset, one in enumerate(readings)
        if waiting.issuperset(one.messages) and context.issuperset(one.context)
    ]


def _reading(actor: Actor, session: SessionRow, llm: Llm | None) -> Reading:
    with actor.read() as view:
        earlier = backlog.earlier_messages(view, session, CONTEXT)
        waiting = backlog.waiting_messages(view, session)
        erasure_id = sessions.erasure_id(view, session)
    if erasure_id is None:
        return Reading([], [], [])
    rows, start = [*earlier, *waiting], len(earlier)
    messages: list[Message] = [json.loads(row.body) for row in rows]
    found = rules.findings(messages, start)
    if llm and (prompt := synthesis.prompt_for(messages[start:])):
        try:
            reply = llm(prompt)
        except Exception as error:
            cause = excerpt(f"{type(error).__name__}: {error}", 600)
            raise _LlmError(f"the LLM failed with {cause}") from error
        found += synthesis.findings(reply, range(start, len(rows)))
    insights = [
        Insight(
            _fields_of(one, session),
            [turn for offset in one.offsets if (turn := rows[offset].turn)],
            [erasure_id, *messages_as_sources(rows[offset] for offset in one.offsets)],
        )
        for one in found
    ]
    return Reading([row.id for row in waiting], [row.id for row in earlier], insights)


def _fields_of(finding: Finding, session: SessionRow) -> dict[str, Any]:
    return {
        "content": finding.text,
        "kind": finding.kind,
        "tier": "procedural" if finding.kind == "success_pattern" else "semantic",
        "confidence": finding.confidence,
        "scope": session.scope,
        "agent": session.agent,
        "user": session.user,
        "session": session.label,
        "source": DREAM_SOURCE,
        "metadata": {"rule": finding.rule, "sessions": [session.session]},
    }
