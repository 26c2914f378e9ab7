"""Hybrid search: gathers a pool of candidates, and the signals that `ranking.fusion` adds up.

The pool starts with the best by vector and by keyword. It then takes in experiences from dates that
the query names, and the turns around its best ones. Only what passes the filter enters it, so a
hidden experience neither appears nor raises another's score.
"""

from collections.abc import Hashable, Iterable
from itertools import pairwise

import numpy as np

from hivemem.flows.search.candidates import (
    POOL,
    Candidate,
    by_vector,
    keyword_matches,
    keyword_rows,
    similarities,
)
from hivemem.flows.search.passages import term_scores
from hivemem.flows.search.query import Query
from hivemem.index.languages import ENGLISH
from hivemem.index.protocol import Ints
from hivemem.kernel.experience_row import ExperienceRow, fetch_by_num
from hivemem.kernel.filters import Selection
from hivemem.kernel.view import View
from hivemem.ranking import bm25, fusion, periods, wording
from hivemem.ranking.fusion import NONE, Scores
from hivemem.records.language import analyzer_of
from hivemem.records.sessions import turns
from hivemem.sql.clause import Clause

# Each 20 is twice the default k. A judgement: a larger pool misses less, but reads more rows.
POOL_WITHOUT_SESSIONS = 20  # Less than `POOL`, since no neighbour can lift a hit from far down.
TURNS_TO_EXPAND = 20  # The best this many turns bring their neighbours into the pool.
POOL_PER_DATE = 20
PHRASE_CHARACTERS = 2000  # Phrases are sought only this far into a text, to bound the work.
MAX_PHRASES = 3  # More would let one long quotation outweigh every other signal.

Around = dict[int, list[int | None]]
"""For some turns, by number: the numbers of the turns at each of `fusion.OFFSETS`."""


def by_hybrid(view: View, query: Query, count: int, selection: Selection) -> list[Candidate]:
    """The best `count`, in any order."""
    pool = _Pool(view, query, count, selection)
    if not pool.rows:
        return []
    spans = pool.add_dated()
    around = pool.add_neighbours()
    rows = list(pool.rows.values())
    parts = pool.parts(rows, spans, around)
    shares = np.array(list(parts.values()))
    scores = shares.sum(axis=0)
    best = np.lexsort((list(pool.rows), scores))[-count:]
    return [
        Candidate(rows[at], pool.cosine(rows[at]), dict(zip(parts, own, strict=True)), sum(own))
        for at, own in zip(best.tolist(), shares.T[best].tolist(), strict=True)
    ]


def depth_of(view: View) -> int:
    """How many nearest neighbours are used to rescale cosines. It does not depend on k."""
    return POOL if turns.exist(view) else POOL_WITHOUT_SESSIONS


class _Nearness:
    """The cosines of the pool's rows to one vector."""

    def __init__(
        self, view: View, query: Query, count: int, depth: int, selection: Selection
    ) -> None:
        self._view, self.query = view, query
        nearest = by_vector(view, query, count, selection)
        self.rows = [one.row for one in nearest]
        self.cosines = {one.row.num: one.score for one in nearest}
        self.scale = np.array([one.score for one in nearest[:depth]])

    def scaled(self, nums: Iterable[int]) -> Scores:
        nums = list(nums)
        unknown = [num for num in nums if num not in self.cosines]
        self.cosines |= similarities(self._view, self.query, unknown)
        cosines = np.array([self.cosines.get(num, 0.0) for num in nums])
        return fusion.scaled_cosines(cosines, self.scale)


