"""Plans a vector search: walk the graph where that pays, and otherwise compare every match."""

from typing import Any

from hivemem.index.postgres import homes
from hivemem.index.postgres.packing import packed, unpacked
from hivemem.index.protocol import Floats
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.view import View
from hivemem.kernel.where import Selection
from hivemem.ranking.cosine import cosines
from hivemem.sql.clause import Clause
from hivemem.sql.postgres.transaction import native

LEAST_WIDTH, MOST_WIDTH = 100, 1000
"""How many neighbours a walk of the graph keeps in view. pgvector allows no more than 1,000."""
SPARE = 10
"""Extra hits to rescore, where the index ranks in half precision."""


def nearest(
    view: View, query: Floats, k: int, among: Selection
) -> list[tuple[ExperienceRow, float]]:
    search = _Search(view, query, among)
    if search.home is homes.SHARED:
        rows = search.scan(k, None if not among.seeds else search.matches())
    elif seed := _narrow_seed(view, among):
        rows = search.scan(k, seed)
    elif 2 * k > MOST_WIDTH or len(rows := search.walk(k)) < k:
        rows = search.scan(k, search.matches())
    if not rows:
        return []
    similarities = cosines([unpacked(row[-1]) for row in rows], query).tolist()
    hits = [(ExperienceRow._make(row[:-1]), s) for row, s in zip(rows, similarities, strict=True)]
    return sorted(hits, key=lambda hit: (-hit[1], -hit[0].num))[:k]


def _narrow_seed(view: View, among: Selection) -> Clause | None:
    """A query for a short list that holds every match, if one of the filter's indexes gives one."""
    most = homes.scan_limit(view.head.dimension or 1)
    for seed in among.seeds:
        counted = f"SELECT count(*) FROM ({seed.sql} LIMIT {most + 1}) seed"
        if view.tx.value(counted, seed.args) <= most:
            return Clause(f"SELECT DISTINCT num FROM ({seed.sql}) seed", *seed.args)
    return None


class _Search:
    """In these statements, `OFFSET 0` keeps the planner from merging a lookup into a join."""

    def __init__(self, view: View, query: Floats, among: Selection) -> None:
        self._view, self._among = view, among
        self._query, self._dimension = packed(query), len(query)
        self.home = homes.home_of(view)

    def matches(self) -> Clause:
        scan = self._among.scan
        sql = f"SELECT e.num FROM experiences e WHERE e.cid = ? AND {scan.sql}"
        return Clause(sql, self._view.cid, *scan.args)

    def walk(self, k: int) -> list[Any]:
        """It goes on until `k` rows pass, or gives up at pgvector's limits."""
        tx = native(self._view.tx)
        width = str(max(LEAST_WIDTH, 2 * k))
        tx.set(
            {"hnsw.ef_search": width, "hnsw.iterative_scan": "relaxed_order", "enable_sort": "off"}
        )
        stored, query = (homes.direction(self._dimension, one) for one in ("vector", "?::vector"))
        order = Clause(
            f"SELECT num, vector FROM {self.home.name} WHERE cid = ?"
            f" ORDER BY {stored} <#> {query} LIMIT 20000",
            *(self._view.cid, self._query),
        )
        rows = self._passing(order, k + SPARE if self._dimension > homes.FULL_PRECISION else k)
        tx.set({"enable_sort": "on"})
        return rows

    def scan(self, k: int, nums: Clause | None) -> list[Any]:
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
            *(cid, *source.args, self._query),
        )
        return self._passing(order, k)

    def _passing(self, order: Clause, count: int) -> list[Any]:
        """The first rows to pass the filter, each followed by its vector."""
        test = self._among.test
        return self._view.tx.rows(
            f"SELECT passed.*, vector_send(near.vector) FROM ({order.sql}) near, LATERAL"
            f" (SELECT {EXPERIENCES.fields_sql} FROM"
            "  (SELECT * FROM experiences WHERE cid = ? AND num = near.num OFFSET 0) e"
            f" WHERE {test.sql} OFFSET 0) passed LIMIT ?",
            (*order.args, self._view.cid, *test.args, count),
        )
