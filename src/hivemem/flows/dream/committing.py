"""Stores what a dream has read, with optimistic concurrency control.

The plan is made from a snapshot, with no lock held. Under the lock, it is made again only if
someone has changed the rows that it was based on.
"""

from typing import NamedTuple

from hivemem.flows import embedding
from hivemem.flows.dream import backlog, curation, duplicates, eviction
from hivemem.flows.dream.plans import Outcome, Plan, Proposals
from hivemem.flows.dream.reading import Reader, Reading
from hivemem.flows.experiences.recording import drafts_of
from hivemem.kernel.store import Actor
from hivemem.kernel.view import View
from hivemem.records.dream import failures


class Result(NamedTuple):
    readings: list[Reading]
    """The readings that were stored."""
    outcome: Outcome
    pending: int
    """How many sessions are still waiting."""


class _Decision(NamedTuple):
    """A plan, and all that it was based on."""

    seq: int
    readings: list[Reading]
    stored: list[duplicates.Memory]
    plan: Plan


class Commit:
    """Making one embeds the reader's insights and plans. `apply` then takes the lock."""

    def __init__(self, actor: Actor, reader: Reader, prefer: str, max_entries: int | None) -> None:
        self._actor, self._reader = actor, reader
        self._prefer, self._max_entries = prefer, max_entries
        self._collective = actor.state.collective
        items = [insight.fields() for insight in reader.insights]
        drafts = drafts_of(actor.state, self._collective, items)
        self._proposals = Proposals(drafts, reader.insights)
        with actor.read() as view:
            proposed = map(self._proposals.row, range(len(items)))
            self._candidates = duplicates.candidates(view, proposed)
            self._decision = self._decide(view)
            self._waiting = backlog.count(view)

    def preview(self) -> Result:
        """What `apply` would do."""
        _, readings, _, plan = self._decision
        pending = self._waiting - sum(one.is_whole for one in readings)
        return Result(readings, curation.preview(plan, self._proposals), pending)

    def apply(self, *, can_reread: bool) -> Result | None:
        """None means that nothing was stored, and that the caller must read the sessions again."""
        reader, decision = self._reader, self._decision
        with self._actor.write() as write:
            if can_reread and reader.was_overtaken(write):
                return None
            if not self._is_current(write, decision):
                decision = self._decide(write)
            if reader.insights and decision.readings:
                embedding.require_epoch(write, self._collective)
            backlog.mark_consolidated(write, [id for one in decision.readings for id in one.done])
            failures.note(write, {row.id: row.updated_at for row in reader.failed})
            outcome = curation.apply(write, decision.plan, self._proposals)
        with self._actor.read() as view:
            return Result(decision.readings, outcome, backlog.count(view))

    def _decide(self, view: View) -> _Decision:
        valid = self._reader.still_valid(view)
        new = [self._proposals.memory(at) for reading in valid for at in reading.offsets]
        stored = duplicates.load(view, self._candidates)
        memories = [*new, *stored]
        plan = curation.plan(view, memories, self._proposals, self._prefer, self._max_entries)
        return _Decision(view.collective.seq, valid, stored, plan)

    def _is_current(self, view: View, decision: _Decision) -> bool:
        return view.collective.seq == decision.seq or (
            self._reader.still_valid(view) == decision.readings
            and {one.as_found for one in duplicates.load(view, self._candidates)}
            == {one.as_found for one in decision.stored}
            and eviction.can_evict(view, decision.plan.evicted)
        )
