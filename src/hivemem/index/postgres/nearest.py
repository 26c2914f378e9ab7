"""Plans a vector search: walk the HNSW graph where that pays, and otherwise compare every match."""

from collections.abc import Callable, Iterable
from math import log
from typing import NamedTuple

from hivemem.index.postgres import tables
from hivemem.index.postgres.packing import packed
from hivemem.index.protocol import Floats
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.filters import Selection
from hivemem.kernel.view import View
from hivemem.sql.clause import TRUE, Clause
from hivemem.sql.postgres.transaction import native

MIN_EF, MAX_EF = 40, 1000
"""`hnsw.ef_search`, the candidates that a walk keeps: pgvector's default and its maximum."""
EXTRA_HITS = 10  # Rescored as well where the index ranks in half precision. A judgement.
MIN_SAMPLE = 10  # Hits from which to estimate the intrinsic dimension. With fewer it is noisy.
EASY_DIMENSION = 28
"""Up to this intrinsic dimension around a query, as is usual for text, `MIN_EF` is enough."""
PASSAGES_PER_HIT = 3  # Asked of one walk. A judgement: more saves walks, and lengthens each.
MAX_WALKED = 20_000  # pgvector's default for `hnsw.max_scan_tuples`, where a walk stops anyway.
VISITS = 10  # A rough guess at the vectors that a walk compares for each candidate that it keeps.
DISTANCE = "l2_normalize(vector) <#> ?::vector"
"""The cosine with a unit vector, negated so that the nearest comes first."""


class _Hit(NamedTuple):
    row: ExperienceRow
    similarity: float
    rank: int  # Among all neighbours, including those that failed the filter.


def nearest(
    view: View, query: Floats, k: int, selection: Selection
) -> list[tuple[ExperienceRow, float]]:
    search = _Search(view, query, selection)
    if search.table is tables.SHARED:
        hits = search.scan(k, search.matches() if selection.index_queries else None)
    elif listing := _short_list(view, selection):
        hits = search.scan(k, listing)
    else:
        from_graph = _search_graph(
            search, max(k, MIN_SAMPLE), view.collective.size + view.collective.passages
        )
        hits = from_graph or search.scan(k, search.matches())
    return [(hit.row, hit.similarity) for hit in hits[:k]]


def _search_graph(search: "_Search", k: int, size: int) -> list[_Hit] | None:
    """The graph's answer, from a wider walk if the first is in doubt. None if a scan is better."""
    ef = max(MIN_EF, 2 * k)
    if ef > MAX_EF or len(hits := search.walk(k, ef)) < k:
        return None
    needed = _ef_needed(hits)
    if needed < min(1.5 * ef, MAX_EF):  # The estimate is too rough to walk again for less.
        return hits
    if size <= VISITS * needed or len(hits := search.walk(k, needed)) < k:
        return None
    return hits


def _ef_needed(hits: list[_Hit]) -> int:
    """Estimate the `ef` that a walk needs, from the hits of a first walk.

    It needs more when the filter drops many candidates, or when all the hits are about equally far
    from the query.
    """
    *nearer, last = (max(1 - hit.similarity, 1e-9) for hit in hits)
    spread = sum(log(last / gap) for gap in nearer) / len(nearer)
    dimension = 2 / max(spread, 1e-9)  # The maximum-likelihood estimate, from squared distances.
    for_flatness = int(MIN_EF * (dimension / EASY_DIMENSION) ** 2)
    return min(max(for_flatness, 2 * max(hit.rank for hit in hits)), MAX_EF)


def _short_list(view: View, selection: Selection) -> Clause | None:
    """A query that lists every match and few other rows, if one of the filter's indexes has one."""
    limit = tables.scan_limit(view.collective.dimension or 1)
    for listing in selection.index_queries:
        counted = f"SELECT count(*) FROM ({listing.sql} LIMIT {limit + 1}) listing"
        if view.tx.value(counted, listing.args) <= limit:
            return Clause(f"SELECT DISTINCT num FROM ({listing.sql}) listing", *listing.args)
    return None


