"""Experiences that a query finds by vector or by keyword, checked against its filter."""

from typing import NamedTuple

from hivemem.flows.search.passages import cosines_of, term_scores
from hivemem.flows.search.query import Query
from hivemem.index import indexes
from hivemem.index.matches import Matches
from hivemem.kernel.experience_row import ExperienceRow, among, fetch_by_num
from hivemem.kernel.filters import Selection
from hivemem.kernel.view import View
from hivemem.records.language import analyzer_of
from hivemem.sql.clause import TRUE, Clause
from hivemem.sql.migrations import stored_version

POOL = 50
"""Candidates to fetch when a later step may reorder them. More finds more, but reads more rows."""


class Candidate(NamedTuple):
    row: ExperienceRow
    similarity: float | None
    parts: dict[str, float]  # What each signal adds to the score.
    score: float  # Their sum.


def by_vector(view: View, query: Query, count: int, selection: Selection) -> list[Candidate]:
    if query.vector is None:
        return []
    nearest = indexes(view).vectors.nearest(view, query.vector, count, selection)
    return [Candidate(row, cosine, {"vector": cosine}, cosine) for row, cosine in nearest]


def by_keyword(view: View, query: Query, count: int, selection: Selection) -> list[Candidate]:
    matches = keyword_matches(view, query)
    rows = keyword_rows(view, matches, count, selection)
    scores = term_scores(view, matches, rows).sum(axis=0).tolist()
    return [Candidate(row, None, {"keyword": s}, s) for row, s in zip(rows, scores, strict=True)]


def similarities(view: View, query: Query, nums: list[int]) -> dict[int, float]:
    """The exact cosine of each of these experiences that has a vector: its best passage's."""
    return {num: max(own) for num, own in cosines_of(view, query, nums).items()}


def keyword_matches(view: View, query: Query) -> Matches:
    engine = view.state.store.engine
    if engine.read_only and stored_version(view.tx, engine.location) == 1:
        from hivemem.index import version1_terms

        terms = version1_terms.query_terms(query.text)
        return Matches(view, terms, "english, version 1", query.corpus)
    analyzer = analyzer_of(view)
    return Matches(view, analyzer.query_terms(query.text), analyzer.language, query.corpus)


def keyword_rows(
    view: View, matches: Matches, count: int, selection: Selection
) -> list[ExperienceRow]:
    """The best `count`, and more if long texts match, which `term_scores` will rank differently.

    The index knows only whole texts. Its ranking can bury a long one with one apt passage, or a
    short one under long ones in which the words are scattered.
    """
    if not matches.has_long:
        return _best_rows(view, matches, count, selection)
    rows = _best_rows(view, matches, max(count, POOL), selection)
    rows += _best_rows(view, matches.unpenalised(), count, selection)
    return list({row.num: row for row in rows}.values())


def _best_rows(
    view: View, matches: Matches, count: int, selection: Selection
) -> list[ExperienceRow]:
    """Go down the ranking in growing batches, until `count` rows have passed the filter."""
    nums = matches.best(count)
    rows = fetch_by_num(view, nums, selection.test)
    passed = [num for num in nums if num in rows]
    tried, asked = set(nums), count
    while len(passed) < count and len(tried) >= asked:
        asked *= 4
        nums = [num for num in matches.best(asked) if num not in tried]
        tried.update(nums)
        passed += _passing(view, nums, selection.test)[: count - len(passed)]
    if len(passed) > len(rows):
        rows |= fetch_by_num(view, passed[len(rows) :], TRUE)
    return [rows[num] for num in passed]


def _passing(view: View, nums: list[int], test: Clause) -> list[int]:
    """Remembers the rows that failed the reader's last filter, until the next write.

    An agent among others' private rows would otherwise read them all again for each search. Time
    only ever hides more, so the clock is no part of the filter unless it has gone back.
    """
    key = test.sql, [arg for arg in test.args if arg is not view.now]
    known, since, failed = view.memo.get((_passing, view.agent), (None, 0, frozenset()))
    if known != key or since > view.now:
        failed = frozenset()
    if not (untried := [num for num in nums if num not in failed]):
        return []
    source = among(view, untried, test)
    passing = {num for (num,) in view.tx.rows(f"SELECT e.num {source.sql}", source.args)}
    view.memo[_passing, view.agent] = key, view.now, failed | (set(untried) - passing)
    return [num for num in untried if num in passing]
