"""Turns sessions into memories, and keeps the memories few and distinct.

The slow work comes first and holds no lock: reading, the model, embedding, and the scan for
duplicates. What it found is then checked again, and decided, in the one transaction that commits.
"""

import json
from collections.abc import Sequence

from hivemem.flows import embedding
from hivemem.flows.dream import backlog, curation, duplicates, reading
from hivemem.flows.dream.curation import Plan, Proposals
from hivemem.flows.experiences.recording import drafts_of
from hivemem.kernel.experience_row import ExperienceRow
from hivemem.kernel.store import Actor
from hivemem.kernel.write import Write
from hivemem.model import validate
from hivemem.model.dream import DreamMemory, DreamReport
from hivemem.model.ids import to_uuid
from hivemem.records.experiences.writing import Drafts

PREFERENCES = ("newer", "confident")


def dream(
    actor: Actor,
    llm: reading.Llm | None,
    *,
    max_sessions: int,
    min_confidence: float,
    max_entries: int | None,
    prefer: str,
    dry_run: bool,
) -> DreamReport:
    if llm is not None and not callable(llm):
        raise validate.refusal("llm", "must be a function from a prompt to a reply", llm)
    max_sessions = validate.integer("max_sessions", max_sessions)
    min_confidence = validate.fraction("min_confidence", min_confidence)
    max_entries = None if max_entries is None else validate.integer("max_entries", max_entries, 1)
    validate.choice("prefer", prefer, PREFERENCES)
    if not validate.flag("dry_run", dry_run):
        with actor.write():
            pass  # A read-only database refuses now, before a model is paid for its replies.

    readings, problems = reading.read(actor, llm, max_sessions)
    insights = [
        (number, insight)
        for number, one in enumerate(readings)
        for insight in one.insights
        if insight.fields["confidence"] >= min_confidence
    ]
    collective = actor.state.collective
    items = [insight.fields for _, insight in insights]
    drafts = drafts_of(actor.state, collective, items) if items else Drafts([], None, [])
    proposals = Proposals(drafts, [insight.turns for _, insight in insights])
    with actor.read() as view:
        candidates = duplicates.candidates(view, (proposals.row(at, 0) for at in range(len(items))))

    with actor.read() if dry_run else actor.write() as view:
        ours = {
            n: one for n, one in enumerate(readings) if backlog.still_waiting(view, one.messages)
        }
        pending = backlog.count(view) - len(ours)
        new = [proposals.memory(at, view.now) for at, (n, _) in enumerate(insights) if n in ours]
        if new:
            embedding.require_epoch(view, collective)
        plan = curation.plan(
            view, [*new, *duplicates.loaded(view, candidates)], prefer, max_entries
        )
        added = [memory.row for memory in plan.added]
        if isinstance(view, Write):
            backlog.mark_consolidated(view, [id for one in ours.values() for id in one.messages])
            plan, added = curation.apply(view, plan, proposals)
            pending = backlog.count(view)

    shown, removed = _additions(added), _removals(plan)
    return DreamReport(
        sessions_processed=len(ours),
        sessions_pending=pending,
        insights_extracted=sum(len(one.insights) for one in ours.values()),
        entries_added=len(shown),
        entries_removed=len(removed),
        added=shown,
        removed=removed,
        problems=tuple(problems),
        dry_run=dry_run,
    )


def _additions(rows: Sequence[ExperienceRow]) -> tuple[DreamMemory, ...]:
    return tuple(
        DreamMemory(
            to_uuid(row.id) if row.id else None, row.content, json.loads(row.metadata or "")["rule"]
        )
        for row in rows
        if not row.quarantine_reason
    )


def _removals(plan: Plan) -> tuple[DreamMemory, ...]:
    return tuple(
        DreamMemory(to_uuid(row.id), row.content, reason)
        for reason, rows in (("duplicate", plan.folded), ("max_entries", plan.evicted))
        for row in rows
    )
