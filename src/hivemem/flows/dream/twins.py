"""Leaves one current fact where two replicas have each dreamt the same correction.

Each twin supersedes its own replica's copy of the old fact, so neither can be folded away. Instead
the later one supersedes the earlier, and a new correction of it then replaces both. Every replica
orders them alike, so the links never form a cycle.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from hivemem.flows.dream.duplicates import Memory
from hivemem.kernel.experience_row import ExperienceRow
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model.session import DREAM_SOURCE
from hivemem.ranking import statements
from hivemem.records.dream import foldable
from hivemem.records.graph import relations
from hivemem.records.graph.relations import RELATIONS, SUPERSEDES
from hivemem.sql.clause import Clause


class Twins(NamedTuple):
    earlier: ExperienceRow
    later: ExperienceRow


def among(view: View, keepers: Iterable[Memory]) -> Iterator[Twins]:
    dreamt = {
        one.row.id: one
        for one in keepers
        if one.anchored and one.row.source == DREAM_SOURCE and not (one.row.pinned or one.row.key)
    }
    if len(dreamt) < 2:
        return
    correcting = Clause("r.source = ANY(?) AND r.type = ?", list(dreamt), SUPERSEDES)
    by_wording = defaultdict(list)
    for id in {link.source for link in view.select(RELATIONS, correcting)}:
        row, words = dreamt[id].row, dreamt[id].words
        by_wording[foldable.readers_of(row), statements.signature(words)].append(row)
    for rows in by_wording.values():
        for earlier, later in pairwise(sorted(rows, key=attrgetter("created_at", "id"))):
            if view.agent in (None, later.agent) and foldable.covered_by(earlier, later):
                yield Twins(earlier, later)


def link(write: Write, found: Iterable[Twins]) -> None:
    for earlier, later in found:
        # The link is made in its agent's name, so that the owner's dream gives it no extra rights.
        relations.link(write, [(later.id, earlier.id, SUPERSEDES)], later.agent)
