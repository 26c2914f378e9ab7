"""Decides which memories to add and to remove, and then does it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hivemem.flows.dream import duplicates, provenance
from hivemem.flows.dream.duplicates import Memory
from hivemem.flows.dream.reading import Insight
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model.patch import Patch
from hivemem.model.session import DREAM_SOURCE
from hivemem.records.dream import derivations, foldable, folds
from hivemem.records.dream.foldable import DERIVED_FROM, DUPLICATE_OF
from hivemem.records.experiences import lifecycle, writing
from hivemem.records.experiences.writing import Drafts
from hivemem.records.graph import relations
from hivemem.sql.clause import Clause

_INHERITED = ("tags", "files", "importance", "metadata")
_WEAKEST_FIRST = (
    "e.pinned, e.key IS NOT NULL, e.applications > 0, e.importance * e.confidence,"
    " e.created_at, e.id"
)


class Proposals(NamedTuple):
    """New memories. Until it is stored, the one at offset `n` has the negative number `~n`."""

    drafts: Drafts
    insights: Sequence[Insight]

    def row(self, offset: int, now: int) -> ExperienceRow:
        return ExperienceRow(~offset, b"", now, now, **self.drafts.patches[offset])

    def memory(self, offset: int, now: int) -> Memory:
        vector = None if self.drafts.vectors is None else bytes(self.drafts.vectors[offset])
        return Memory(self.row(offset, now), vector, anchored=False, writable=True)


class Plan(NamedTuple):
    keepers: list[Memory]
    """The proposals to add, and the stored memories that were checked for duplicates and stay."""
    evicted: list[ExperienceRow]

    @property
    def added(self) -> list[Memory]:
        return [keeper for keeper in self.keepers if keeper.proposed]

    @property
    def folded(self) -> list[ExperienceRow]:
        return [one.row for keeper in self.keepers for one in keeper.duplicates if not one.proposed]


def plan(view: View, candidates: list[Memory], prefer: str, max_entries: int | None) -> Plan:
    whole = Plan(list(duplicates.keepers(view, candidates, prefer)), [])
    return whole if max_entries is None else _within(view, whole, max_entries)


def can_evict(view: View, rows: list[ExperienceRow]) -> bool:
    """Whether these rows, from an earlier snapshot, are unchanged and may still be deleted."""
    allowed = Clause("e.id = ANY(?)", [row.id for row in rows]) & visibility.may(view, "delete")
    return set(view.stored(EXPERIENCES, allowed)) == set(rows)


def apply(write: Write, plan: Plan, proposals: Proposals) -> tuple[Plan, list[ExperienceRow]]:
    """Returns the part of the plan that was done, and the new memories."""
    added = plan.added
    created = _store(write, added, proposals)
    # A new memory that the guard quarantined must not replace one that can be read.
    plan = plan._replace(keepers=[one for one in plan.keepers if not one.row.quarantine_reason])
    spares = {copy: keeper.row.id for keeper in plan.keepers for copy in _spare_copies(keeper)}
    stored_spares = {row.id: row for row in _store(write, spares, proposals)}

    changed = [one for one in plan.keepers if not one.proposed and one.row != one.found]
    inherited = Drafts(list(map(_inherited, changed)), None, [False] * len(changed))
    writing.revise(write, [one.found for one in changed], inherited)
    relations.link(write, (link for one in plan.keepers for link in _links(one, proposals)))
    copies = [
        (one.row, keeper.row.id)
        for keeper in plan.keepers
        for one in keeper.duplicates
        if not one.proposed
    ]
    folds.fold(write, [*copies, *((stored_spares[one.row.id], id) for one, id in spares.items())])
    evicted = write.stored_by_id(EXPERIENCES, [row.id for row in plan.evicted])
    lifecycle.ACTIONS["delete"].apply(write, evicted)
    insights = {one.row.id: proposals.insights[~one.row.num] for one in (*added, *spares)}
    derivations.add(write, {id: one.sources for id, one in insights.items()})
    return plan, created


def _store(write: Write, proposed: Iterable[Memory], proposals: Proposals) -> list[ExperienceRow]:
    """Record proposed memories. Each gets its id, and keeps its negative number."""
    if not (memories := sorted(proposed, key=lambda one: ~one.row.num)):
        return []
    drafts = proposals.drafts.picked([~one.row.num for one in memories])
    patches = [patch | _inherited(one) for patch, one in zip(drafts.patches, memories, strict=True)]
    created = writing.record(write, drafts._replace(patches=patches))
    for memory, row in zip(memories, created, strict=True):
        memory.row = row._replace(num=memory.row.num)
    return created


def _spare_copies(keeper: Memory) -> list[Memory]:
    """Proposed duplicates to store as folded copies, at most one for each agent.

    They return if another agent removes the keeper, or if it is erased with its own session.
    """
    kept = keeper.row

    def is_needed(row: ExperienceRow) -> bool:
        other_session = kept.source == DREAM_SOURCE and row.session != kept.session
        return other_session or kept.agent not in (None, row.agent)

    needed = (one for one in keeper.duplicates if one.proposed and is_needed(one.row))
    return list({one.row.agent: one for one in needed}.values())


def _inherited(memory: Memory) -> Patch:
    return {field: getattr(memory.row, field) for field in _INHERITED}


def _links(keeper: Memory, proposals: Proposals) -> list[relations.Triple]:
    id = keeper.row.id
    new = [proposals.insights[~one.row.num] for one in (keeper, *keeper.duplicates) if one.proposed]
    return [
        *((id, turn, DERIVED_FROM) for one in new for turn in one.turns[-provenance.MOST_TURNS :]),
        *((one.row.id, id, DUPLICATE_OF) for one in keeper.duplicates if not one.proposed),
    ]


def _within(view: View, plan: Plan, max_entries: int) -> Plan:
    where = foldable.memories(view) & visibility.may(view, "delete")
    if folded := [row.id for row in plan.folded]:
        where &= ~Clause("e.id = ANY(?)", folded)
    excess = view.count(EXPERIENCES, where) + len(plan.added) - max_entries
    if excess <= 0:
        return plan
    stored = view.stored(EXPERIENCES, where, order=_WEAKEST_FIRST, limit=excess)
    weakest = sorted([*stored, *(one.row for one in plan.added)], key=_strength)[:excess]
    refused = {row.num for row in weakest if row.num < 0}
    replaced = [
        one.row
        for keeper in plan.added
        if keeper.row.num in refused
        for one in keeper.duplicates
        if not one.proposed
    ]
    return Plan(
        [keeper for keeper in plan.keepers if keeper.row.num not in refused],
        [*(row for row in weakest if row.num >= 0), *replaced],
    )


def _strength(row: ExperienceRow) -> tuple[float, ...]:
    """The order of `_WEAKEST_FIRST`."""
    worth = row.importance * row.confidence
    return row.pinned, row.key is not None, row.applications > 0, worth, row.created_at
