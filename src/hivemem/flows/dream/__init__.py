"""Turns sessions into memories, and keeps the memories few and distinct.

The slow work comes first and holds no lock: reading, the model, embedding, the scan for duplicates
and the plan. One transaction then checks that the plan still holds, and carries it out.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple

from hivemem.flows import embedding
from hivemem.flows.dream import backlog, curation, duplicates, reading
from hivemem.flows.dream.curation import Plan, Proposals
from hivemem.flows.experiences.recording import drafts_of
from hivemem.kernel.experience_row import ExperienceRow
from hivemem.kernel.store import Actor
from hivemem.kernel.view import View
from hivemem.model import validate
from hivemem.model.dream import DreamMemory, DreamReport
from hivemem.model.ids import to_uuid
from hivemem.records.experiences.writing import Drafts

PREFERENCES = ("newer", "confident")


class _Decision(NamedTuple):
    """A plan, and all that it was based on."""

    seq: int
    readings: list[int]
    """The offsets of those that it consolidates."""
    stored: list[duplicates.Memory]
    plan: Plan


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
    proposals = Proposals(drafts, [insight for _, insight in insights])

    def decide(view: View) -> _Decision:
        valid = reading.still_valid(view, readings)
        taken = set(valid)
        new = [proposals.memory(at, view.now) for at, (n, _) in enumerate(insights) if n in taken]
        stored = duplicates.loaded(view, candidates)
        plan = curation.plan(view, [*new, *stored], prefer, max_entries)
        return _Decision(view.collective.seq, valid, stored, plan)

    def still_holds(view: View, decision: _Decision) -> bool:
        return view.collective.seq == decision.seq or (
            reading.still_valid(view, readings) == decision.readings
            and {one.as_found for one in duplicates.loaded(view, candidates)}
            == {one.as_found for one in decision.stored}
            and curation.can_evict(view, decision.plan.evicted)
        )

    with actor.read() as view:
        candidates = duplicates.candidates(view, (proposals.row(at, 0) for at in range(len(items))))
        decision = decide(view)
        plan, added = decision.plan, [memory.row for memory in decision.plan.added]
        pending = backlog.count(view) - len(decision.readings)
    if not dry_run:
        with actor.write() as write:
            if not still_holds(write, decision):  # Rare: someone changed these very rows meanwhile.
                decision = decide(write)
            if items and decision.readings:
                embedding.require_epoch(write, collective)
            backlog.mark_consolidated(
                write, [id for at in decision.readings for id in readings[at].messages]
            )
            plan, added = curation.apply(write, decision.plan, proposals)
        with actor.read() as view:
            pending = backlog.count(view)

    ours = [readings[at] for at in decision.readings]
    shown, removed = _additions(added), _removals(plan)
    return DreamReport(
        sessions_processed=len(ours),
        sessions_pending=pending,
        insights_extracted=sum(len(one.insights) for one in ours),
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
