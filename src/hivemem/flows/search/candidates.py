"""Experiences that a query finds by vector or by keyword, checked against its filter."""

from typing import NamedTuple

from hivemem.flows.search.query import Query
from hivemem.index import indexes
from hivemem.index.matches import Matches, matches_of
from hivemem.index.terms import query_terms
from hivemem.kernel.experience_row import ExperienceRow, among, fetch_by_num
from hivemem.kernel.filters import Selection
from hivemem.kernel.view import View
from hivemem.ranking.cosine import cosines
from hivemem.sql.clause import TRUE

POOL = 50
"""Candidates to fetch when a later step may reorder them. More finds more, but reads more rows."""


class Candidate(NamedTuple):
    row: ExperienceRow
    similarity: float | None
    parts: dict[str, float]  # What each signal adds to the score.

    @property
    def score(self) -> float:
        return sum(self.parts.values())


def by_vector(view: View, query: Query, count: int, selection: Selection) -> list[Candidate]:
    if query.vector is None:
        return []
    nearest = indexes(view).vectors.nearest(view, query.vector, count, selection)
    return [Candidate(row, cosine, {"vector": cosine}) for row, cosine in nearest]


def by_keyword(view: View, query: Query, count: int, selection: Selection) -> list[Candidate]:
    matches, rows = keyword_rows(view, query, count, selection, needed=count)
    scores = matches.by_term([row.num for row in rows]).sum(axis=0).tolist()
    return [Candidate(row, None, {"keyword": s}) for row, s in zip(rows, scores, strict=True)]


def similarities(view: View, query: Query, nums: list[int]) -> dict[int, float]:
    """The exact cosine of each of these experiences that has a vector."""
    if query.vector is None or not (nums and (stored := indexes(view).vectors.fetch(view, nums))):
        return {}
    return dict(zip(stored, cosines(list(stored.values()), query.vector).tolist(), strict=True))


def keyword_rows(
    view: View, query: Query, count: int, selection: Selection, needed: int
) -> tuple[Matches, list[ExperienceRow]]:
    """The best matches that pass the filter. Common terms are searched only to reach `needed`."""
    terms = query_terms(query.text)
    matches = matches_of(view, terms)
    rows = _passing(view, matches, count, selection)
    if len(rows) < needed and not matches.complete:
        matches = matches_of(view, terms, exhaustive=True)
        rows = _passing(view, matches, count, selection)
    return matches, rows


def _passing(view: View, matches: Matches, count: int, selection: Selection) -> list[ExperienceRow]:
    """Go down the ranking in growing batches, until `count` rows have passed the filter."""
    nums = matches.best(count)
    rows = fetch_by_num(view, nums, selection.test)
    passed = [num for num in nums if num in rows]
    tried = count
    while len(passed) < count and tried < len(matches.nums):
        nums = matches.best(tried * 3)[tried:]
        source = among(view, nums, selection.test)
        passing = {num for (num,) in view.tx.rows(f"SELECT e.num {source.sql}", source.args)}
        passed += [num for num in nums if num in passing][: count - len(passed)]
        tried *= 3
    if len(passed) > len(rows):
        rows |= fetch_by_num(view, passed[len(rows) :], TRUE)
    return [rows[num] for num in passed]
