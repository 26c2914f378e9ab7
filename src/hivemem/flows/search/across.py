"""Makes the scores of several collectives compare, by giving each the statistics of them all.

A score depends on the texts around it: on how rare each term is, and on how near the nearest
vectors are. Alone, the best of three irrelevant notes would score like a real match. So these are
measured over all the collectives first, as distributed search engines do, and each collective is
then searched as usual.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from hivemem.flows import embedding
from hivemem.flows.search.candidates import by_keyword, by_vector, keyword_matches
from hivemem.flows.search.hybrid import depth_of
from hivemem.flows.search.query import Query, Scales
from hivemem.index.matches import Corpus
from hivemem.kernel.filters import compile_filter
from hivemem.kernel.view import View
from hivemem.ranking.fusion import Scores

Source = tuple[View, Query]
"""A collective, and the query as that collective is to run it."""


def sources_of(views: Sequence[View], query: Query) -> list[Source]:
    for view in views if query.vector is not None else ():
        embedding.require_epoch(view, query.collective)
    if len(views) == 1:
        return [(views[0], query)]
    if query.mode != "vector":
        query = query._replace(corpus=_corpus(views, query))
    if query.mode != "hybrid":
        return [(view, query) for view in views]
    depth = max(map(depth_of, views))
    nearest = for_turns = _nearest(views, query, depth)
    if query.vector_for_turns is not None:
        for_turns = _nearest(views, query._replace(vector=query.vector_for_turns), depth)
    by_words = [_best_keyword_score(view, query) for view in views]
    return [
        (view, query._replace(scales=Scales(depth, nearest, for_turns, best == max(by_words))))
        for view, best in zip(views, by_words, strict=True)
    ]


def _corpus(views: Sequence[View], query: Query) -> Corpus:
    frequencies: Counter[str] = Counter()
    for view in views:
        terms = keyword_matches(view, query).terms
        frequencies.update({word: len(term.postings.nums) for word, term in terms.items()})
    size = sum(view.collective.size for view in views)
    return Corpus(size, sum(view.collective.words for view in views), frequencies)


def _nearest(views: Sequence[View], query: Query, depth: int) -> Scores:
    cosines = [
        one.score
        for view in views
        for one in by_vector(view, query, depth, compile_filter(view, query.where))
    ]
    return np.array(sorted(cosines, reverse=True)[:depth])


def _best_keyword_score(view: View, query: Query) -> float:
    found = by_keyword(view, query, 1, compile_filter(view, query.where))
    return max((one.score for one in found), default=0.0)
