"""The steps of a `DreamStore`, for a framework that curates by itself."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from hivemem.flows import embedding
from hivemem.flows.dream import backlog
from hivemem.flows.experiences.recording import drafts_of
from hivemem.flows.sessions import saving
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow, to_experience
from hivemem.kernel.store import Actor
from hivemem.kernel.view import View
from hivemem.model import times, validate
from hivemem.model.dream import CurationResult, MemoryEntry, SessionData
from hivemem.model.experience import Experience
from hivemem.records.dream import derivations, foldable
from hivemem.records.experiences import lifecycle, writing
from hivemem.records.sessions import sessions
from hivemem.records.sessions.messages import messages_as_sources, user_of
from hivemem.sql.clause import TRUE, Clause

SESSIONS_A_RUN = 20
SOURCE = "dream_store"
_WRAPPER = "$value"
"""Holds metadata that is not a JSON object, or that would not come back from one."""


class Labels(NamedTuple):
    """What a store puts on its sessions and memories."""

    scope: str
    user: str | None

    def on(self, alias: str) -> Clause:
        """The rows that the store may load. A store of collective scope loads nothing private."""
        shared = Clause(f"{alias}.scope = 'collective'") if self.scope == "collective" else TRUE
        return shared if self.user is None else shared & Clause(f'{alias}."user" = ?', self.user)


class LoadedSession(NamedTuple):
    waiting: list[bytes]
    """The ids of the messages that a commit consolidates."""
    sources: list[bytes]
    """What the memories that a commit adds are derived from."""


Loaded = Mapping[str, LoadedSession]
"""The sessions that a dreamer was given, by label, newest first."""


def load_sessions(actor: Actor, labels: Labels) -> tuple[list[SessionData], Loaded]:
    loaded, given = [], {}
    with actor.read() as view:
        for session in backlog.waiting_sessions(view, SESSIONS_A_RUN, labels.on("s")):
            waiting = backlog.waiting_messages(view, session)
            rows = sorted([*backlog.earlier_messages(view, session, None), *waiting])
            if labels.user:  # The session may have been another's before.
                rows = [row for row in rows if user_of(row, session) == labels.user]
            sources = [sessions.erasure_id(view, session), *messages_as_sources(rows)]
            given[session.label] = LoadedSession(
                [row.id for row in waiting], [*filter(None, sources)]
            )
            loaded.append(
                SessionData(
                    session.session,
                    session.agent or "",
                    [json.loads(row.body) for row in rows],
                    _unwrapped(json.loads(session.metadata or "{}")),
                    session.created_at // 1000,
                    session.updated_at // 1000,
                )
            )
    return loaded, given


def save_session(actor: Actor, labels: Labels, data: SessionData) -> None:
    began = _micros("created_at_ms", data.created_at_ms)
    ended = _micros("updated_at_ms", data.updated_at_ms)
    entries = [one._replace(time=ended) for one in saving.entries_of(data.messages, False)]
    with actor.read() as view:
        known = sessions.named(view, saving.name_of(data.session_id))
    saving.store(
        actor,
        data.session_id,
        entries,
        saving.replacing,
        None if known and known.agent == actor.agent else labels.scope,
        {"metadata": _wrapped(data.metadata), "user": labels.user},
        began,
    )


def load_memories(actor: Actor, labels: Labels) -> list[MemoryEntry]:
    with actor.read() as view:
        rows = view.stored(EXPERIENCES, _own(view, labels), order="e.id")
    return [entry_of(to_experience(row)) for row in rows]


def commit(
    actor: Actor,
    labels: Labels,
    result: CurationResult,
    existing: Sequence[MemoryEntry],
    given: Loaded,
) -> None:
    indices = validate.several("to_remove_indices", result.to_remove_indices)
    doomed = [existing[offset] for offset in {_index(index, existing) for index in indices}]
    origin = {**labels._asdict(), "session": next(iter(given)) if len(given) == 1 else None}
    items = [_fields_of(entry) | origin for entry in validate.several("to_add", result.to_add)]
    collective = actor.state.collective
    drafts = drafts_of(actor.state, collective, items)
    with actor.write() as write:
        own = _own(write, labels)
        removable = own & visibility.may(write, "delete")
        lifecycle.ACTIONS["delete"].apply(write, _unchanged(write, removable, doomed))
        backlog.mark_consolidated(write, [id for one in given.values() for id in one.waiting])
        if items:
            embedding.require_epoch(write, collective)
            # A dreamer that loses a race, or repeats a commit, brings what is there already.
            said = Clause("e.content = ANY(?)", [patch["content"] for patch in drafts.patches])
            held = {(row.content, row.metadata) for row in write.stored(EXPERIENCES, own & said)}
            new = [
                offset
                for offset, patch in enumerate(drafts.patches)
                if (patch["content"], patch.get("metadata")) not in held
            ]
            sources = [id for one in given.values() for id in one.sources]
            added = writing.record(write, drafts.picked(new))
            derivations.add(write, {row.id: sources for row in added})


def entry_of(memory: Experience) -> MemoryEntry:
    metadata = _unwrapped(memory.metadata)
    return MemoryEntry(memory.content, memory.confidence, metadata, memory.id, memory.version)


def _own(view: View, labels: Labels) -> Clause:
    return Clause("e.agent = ?", view.agent) & foldable.memories(view) & labels.on("e")


def _unchanged(view: View, where: Clause, entries: list[MemoryEntry]) -> list[ExperienceRow]:
    """The rows of those entries that nobody has changed or removed since they were loaded."""
    versions = {known.bytes: one.version for one in entries if (known := getattr(one, "id", None))}
    rows = (
        view.stored(EXPERIENCES, where & Clause("e.id = ANY(?)", [*versions])) if versions else []
    )
    found = {row.id: row for row in rows if versions[row.id] in (None, row.version)}
    for entry in (one for one in entries if not getattr(one, "id", None)):
        # A framework's own kind of entry has no id, and stands for the oldest with its text.
        said = Clause("e.content = ?", validate.text("text", entry.text))
        twins = view.stored(EXPERIENCES, where & said, order="e.id")
        found |= {row.id: row for row in [row for row in twins if row.id not in found][:1]}
    return list(found.values())


def _index(index: object, existing: Sequence[object]) -> int:
    offset = validate.integer("to_remove_indices", index)
    if offset >= len(existing):
        rule = f"must be below the number of existing memories, {len(existing)}"
        raise validate.refusal("to_remove_indices", rule, index)
    return offset


def _fields_of(entry: MemoryEntry) -> dict[str, Any]:
    return {
        "content": validate.text("text", getattr(entry, "text", None)),
        "confidence": min(max(validate.number("score", entry.score), 0), 1),
        "metadata": _wrapped(entry.metadata),
        "tier": "semantic",
        "source": SOURCE,
    }


def _micros(field: str, millis: object) -> int | None:
    return validate.integer(field, millis, 0, times.LATEST // 1000) * 1000 or None


def _wrapped(metadata: object) -> Mapping[str, Any]:
    if isinstance(metadata, Mapping) and metadata and _WRAPPER not in metadata:
        return metadata
    return {} if metadata is None else {_WRAPPER: metadata}


def _unwrapped(stored: dict[str, Any]) -> Any:
    return stored[_WRAPPER] if stored.keys() == {_WRAPPER} else stored or None
