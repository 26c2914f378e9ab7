"""A term's posting list, read from the keyword index and cached in this process.

The long lists belong to frequent words, which many queries share, so caching them saves most of the
reading. A cached list is used only after the change log has shown which part of it still holds.
"""

import threading
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hivemem.index import indexes
from hivemem.index.documents import LENGTH_BITS, LENGTH_STEPS, REPEATS, repeated
from hivemem.index.protocol import Ints
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.store import CollectiveState
from hivemem.kernel.view import View

MAX_CACHED = 2_000_000  # Postings for each collective, at 10 bytes each.
LIST_OVERHEAD = 60  # What Python spends on one list, counted in postings.

_LENGTHS = 1 << LENGTH_BITS
SHAPE_COUNTS = np.repeat([1.0, *REPEATS], _LENGTHS)
SHAPE_LENGTHS = np.tile(np.exp2(np.arange(_LENGTHS) / LENGTH_STEPS), 1 + len(REPEATS))
"""A *shape* is a small number that stands for how often a document has the term, and for the
document's length. These two arrays turn a shape back into those.
"""


class PostingList(NamedTuple):
    nums: Ints  # The documents that hold the term, ascending.
    shapes: NDArray[np.uint16]  # One for each document.
    distinct_shapes: Ints
    longest: float  # The length of the longest of the documents, in terms.
    seq: int  # With `hash`, the log entry as of which the list is true.
    hash: bytes


def posting_list(view: View, language: str, term: str) -> PostingList:
    cache, key = view.state.cached(_Cache), f"{language} {term}"  # A new language indexes anew.
    found = cache.lists.get(key)
    if found is None or found.hash != view.collective.hash:
        found = _read(view, term, found)
    cache.keep(key, found, min(view.collective.words, MAX_CACHED))
    return found


def _read(view: View, term: str, old: PostingList | None) -> PostingList:
    """Keep the start of the old list, and read the rest."""
    keywords, collective = indexes(view).keywords, view.collective
    start = _first_changed(view, old) if old else 0
    postings = keywords.postings(view, term, start)
    shapes = (postings & (_LENGTHS - 1)).astype(np.uint16)
    holders = postings
    for times in REPEATS:
        if len(holders):
            holders = keywords.postings(view, repeated(term, times), start)
            shapes[postings.searchsorted(holders)] += _LENGTHS
    nums = postings >> LENGTH_BITS
    if old and (kept := old.nums.searchsorted(start)):
        nums = np.concatenate((old.nums[:kept], nums))
        shapes = np.concatenate((old.shapes[:kept], shapes))
    [distinct] = np.bincount(shapes).nonzero()
    longest = float(SHAPE_LENGTHS[distinct].max(initial=0))
    return PostingList(nums, shapes, distinct, longest, collective.seq, collective.hash)


def _first_changed(view: View, old: PostingList) -> int:
    """The lowest number whose posting may have changed since the list was read, or 0 for any."""
    collective = view.collective
    # Going through more log entries than the list has postings would be slower than reading it.
    if old.seq < collective.floor or not 0 < collective.seq - old.seq <= len(old.nums):
        return 0
    [(hash_then, lowest)] = view.tx.rows(
        "SELECT (SELECT hash FROM audit WHERE cid = ? AND seq = ?),"
        " (SELECT min(num) FROM changes WHERE cid = ? AND seq > ? AND entity = ?)",
        (view.cid, old.seq, view.cid, old.seq, EXPERIENCES.entity),
    )
    # Another hash means another history: a write that was undone, or a restored backup.
    return (lowest or collective.numbers.stop) if hash_then == old.hash else 0


class _Cache:
    """The posting lists that were used most recently."""

    def __init__(self, state: CollectiveState) -> None:
        self.lists: dict[str, PostingList] = {}
        self._size = 0
        self._lock = threading.Lock()

    def keep(self, key: str, found: PostingList, budget: int) -> None:
        # Never waiting is safe after a fork too, at worst with nothing more being cached.
        if not self._lock.acquire(blocking=False):
            return
        try:
            self._drop(key)
            self.lists[key] = found
            self._size += len(found.nums) + LIST_OVERHEAD
            while self._size > budget and self.lists:
                self._drop(next(iter(self.lists)))
        finally:
            self._lock.release()

    def _drop(self, key: str) -> None:
        if dropped := self.lists.pop(key, None):
            self._size -= len(dropped.nums) + LIST_OVERHEAD
