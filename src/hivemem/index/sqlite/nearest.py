"""A vector search: the index proposes candidates, and the rows decide.

Each candidate comes with a ceiling on its similarity. Candidates are scored exactly, highest
ceiling first, until no ceiling reaches the kth best score. So the work adapts to the data, where a
shortlist of fixed length would fail on tight clusters and near-duplicates.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import numpy as np

from hivemem.index.protocol import Floats, Ints
from hivemem.index.sqlite import stored, upkeep
from hivemem.index.sqlite.cache import IndexCache
from hivemem.index.sqlite.exact import Shortlist, products
from hivemem.index.sqlite.filters import Matcher
from hivemem.index.sqlite.stored import PART_BITS, PART_MASK
from hivemem.kernel import experience_row
from hivemem.kernel.experience_row import ExperienceRow
from hivemem.kernel.filters import Selection
from hivemem.kernel.view import View

if TYPE_CHECKING:
    from hivemem.index.sqlite.clusters import Clusters

CANDIDATES_PER_HIT, SPARE_CANDIDATES = 4, 24
"""What is first asked of the clusters. On MiniLM's vectors, most searches then ask no more."""
REFINED_PER_HIT = 32
"""What is first refined of a scan of codes. Refining is cheap, and a second round is not."""
MOST_CANDIDATES = 4096
"""The clusters are slower to give a longer list than a scan of all the codes is."""
TIE = 1e-6
"""Rounding can put a ceiling this far below an equal score."""
UNSCORED = (-math.inf, 0)


def nearest(
    view: View, query: Floats, k: int, among: Selection
) -> list[tuple[ExperienceRow, float, int]]:
    """The k nearest experiences, best first, each with its best vector's cosine and part."""
    search = _Search(view, query, k, among)
    rows: dict[int, ExperienceRow] = {}
    while True:
        best = search.best()
        unread = [num for _, num, _ in best if num not in rows]
        rows |= experience_row.fetch_by_num(view, unread, among.test)
        if not (failed := [num for num in unread if num not in rows]):
            search.matcher.finish()
            return [(rows[num], max(min(cosine, 1.0), -1.0), part) for cosine, num, part in best]
        search.matcher.note_failed_hits(len(failed), len(best))
        search.reject(failed)


