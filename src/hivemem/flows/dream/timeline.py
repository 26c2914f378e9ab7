"""Puts the facts about one thing in the order of their dates, however late each was learned.

The model only says that two facts conflict. Each may have a history of `supersedes` links. The two
histories are merged by date, and each fact is linked to the one before it.

A fact that is said again is stored as a folded copy, with its own date. If another fact turns out
to lie between the two, as in Berlin, Lisbon, Berlin, the copy is restored to take its place.
"""

from collections.abc import Iterator
from itertools import pairwise

from hivemem.flows.dream.audience import Audience
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.ranking.statements import alike, words_of
from hivemem.records.dream import folds
from hivemem.records.graph import relations
from hivemem.records.graph.relations import CONTRADICTS, SUPERSEDES
from hivemem.sql.clause import Clause

History = dict[bytes, ExperienceRow]


class Timelines:
    """Changes the histories in one write, and keeps account of what it did."""

    def __init__(self, write: Write) -> None:
        self._write = write
        self.restored: History = {}
        self.superseded: History = {}

    def merge(self, audience: Audience, *ids: bytes) -> None:
        """Make one history of these memories'. Nothing changes if one of them is out of reach."""
        histories = [_history(self._write, audience, id) for id in ids]
        if not all(histories):
            return
        live = {id: row for history in histories for id, row in history.items()}
        links = []
        for earlier, later in pairwise(self._in_order(live)):
            if any({earlier.id, later.id} <= history.keys() for history in histories):
                continue
            if _is_pinned(earlier, histories):
                links.append((later.id, earlier.id, CONTRADICTS))
            else:
                links.append((later.id, earlier.id, SUPERSEDES))
                self.superseded[earlier.id] = earlier
        # In the name of the session's agent, so that the owner's dream does not lend it rights.
        relations.link(self._write, links, audience.agent)

    def _in_order(self, live: History) -> list[ExperienceRow]:
        """These memories, and each copy of one that follows a different fact, oldest first."""
        copies = folds.restorable_copies(self._write, set(live))
        kept: list[ExperienceRow] = []
        for row in sorted([*live.values(), *copies], key=lambda row: (row.created_at, row.id)):
            repeats = kept and alike(words_of(kept[-1].content), words_of(row.content))
            if row.id in live or not repeats:
                kept.append(row)
        needed = {row.id: row for row in kept if row.id not in live}
        folds.unfold(self._write, set(needed))
        self.restored |= needed
        return kept


def _is_pinned(memory: ExperienceRow, histories: list[History]) -> bool:
    """It is pinned, or it corrects a pinned memory and so stands in for that."""
    own = (row for history in histories if memory.id in history for row in history.values())
    return any(row.pinned and row.created_at <= memory.created_at for row in own)


def _history(view: View, audience: Audience, id: bytes) -> History:
    """A memory, all that it supersedes and all that supersede it, near or far."""
    among = audience.memories(view)
    start = view.stored(EXPERIENCES, Clause("e.id = ?", id) & among)
    found = {row.id: row for row in start}
    for near, far in (("source", "target"), ("target", "source")):
        reached = list(found)[:1]
        while reached:
            rows = {row.id: row for row in _linked(view, among, reached, near, far)}
            reached = [id for id in rows if id not in found]
            found |= rows
    return found


def _linked(
    view: View, among: Clause, ids: list[bytes], near: str, far: str
) -> Iterator[ExperienceRow]:
    """A link against the order of the dates is not followed, or new ones could close a cycle."""
    in_order = "<=" if far == "target" else ">="
    rows = view.tx.rows(
        f"SELECT {EXPERIENCES.fields_sql} FROM relations r"
        " CROSS JOIN experiences o CROSS JOIN experiences e"
        f" WHERE r.cid = ? AND r.{near} = ANY(?) AND r.type = ?"
        f" AND o.cid = r.cid AND o.id = r.{near} AND e.cid = r.cid AND e.id = r.{far}"
        f" AND e.created_at + 0 {in_order} o.created_at AND ({among.sql}) IS TRUE",
        (view.cid, ids, SUPERSEDES, *among.args),
    )
    return map(ExperienceRow._make, rows)
