"""Chooses the memories to drop when there are more than `max_entries`."""

from hivemem.flows.dream.corrections import Verdicts
from hivemem.flows.dream.plans import Plan
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.view import View
from hivemem.records.dream import foldable
from hivemem.records.graph.corrections import Corrections
from hivemem.sql.clause import Clause

_WEAKEST_FIRST = (
    "e.pinned, e.key IS NOT NULL, e.applications > 0, e.importance * e.confidence,"
    " e.created_at, e.id"
)


def can_evict(view: View, rows: list[ExperienceRow]) -> bool:
    """Whether these rows, from an earlier snapshot, are unchanged and may still be deleted."""
    allowed = Clause("e.id = ANY(?)", [row.id for row in rows]) & visibility.may(view, "delete")
    return set(view.stored(EXPERIENCES, allowed)) == set(rows)


def within(view: View, plan: Plan, verdicts: Verdicts, max_entries: int) -> Plan:
    """The plan, changed to drop outdated memories and then the weakest, stored or proposed."""
    where = foldable.memories(view) & visibility.may(view, "delete")
    if folded := [row.id for row in plan.folded]:
        where &= ~Clause("e.id = ANY(?)", folded)
    excess = view.count(EXPERIENCES, where) + len(plan.added) - max_entries
    if excess <= 0:
        return plan
    weakest = _outdated(view, where, verdicts)
    taken = {row.num for row in weakest}
    where &= ~view.tx.dialect.in_set("e.num", [num for num in taken if num >= 0])
    stored = view.stored(EXPERIENCES, where, order=_WEAKEST_FIRST, limit=excess)
    new = (one.row for one in plan.added if one.row.num not in taken)
    weakest += sorted([*stored, *new], key=_strength)
    del weakest[excess:]
    refused = {row.num for row in weakest if row.num < 0}
    replaced = [
        one.row
        for keeper in plan.added
        if keeper.row.num in refused
        for one in keeper.duplicates
        if not one.proposed
    ]
    return plan._replace(
        keepers=[keeper for keeper in plan.keepers if keeper.row.num not in refused],
        evicted=[*(row for row in weakest if row.num >= 0), *replaced],
    )


def _outdated(view: View, where: Clause, verdicts: Verdicts) -> list[ExperienceRow]:
    """Superseded memories go first, or evicting a correction would bring the old fact back."""
    foretold = {row.num: row for row in verdicts.outdated()}
    linked = Clause("e.superseded > 0") | Clause("e.id = ANY(?)", [r.id for r in foretold.values()])
    rows = view.stored(EXPERIENCES, where & linked & Clause("e.pinned = 0 AND e.key IS NULL"))
    replaced = Corrections(view, foldable.memories(view)).of(rows)
    stored = (row for row in rows if row.num in replaced or row.num in foretold)
    proposed = (one.row for num in foretold if num < 0 and (one := verdicts.keepers.get(num)))
    return sorted([*stored, *proposed], key=lambda row: (row.created_at, row.id))


def _strength(row: ExperienceRow) -> tuple[float, ...]:
    """The order of `_WEAKEST_FIRST`."""
    worth = row.importance * row.confidence
    return row.pinned, row.key is not None, row.applications > 0, worth, row.created_at
