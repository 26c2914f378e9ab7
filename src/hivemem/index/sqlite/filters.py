"""Applies a search's filter, in the cheaper of two ways.

Either the index proposes candidates and SQL refuses some, or SQL lists the matches and only those
are scanned. Listing costs more at first. So a filter is listed once the candidates that it refuses,
in this search and earlier ones, cost as much as the list would. Recent filters' lists are kept.
"""

from collections.abc import Hashable
from dataclasses import dataclass

from hivemem.index.sqlite.in_memory import InMemoryIndex
from hivemem.index.sqlite.listing import Listing, passing
from hivemem.index.sqlite.numbers import numbers
from hivemem.kernel.filters import Selection
from hivemem.kernel.view import View
from hivemem.sql.clause import Clause

LIST_COST, TEST_COST, SCAN_COST = 1 / 40, 1 / 10, 1 / 1000
"""Rough costs from profiles, where fetching one candidate and refusing it costs 1.

They are for listing one match from a SQL index, for testing one row in a scan of many, and for
scanning one listed entry.
"""
FEW = 1500
"""A filter with up to this many matches is listed at once.

For a filter with more, this many are read to estimate how common its matches are.
"""
KEPT, KEPT_BYTES = 32, 16 << 20
"""How many filters a collective remembers, and the most memory that their lists take."""


@dataclass(slots=True)
class KnownFilter:
    """What searches have learnt of a filter. Threads race here: only `listing` must be right."""

    listing: Listing | None = None
    narrowest: Clause | None = None
    """Of the filter's index queries, the one that seems to list the fewest rows."""
    breadth: float = 1.0
    """The share of the collective that `narrowest` lists."""
    share: float = 1.0
    """The share of the candidates that is expected to pass the filter."""
    strict: bool = False
    """True once so many hits have failed the filter that it is tested before scoring."""
    waste: float = 0.0
    """The cost of refusals so far that listing the matches would have avoided."""


class Matcher:
    """One search's filter."""

    def __init__(
        self, view: View, among: Selection, index: InMemoryIndex, kept: dict[Hashable, KnownFilter]
    ) -> None:
        self._view, self._among, self._index = view, among, index
        # What is learnt from an index that is ahead of the view would be wrong for later searches.
        self._kept = kept if index.position.seq == view.collective.seq else {}
        self._checked = self._refused = 0
        self._listed_exactly = False
        self.listing: Listing | None = None
        key = _key_of(view, among)
        known = self._kept.pop(key, None)
        listing = known.listing if known else None
        if listing and not (listing := listing.refreshed(view, index, among.test)):
            known = None
        self.known = self._kept[key] = known or KnownFilter()
        if listing:
            self._use(listing)
        elif not known:
            for oldest in list(self._kept)[:-KEPT]:
                self._kept.pop(oldest, None)
            self._survey()

    @property
    def checks(self) -> bool:
        """Whether candidates should go through `refuses` before they are scored."""
        return self.known.strict or bool(self.known.narrowest and not self.listing)

    def refuses(self, nums: set[int]) -> set[int]:
        """Those of the candidates that are seen to fail. Others may still fail the whole test."""
        passed = list(nums)
        if passed and self.known.narrowest and not self.listing:
            passed = _listed_by(self._view, self.known.narrowest, passed)
        if passed and self.known.strict:
            passed = passing(self._view, passed, self._among.test).tolist()
        self._checked += len(nums)
        self._refused += len(nums) - len(passed)
        return nums.difference(passed)

    def note_failed_hits(self, failed: int, of: int) -> None:
        self._checked += of
        self._refused += failed
        self.known.strict |= failed > of / 4

    def lists_rather_than_check(self, candidates: float) -> bool:
        """List the matches, if that is cheaper than checking so many more. True if it did."""
        view, known = self._view, self.known
        refusing = self._refused / self._checked if self._refused else 1 - known.share
        if self._listed_exactly or not refusing:
            return False
        index_query = None if self.listing else known.narrowest
        cost = known.breadth * view.collective.size * TEST_COST
        if index_query:  # Its first matches may have been far denser than the rest.
            passing_share = (self._checked - self._refused + 1) / (self._checked + 1)
            cost = min(known.breadth, passing_share) * view.collective.size * LIST_COST
        if known.waste + self._refused + candidates * refusing < cost:
            return False
        if not index_query:
            self._listed_exactly, known.strict = True, False
        rows = Clause("SELECT e.num FROM experiences e WHERE e.cid = ?", view.cid)
        query = index_query or rows & self._among.scan
        self._use(Listing.of(numbers(view, query.sql, query.args), view, self._index))
        self._checked = self._refused = 0
        known.share, known.waste = 1.0, 0.0
        return True

    def finish(self) -> None:
        """Remember what this search's refusals cost, beyond what scanning a list would have."""
        if self._checked:
            known, passed = self.known, max(self._checked - self._refused, 1)
            known.share = (known.share + passed / self._checked) / 2
            scan = 0 if self.listing else known.share * self._index.size * SCAN_COST
            known.waste = max(known.waste + self._refused - scan, 0)

    def _survey(self) -> None:
        """On a filter's first use, list its matches if they are few, or else estimate them."""
        view, index, known = self._view, self._index, self.known
        collective = view.collective
        for query in self._among.index_queries:
            nums = numbers(view, f"{query.sql} LIMIT ?", (*query.args, FEW + 1))
            if len(nums) <= FEW:
                known.narrowest, known.share = None, 1.0
                known.breadth = len(nums) / max(collective.size, 1)
                self._use(Listing.of(nums, view, index))
                return
            # An index lists the oldest first, so these are all the matches up to the last of them.
            breadth = min(len(nums) / (int(nums.max()) + 1 - collective.numbers.start), 1.0)
            if breadth <= known.breadth:
                known.narrowest, known.breadth, known.share = query, breadth, breadth

    def _use(self, listing: Listing) -> None:
        before = self.known.listing
        self.listing = self.known.listing = listing = listing.used(self._view, self._index)
        grew = not before or before.matches is not listing.matches
        room = min(KEPT_BYTES, self._index.nbytes)
        if grew and listing.matches.nbytes > room // KEPT:
            for key, known in reversed(self._kept.copy().items()):
                room -= one.matches.nbytes if (one := known.listing) else 0
                if room < 0 and known is not self.known:
                    self._kept.pop(key, None)


def _key_of(view: View, among: Selection) -> Hashable:
    """The cache key of a filter. It omits the time, whose passing can only remove matches."""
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