class _Search:
    def __init__(self, view: View, query: Floats, k: int, among: Selection) -> None:
        self._view, self._query, self._k = view, query, k
        self._first_num = view.collective.numbers.start
        cache = view.state.cached(IndexCache)
        self._index, doubtful = cache.current(view)
        upkeep.before_search(view.state, self._index)
        self.matcher = Matcher(view, among, self._index, cache)
        self._scores: dict[int, tuple[float, int]] = {}
        """By experience, the similarity and the key of its best vector so far."""
        self._bar = -math.inf
        """The kth best score so far."""
        self._read: set[int] = set()
        """Keys whose vectors have been read."""
        self._closed: set[int] = set(doubtful.tolist())
        """Experiences whose entries are of no more interest."""
        self._shortlists: list[Shortlist] = []
        self._count = self._probes = 0
        self._beyond = -math.inf
        """A ceiling for what the clusters that were read hold beyond the shortlist."""
        if len(doubtful):
            self._score_stored(stored.keys_of(view, doubtful))
        self._propose((CANDIDATES_PER_HIT * k + SPARE_CANDIDATES) / self.matcher.share)

    def best(self) -> list[tuple[float, int, int]]:
        """The similarity, number and part of the best that are not known to fail the filter."""
        while True:
            if not all(map(self._drain, self._shortlists)):
                self._scan()
            elif self._beyond > self._bar:
                # The fewer of the candidates were of use, the more it will take.
                self._propose(self._count * 3 * self._k / min(len(self._scores) + 0.1, self._k))
            elif self._missed_clusters():
                self._propose(self._count)
            else:
                break
        best = sorted(self._scores.values(), reverse=True)[: self._k]
        return [(one, (key >> PART_BITS) + self._first_num, key & PART_MASK) for one, key in best]

    def reject(self, nums: list[int]) -> None:
        self._closed.update(nums)
        for num in nums:
            del self._scores[num]
        self._set_bar()

    def _propose(self, count: float) -> None:
        """Get shortlists that hold about this many of the nearest entries, or all of them."""
        index, clusters = self._index, self._index.clusters
        self.matcher.lists_rather_than_check(count)
        if not clusters or self.matcher.is_listed or count > MOST_CANDIDATES:
            self._scan()
            return
        self._count = int(count)
        self._probes = max(self._probes, clusters.probes_for(self._likely_bar(clusters)))
        shortlist, self._beyond = clusters.search(self._query, self._count, self._probes)
        self._shortlists = [shortlist, *index.unclustered.scan(index.vectors, self._query)]

    def _scan(self) -> None:
        self._shortlists, self._beyond, self._probes = self.matcher.scan(self._query), -math.inf, 0

    def _likely_bar(self, clusters: Clusters) -> float:
        if self._probes and (self._bar > -math.inf or self._beyond == -math.inf):
            return self._bar
        rank = self._count * self._k // (CANDIDATES_PER_HIT * self._k + SPARE_CANDIDATES)
        return clusters.glance(self._query, max(rank, 1))

    def _missed_clusters(self) -> bool:
        """Whether the hits turned out so far off that clearly more clusters should be read."""
        clusters = self._index.clusters
        if not clusters or not self._probes:
            return False
        slack = 1.5 if self._bar > -math.inf else 1
        return clusters.probes_for(self._bar) > slack * self._probes

    def _drain(self, shortlist: Shortlist) -> bool:
        """Score all that could be among the best. False if the filter was listed instead."""
        entries, ceilings, exact, refine = shortlist
        step = self._k * (1 if exact else REFINED_PER_HIT if refine else 2)
        while len(entries):
            cut = np.partition(ceilings, -step)[-step].item() if step < len(entries) else -math.inf
            chosen = (ceilings >= max(cut, self._bar - TIE)).nonzero()[0]
            if not refine:
                self._score(entries[chosen], ceilings[chosen], exact)
            elif len(chosen) and not self._drain(refine(entries[chosen])):
                return False
            if cut <= self._bar - TIE:
                break
            rest = ((ceilings >= self._bar - TIE) & (ceilings < cut)).nonzero()[0]
            entries, ceilings, step = entries[rest], ceilings[rest], 3 * step
            if len(rest) and self.matcher.lists_rather_than_check(min(step, len(rest))):
                return False
        return True

    def _score(self, entries: Ints, ceilings: Floats, exact: bool) -> None:
        index, scores, closed, first = self._index, self._scores, self._closed, self._first_num
        if index.dead:
            alive = index.live.values[entries]
            entries, ceilings = entries[alive], ceilings[alive]
        # A long text's other vectors are passed over, once they cannot beat its best.
        due = {
            key: ceiling
            for key, ceiling in zip(
                index.keys.values[entries].tolist(), ceilings.tolist(), strict=True
            )
            if (num := (key >> PART_BITS) + first) not in closed
            and key not in self._read
            and ceiling > scores.get(num, UNSCORED)[0]
        }
        if self.matcher.checks:
            closed |= self.matcher.refuses(
                {(key >> PART_BITS) + first for key in due} - scores.keys()
            )
            due = {key: one for key, one in due.items() if (key >> PART_BITS) + first not in closed}
        if exact:
            self._record(due)
        elif due:
            self._read.update(due)
            self._score_stored(np.array(list(due)))

    def _score_stored(self, keys: Ints) -> None:
        for some in stored.in_batches(keys, len(self._query)):
            found, vectors = stored.read(self._view, some)
            similarities = products(vectors, self._query).tolist()
            self._record(dict(zip(found.tolist(), similarities, strict=True)))

    def _record(self, similarities: dict[int, float]) -> None:
        scores, first = self._scores, self._first_num
        for key, similarity in similarities.items():
            if similarity > scores.get(num := (key >> PART_BITS) + first, UNSCORED)[0]:
                scores[num] = (similarity, key)
        self._set_bar()

    def _set_bar(self) -> None:
        enough = len(self._scores) >= self._k
        self._bar = sorted(self._scores.values())[-self._k][0] if enough else -math.inf
