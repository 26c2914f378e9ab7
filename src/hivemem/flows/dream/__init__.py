"""Turns sessions into memories, and keeps the memories few and distinct.

The slow work comes first and holds no lock: reading the sessions (`reading.py`), asking the model,
embedding, and planning what to add and remove (`curation.py`). One transaction then checks that the
plan is still right, and carries it out (`committing.py`).

If another dream has stored facts for the same user in the meantime, the model never saw them, and
so could not say that they conflict with its own. The sessions are then read again.
"""

import json
from collections.abc import Sequence

from hivemem.errors import ValidationError
from hivemem.flows.dream import backlog, synthesis
from hivemem.flows.dream.committing import Commit, Result
from hivemem.flows.dream.insight import BY_MODEL
from hivemem.flows.dream.reading import Llm, Reader
from hivemem.kernel.experience_row import ExperienceRow
from hivemem.kernel.store import Actor
from hivemem.model import validate
from hivemem.model.dream import DreamMemory, DreamReport
from hivemem.model.ids import to_uuid
from hivemem.records.sessions.sessions import SessionRow

PREFERENCES = ("newer", "confident")
REREADINGS = 2
"""Each may cost calls to the model. A session that is overtaken more often is left waiting."""


def dream(
    actor: Actor,
    llm: Llm | None,
    *,
    max_sessions: int,
    min_confidence: float,
    max_entries: int | None,
    prefer: str,
    dry_run: bool,
    instructions: str | None,
) -> DreamReport:
    if llm is not None and not callable(llm):
        raise validate.refusal("llm", "must be a function from a prompt to a reply", llm)
    max_sessions = validate.integer("max_sessions", max_sessions)
    min_confidence = validate.fraction("min_confidence", min_confidence)
    max_entries = None if max_entries is None else validate.integer("max_entries", max_entries, 1)
    validate.choice("prefer", prefer, PREFERENCES)
    if instructions is not None:
        validate.string("instructions", instructions, synthesis.INSTRUCTION_BYTES)
        if llm is None:
            raise ValidationError("instructions are for a model, so they need an llm")
    if not validate.flag("dry_run", dry_run):
        with actor.write():
            pass  # A read-only database refuses now, before a model is paid for its replies.

    waiting, problems = _sessions_to_read(actor, max_sessions)
    replies: dict[str, object] = {}
    result, rereadings_left = None, REREADINGS
    while result is None:
        reader = Reader(actor, llm, instructions, min_confidence, replies)
        reader.read(waiting)
        commit = Commit(actor, reader, prefer, max_entries)
        result = commit.preview() if dry_run else commit.apply(can_reread=rereadings_left > 0)
        replies, rereadings_left = reader.replies, rereadings_left - 1
    problems += [f"session {row.session!r}: {why}" for row, why in reader.failed.items()]
    return _report(result, problems, dry_run)


def _sessions_to_read(actor: Actor, limit: int) -> tuple[list[SessionRow], list[str]]:
    """The sessions in the order to read them, or else the reason why none can be read."""
    with actor.read() as view:
        waiting, collective = backlog.waiting_sessions(view, limit), view.collective
        if waiting and collective.dimension and not collective.embedder:
            name = collective.name
            return [], [f"sessions cannot become memories, because {name!r} has no embedder"]
        return backlog.in_reading_order(view, waiting), []


def _report(result: Result, problems: list[str], dry_run: bool) -> DreamReport:
    readings, outcome, pending = result
    added = _listed([row for row in outcome.added if not row.quarantine_reason])
    plan = outcome.plan
    removed = (*_listed(plan.folded, "duplicate"), *_listed(plan.evicted, "max_entries"))
    return DreamReport(
        sessions_processed=sum(one.is_whole for one in readings),
        sessions_pending=pending,
        insights_extracted=sum(one.extracted for one in readings),
        entries_added=len(added),
        entries_removed=len(removed),
        added=added,
        removed=removed,
        problems=tuple(problems),
        dry_run=dry_run,
        superseded=_listed(outcome.superseded, BY_MODEL),
        confirmed=_listed(outcome.confirmed, BY_MODEL),
    )


def _listed(rows: Sequence[ExperienceRow], reason: str | None = None) -> tuple[DreamMemory, ...]:
    """If no reason is given, each memory's reason is the rule that found it."""
    return tuple(
        DreamMemory(
            to_uuid(row.id) if row.id else None,
            row.content,
            reason or json.loads(row.metadata or "{}").get("rule", BY_MODEL),
        )
        for row in rows
    )
