"""Finds the corrections of what was said in remembered turns.

A dream supersedes the fact "Lives in Berlin", but not the turn "I live in Berlin", which may say
other things too. So the turn stays searchable, and a search puts the current fact just above it.
"""

from collections import defaultdict
from collections.abc import Sequence

from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.view import View
from hivemem.model.session import TURN_SOURCE
from hivemem.records.graph.corrections import Corrections
from hivemem.records.language import analyzer_of
from hivemem.sql.clause import Clause


def corrections_of_turns(
    view: View, rows: Sequence[ExperienceRow], corrections: Corrections
) -> dict[int, list[ExperienceRow]]:
    """For each turn's number, the corrections of the outdated facts that were dreamt from it."""
    turns = {row.id: row for row in rows if row.source == TURN_SOURCE}
    if not turns:
        return {}
    from hivemem.records.dream import derivations  # Most searches never need it.

    if not (sources := derivations.memories_made_of(view, list(turns))):
        return {}
    facts = view.stored(EXPERIENCES, Clause("e.id = ANY(?) AND e.superseded > 0", list(sources)))
    successors = corrections.of(facts)
    found = defaultdict(list)
    for fact in facts:
        if correction := successors.get(fact.num):
            for turn in map(turns.__getitem__, sources[fact.id]):
                if _states(view, turn, fact, correction):
                    found[turn.num].append(correction)
    return found


def _states(view: View, turn: ExperienceRow, old: ExperienceRow, new: ExperienceRow) -> bool:
    """Whether this turn states the old fact, which was dreamt from many turns at once.

    It does if it has at least half of the words that the correction took out.
    """
    terms_of = analyzer_of(view).query_terms
    was = set(terms_of(old.content).words)
    changed = was.difference(terms_of(new.content).words) or was
    return 2 * len(changed.intersection(terms_of(turn.content).words)) >= len(changed)
