"""Checks a session's new messages and embeds their turns, and only then takes the lock."""

import json
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from hivemem.errors import ValidationError
from hivemem.flows import embedding
from hivemem.flows.experiences.recording import drafts_of
from hivemem.flows.guard import masking
from hivemem.kernel.store import Actor
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import validate
from hivemem.model.messages import Turn, turn_of
from hivemem.model.patch import SCOPES
from hivemem.model.session import MESSAGE_BYTES, TURN_SOURCE
from hivemem.ranking import secrets
from hivemem.records.experiences import writing
from hivemem.records.experiences.writing import Drafts
from hivemem.records.sessions import messages, sessions
from hivemem.records.sessions.messages import MESSAGES, MessageRow
from hivemem.records.sessions.sessions import SessionRow

_FIELDS: dict[str, Callable[[str, Any], object]] = {
    "max_messages": lambda field, value: validate.integer(field, value, 1),
    "user": validate.name,
}


class NewMessage(NamedTuple):
    """A validated message, with its body as JSON."""

    body: str
    turn: Turn | None
    """What to record as an experience, or None if the message is not to be remembered."""
    key: str | None
    time: int | None


class Plan(NamedTuple):
    added: Mapping[int, MessageRow | None]
    """The offsets of the messages to store, each with the stored message it repeats, if any."""
    dropped: Sequence[MessageRow] = ()


Planner = Callable[[View, SessionRow | None, Sequence[NewMessage]], Plan]


def name_of(session_id: object) -> str:
    return validate.string("session id", session_id, validate.NAME_BYTES)


def columns_of(actor: Actor, fields: Mapping[str, Any]) -> dict[str, Any]:
    checks = {"metadata": masking.added_to(validate.json_object, actor.state), **_FIELDS}
    return {
        validate.choice("a session's field", field, checks): validate.optional(
            checks[field], field, value
        )
        for field, value in fields.items()
    }


def entries_of(
    given: object, remember: bool, keys: object = None, times: object = None
) -> list[NewMessage]:
    validate.flag("remember", remember)
    items = [given] if isinstance(given, Mapping) else list(validate.several("messages", given))
    return [
        NewMessage(
            validate.json_object(f"message {offset}", item, MESSAGE_BYTES),
            turn_of(item) if remember else None,
            validate.optional(validate.name, "keys", key),
            validate.optional(validate.moment, "times", time),
        )
        for offset, (item, key, time) in enumerate(
            zip(
                items,
                _one_per_message("keys", keys, items),
                _one_per_message("times", times, items),
                strict=True,
            )
        )
    ]


def appending(view: View, session: SessionRow | None, entries: Sequence[NewMessage]) -> Plan:
    keys = [entry.key for entry in entries if entry.key]
    seen = messages.known_keys(view, session, keys) if session and keys else set()
    added: dict[int, MessageRow | None] = {}
    for offset, entry in enumerate(entries):
        if entry.key not in seen:
            added[offset] = None
        if entry.key:
            seen.add(entry.key)
    return Plan(added)


def replacing(view: View, session: SessionRow | None, entries: Sequence[NewMessage]) -> Plan:
    """Diff a whole conversation against the stored one, so that no turn is remembered twice."""
    stored = messages.latest(view, session) if session else []
    bodies = [entry.body for entry in entries]
    start = 0
    if session:
        sessions.require_author(view, session, "replace")
        if stored and session.max_messages:
            start = _trimmed_before([row.body for row in stored], bodies, session.max_messages)
    same = 0
    for row, body in zip(stored, bodies[start:], strict=False):
        if row.body != body:
            break
        same += 1
    moved: defaultdict[str, deque[MessageRow]] = defaultdict(deque)
    for row in stored[same:]:
        moved[row.body].append(
            row._replace(user=messages.user_of(row, session) if session else None)
        )
    added = {
        offset: moved[bodies[offset]].popleft() if moved[bodies[offset]] else None
        for offset in range(start + same, len(bodies))
    }
    return Plan(added, stored[same:])