class _Search:
    """In these statements, `OFFSET 0` keeps the planner from merging a lookup into a join."""

    def __init__(self, view: View, query: Floats, selection: Selection) -> None:
        self._view, self._tx, self._selection = view, native(view.tx), selection
        self._query, self._dimension = packed(query), len(query)
        self.table = tables.table_of(view)

    def matches(self) -> Clause:
        scan = self._selection.scan
        sql = f"SELECT e.num FROM experiences e WHERE e.cid = ? AND {scan.sql}"
        return Clause(sql, self._view.cid, *scan.args)

    def walk(self, k: int, ef: int) -> list[_Hit]:
        """Search the graph. pgvector goes on until `k` rows pass, or it reaches its limits."""
        tx, width = self._tx, {"hnsw.ef_search": str(ef)}
        count = k + EXTRA_HITS if self._dimension > tables.FULL_PRECISION else k
        if tx.seen_distributed and not self._view.collective.passages:
            if ef > MIN_EF:  # Each setting is a round trip to the worker.
                tx.set(width)
            if len(hits := self._in_two_steps(self._graph_order(TRUE), count)) == count:
                return hits

        def nearest_among(those: Clause, limit: int) -> list[_Hit]:
            order = self._graph_order(those)
            return self._passing(Clause(f"{order.sql} LIMIT {MAX_WALKED}", *order.args), limit)

        tx.set({**width, "hnsw.iterative_scan": "relaxed_order", "enable_sort": "off"})
        if self._view.collective.passages:
            hits = self._by_best_passage(nearest_among, count)
        else:
            hits = nearest_among(TRUE, count)
        tx.set({"enable_sort": "on"})
        return hits

    def scan(self, k: int, nums: Clause | None) -> list[_Hit]:
        """Rank the vectors of these experiences, or of all."""
        collective, table = self._view.collective, self.table.name
        source = Clause(f"{table} v WHERE v.cid = ?", collective.cid)
        if nums:
            source = Clause(
                f"({nums.sql} OFFSET 0) listed, LATERAL"
                f" (SELECT * FROM {table} WHERE cid = ? AND num = listed.num OFFSET 0) v",
                *(*nums.args, collective.cid),
            )
        distance, grouping = DISTANCE, ""
        if collective.passages:
            distance, grouping = f"min({DISTANCE})", "GROUP BY v.num"
        order = Clause(
            f"SELECT v.num, {distance} AS distance FROM {source.sql} {grouping}"
            " ORDER BY distance, v.num DESC",
            *(self._query, *source.args),
        )
        if self._tx.seen_distributed and not nums:
            hits = self._in_two_steps(order, k)
            if len(hits) >= min(k, collective.size):
                return hits
        return self._passing(Clause(f"{order.sql} OFFSET 0", *order.args), k)

    def _graph_order(self, those: Clause) -> Clause:
        """A query for numbers and exact distances, in the order that the graph gives them."""
        stored, query = (tables.direction(self._dimension, one) for one in ("vector", "?::vector"))
        shown, order = f"{stored} <#> {query}", Clause("distance")
        if self._dimension > tables.FULL_PRECISION:
            shown, order = DISTANCE, Clause(shown, self._query)
        return Clause(
            f"SELECT num, {shown} AS distance FROM {self.table.name} WHERE cid = ? AND {those.sql}"
            f" ORDER BY {order.sql}",
            *(self._query, self._view.cid, *those.args, *order.args),
        )

    def _by_best_passage(
        self, nearest_among: Callable[[Clause, int], list[_Hit]], count: int
    ) -> list[_Hit]:
        """One text's passages can fill a walk, so walk again without the experiences found."""
        found: dict[int, _Hit] = {}
        while len(found) < count and (
            hits := nearest_among(~Clause("num = ANY(?)", list(found)), PASSAGES_PER_HIT * count)
        ):
            found |= {hit.row.num: hit for hit in hits}
        # A walk may meet a text before it meets that text's best passage.
        nums = Clause("SELECT unnest(?::bigint[]) AS num", list(found))
        return [hit._replace(rank=found[hit.row.num].rank) for hit in self.scan(count, nums)]

    def _passing(self, order: Clause, count: int) -> list[_Hit]:
        """The first rows to pass the filter, best first."""
        test = self._selection.test
        sql = (
            "SELECT passed.*, near.distance, near.rank FROM"
            " (SELECT *, row_number() OVER (ROWS UNBOUNDED PRECEDING) AS rank"
            f"  FROM ({order.sql}) ordered) near,"
            f" LATERAL (SELECT {EXPERIENCES.fields_sql} FROM"
            "  (SELECT * FROM experiences WHERE cid = ? AND num = near.num OFFSET 0) e"
            f" WHERE {test.sql} OFFSET 0) passed LIMIT ?"
        )
        if self._view.collective.passages:  # A long text is sent once, however many passages pass.
            sql = f"SELECT DISTINCT ON (num) * FROM ({sql}) passages ORDER BY num, rank"
        rows = self._tx.rows(sql, (*order.args, self._view.cid, *test.args, count))
        return _best_first((ExperienceRow._make(row[:-2]), row[-2], row[-1]) for row in rows)

    def _in_two_steps(self, order: Clause, count: int) -> list[_Hit]:
        """As `_passing`, but among the nearest few alone, so it may come up short.

        Citus plans a join anew for each call, on the coordinator and again on the worker, which
        takes longer than the search. A statement on one table goes straight through.
        """
        nearest = self._tx.rows(f"{order.sql} LIMIT ?", (*order.args, 2 * count))
        near = {num: (distance, rank) for rank, (num, distance) in enumerate(nearest, 1)}
        nums, test = list(near), self._selection.test
        sql = f"{EXPERIENCES.select_sql} WHERE e.cid = ? AND e.num = ANY(?) AND {test.sql}"
        sql += " ORDER BY e.num"  # It keeps the planner to the primary key.
        rows = self._tx.rows(sql, (self._view.cid, nums[:count], *test.args))
        if len(rows) < count < len(nums):
            rows += self._tx.rows(sql, (self._view.cid, nums[count:], *test.args))
        return _best_first((row, *near[row.num]) for row in map(ExperienceRow._make, rows))[:count]


def _best_first(found: Iterable[tuple[ExperienceRow, float, int]]) -> list[_Hit]:
    """From rows with their distances and ranks. Rounding can take a cosine just past 1."""
    hits = [_Hit(row, max(-1.0, min(-distance, 1.0)), rank) for row, distance, rank in found]
    return sorted(hits, key=lambda hit: (-hit.similarity, -hit.row.num))
