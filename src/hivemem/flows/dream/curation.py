"""Decides which memories to add and to remove, and then does it."""

from collections.abc import Iterable

from hivemem.flows.dream import duplicates, eviction, provenance, twins
from hivemem.flows.dream.corrections import Verdicts
from hivemem.flows.dream.duplicates import Memory
from hivemem.flows.dream.insight import BY_MODEL
from hivemem.flows.dream.plans import Outcome, Plan, Proposals
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model.patch import Patch
from hivemem.model.session import DREAM_SOURCE
from hivemem.records.dream import derivations, folds
from hivemem.records.dream.foldable import DERIVED_FROM, DUPLICATE_OF
from hivemem.records.experiences import lifecycle, writing
from hivemem.records.experiences.writing import Drafts
from hivemem.records.graph import relations

_INHERITED = ("tags", "files", "importance", "metadata")


def plan(
    view: View, candidates: list[Memory], proposals: Proposals, prefer: str, max_entries: int | None
) -> Plan:
    keepers = list(duplicates.keepers(view, candidates, prefer))
    whole = Plan(keepers, [], list(twins.among(view, keepers)))
    if max_entries is None:
        return whole
    return eviction.within(view, whole, Verdicts.of(proposals.insights, whole.keepers), max_entries)


def preview(plan: Plan, proposals: Proposals) -> Outcome:
    verdicts = Verdicts.of(proposals.insights, plan.keepers)
    added = [memory.row for memory in plan.added]
    outdated = [*verdicts.outdated(), *(pair.earlier for pair in plan.twins)]
    return Outcome(plan, added, outdated, verdicts.confirmed())


def apply(write: Write, plan: Plan, proposals: Proposals) -> Outcome:
    added = plan.added
    created = _store(write, added, proposals)
    # A new memory that the guard quarantined must not replace one that can be read.
    plan = plan._replace(keepers=[one for one in plan.keepers if not one.row.quarantine_reason])
    spares = {
        copy: keeper.row.id for keeper in plan.keepers for copy in _spare_copies(keeper, proposals)
    }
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
    twins.link(write, plan.twins)
    verdicts = Verdicts.of(proposals.insights, plan.keepers)
    ids = {num: keeper.row.id for num, keeper in verdicts.keepers.items() if num < 0}
    ids |= {one.row.num: one.row.id for one in (*added, *spares)}
    sources = {one.row.id: _sources(~one.row.num, proposals, ids) for one in (*added, *spares)}
    derivations.add(write, sources)
    timelines = verdicts.apply(write)
    evicted = write.stored_by_id(EXPERIENCES, [row.id for row in plan.evicted])
    lifecycle.ACTIONS["delete"].apply(write, evicted)
    superseded = timelines.superseded | {one.earlier.id: one.earlier for one in plan.twins}
    created += timelines.restored.values()
    return Outcome(plan, created, list(superseded.values()), verdicts.confirmed())


def _sources(offset: int, proposals: Proposals, ids: dict[int, bytes]) -> set[bytes]:
    """The ids of all that a proposal was made from. `ids` has those of the stored proposals.

    If it quotes a proposal that was not stored, it takes that proposal's sources instead.
    """
    sources, unstored = set[bytes](), {offset}
    while unstored:  # A proposal quotes only earlier ones, so the latest is never met again.
        unstored.remove(offset := max(unstored))
        sources.update(proposals.insights[offset].sources)
        for row in proposals.insights[offset].quoted:
            if id := row.id or ids.get(row.num):
                sources.add(id)
            else:
                unstored.add(~row.num)
    return sources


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


def _spare_copies(keeper: Memory, proposals: Proposals) -> list[Memory]:
    """The proposed duplicates to store as folded copies: one for each agent and date.

    A copy is restored if another agent removes the keeper, if the keeper is erased with its
    session, or if another fact turns out to have held between the two dates.
    """
    kept, spares = keeper.row, {}
    for one in (one for one in keeper.duplicates if one.proposed):
        row, by_model = one.row, proposals.insights[~one.row.num].rule == BY_MODEL
        other_time = by_model and row.created_at != kept.created_at
        other_session = kept.source == DREAM_SOURCE and row.session != kept.session
        if other_time or other_session or kept.agent not in (None, row.agent):
            spares[row.agent, other_time and row.created_at] = one
    return list(spares.values())


def _inherited(memory: Memory) -> Patch:
    return {field: getattr(memory.row, field) for field in _INHERITED}


def _links(keeper: Memory, proposals: Proposals) -> list[relations.Triple]:
    id = keeper.row.id
    new = [proposals.insights[~one.row.num] for one in (keeper, *keeper.duplicates) if one.proposed]
    return [
        *((id, turn, DERIVED_FROM) for one in new for turn in one.turns[-provenance.MOST_TURNS :]),
        *((one.row.id, id, DUPLICATE_OF) for one in keeper.duplicates if not one.proposed),
    ]
