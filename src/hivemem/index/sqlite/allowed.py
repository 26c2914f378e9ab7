"""Decides when a filter's matches are worth listing, and keeps the lists of recent filters."""

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np

from hivemem.index.protocol import Floats, Ints
from hivemem.index.sqlite.excerpt import Excerpt
from hivemem.index.sqlite.numbers import changed_since, numbers
from hivemem.index.sqlite.scans import Flags, needs_codes
from hivemem.kernel import experience_row
from hivemem.kernel.filters import Selection
from hivemem.kernel.store import CollectiveState
from hivemem.kernel.view import View

FEW = 128
"""So few candidates are all scored exactly, with no scan."""
SELECTIVE_SHARE = 0.04
"""Up to this part of a collective, listing a filter's matches is cheaper than over-fetching."""
NARROW_SHARE = 0.125
"""Up to this part, a filter that is used again and again is worth a list and an excerpt."""
WASTE_SHARE = 0.01
"""Once a filter has refused so many candidates, listing its matches would have been cheaper."""
KEPT = 32
COPIED_SHARE = 0.25
"""The excerpts of all kept filters together hold at most this part of a collective."""
STALEST = 4096
"""A list that is more changes behind than this is made anew."""
ACCESS_ENTITIES = ["delegation", "grant", "member"]


class Entry(NamedTuple):
    seq: int
    now: int
    flags: Flags | None
    """By place: set for every match as of `seq`, and maybe for more. None if it is not listed."""
    held: int
    excerpt: Excerpt
    waste: int = 0


class Recent:
    def __init__(self, state: CollectiveState) -> None:
        self.entries: dict[Hashable, Entry] = {}


class Allowed:
    """The experiences that one search may return."""

    def __init__(self, view: View, among: Selection) -> None:
        self._view, self._among = view, among
        self._entries = view.state.cached(Recent).entries
        # The clock is left out, since time only ever hides more.
        args = (arg for arg in among.test.args if arg is not view.now)
        self._key = (among.test.sql, *(tuple(a) if isinstance(a, list) else a for a in args))
        known = self._entries.pop(self._key, None)
        self._keep(
            (known and self._refreshed(known)) or self._listed(self._seeded(SELECTIVE_SHARE))
        )

    @property
    def flags(self) -> Flags | None:
        return self._entry.flags

    @property
    def share(self) -> float:
        """Of the collective, the part that may match."""
        return self._entry.held / max(self._view.collective.size, 1)

    @property
    def has_refused(self) -> bool:
        """The filter has turned down candidates that `flags` let through."""
        return self._entry.waste > 0

    def few(self) -> list[int] | None:
        """The numbers of all that may match, if they are few."""
        if self.flags is None or self._entry.held > FEW:
            return None
        nums: list[int] = (
            np.flatnonzero(self.flags) + self._view.collective.numbers.start
        ).tolist()
        return nums

    def shortlist(self, query: Floats, count: int) -> tuple[Ints, Floats] | None:
        """The best places and their estimated scores, if the filter has a whole excerpt."""
        collective, flags = self._view.collective, self.flags
        large = needs_codes(collective.size, collective.dimension or 0)
        if flags is None or self.share > NARROW_SHARE or not large:
            return None
        room = collective.size * COPIED_SHARE
        for entry in reversed(list(self._entries.values())):
            if (room := room - len(entry.excerpt)) < 0:
                entry.excerpt.clear()
        return self._entry.excerpt.shortlist(self._view, query, count, flags)

    def refused(self, count: int) -> None:
        """Note candidates that were fetched in vain."""
        waste, most = self._entry.waste + count, max(FEW, self._view.collective.size * WASTE_SHARE)
        # Listing from an index alone costs about a tenth as much, so that is tried sooner.
        sooner = self.flags is None and self._entry.waste <= most / 10 < waste
        if sooner and (nums := self._seeded(NARROW_SHARE)) is not None:
            self._keep(self._listed(nums))
        elif waste > most:
            scan = self._among.scan
            select = f"SELECT e.num FROM experiences e WHERE e.cid = ? AND {scan.sql}"
            self._keep(self._listed(numbers(self._view, select, (self._view.cid, *scan.args))))
        elif count:
            self._keep(self._entry._replace(waste=waste))

    def _keep(self, entry: Entry) -> None:
        self._entry = self._entries[self._key] = entry
        for key in list(self._entries)[:-KEPT]:
            self._entries.pop(key, None)

    def _seeded(self, share: float) -> Ints | None:
        """A list of at most this share that holds every match, if one of the indexes gives one."""
        view = self._view
        most = max(FEW, int(view.collective.size * share))
        for seed in self._among.index_queries:
            # Counting is much cheaper than listing, and a broad filter would be listed in vain.
            counted = f"SELECT count(*) FROM ({seed.sql} LIMIT ?)"
            if view.tx.value(counted, (*seed.args, most + 1)) <= most:
                return numbers(view, seed.sql, seed.args)
        return None

    def _listed(self, nums: Ints | None) -> Entry:
        collective, now = self._view.collective, self._view.now
        if nums is None:
            return Entry(collective.seq, now, None, collective.size, Excerpt())
        flags = np.zeros(collective.numbered + 2, np.bool_)
        flags[nums - collective.numbers.start] = True
        return Entry(collective.seq, now, flags, len(nums), Excerpt())

    def _refreshed(self, entry: Entry) -> Entry | None:
        """Whatever has changed since may now match."""
        view, collective = self._view, self._view.collective
        if entry.flags is None:
            return entry
        if (
            entry.now > view.now
            or not max(collective.floor, collective.seq - STALEST) <= entry.seq <= collective.seq
        ):
            return None
        if entry.seq == collective.seq:
            return entry
        sql = "SELECT 1 FROM changes WHERE cid = ? AND seq > ? AND entity = ANY(?) LIMIT 1"
        if view.tx.value(sql, (view.cid, entry.seq, ACCESS_ENTITIES)):
            return None
        flags = np.pad(entry.flags, (0, collective.numbered + 2 - len(entry.flags)))
        changed, start = changed_since(view, entry.seq), collective.numbers.start
        passing = experience_row.among(view, changed.tolist(), self._among.test)
        flags[changed - start] = False
        flags[numbers(view, f"SELECT e.num {passing.sql}", passing.args) - start] = True
        held = int(np.count_nonzero(flags))
        return entry._replace(seq=collective.seq, now=view.now, flags=flags, held=held)
