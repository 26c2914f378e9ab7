"""Hybrid search: gathers a pool of candidates, and the signals that `ranking.fusion` adds up.

The pool starts with the best by vector and by keyword. It then takes in experiences from dates that
the query names, and the turns around its best ones. Only what passes the filter enters it, so a
hidden experience neither appears nor raises another's score.
"""

from datetime import UTC, datetime, time
from itertools import pairwise

import numpy as np

from hivemem.flows.search.candidates import POOL, Candidate, by_vector, keyword_rows, similarities
from hivemem.flows.search.query import Query
from hivemem.index.matches import Matches
from hivemem.index.protocol import Ints
from hivemem.index.terms import query_terms, terms_of
from hivemem.kernel.experience_row import ExperienceRow, fetch_by_num
from hivemem.kernel.filters import Selection
from hivemem.kernel.view import View
from hivemem.model import times
from hivemem.ranking import fusion
from hivemem.ranking.periods import FADE_AFTER_DAYS, Period, nearness, periods_in
from hivemem.records.sessions import turns
from hivemem.sql.clause import Clause

# Each 20 is twice the default k. A judgement: a larger pool misses less, but reads more rows.
POOL_WITHOUT_SESSIONS = 20  # Less than `POOL`, since no neighbour can lift a hit from far down.
TURNS_TO_EXPAND = 20  # The best this many turns bring their neighbours into the pool.
POOL_PER_DATE = 20
PHRASE_CHARACTERS = 2000  # Phrases are sought only this far into a text, to bound the work.
DAY = 86_400 * times.SECOND


def by_hybrid(view: View, query: Query, count: int, selection: Selection) -> list[Candidate]:
    """The best `count`, in any order."""
    pool = _Pool(view, query, count, selection)
    if not pool.rows:
        return []
    periods = pool.add_dated()
    around = pool.add_neighbours()
    parts = fusion.parts_of(pool.signals(periods, around))
    shares = np.array(list(parts.values()))
    rows = list(pool.rows.values())
    best = np.lexsort((np.array(list(pool.rows)), shares.sum(axis=0)))[-count:]
    return [
        Candidate(
            rows[at], pool.cosine.get(rows[at].num), dict(zip(parts, own, strict=True)), sum(own)
        )
        for at, own in zip(best.tolist(), shares.T[best].tolist(), strict=True)
    ]


