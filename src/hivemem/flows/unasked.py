"""Finds memories to add to a prompt unasked. Only clearly relevant ones count, so often none."""

from typing import TYPE_CHECKING

from hivemem.embed.minilm import MiniLM
from hivemem.errors import EmbeddingError
from hivemem.flows.context import disputes_of
from hivemem.flows.search.query import Query, query_of
from hivemem.kernel.store import Actor
from hivemem.kernel.view import View
from hivemem.model.context import Context
from hivemem.model.filter import Filter
from hivemem.model.results import Hit
from hivemem.ranking import relevance
from hivemem.records.experiences import listing
from hivemem.records.graph import relations
from hivemem.records.language import analyzer_of

if TYPE_CHECKING:
    from hivemem.flows.search.candidates import Candidate


def bearing_on(actor: Actor, prompt: str, where: Filter, count: int) -> Context:
    """At most `count` memories, most relevant first. A prompt such as "go on" loads no model."""
    with actor.read() as view:
        analyzer = analyzer_of(view)
    everyday = set(analyzer.terms(relevance.EVERYDAY_WORDS))
    queries = [
        _query(actor, question, where)
        for question in relevance.questions_in(prompt)
        # Stop words are dropped only beside other words, so some are supplied.
        if set(analyzer.query_terms(f"{question} {relevance.EVERYDAY_WORDS}").words) - everyday
    ]
    with actor.read() as view:
        size = listing.count(view, where) if queries else 0
        found = [one for query in queries for one in _clear_hits(view, query, everyday, size)]
        found.sort(key=lambda one: -one[0])
        best: dict[bytes, Hit] = {}
        for _, hit in found:
            best.setdefault(hit.experience.id.bytes, hit)
        ids = list(best)[:count]
        return Context(
            similar=tuple(best[id] for id in ids),
            relations=tuple(map(relations.to_relation, relations.among(view, ids))),
            disputes=tuple(map(relations.to_relation, disputes_of(view, where, None, ids))),
            query=" ".join(query.text for query in queries),
        )


def _query(actor: Actor, text: str, where: Filter) -> Query:
    """Each model has its own scale of cosines, and only the built-in one's is known."""
    if (actor.state.collective.embedder or "").startswith(MiniLM().name):
        try:
            return query_of(actor.state, text, None, where=where)
        except EmbeddingError:
            pass  # The model is not on this machine.
    return query_of(actor.state, text, None, mode="keyword", where=where)


def _clear_hits(view: View, query: Query, everyday: set[str], size: int) -> list[tuple[float, Hit]]:
    """The hits that pass the threshold of relevance, each with its margin over it."""
    from hivemem.flows.search.pipeline import best_candidates, hits_of

    found = best_candidates([view], query, relevance.BACKGROUND_RANK)
    words = _shared_words(view, query, found, everyday)
    if query.vector is None:
        margins = [shared - relevance.WORDS_BAR for shared in words]
    else:
        margins = relevance.margins([one.similarity or 0.0 for one in found], words, size)
    clear = [at for at, margin in enumerate(margins) if margin >= 0]
    hits = hits_of([view], query, [found[at] for at in clear])
    return [(margins[at], hit) for at, hit in zip(clear, hits, strict=True)]


def _shared_words(
    view: View, query: Query, found: "list[Candidate]", everyday: set[str]
) -> list[float]:
    """For each candidate, a weighted count of the words that it shares with the query.

    A word's weight is its rarity squared, so common words add up to little. BM25's normalisation
    makes a word count for less in a long text.
    """
    from hivemem.flows.search.candidates import keyword_matches
    from hivemem.flows.search.passages import term_scores
    from hivemem.ranking import bm25

    matches = keyword_matches(view, query)
    scores = term_scores(view, matches, [one.row for one in found]).tolist()
    size = max(matches.size, relevance.LEAST_SIZE)
    shared = [0.0] * len(found)
    for (word, term), own in zip(matches.terms.items(), scores, strict=True):
        if word not in everyday:
            weight = (bm25.rarity(len(term.postings.nums), size) / bm25.rarity(1, size)) ** 2
            for at, score in enumerate(own):
                shared[at] += weight * min(score / term.rarity, 1)
    return shared