def store(
    actor: Actor,
    session_id: str,
    entries: Sequence[NewMessage],
    planner: Planner,
    scope: str | None,
    fields: Mapping[str, Any],
    began: int | None = None,
) -> int:
    """Plan and embed without the lock, then plan again under it. Returns how many were added."""
    name, collective = name_of(session_id), actor.state.collective
    scope = None if scope is None else validate.choice("scope", scope, SCOPES)
    given = columns_of(actor, fields)
    columns = {field: value for field, value in given.items() if value is not None}
    if masking.is_needed(actor.state, [entry.body for entry in entries]):
        entries = [_masked(offset, entry) for offset, entry in enumerate(entries)]
    turns: dict[int, Turn] = {}
    if any(entry.turn for entry in entries):
        if collective.dimension and not collective.embedder:
            raise ValidationError(f"remember needs an embedder, and {collective.name!r} has none")
        with actor.read() as view:
            turns = _new_turns(entries, planner(view, sessions.named(view, name), entries))
    while True:
        fresh = [{"content": turn.text, "speaker": turn.speaker} for turn in turns.values()]
        drafts = drafts_of(actor.state, collective, fresh)
        with actor.write() as write:
            plan = planner(write, sessions.named(write, name), entries)
            needed = _new_turns(entries, plan)
            if needed.keys() <= turns.keys():
                if needed:
                    embedding.require_epoch(write, collective)
                first = min((e.time for e in entries if e.time is not None), default=write.now)
                session = sessions.opened(write, name, scope, columns, began or first)
                drafts = drafts.picked([at for at, offset in enumerate(turns) if offset in needed])
                _write_plan(write, session, entries, plan, drafts)
                return len(plan.added)
        # Another writer changed the session after it was read, and more turns are new.
        turns = dict(sorted((turns | needed).items()))


def _masked(offset: int, entry: NewMessage) -> NewMessage:
    message = secrets.masked_json(json.loads(entry.body))
    body = validate.json_object(f"message {offset}", message, MESSAGE_BYTES)
    return entry._replace(body=body, turn=entry.turn and turn_of(message))


def _write_plan(
    write: Write, session: SessionRow, entries: Sequence[NewMessage], plan: Plan, drafts: Drafts
) -> None:
    times = {
        at: write.now if entry.time is None else entry.time for at, entry in enumerate(entries)
    }
    offsets = list(_new_turns(entries, plan))
    users = {at: (old.user if old else None) or session.user for at, old in plan.added.items()}
    for offset, patch in zip(offsets, drafts.patches, strict=True):
        patch.update(
            agent=session.agent if session.scope == "private" else None,
            user=users[offset],
            scope=session.scope,
            session=session.label,
            source=TURN_SOURCE,
            created_at=times[offset],
        )
    recorded = writing.record(write, drafts) if offsets else []
    turns = {offset: row.id for offset, row in zip(offsets, recorded, strict=True)}
    rows = []
    for offset, earlier in plan.added.items():
        key, body = entries[offset].key, entries[offset].body
        row = earlier or MessageRow(b"", session.id, write.agent, times[offset], key, None, 0, body)
        turn = turns.get(offset, row.turn)
        rows.append(row._replace(id=write.new_id(), turn=turn, user=users[offset]))
    write.remove(MESSAGES, plan.dropped)
    write.insert(MESSAGES, rows)
    messages.trim(write, session)
    if rows or plan.dropped:
        latest = max((times[offset] for offset in plan.added), default=write.now)
        sessions.mark(write, session, "replaced" if plan.dropped else "appended", latest)


def _new_turns(entries: Sequence[NewMessage], plan: Plan) -> dict[int, Turn]:
    return {
        offset: turn
        for offset, earlier in plan.added.items()
        if (turn := entries[offset].turn) and not (earlier and earlier.turn)
    }


def _trimmed_before(window: list[str], bodies: list[str], limit: int) -> int:
    """The offset in `bodies` of `window`, the messages that `max_messages` has left stored."""
    size = len(window)
    # A window is short only if nothing was trimmed, or if tools' results went with their calls.
    possible = (at for at in range(len(bodies)) if not at or at + size > limit)
    starts = (at for at in possible if bodies[at] == window[0])
    return next((at for at in starts if bodies[at : at + size] == window), 0)


def _one_per_message(field: str, values: object, items: Sequence[object]) -> Iterable[object]:
    listed = [None] * len(items) if values is None else list(validate.several(field, values))
    if len(listed) != len(items):
        raise ValidationError(f"{field} has {len(listed)} entries for {len(items)} messages")
    return listed
