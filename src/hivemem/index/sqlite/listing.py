"""A filter's matches, listed once in SQL and then kept up to date from the log.

A list may hold rows that do not match, since every hit is tested in the end, but must lack none.
A row starts to match only when it changes, which gives it new entries, or when access changes.
The passing of time only hides rows.
"""

from typing import NamedTuple

import numpy as np

from hivemem.index.protocol import Ints
from hivemem.index.sqlite import stored
from hivemem.index.sqlite.exact import EXACT_FLOATS, ExactIndex, Growing
from hivemem.index.sqlite.filtered import FilteredIndex
from hivemem.index.sqlite.in_memory import InMemoryIndex
from hivemem.index.sqlite.numbers import numbers
from hivemem.kernel import experience_row
from hivemem.kernel.view import View
from hivemem.sql.clause import Clause

ACCESS_ENTITIES = ["delegation", "grant", "member"]
READS_PER_SCAN = 128
"""A scan of codes, with the rescoring after it, takes about as long as reading so many vectors."""


class Listing(NamedTuple):
    matches: FilteredIndex
    numbering: object
    size: int
    """The in-memory index's size when this was last brought up to date, at `seq` and `now`."""
    seq: int
    now: int
    uses: int = 0

    @classmethod
    def of(cls, nums: Ints, view: View, index: InMemoryIndex) -> "Listing":
        """The entries of the experiences with these numbers."""
        nums = np.sort(nums)
        # An experience comes once for each of its labels that matches.
        distinct = np.concatenate([nums[:1], nums[1:][nums[1:] != nums[:-1]]])
        matches = FilteredIndex(index.entries_of(stored.first_keys(view, distinct)))
        return cls(matches, index.numbering, index.size, view.collective.seq, view.now)

    def refreshed(self, view: View, index: InMemoryIndex, test: Clause) -> "Listing | None":
        """This list plus the new entries that pass the test, or None if it must be made anew."""
        collective = view.collective
        if self.numbering is not index.numbering or self.now > view.now:
            return None
        if self.seq == collective.seq:
            return self
        if not collective.floor <= self.seq < collective.seq:
            return None
        sql = "SELECT 1 FROM changes WHERE cid = ? AND seq > ? AND entity = ANY(?) LIMIT 1"
        if view.tx.value(sql, (view.cid, self.seq, ACCESS_ENTITIES)):
            return None
        nums = stored.nums_of(view, index.keys.values[self.size :])
        passed = np.isin(nums, passing(view, list(set(nums.tolist())), test))
        matches = self.matches.extended(passed.nonzero()[0] + self.size)
        return self._replace(matches=matches, size=index.size, seq=collective.seq, now=view.now)

    def used(self, view: View, index: InMemoryIndex) -> "Listing":
        """Count a use, and make a list that is used often quicker to scan.

        The second use packs its codes. Once the scans have cost as much as reading its vectors
        would, a short list gets an exact copy of them.
        """
        matches, uses = self.matches, self.uses + 1
        if isinstance(index.vectors, ExactIndex) or isinstance(matches.copy, ExactIndex):
            return self
        count, dimension = len(matches.entries), view.collective.dimension or 1
        if count <= min(uses * READS_PER_SCAN, EXACT_FLOATS // dimension):
            return self._replace(matches=_copied_exactly(matches, view, index), uses=0)
        return self._replace(
            matches=matches.packed(index.vectors) if uses > 1 else matches, uses=uses
        )


def passing(view: View, nums: list[int], test: Clause) -> Ints:
    source = experience_row.among(view, nums, test)
    return numbers(view, f"SELECT e.num {source.sql}", source.args)


def _copied_exactly(matches: FilteredIndex, view: View, index: InMemoryIndex) -> FilteredIndex:
    entries = matches.entries[index.live.values[matches.entries]]
    entries = entries[index.keys.values[entries].argsort()]
    keys, vectors = stored.read_in_order(view, index.keys.values[entries])
    if len(keys) < len(entries):  # The index is ahead of the view.
        return matches
    return FilteredIndex(entries, ExactIndex(Growing(vectors)), matches.recent)
