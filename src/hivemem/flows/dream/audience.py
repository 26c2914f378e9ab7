"""Which memories a dream may show to the model, and link, for one user's part of a session."""

from typing import NamedTuple

from hivemem.kernel.experience_row import EXPERIENCES, REDACTED, ExperienceRow
from hivemem.kernel.view import View
from hivemem.model.session import DREAM_SOURCE
from hivemem.records import notes
from hivemem.records.dream import foldable
from hivemem.sql.clause import Clause

LONGEST_MEMORY = 400
"""Bytes. A memory is shown whole or not at all, since one sentence may come to supersede it."""


class Audience(NamedTuple):
    """The scope, agent and user that the new memories get."""

    scope: str
    agent: str | None
    user: str | None

    def memories(self, view: View) -> Clause:
        """This user's memories that every reader of the session may also read.

        Grants do not count, since they can end while a memory that was made with their help lasts.
        """
        open_to_all = Clause("e.scope = 'collective'")
        own = _is("e.agent", self.agent)
        return (
            _is('e."user"', self.user)
            & (open_to_all | own if self.scope == "private" else open_to_all)
            & foldable.memories(view)
            & Clause("e.content <> ?", REDACTED)
            & ~notes.IS_A_NOTE
        )

    def showable(self, view: View) -> Clause:
        return self.memories(view) & Clause("octet_length(e.content) <= ?", LONGEST_MEMORY)

    def still_has(self, view: View, shown: ExperienceRow) -> bool:
        """The memory is stored, says what the model read, and could be shown again."""
        same = Clause("e.id = ? AND e.content = ?", shown.id, shown.content)
        return bool(view.count(EXPERIENCES, same & self.memories(view)))

    def has_dreamt_since(self, view: View, numbered: int) -> bool:
        """Whether a dream has added a showable memory since the collective had this `numbered`."""
        if view.collective.numbered == numbered:
            return False
        new = view.collective.numbers[numbered + 1 :]
        dreamt = Clause("e.num >= ? AND e.num < ?", new.start, new.stop)
        dreamt &= Clause("e.source = ?", DREAM_SOURCE)
        return bool(view.stored(EXPERIENCES, dreamt & self.showable(view), limit=1))

    def may_be_shown(self, proposed: ExperienceRow) -> bool:
        """The same test as `showable`, for a memory that is not stored yet."""
        own = (self.scope, self.agent) == ("private", proposed.agent)
        return (
            proposed.user == self.user
            and (proposed.scope == "collective" or own)
            and len(proposed.content.encode()) <= LONGEST_MEMORY
        )


def _is(column: str, name: str | None) -> Clause:
    return Clause(f"{column} IS NULL") if name is None else Clause(f"{column} = ?", name)
