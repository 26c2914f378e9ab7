"""Turns sessions into memories, and keeps the memories few and distinct.

The slow work comes first and holds no lock: reading, the model, embedding, the scan for duplicates
and the plan. One transaction then checks that the plan still holds, and carries it out.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple

from hivemem.errors import ValidationError
from hivemem.flows import embedding
from hivemem.flows.dream import backlog, curation, duplicates, synthesis
from hivemem.flows.dream.curation import Outcome, Plan, Proposals
from hivemem.flows.dream.insight import BY_MODEL
from hivemem.flows.dream.reading import Llm, Reader, Reading
from hivemem.flows.experiences.recording import drafts_of
from hivemem.kernel.experience_row import ExperienceRow
from hivemem.kernel.store import Actor
from hivemem.kernel.view import View
from hivemem.model import validate
from hivemem.model.dream import DreamMemory, DreamReport
from hivemem.model.ids import to_uuid
from hivemem.records.dream import failures
from hivemem.records.experiences.writing import Drafts

PREFERENCES = ("newer", "confident")


class _Decision(NamedTuple):
    """A plan, and all that it was based on."""

    seq: int
    readings: list[Reading]
    """Those that it consolidates."""
    stored: list[duplicates.Memory]
    plan: Plan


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

    reader = Reader(actor, llm, instructions, min_confidence)
    problems = _read(actor, reader, max_sessions)
    collective = actor.state.collective
    items = [insight.fields() for insight in reader.insights]
    drafts = drafts_of(actor.state, collective, items) if items else Drafts([], None, [])
    proposals = Proposals(drafts, reader.insights)

    def decide(view: View) -> _Decision:
        valid = reader.still_valid(view)
        new = [proposals.memory(at) for reading in valid for at in reading.offsets]
        stored = duplicates.loaded(view, candidates)
        plan = curation.plan(view, [*new, *stored], proposals, prefer, max_entries)
        return _Decision(view.collective.seq, valid, stored, plan)

    def still_holds(view: View, decision: _Decision) -> bool:
        return view.collective.seq == decision.seq or (
            reader.still_valid(view) == decision.readings
            and {one.as_found for one in duplicates.loaded(view, candidates)}
            == {one.as_found for one in decision.stored}
            and curation.can_evict(view, decision.plan.evicted)
        )

    with actor.read() as view:
        candidates = duplicates.candidates(view, map(proposals.row, range(len(items))))
        decision = decide(view)
        pending = backlog.count(view) - sum(one.is_whole for one in decision.readings)
    if dry_run:
        outcome = curation.foretell(decision.plan, proposals)
    else:
        with actor.write() as write:
            if not still_holds(write, decision):  # Rare: someone changed these very rows meanwhile.
                decision = decide(write)
            if items and decision.readings:
                embedding.require_epoch(write, collective)
            backlog.mark_consolidated(write, [id for one in decision.readings for id in one.done])
            failures.note(write, {row.id: row.updated_at for row in reader.failed})
            outcome = curation.apply(write, decision.plan, proposals)
        with actor.read() as view:
            pending = backlog.count(view)
    return _report(decision.readings, outcome, pending, problems, dry_run)


def _read(actor: Actor, reader: Reader, limit: int) -> list[str]:
    """Returns why any sessions could not be read."""
    with actor.read() as view:
        waiting, collective = backlog.waiting_sessions(view, limit), view.collective
        in_order = backlog.in_reading_order(view, waiting)
    if waiting and collective.dimension and not collective.embedder:
        return [f"sessions cannot become memories, because {collective.name!r} has no embedder"]
    reader.read(in_order)
    return [f"session {row.session!r}: {why}" for row, why in reader.failed.items()]


def _report(
    readings: list[Reading], outcome: Outcome, pending: int, problems: list[str], dry_run: bool
) -> DreamReport:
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
    """Without a reason, each is given the rule that found it."""
    return tuple(
        DreamMemory(
            to_uuid(row.id) if row.id else None,
            row.content,
            reason or json.loads(row.metadata or "{}").get("rule", BY_MODEL),
        )
        for row in rows
    )
