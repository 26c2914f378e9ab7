"""A vector search: the index proposes candidates, they are scored exactly, and the rows decide."""

import math

from hivemem.index.protocol import Floats
from hivemem.index.sqlite import upkeep
from hivemem.index.sqlite.cache import IndexCache
from hivemem.index.sqlite.exact import Shortlist
from hivemem.index.sqlite.filters import Matcher
from hivemem.index.sqlite.rescoring import Rescorer
from hivemem.kernel import experience_row
from hivemem.kernel.experience_row import ExperienceRow
from hivemem.kernel.filters import Selection
from hivemem.kernel.view import View

CANDIDATES_PER_HIT, SPARE_CANDIDATES = 4, 24
"""How many candidates to ask the clusters for at first. On MiniLM, that is mostly enough."""
GROWTH = 6
"""A list that proves too short grows by this factor, since each try reads the clusters again."""
MOST_CANDIDATES = 4096
"""Past this many candidates, scanning all the codes is quicker than asking the clusters."""
PROBE_SLACK = 1.5
"""Clusters are searched again only if the hits call for this many times as many as were read."""


def nearest(
    view: View, query: Floats, k: int, among: Selection
) -> list[tuple[ExperienceRow, float]]:
    """The k nearest experiences, best first, each with the cosine of its best vector."""
    search = _Search(view, query, k, among)
    rows: dict[int, ExperienceRow] = {}
    while True:
        best = search.best()
        unread = [num for _, num in best if num not in rows]
        rows |= experience_row.fetch_by_num(view, unread, among.test)
        if not (failed := [num for num in unread if num not in rows]):
            search.matcher.finish()
            return [(rows[num], cosine) for cosine, num in best]
        search.matcher.note_failed_hits(len(failed), len(best))
        search.rescorer.reject(failed)


class _Search:
    def __init__(self, view: View, query: Floats, k: int, among: Selection) -> None:
        self._query, self._k = query, k
        cache = view.state.cached(IndexCache)
        self._index, doubtful = cache.current(view)
        upkeep.before_search(view.state, self._index)
        self.matcher = Matcher(view, among, self._index, cache.filters)
        self.rescorer = Rescorer(view, self._index, query, k, self.matcher)
        if len(doubtful):
            self.rescorer.score_from_rows(doubtful)
        self._shortlists: list[Shortlist] = []
        self._probes = 0
        """How many clusters were read for the shortlists. 0 if they hold all that may match."""
        self._beyond = -math.inf
        """A ceiling on the similarity of the entries in those clusters that were not listed."""
        self._rank = k / self.matcher.known.share
        """Where the last hit is expected to come, among all the entries."""
        self._propose()

    def best(self) -> list[tuple[float, int]]:
        """The similarity and number of the best that are not known to fail the filter."""
        rescorer, clusters, k = self.rescorer, self._index.clusters, self._k
        while True:
            if all(map(rescorer.drain, self._shortlists)):
                if not clusters or not self._probes:
                    return rescorer.best()
                slack = PROBE_SLACK if len(rescorer.scores) >= k else 1
                if self._beyond > rescorer.bar:
                    # The fewer of the candidates were of use, the more it will take.
                    self._rank *= max(GROWTH, 3 * k / (len(rescorer.scores) + 0.1))
                elif clusters.probes_for(rescorer.bar) <= slack * self._probes:
                    return rescorer.best()
            self._propose()

    def _propose(self) -> None:
        """Get shortlists that hold the nearest entries down to `_rank`, or all that may match."""
        index, clusters, query = self._index, self._index.clusters, self._query
        count = int(CANDIDATES_PER_HIT * self._rank) + SPARE_CANDIDATES
        self.matcher.lists_rather_than_check(count)
        if listing := self.matcher.listing:
            self._shortlists, self._probes = listing.matches.scan(index.vectors, query), 0
        elif not clusters or count > MOST_CANDIDATES:
            self._shortlists, self._probes = index.scan_all(query), 0
        else:
            bar = self.rescorer.bar
            if not self._probes or (bar == -math.inf and self._beyond > bar):
                bar = clusters.glance(query, math.ceil(self._rank))
            self._probes = max(self._probes, clusters.probes_for(bar))
            shortlist, self._beyond = clusters.search(query, count, self._probes)
            self._shortlists = [shortlist, *index.unclustered.scan(index.vectors, query)]
