"""Plans a vector search: walk the graph where that pays, and otherwise compare every match."""

from math import log
from typing import NamedTuple

from hivemem.index.postgres import tables
from hivemem.index.postgres.packing import packed, unpacked
from hivemem.index.protocol import Floats
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.filters import Selection
from hivemem.kernel.view import View
from hivemem.ranking.cosine import cosines
from hivemem.sql.clause import Clause
from hivemem.sql.postgres.transaction import native

LEAST_WIDTH, MOST_WIDTH = 40, 1000
"""How many neighbours a walk of the graph keeps in view. pgvector allows no more than 1,000."""
SPARE = 10
"""Extra hits to rescore, where the index ranks in half precision."""
SAMPLE = 10
"""The fewest hits from which a walk's result is judged."""
EASY_DIMENSION = 28
"""Up to this intrinsic dimension around a query, as is usual for text, the least width will do."""
VISITS = 10
"""Roughly how many vectors a walk compares for each that it keeps in view."""


class _Hit(NamedTuple):
    row: ExperienceRow
    similarity: float
    depth: int
    """Its place among all neighbours, including those that failed the filter."""


def nearest(
    view: View, query: Floats, k: int, among: Selection
) -> list[tuple[ExperienceRow, float]]:
    search = _Search(view, query, among)
    if search.home is tables.SHARED:
        hits = search.scan(k, search.matches() if among.index_queries else None)
    elif seed := _narrow_seed(view, among):
        hits = search.scan(k, seed)
    else:
        hits = _walked(search, max(k, SAMPLE), view.collective.size) or search.scan(
            k, search.matches()
        )
    return [(hit.row, hit.similarity) for hit in hits[:k]]


def _walked(search: "_Search", k: int, size: int) -> list[_Hit] | None:
    """The graph's answer, from a wider walk if the first is in doubt. None if a scan is better."""
    width = max(LEAST_WIDTH, 2 * k)
    if width > MOST_WIDTH or len(hits := search.walk(k, width)) < k:
        return None
    needed = _width_for(hits)
    if needed < min(1.5 * width, MOST_WIDTH):
        return hits
    if size <= VISITS * needed or len(hits := search.walk(k, needed)) < k:
        return None
    return hits


def _width_for(hits: list[_Hit]) -> int:
    """A walk misses hits near the edge of its view, and where all are about equally far away."""
    *nearer, last = (max(1 - hit.similarity, 1e-9) for hit in hits)
    spread = sum(log(last / gap) for gap in nearer) / len(nearer)
    dimension = 2 / max(spread, 1e-9)  # The maximum-likelihood estimate, from squared distances.
    for_flatness = int(LEAST_WIDTH * (dimension / EASY_DIMENSION) ** 2)
    return min(max(for_flatness, 2 * max(hit.depth for hit in hits)), MOST_WIDTH)


def _narrow_seed(view: View, among: Selection) -> Clause | None:
    """A query for a short list that holds every match, if one of the filter's indexes gives one."""
    most = tables.scan_limit(view.collective.dimension or 1)
    for seed in among.index_queries:
        counted = f"SELECT count(*) FROM ({seed.sql} LIMIT {most + 1}) seed"
        if view.tx.value(counted, seed.args) <= most:
            return Clause(f"SELECT DISTINCT num FROM ({seed.sql}) seed", *seed.args)
    return None


class _Search:
    """In these statements, `OFFSET 0` keeps the planner from merging a lookup into a join."""

    def __init__(self, view: View, query: Floats, among: Selection) -> None:
        self._view, self._among = view, among
        self._query, self._packed, self._dimension = query, packed(query), len(query)
        self.home = tables.table_of(view)

    def matches(self) -> Clause:
        scan = self._among.scan
        sql = f"SELECT e.num FROM experiences e WHERE e.cid = ? AND {scan.sql}"
        return Clause(sql, self._view.cid, *scan.args)

    def walk(self, k: int, width: int) -> list[_Hit]:
        """It goes on until `k` rows pass, or gives up at pgvector's limits."""
        tx = native(self._view.tx)
        tx.set(
            {
                "hnsw.ef_search": str(width),
                "hnsw.iterative_scan": "relaxed_order",
                "enable_sort": "off",
            }
        )
        stored, query = (tables.direction(self._dimension, one) for one in ("vector", "?::vector"))
        order = Clause(
            f"SELECT num, vector FROM {self.home.name} WHERE cid = ?"
            f" ORDER BY {stored} <#> {query} LIMIT 20000",
            *(self._view.cid, self._packed),
        )
        hits = self._passing(order, k + SPARE if self._dimension > tables.FULL_PRECISION else k)
        tx.set({"enable_sort": "on"})
        return hits

    def scan(self, k: int, nums: Clause | None) -> list[_Hit]:
        """Rank the vectors of these experiences, or of all."""
        cid, table = self._view.cid, self.home.name
        source = Clause(f"{table} v WHERE v.cid = ?", cid)
        if nums:
            source = Clause(
                f"({nums.sql} OFFSET 0) listed, LATERAL"
                f" (SELECT * FROM {table} WHERE cid = ? AND num = listed.num OFFSET 0) v",
                *(*nums.args, cid),
            )
        # Only numbers are sorted: the vectors of the few that pass are read again.
        order = Clause(
            f"SELECT num, (SELECT vector FROM {table} WHERE cid = ? AND num = ranked.num)"
            f" FROM (SELECT v.num FROM {source.sql}"
            " ORDER BY l2_normalize(v.vector) <#> ?::vector, v.num DESC OFFSET 0) ranked",
            *(cid, *source.args, self._packed),
        )
        return self._passing(order, k)

    def _passing(self, order: Clause, count: int) -> list[_Hit]:
        """The first rows to pass the filter, best first by their exact cosines."""
        test = self._among.test
        rows = self._view.tx.rows(
            "SELECT passed.*, near.depth, vector_send(near.vector) FROM"
            " (SELECT *, row_number() OVER (ROWS UNBOUNDED PRECEDING) AS depth"
            f"  FROM ({order.sql}) ordered) near,"
            f" LATERAL (SELECT {EXPERIENCES.fields_sql} FROM"
            "  (SELECT * FROM experiences WHERE cid = ? AND num = near.num OFFSET 0) e"
            f" WHERE {test.sql} OFFSET 0) passed LIMIT ?",
            (*order.args, self._view.cid, *test.args, count),
        )
        similarities = cosines([unpacked(row[-1]) for row in rows], self._query).tolist()
        hits = [
            _Hit(ExperienceRow._make(row[:-2]), similarity, row[-2])
            for row, similarity in zip(rows, similarities, strict=True)
        ]
        return sorted(hits, key=lambda hit: (-hit.similarity, -hit.row.num))
