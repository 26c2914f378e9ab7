"""The three ways to find and score experiences for a query."""

from typing import NamedTuple

import numpy as np

from hivemem.flows.query import Query
from hivemem.index import indexes
from hivemem.index.matches import Matches, matches_of
from hivemem.index.terms import query_terms
from hivemem.kernel.experience_row import ExperienceRow, numbered
from hivemem.kernel.view import View
from hivemem.kernel.where import Selection
from hivemem.ranking.cosine import cosines
from hivemem.ranking.fusion import standardised

POOL = 50


class Candidate(NamedTuple):
    row: ExperienceRow
    similarity: float | None
    parts: dict[str, float]

    @property
    def score(self) -> float:
        return sum(self.parts.values())


def candidates(view: View, query: Query, count: int, among: Selection) -> list[Candidate]:
    """At least the min(count, matches) best, in any order."""
    if query.mode == "keyword":
        matches, rows = _keyword_rows(view, query, count, among, needed=count)
        scores = matches.of([row.num for row in rows]).tolist()
        return [Candidate(row, None, {"keyword": s}) for row, s in zip(rows, scores, strict=True)]
    if query.vector is None:
        return []
    if query.mode == "vector":
        nearest = indexes(view).vectors.nearest(view, query.vector, count, among)
        return [Candidate(row, cosine, {"vector": cosine}) for row, cosine in nearest]
    return _hybrid(view, query, max(count, POOL), among)


def similarities(view: View, query: Query, nums: list[int]) -> dict[int, float]:
    """The exact cosine of each of these experiences that has a vector."""
    if query.vector is None or not (nums and (stored := indexes(view).vectors.fetch(view, nums))):
        return {}
    return dict(zip(stored, cosines(list(stored.values()), query.vector).tolist(), strict=True))


def _hybrid(view: View, query: Query, count: int, among: Selection) -> list[Candidate]:
    assert query.vector is not None
    nearest = indexes(view).vectors.nearest(view, query.vector, count, among)
    matches, matching = _keyword_rows(view, query, count, among, needed=1)
    pool = {row.num: row for row in [*(row for row, _ in nearest), *matching]}
    if not pool:
        return []
    cosine = {row.num: similarity for row, similarity in nearest}
    cosine |= similarities(view, query, [num for num in pool if num not in cosine])
    by_vector = standardised(np.array([cosine.get(num, 0.0) for num in pool])).tolist()
    by_keyword = standardised(matches.of(list(pool))).tolist()
    return [
        Candidate(row, cosine.get(row.num), {"vector": vector, "keyword": keyword})
        for row, vector, keyword in zip(pool.values(), by_vector, by_keyword, strict=True)
    ]


def _keyword_rows(
    view: View, query: Query, count: int, among: Selection, needed: int
) -> tuple[Matches, list[ExperienceRow]]:
    """The best matches that pass. With fewer than `needed`, even the commonest terms are tried."""
    terms = query_terms(query.text)
    matches = matches_of(view, terms)
    rows = _passing(view, matches, count, among)
    if len(rows) < needed and not matches.complete:
        matches = matches_of(view, terms, exhaustive=True)
        rows = _passing(view, matches, count, among)
    return matches, rows


def _passing(view: View, matches: Matches, count: int, among: Selection) -> list[ExperienceRow]:
    rows: list[ExperienceRow] = []
    tried, reach = 0, count
    while len(rows) < count and tried < len(matches.nums):
        nums = matches.best(reach)[tried:]
        passed = numbered(view, nums, among.test)
        rows += [passed[num] for num in nums if num in passed]
        tried, reach = reach, reach * 3
    return rows[:count]
