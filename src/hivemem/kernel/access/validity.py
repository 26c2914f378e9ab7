"""Tells whether a cached result still holds, and if not, what has changed since."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from hivemem.kernel.view import View
from hivemem.model import times

LONGEST_CATCH_UP = 10_000  # Log entries. A judgement: past this, starting again reads less.


class Validity(NamedTuple):
    """The point in the log at which a result was worked out, and the time span it holds for."""

    seq: int
    hash: bytes
    since: int
    until: int

    @classmethod
    def of(cls, view: View, expiries: Iterable[int]) -> "Validity":
        until = min(expiries, default=times.LATEST)
        return cls(view.collective.seq, view.collective.hash, view.now, until)

    def changes(self, view: View, entities: list[str]) -> dict[str, list[bytes]] | None:
        """The ids of these entities that have changed since, or None if that cannot be told."""
        gap = view.collective.seq - self.seq
        if not (self.since <= view.now < self.until and 0 <= gap <= LONGEST_CATCH_UP):
            return None
        if self.hash == view.collective.hash:
            return {}
        entries = view.tx.rows(
            "SELECT hash, entity, id FROM audit WHERE cid = ? AND seq >= ?"
            " AND (seq = ? OR entity = ANY(?)) ORDER BY seq",
            (view.cid, self.seq, self.seq, entities),
        )
        if not entries or entries[0][0] != self.hash:  # That entry was rolled back.
            return None
        changed = defaultdict(list)
        for _, entity, id in entries[1:]:
            changed[entity].append(id)
        return changed
