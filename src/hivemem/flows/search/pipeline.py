"""A search, from its candidates to its hits."""

from dataclasses import replace

from hivemem.errors import ValidationError
from hivemem.flows import embedding
from hivemem.flows.search.candidates import POOL, Candidate, by_keyword, by_vector, similarities
from hivemem.flows.search.hybrid import by_both
from hivemem.flows.search.query import Query
from hivemem.kernel.filters import Selection, compile_filter
from hivemem.kernel.store import Actor
from hivemem.kernel.view import View
from hivemem.model import validate
from hivemem.model.results import Hit, Rerank
from hivemem.records import energy
from hivemem.records.experiences import listing
from hivemem.records.graph.corrections import corrections

FINDERS = {"hybrid": by_both, "vector": by_vector, "keyword": by_keyword}


def search(
    actor: Actor, query: Query, k: int, rerank: Rerank | None, include_embedding: bool
) -> list[Hit]:
    if rerank is not None and not (callable(rerank) and query.text):
        raise ValidationError("rerank must be a function, and needs a text query")
    with actor.read() as view:
        hits = hits_of(view, recall(view, query, max(k, POOL) if rerank else k), include_embedding)
    return _reranked(query.text, hits, rerank)[:k] if rerank and hits else hits


def recall(view: View, query: Query, k: int) -> list[Candidate]:
    """The best k, best first."""
    if query.vector is not None:
        embedding.require_epoch(view, query.collective)
    among = compile_filter(view, query.where)
    count = max(4 * k, POOL) if query.energy_weight else k
    while True:
        found = _ranked(FINDERS[query.mode](view, query, count, among))
        current = found if query.where.include_superseded else _corrected(view, query, found, among)
        if len(current) >= k or len(found) < count:
            break
        count *= 2
    if (least := query.min_similarity) is not None:
        current = [one for one in current if one.similarity is not None and one.similarity >= least]
    if query.energy_weight and current:
        current = _ranked(_energised(view, current, query.energy_weight))
    return current[:k]


def hits_of(view: View, found: list[Candidate], include_embedding: bool = False) -> list[Hit]:
    experiences = listing.to_models(view, [one.row for one in found], include_embedding)
    return [
        Hit(experience, one.score, one.similarity, one.parts)
        for experience, one in zip(experiences, found, strict=True)
    ]


def _ranked(found: list[Candidate]) -> list[Candidate]:
    return sorted(found, key=lambda one: (-one.score, -one.row.num))


def _corrected(
    view: View, query: Query, ranked: list[Candidate], among: Selection
) -> list[Candidate]:
    """A correction takes the rank of what it supersedes, unless its own is better."""
    successors = corrections(view, [one.row for one in ranked], among.test)
    if not successors:
        return ranked
    cosine = similarities(view, query, [row.num for row in successors.values() if row])
    current: dict[int, Candidate] = {}
    for one in ranked:
        if one.row.num not in successors:
            current.setdefault(one.row.num, one)
        elif row := successors[one.row.num]:
            current.setdefault(
                row.num, Candidate(row, cosine.get(row.num), {"corrects": one.score})
            )
    return list(current.values())


def _energised(view: View, ranked: list[Candidate], weight: float) -> list[Candidate]:
    """At weight 1, full energy is worth the gap between the best and the worst candidate."""
    scale = weight * max(ranked[0].score - ranked[-1].score, 1e-6)
    energies = energy.energies(view, [one.row for one in ranked])
    return [
        one._replace(parts={**one.parts, "energy": scale * energy})
        for one, energy in zip(ranked, energies, strict=True)
    ]


def _reranked(text: str, hits: list[Hit], rerank: Rerank) -> list[Hit]:
    scores = [
        validate.number("a score from rerank", score)
        for score in validate.several("the result of rerank", rerank(text, hits))
    ]
    if len(scores) != len(hits):
        raise ValidationError(f"rerank returned {len(scores)} scores for {len(hits)} hits")
    rescored = [
        replace(hit, score=score, parts={"rerank": score})
        for hit, score in zip(hits, scores, strict=True)
    ]
    return sorted(rescored, key=lambda hit: -hit.score)
