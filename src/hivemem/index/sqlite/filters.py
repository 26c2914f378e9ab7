"""Applies a search's filter, in the cheaper of two ways.

Either the index proposes candidates and SQL refuses some, or SQL lists the matches and only those
are scanned. Listing costs more at first. So a filter is listed once the candidates that it refuses,
in this search and earlier ones, cost as much as the list would. Recent filters' lists are kept.

A list may hold rows that do not match, since every hit is tested in the end, but must lack none.
A row starts to match only when it changes, which gives it new entries, or when access changes.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from hivemem.index.protocol import Floats, Ints
from hivemem.index.sqlite import stored
from hivemem.index.sqlite.cache import IndexCache
from hivemem.index.sqlite.exact import EXACT_FLOATS, ExactIndex, Growing, Shortlist
from hivemem.index.sqlite.filtered import FilteredIndex
from hivemem.index.sqlite.in_memory import InMemoryIndex
from hivemem.index.sqlite.numbers import numbers
from hivemem.kernel import experience_row
from hivemem.kernel.filters import Selection
from hivemem.kernel.view import View
from hivemem.sql.clause import Clause

ACCESS_ENTITIES = ["delegation", "grant", "member"]

# Rough costs from profiles, where 1 is that of fetching a candidate and refusing it.
LIST_COST = 1 / 25
"""Listing one match from a SQL index."""
TEST_COST = 1 / 5
"""Testing one row, in a scan of many."""
SCAN_COST = 1 / 300
"""Scanning one listed entry."""
RESCORE_COST = 128
"""Reading the vectors that one scan of codes leaves in doubt."""

FEW = 1500
"""So few matches are listed at once: that is as quick as estimating how many there are."""
SAMPLE = 128
"""Rows from which a filter's breadth is estimated. That tells 1% from 10%, which is enough."""
KEPT = 32
"""How many filters a collective remembers."""
KEPT_BYTES, KEPT_SHARE = 4 << 20, 1 / 16
"""Their lists take at most this much, and this part of the index's memory."""
STALEST = 4096
"""A list that is more changes behind than this is quicker to make anew."""


class Listing(NamedTuple):
    matches: FilteredIndex
    numbering: object
    size: int
    """The index's size, when the list was last brought up to date."""
    seq: int
    now: int


@dataclass(slots=True)
class KnownFilter:
    """What searches have learnt of a filter. Threads race here: only `listing` must be right."""

    listing: Listing | None = None
    narrowest: Clause | None = None
    """Of the filter's index queries, the one that seems to list the fewest rows."""
    breadth: float = 1.0
    """The part of the collective that it lists."""
    share: float = 1.0
    """The part of the candidates that is expected to pass."""
    strict: bool = False
    """So many hits failed the whole test that candidates now take it before they are scored."""
    waste: float = 0.0
    """What a new list would have saved so far."""
    uses: int = 0


