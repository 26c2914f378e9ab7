"""Puts the facts about one thing in the order of their dates, however late each was learned.

The model only says that two facts conflict. Each lies on a *line*: the chain of `supersedes` links
that runs through it. The two lines are merged by date, and each fact is linked to the one before.

A fact that is said again is stored as a folded copy, with its own date. If another fact turns out
to lie between the two, as in Berlin, Lisbon, Berlin, the copy is restored to take its place.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from hivemem.flows.dream.audience import Audience
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.ranking.statements import alike, words_of
from hivemem.records.dream import folds
from hivemem.records.graph import relations
from hivemem.records.graph.relations import CONTRADICTS, SUPERSEDES, Triple
from hivemem.sql.clause import Clause

Rows = dict[bytes, ExperienceRow]
_WHEN = attrgetter("created_at", "id")


class _Line(NamedTuple):
    facts: Rows
    """Oldest first."""
    copies: Rows
    """Those that are folded into the facts."""
    pinned: set[bytes]
    """The facts that are pinned, or that correct a pinned memory and so stand in for it."""

    @property
    def latest(self) -> bytes:
        return next(reversed(self.facts))


class Timelines:
    """Edits the lines in one transaction, and notes what it restored and superseded.

    `named` has the ids of the memories that the model wrote or named. No other memory that holds
    today is superseded.
    """

    def __init__(self, write: Write, named: set[bytes]) -> None:
        self._write, self._named = write, named
        self.restored: Rows = {}
        self.superseded: Rows = {}

    def place(self, audience: Audience, fact: bytes, rivals: Iterable[bytes]) -> None:
        """Merge a fact's line with each rival's in turn.

        The rivals are not merged with each other. "Has no pets" conflicts with "Has a dog" and with
        "Has a cat", yet those two held together.
        """
        among = audience.memories(self._write)
        if not (own := _line(self._write, among, fact)):
            return
        others: list[_Line] = []
        for id in rivals:
            is_new = not any(id in line.facts for line in (own, *others))
            if is_new and (line := _line(self._write, among, id)):
                others.append(line)
        pairs = [(own, other) for other in others or [own]]
        needed = {row.id: row for pair in pairs for row in _needed_copies(*pair)}
        folds.unfold(self._write, set(needed))
        self.restored |= needed
        links = [link for pair in pairs for link in self._links(*pair)]
        # The session's agent is the links' author, or the owner's dream would add to its rights.
        relations.link(self._write, links, audience.agent)

    def _links(self, *lines: _Line) -> Iterator[Triple]:
        rows = {id: row for line in lines for id, row in line.facts.items()}
        rows |= {
            id: row for line in lines for id, row in line.copies.items() if id in self.restored
        }
        untouchable = {line.latest for line in lines} - self._named - self.restored.keys()
        for earlier, later in pairwise(sorted(rows.values(), key=_WHEN)):
            is_linked = any({earlier.id, later.id} <= line.facts.keys() for line in lines)
            if is_linked or earlier.id in untouchable:
                continue
            if any(earlier.id in line.pinned for line in lines):
                yield later.id, earlier.id, CONTRADICTS
            else:
                self.superseded[earlier.id] = earlier
                yield later.id, earlier.id, SUPERSEDES


def _needed_copies(one: _Line, other: _Line) -> Iterator[ExperienceRow]:
    """The folded copies to restore: those that differ from the fact just before them."""
    copies = one.copies | other.copies
    rows = sorted((one.facts | other.facts | copies).values(), key=_WHEN)
    if rows[0].id in copies:
        yield rows[0]
    for before, row in pairwise(rows):
        if row.id in copies and not alike(words_of(before.content), words_of(row.content)):
            yield row


def _line(view: View, among: Clause, id: bytes) -> _Line | None:
    """The line through a memory, or None if the memory does not match `among`."""
    for start in view.stored(EXPERIENCES, Clause("e.id = ?", id) & among):
        older, unforked_older = _linked(view, among, start, older=True)
        newer, unforked_newer = _linked(view, among, start, older=False)
        facts = [*reversed(older[:unforked_older]), start, *newer[:unforked_newer]]
        pins = [_WHEN(row) for row in (*older, start, *newer) if row.pinned]
        copies = folds.restorable_copies(view, {row.id for row in facts})
        return _Line(
            {row.id: row for row in facts},
            {row.id: row for row in copies},
            {row.id for row in facts if any(pin <= _WHEN(row) for pin in pins)},
        )
    return None


def _linked(
    view: View, among: Clause, start: ExperienceRow, *, older: bool
) -> tuple[list[ExperienceRow], int]:
    """The older or newer facts in a chain, nearest first, and how many come before it forks.

    A link against the order of the dates is not followed, or new ones could close a cycle.
    """
    near, far = ("source", "target") if older else ("target", "source")
    step = (
        f"FROM chain CROSS JOIN relations r WHERE r.cid = ? AND r.{near} = chain.id AND r.type = ?"
    )
    neighbours = defaultdict(list)
    for near_id, far_id in view.tx.rows(
        "WITH RECURSIVE chain (id) AS (SELECT id FROM experiences WHERE cid = ? AND id = ?"
        f" UNION SELECT r.{far} {step}) SELECT r.{near}, r.{far} {step}",
        (view.cid, start.id, *(view.cid, SUPERSEDES) * 2),
    ):
        neighbours[far_id].append(near_id)
    if not neighbours:
        return [], 0
    rows = view.stored(EXPERIENCES, Clause("e.id = ANY(?)", [start.id, *neighbours]) & among)
    reached: list[ExperienceRow] = []
    steps: dict[bytes, int] = {}
    forks = []
    for row in sorted(rows, key=_WHEN, reverse=older):
        if row.id == start.id:
            steps[row.id] = 0
        elif linked_from := [steps[id] for id in neighbours[row.id] if id in steps]:
            if max(linked_from) < len(reached):  # It has no link to the one before it.
                forks.append(max(linked_from))
            reached.append(row)
            steps[row.id] = len(reached)
    return reached, min(forks, default=len(reached))