class _Pool:
    def __init__(self, view: View, query: Query, count: int, selection: Selection) -> None:
        self._view, self._query, self._selection = view, query, selection
        depth = POOL if turns.exist(view) else POOL_WITHOUT_SESSIONS
        count = max(count, depth)
        nearest = by_vector(view, query, count, selection)
        self._top_cosines = np.array([one.score for one in nearest[:depth]])
        self._matches = Matches(view, query_terms(query.text))
        self.rows = {one.row.num: one.row for one in nearest}
        self.cosine = {one.row.num: one.score for one in nearest}
        self._add(keyword_rows(view, self._matches, count, selection))
        speakers = {row.speaker for row in self.rows.values() if row.speaker}
        in_query = {name: self._matches.terms.keys() & query_terms(name) for name in speakers}
        self._named_speakers = {name: terms for name, terms in in_query.items() if terms}

    def add_dated(self) -> list[Period]:
        """Add the nearest experiences from around the dates that the query names."""
        view, days = self._view, {row.created_at // DAY for row in self.rows.values()}
        years = sorted({times.to_datetime(day * DAY).year for day in days}, reverse=True)
        periods = periods_in(self._query.text, times.to_datetime(view.now).date(), years)
        for first, last in periods:
            start, end = (times.to_micros(datetime.combine(d, time(), UTC)) for d in (first, last))
            end += FADE_AFTER_DAYS * DAY
            span = Clause("e.created_at >= ? AND e.created_at < ?", start, end)
            in_span = Clause("SELECT e.num FROM experiences e WHERE e.cid = ?", view.cid) & span
            index_queries = (in_span, *self._selection.index_queries)
            dated = self._selection.narrowed(span)._replace(index_queries=index_queries)
            self._add([one.row for one in by_vector(view, self._query, POOL_PER_DATE, dated)])
        return periods

    def add_neighbours(self) -> dict[int, list[int | None]]:
        """Add the turns around the best ones. Returns those turns' neighbours."""
        if all(row.session is None for row in self.rows.values()):
            return {}
        rows = list(self.rows.values())
        order = np.argsort(-fusion.own_scores(*self._vector_and_term_scores()), kind="stable")
        best = [rows[at].num for at in order if rows[at].session is not None][:TURNS_TO_EXPAND]
        around = turns.neighbours(self._view, best, fusion.OFFSETS)
        new = {num for nums in around.values() for num in nums if num and num not in self.rows}
        self._add(list(fetch_by_num(self._view, sorted(new), self._selection.test).values()))
        return around

    def signals(self, periods: list[Period], around: dict[int, list[int | None]]) -> fusion.Signals:
        rows = list(self.rows.values())
        vector, terms = self._vector_and_term_scores()
        sessions: dict[str | None, int] = {None: -1}
        days = [row.created_at // DAY for row in rows]
        near = {
            day: nearness(times.to_datetime(day * DAY).date(), periods) if periods else 0.0
            for day in set(days)
        }
        return fusion.Signals(
            vector=vector,
            terms=terms,
            phrases=self._phrase_counts(rows, terms),
            session=np.array([sessions.setdefault(row.session, len(sessions) - 1) for row in rows]),
            neighbours=self._neighbour_indexes(around),
            length=np.array([len(row.content) for row in rows], np.float64),
            has_question=np.array(["?" in row.content for row in rows]),
            ends_in_question=np.array([row.content.endswith("?") for row in rows]),
            by_named_speaker=np.array([row.speaker in self._named_speakers for row in rows]),
            near_named_date=np.array([near[day] for day in days]),
        )

    def _add(self, rows: list[ExperienceRow]) -> None:
        new = {row.num: row for row in rows if row.num not in self.rows}
        self.rows |= new
        self.cosine |= similarities(self._view, self._query, list(new))

    def _vector_and_term_scores(self) -> tuple[fusion.Scores, fusion.Scores]:
        cosines = np.array([self.cosine.get(num, 0.0) for num in self.rows])
        terms = self._matches.by_term(list(self.rows))
        rarities = {word: term.rarity for word, term in self._matches.terms.items()}
        # A speaker's name inside a turn is mostly someone else's greeting, so it earns no score.
        names = set[str]().union(*self._named_speakers.values())
        if names and len(names) < len(rarities):
            spoken = [row.speaker is not None for row in self.rows.values()]
            terms[np.ix_([word in names for word in rarities], spoken)] = 0
        attainable = sum(rarity for word, rarity in rarities.items() if word not in names)
        return fusion.scaled_cosines(cosines, self._top_cosines), terms / (attainable or 1)

    def _phrase_counts(self, rows: list[ExperienceRow], terms: fusion.Scores) -> fusion.Scores:
        """Adjacent query terms that are adjacent in each row. At most 3, so as not to dominate."""
        found = np.zeros(len(rows))
        words = terms_of(self._query.text[:PHRASE_CHARACTERS])
        pairs = {pair for pair in pairwise(words) if self._matches.terms.keys() >= set(pair)}
        for at in np.flatnonzero((terms > 0).sum(axis=0) > 1).tolist() if pairs else ():
            found[at] = len(pairs & set(pairwise(terms_of(rows[at].content[:PHRASE_CHARACTERS]))))
        return found.clip(max=3)

    def _neighbour_indexes(self, around: dict[int, list[int | None]]) -> Ints:
        """`Signals.neighbours`. The turns around one turn are also each other's neighbours."""
        index_of: dict[int | None, int] = {num: at for at, num in enumerate(self.rows)}
        neighbours = [[-1] * len(index_of) for _ in fusion.OFFSETS]
        for num, nums in around.items():
            window = {0: index_of[num]} | {
                offset: index_of[near]
                for offset, near in zip(fusion.OFFSETS, nums, strict=True)
                if near in index_of
            }
            for position, at in window.items():
                for row, offset in zip(neighbours, fusion.OFFSETS, strict=True):
                    row[at] = window.get(position + offset, row[at])
        return np.array(neighbours)