class Matcher:
    """One search's filter."""

    def __init__(
        self, view: View, among: Selection, index: InMemoryIndex, cache: IndexCache
    ) -> None:
        self._view, self._among, self._index = view, among, index
        self._filters = cache.filters if index.position.seq == view.collective.seq else {}
        self._checked = self._refused = 0
        self._listed_exactly = False
        key = _key_of(view, among)
        known = self._filters.pop(key, None)
        listing = known.listing if known else None
        self._listing = listing and self._refreshed(listing)
        if known and (self._listing or not listing):
            self._known = self._filters[key] = known
            known.listing = self._listing
            self._use_listing()
        else:
            self._known = self._filters[key] = KnownFilter()
            for oldest in list(self._filters)[:-KEPT]:
                self._filters.pop(oldest, None)
            self._survey()

    @property
    def is_listed(self) -> bool:
        return self._listing is not None

    @property
    def share(self) -> float:
        return self._known.share

    @property
    def checks(self) -> bool:
        """Whether candidates should go through `refuses` before they are scored."""
        return self._known.strict or bool(self._known.narrowest and not self._listing)

    def scan(self, query: Floats) -> list[Shortlist]:
        """All the entries that may match."""
        if self._listing:
            return self._listing.matches.scan(self._index.vectors, query)
        return self._index.scan_all(query)

    def refuses(self, nums: set[int]) -> set[int]:
        """Those of the candidates that are seen to fail. Others may still fail the whole test."""
        view, narrowest = self._view, None if self._listing else self._known.narrowest
        if not nums:
            return set()
        passing = _listed_by(view, narrowest, list(nums)) if narrowest else list(nums)
        if self._known.strict and passing:
            passing = self._passing(passing).tolist()
        self._checked += len(nums)
        self._refused += len(nums) - len(passing)
        return nums.difference(passing)

    def note_failed_hits(self, failed: int, of: int) -> None:
        self._refused += failed
        self._checked += 0 if self._known.strict else of
        self._known.strict |= 4 * failed > of

    def lists_rather_than_check(self, candidates: float) -> bool:
        """List the matches, if that is cheaper than checking so many more. True if it did."""
        known = self._known
        refusing = self._refused / self._checked if self._refused else 1 - known.share
        if self._listed_exactly or not refusing:
            return False
        waste = known.waste + self._refused + candidates * refusing
        if self._listing:
            rows = float(len(self._listing.matches.entries))
        else:
            rows = known.breadth * self._view.collective.size
        from_index = None if self._listing else known.narrowest
        if waste < rows * (LIST_COST if from_index else TEST_COST):
            return False
        self._list(from_index)
        return True

    def finish(self) -> None:
        """Remember what this search's refusals cost."""
        known = self._known
        if self._checked:
            known.share = (known.share + 1 - self._refused / self._checked) / 2 + 1e-6
            scan = 0 if self._listing else known.share * self._index.size * SCAN_COST
            known.share, known.waste = (
                min(known.share, 1),
                max(known.waste + self._refused - scan, 0),
            )

    def _survey(self) -> None:
        """On a filter's first use, list its matches if they are few, or else estimate them."""
        view, queries, known = self._view, self._among.index_queries, self._known
        for query in queries:
            counted = f"SELECT count(*) FROM ({query.sql} LIMIT ?)"
            if view.collective.size <= FEW or view.tx.value(counted, (*query.args, FEW + 1)) <= FEW:
                self._list(query)
                return
        if queries and self._index.size:
            drawn = (_SPREAD * self._index.size).astype(np.int64)
            sample = stored.nums_of(view, self._index.keys.values[drawn]).tolist()
            counts = [len(_listed_by(view, query, sample)) for query in queries]
            known.narrowest = queries[counts.index(min(counts))]
            known.breadth = known.share = max(min(counts), 1) / SAMPLE

    def _list(self, index_query: Clause | None) -> None:
        """List what one of the filter's index queries gives or, without one, just the matches."""
        view, known, scan = self._view, self._known, self._among.scan
        query = index_query or Clause(
            f"SELECT e.num FROM experiences e WHERE e.cid = ? AND {scan.sql}", view.cid, *scan.args
        )
        nums = np.sort(numbers(view, query.sql, query.args))
        # An index query lists an experience once for each label that matches.
        distinct = np.concatenate([nums[:1], nums[1:][nums[1:] != nums[:-1]]])
        self._keep(FilteredIndex(self._index.entries_of(stored.first_keys(view, distinct))))
        self._listed_exactly = index_query is None
        self._checked = self._refused = known.uses = 0
        known.share, known.waste = 1.0, 0.0
        known.strict &= index_query is not None
        self._use_listing()

    def _keep(self, matches: FilteredIndex) -> None:
        view, index = self._view, self._index
        self._listing = Listing(matches, index.numbering, index.size, view.collective.seq, view.now)
        self._known.listing = self._listing
        if matches.nbytes > KEPT_BYTES // KEPT:
            self._trim()

    def _refreshed(self, listing: Listing) -> Listing | None:
        """The list with the new entries that match, or None if it cannot be brought up to date."""
        view, index, collective = self._view, self._index, self._view.collective
        oldest = max(collective.floor, collective.seq - STALEST)
        if listing.numbering is not index.numbering or listing.now > view.now:
            return None
        if listing.seq == collective.seq:
            return listing
        sql = "SELECT 1 FROM changes WHERE cid = ? AND seq > ? AND entity = ANY(?) LIMIT 1"
        if not oldest <= listing.seq < collective.seq or view.tx.value(
            sql, (view.cid, listing.seq, ACCESS_ENTITIES)
        ):
            return None
        nums = stored.nums_of(view, index.keys.values[listing.size :])
        passing = np.isin(nums, self._passing(list(set(nums.tolist()))))
        matches = listing.matches.extended(passing.nonzero()[0] + listing.size)
        return Listing(matches, index.numbering, index.size, collective.seq, view.now)

    def _use_listing(self) -> None:
        """Copy a list's codes on its second use, and its vectors once that has been paid for."""
        view, index, known = self._view, self._index, self._known
        if not self._listing or isinstance(index.vectors, ExactIndex):
            return
        matches = self._listing.matches
        count, known.uses = len(matches.entries), known.uses + 1
        if isinstance(matches.copy, ExactIndex) or not count:
            return
        fits = count * (view.collective.dimension or 1) <= EXACT_FLOATS
        if fits and known.uses * RESCORE_COST >= count:
            entries = matches.entries[index.live.values[matches.entries]]
            keys, vectors = stored.read_in_order(view, np.sort(index.keys.values[entries]))
            if len(keys) == len(entries):
                entries = entries[index.keys.values[entries].argsort()]
                self._keep(FilteredIndex(entries, ExactIndex(Growing(vectors)), matches.recent))
                known.uses = 0
        elif not matches.copy and known.uses > 1:
            self._keep(matches.packed(index.vectors))

    def _passing(self, nums: list[int]) -> Ints:
        source = experience_row.among(self._view, nums, self._among.test)
        return numbers(self._view, f"SELECT e.num {source.sql}", source.args)

    def _trim(self) -> None:
        """Forget the filters that were used longest ago, until the lists fit."""
        room = KEPT_BYTES + self._index.nbytes * KEPT_SHARE
        for key, known in reversed(self._filters.copy().items()):
            listing = known.listing
            room -= listing.matches.nbytes if listing else 0
            if room < 0 and known is not self._known:
                self._filters.pop(key, None)


# Multiples of the golden ratio cover a range evenly, and keep step with no pattern in the rows.
_SPREAD = np.sort(np.arange(SAMPLE) * 0.618033988749895 % 1)


def _key_of(view: View, among: Selection) -> Hashable:
    """The clock is left out, since time only ever hides more."""
    args = [tuple(a) if type(a) is list else a for a in among.test.args if a is not view.now]
    return (among.test.sql, *args)


def _listed_by(view: View, index_query: Clause, nums: list[int]) -> list[int]:
    """Those of the numbers that an index query would list. For labels, this reads no row."""
    sql = (
        "SELECT candidate.value AS num FROM carray(?) candidate WHERE EXISTS"
        f" (SELECT 1 FROM ({index_query.sql}) listed WHERE listed.num = candidate.value LIMIT 1)"
    )
    found: list[int] = numbers(view, sql, (nums, *index_query.args)).tolist()
    return found