class _Pool:
    def __init__(self, view: View, query: Query, count: int, selection: Selection) -> None:
        self._view, self._query, self._selection = view, query, selection
        self._analyzer = analyzer_of(view)
        depth = query.scales.depth if query.scales else depth_of(view)
        count = max(count, depth)
        self._to_query = self._for_turns = _Nearness(view, query, count, depth, selection)
        if query.vector_for_turns is not None:
            reworded = query._replace(vector=query.vector_for_turns)
            self._for_turns = _Nearness(view, reworded, count, depth, selection)
        if query.scales:
            self._to_query.scale = query.scales.nearest
            self._for_turns.scale = query.scales.nearest_for_turns
        self._matches = keyword_matches(view, query)
        self.rows: dict[int, ExperienceRow] = {}
        self._add(self._to_query.rows + self._for_turns.rows)
        self._add(keyword_rows(view, self._matches, count, selection))
        in_query = {
            name: self._matches.terms.keys() & self._analyzer.query_terms(name).words
            for name in {row.speaker for row in self.rows.values() if row.speaker}
        }
        self._named_speakers = {name: terms for name, terms in in_query.items() if terms}

    def add_dated(self) -> list[periods.Span]:
        """Add the nearest experiences from around the dates that the query names."""
        view, query = self._view, self._query
        moments = [row.created_at for row in self.rows.values()]
        today = view.now if query.as_of is None else query.as_of
        spans = periods.spans_in(query.text, today, query.timezone, moments)
        for start, end in spans:
            during = Clause(
                "e.created_at >= ? AND e.created_at < ?", start, end + periods.FADE_AFTER
            )
            listed = Clause("SELECT e.num FROM experiences e WHERE e.cid = ?", view.cid) & during
            index_queries = (listed, *self._selection.index_queries)
            dated = self._selection.narrowed(during)._replace(index_queries=index_queries)
            nearest = by_vector(view, self._for_turns.query, POOL_PER_DATE, dated)
            self._add(one.row for one in nearest)
        return spans

    def add_neighbours(self) -> Around:
        """Add the turns around the best ones."""
        rows = list(self.rows.values())
        if all(row.session is None for row in rows):
            return {}
        own = fusion.own_scores(self._for_turns.scaled(self.rows), self._term_scores()[0])
        ranked = (rows[at] for at in np.argsort(-own, kind="stable").tolist())
        best = [row.num for row in ranked if row.session is not None][:TURNS_TO_EXPAND]
        around = turns.neighbours(self._view, best, fusion.OFFSETS)
        new = {num for nums in around.values() for num in nums if num and num not in self.rows}
        self._add(fetch_by_num(self._view, sorted(new), self._selection.test).values())
        return around

    def parts(
        self, rows: list[ExperienceRow], spans: list[periods.Span], around: Around
    ) -> dict[str, Scores]:
        """Each signal's share of each row's score. Those that add nothing to any are left out."""
        terms, one_rare_term = self._term_scores()
        vector = self._to_query.scaled(self.rows)
        leads = not self._query.scales or self._query.scales.has_best_keywords
        match = fusion.Match(vector, terms, one_rare_term, self._phrase_counts(rows, terms), leads)
        parts = fusion.parts_alone(match)
        if around:
            as_turns = self._as_turns(rows, around)
            match = match._replace(vector=self._for_turns.scaled(self.rows))
            parts = {
                name: np.where(as_turns.session == NONE, parts.get(name, 0.0), share)
                for name, share in fusion.parts_of_turns(match, as_turns).items()
            }
        if self._named_speakers:
            named = [row.speaker in self._named_speakers for row in rows]
            parts["speaker"] = fusion.SPEAKER * np.array(named)
        if spans:
            parts["date"] = fusion.DATE * periods.nearness([row.created_at for row in rows], spans)
        return {
            name: one for name, one in parts.items() if name in ("vector", "keyword") or one.any()
        }

    def cosine(self, row: ExperienceRow) -> float | None:
        return self._to_query.cosines.get(row.num)

    def _add(self, rows: Iterable[ExperienceRow]) -> None:
        self.rows |= {row.num: row for row in rows}

    def _term_scores(self) -> tuple[Scores, float]:
        """`Match.terms` and `Match.one_rare_term`."""
        terms = term_scores(self._view, self._matches, list(self.rows.values()))
        rarities = {word: term.rarity for word, term in self._matches.terms.items()}
        # A speaker's name inside a turn is mostly someone else's greeting, so it earns no score.
        names = set[str]().union(*self._named_speakers.values())
        if names and len(names) < len(rarities):
            spoken = [row.speaker is not None for row in self.rows.values()]
            terms[np.ix_([word in names for word in rarities], spoken)] = 0
        full_match = sum(rarity for word, rarity in rarities.items() if word not in names) or 1
        return terms / full_match, bm25.rarity(1, self._matches.size) / full_match

    def _phrase_counts(self, rows: list[ExperienceRow], terms: Scores) -> Scores:
        """How many pairs of terms are adjacent both in the query and in each row."""

        def pairs_in(text: str) -> Iterable[tuple[str, str]]:
            return pairwise(self._analyzer.terms(text[:PHRASE_CHARACTERS]))

        searched = self._matches.terms
        wanted = {(a, b) for a, b in pairs_in(self._query.text) if a in searched and b in searched}
        found = np.zeros(len(rows))
        for at in np.flatnonzero((terms > 0).sum(axis=0) > 1).tolist() if wanted else ():
            found[at] = min(len(wanted.intersection(pairs_in(rows[at].content))), MAX_PHRASES)
        return found

    def _as_turns(self, rows: list[ExperienceRow], around: Around) -> fusion.Turns:
        is_english = self._analyzer.language == ENGLISH
        cues = np.array([wording.cues(row.content) for row in rows]).T & is_english
        return fusion.Turns(
            session=_numbered([row.session for row in rows]),
            neighbours=self._neighbour_indexes(around),
            speaker=_numbered([row.speaker for row in rows]),
            length=np.array([len(row.content) for row in rows], np.float64),
            has_question=np.array([wording.has_question(row.content) for row in rows]),
            ends_in_question=np.array([wording.has_question(row.content[-1]) for row in rows]),
            about_self=cues[0],
            about_listener=cues[1],
            tells_time=cues[2],
            query_asks_when=wording.asks_when(self._query.text),
        )

    def _neighbour_indexes(self, around: Around) -> Ints:
        """`Turns.neighbours`. The turns around one turn are also each other's neighbours."""
        index_of: dict[int | None, int] = {num: at for at, num in enumerate(self.rows)}
        neighbours = [[NONE] * len(index_of) for _ in fusion.OFFSETS]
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


def _numbered(values: list[Hashable]) -> Ints:
    """The same number for equal values, and `NONE` for None."""
    numbers: dict[Hashable, int] = {None: NONE}
    return np.array([numbers.setdefault(value, len(numbers) - 1) for value in values])
