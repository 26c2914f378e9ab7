"""Judges long experiences by their passages, and finds those that match a query."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, pairwise

import numpy as np

from hivemem.flows.search.query import Query
from hivemem.index import indexes
from hivemem.index.matches import Matches
from hivemem.index.terms import Analyzer
from hivemem.kernel.experience_row import ExperienceRow
from hivemem.kernel.view import View
from hivemem.model.excerpts import grams_of
from hivemem.model.passage import Passage, Span
from hivemem.model.results import Hit
from hivemem.ranking import passages as ranking
from hivemem.ranking.cosine import cosines
from hivemem.records.experiences import passages
from hivemem.records.language import analyzer_of

WHOLE_BYTES = 1500
"""A text with no stored passages is split for a search from here on. The built-in model's window
holds less, so what that model reads whole is also shown whole."""
ELSEWHERE = 0.5
"""The credit for a term that a text has, but not in its best passage. A title or an earlier
sentence often names what a passage is about, yet any long text has many words by chance."""
MOST_TERMS = 256  # In one query. It bounds the work for a pasted page.
CACHED_PASSAGES = 8192  # About 3 MB of text. A search needs their terms twice, and so may the next.
KEPT = 20  # Passages of each hit. They are more than fill the default budget of a briefing.


def cosines_of(view: View, query: Query, nums: Sequence[int]) -> dict[int, list[float]]:
    """The cosine of each passage, for those of these experiences that have a vector."""
    if query.vector is None or not (nums and (first := indexes(view).vectors.fetch(view, nums))):
        return {}
    own = cosines(list(first.values()), query.vector).tolist()
    found = {num: [cosine] for num, cosine in zip(first, own, strict=True)}
    for num, later in passages.later_vectors(view, nums).items():
        found[num] += cosines(later, query.vector).tolist()
    return found


def term_scores(view: View, matches: Matches, rows: Sequence[ExperienceRow]) -> ranking.Scores:
    """BM25 with a row for each term. A long text is scored by its best passage."""
    scores = matches.by_term([row.num for row in rows])
    if not matches.has_long:
        return scores
    matching = {row.num: at for at, row in enumerate(rows) if scores[:, at].any()}
    analyzer = analyzer_of(view)
    for num, spans in _spans(view, [rows[at] for at in matching.values()], by_words=True).items():
        at = matching[num]
        texts = [rows[at].content[start:end] for start, end in spans]
        own = matches.of_counts(*_counted(analyzer, texts, list(matches.terms)))
        scores[:, at] = np.maximum(own[:, own.sum(axis=0).argmax()], ELSEWHERE * scores[:, at])
    return scores


def with_passages(
    view: View, query: Query, rows: Sequence[ExperienceRow], hits: list[Hit]
) -> list[Hit]:
    """The hits, each with its best passages. If all are short, they stay as they are."""
    by_words = bool(query.text) and query.mode != "vector"
    if not (spans := _spans(view, rows, by_words=by_words)):
        return hits
    parts = [
        [Passage(row.content[a:b], a, b) for a, b in spans.get(row.num, [(0, len(row.content))])]
        for row in rows
    ]
    texts = [passage.text for own in parts for passage in own]
    scores = _passage_cosines(view, query, rows, parts)
    if by_words:
        scores = ranking.combined(*_word_scores(analyzer_of(view), query.text, texts), scores)
        scores = ranking.in_context(scores, list(map(len, parts)))
    bounds = pairwise(accumulate(map(len, parts), initial=0))
    return [
        _with_best(hit, own, scores[start:end])
        for hit, own, (start, end) in zip(hits, parts, bounds, strict=True)
    ]


def _spans(view: View, rows: Sequence[ExperienceRow], *, by_words: bool) -> dict[int, list[Span]]:
    """The passages of each long text. With `by_words`, one with none stored is split here."""
    spans = passages.spans_of(view, [row.num for row in rows]) if view.collective.passages else {}
    for row in rows if by_words else ():
        if passages.is_long(row.content, WHOLE_BYTES) and row.num not in spans:
            from hivemem.embed.splitting import spans_of

            spans[row.num] = spans_of(row.content)
    return spans


def _word_scores(
    analyzer: Analyzer, query: str, texts: Sequence[str]
) -> tuple[ranking.Scores, ranking.Scores]:
    """By the query's terms, and by the grams of those of its words that are not stop words."""
    words, variants = analyzer.query_terms(query)
    terms = (words + variants)[:MOST_TERMS]
    telling = (one for one in query.split()[:MOST_TERMS] if set(analyzer.terms(one)) & set(terms))
    grams = grams_of(" ".join(telling))
    return ranking.by_terms(*_counted(analyzer, texts, terms)), ranking.by_grams(texts, grams)


def _counted(
    analyzer: Analyzer, texts: Sequence[str], terms: Sequence[str]
) -> tuple[ranking.Scores, ranking.Scores]:
    """How often each text has each term, in a row for each term, and the texts' lengths."""
    joined, lengths = zip(*(_terms_of(analyzer, text) for text in texts), strict=True)
    counts = np.zeros((len(terms), len(texts)))
    for row, term in zip(counts, map(" {} ".format, terms), strict=True):
        row[:] = [own.count(term) for own in joined]
    return counts, np.array(lengths, np.float64)


@lru_cache(maxsize=CACHED_PASSAGES)
def _terms_of(analyzer: Analyzer, text: str) -> tuple[str, int]:
    """A text's terms and their count. They form one string, which is small and quick to search."""
    terms = analyzer.terms(text)
    return f" {'  '.join(terms)} ", len(terms)


def _passage_cosines(
    view: View, query: Query, rows: Sequence[ExperienceRow], parts: list[list[Passage]]
) -> ranking.Scores:
    """Parts that have no vectors of their own all get that of the whole text, or else NaN."""
    known = cosines_of(view, query, [row.num for row in rows])
    each = zip(rows, parts, strict=True)
    return np.concatenate([np.resize(known.get(row.num, np.nan), len(own)) for row, own in each])


def _with_best(hit: Hit, own: list[Passage], scores: ranking.Scores) -> Hit:
    best = np.argsort(-scores, kind="stable")[:KEPT].tolist()
    return replace(hit, passages=tuple((own[at], float(scores[at])) for at in best))
