"""The steps of a search. Those from 1 to 3 read one snapshot.

0. If the query names a speaker, embed it again as they would say it (`speakers`).
1. Find candidates that pass the filter and permissions: by vector, by keyword, or both (`hybrid`).
2. Replace each superseded candidate with its correction (see also `outdated_turns`).
3. Apply `min_similarity` and `energy_weight`, keep the best k, and make hits of them.
4. Rerank, if asked, once the transaction has ended (`reranking`).

A search of several collectives takes steps 1 and 2 in each, on one scale (`across`).
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from math import inf, nextafter
from operator import attrgetter
from typing import TypeVar

from hivemem.flows.search.across import sources_of
from hivemem.flows.search.candidates import POOL, Candidate, by_keyword, by_vector, similarities
from hivemem.flows.search.hybrid import by_hybrid
from hivemem.flows.search.outdated_turns import corrections_of_turns
from hivemem.flows.search.passages import with_passages
from hivemem.flows.search.query import Query
from hivemem.flows.search.reranking import checked_rerank, lead_ins, reranked
from hivemem.flows.search.speakers import with_vector_for_turns
from hivemem.kernel.experience_row import ExperienceRow
from hivemem.kernel.filters import compile_filter
from hivemem.kernel.store import Actor, read_together
from hivemem.kernel.view import View
from hivemem.model.ids import to_uuid
from hivemem.model.results import Hit
from hivemem.records import energy
from hivemem.records.experiences import listing
from hivemem.records.graph.corrections import Corrections, disputes

T = TypeVar("T")
FINDERS = {"hybrid": by_hybrid, "vector": by_vector, "keyword": by_keyword}
_SCORE_THEN_NEWEST = attrgetter("score", "row.num")


def search(
    actors: Sequence[Actor], query: Query, k: int, rerank: object, include_embedding: bool
) -> list[Hit]:
    reranker = checked_rerank(rerank, query.text)
    query = with_vector_for_turns(actors, query)
    with read_together(actors) as views:
        found = best_candidates(views, query, max(k, POOL) if reranker else k)
        hits = hits_of(views, query, found, include_embedding)
        if not (reranker and hits):
            return hits
        before = _in_each(
            views, found, lambda view, own: lead_ins(view, query, _rows(own), reranker)
        )
    return reranked(query.text, hits, before, reranker)[:k]


def best_candidates(views: Sequence[View], query: Query, k: int) -> list[Candidate]:
    """The best k, best first."""
    count = max(4 * k, POOL) if query.energy_weight else k  # Energy can lift a lower candidate.
    ranked = [_ranked(view, own, k, count) for view, own in sources_of(views, query)]
    found = ranked[0] if len(ranked) == 1 else _best_first([*chain(*ranked)])[:count]
    if query.energy_weight and found:
        energies = _in_each(views, found, lambda view, own: energy.energies(view, _rows(own)))
        found = _best_first(_with_energy(found, energies, query.energy_weight))
    return found[:k]


def hits_of(
    views: Sequence[View], query: Query, found: list[Candidate], include_embedding: bool = False
) -> list[Hit]:
    return _in_each(views, found, lambda view, own: _hits(view, query, own, include_embedding))


def _in_each(
    views: Sequence[View],
    found: list[Candidate],
    step: Callable[[View, list[Candidate]], Sequence[T]],
) -> list[T]:
    """Run a step on each collective's own candidates, and give its results in their order."""
    if len(views) == 1:
        return list(step(views[0], found))
    results: dict[int, T] = {}
    for view in views:
        if own := [one for one in found if one.row.num in view.collective.numbers]:
            results.update(zip((one.row.num for one in own), step(view, own), strict=True))
    return [results[one.row.num] for one in found]


def _rows(found: list[Candidate]) -> list[ExperienceRow]:
    return [one.row for one in found]


def _ranked(view: View, query: Query, k: int, count: int) -> list[Candidate]:
    """One collective's best `count`, or as many more as it takes to leave k once corrected."""
    selection = compile_filter(view, query.where)
    similar_enough = partial(_similar_enough, view, query)
    corrections = Corrections(view, selection.test, similar_enough, as_of=query.as_of)
    while True:  # Several candidates may share one correction, and then more are needed.
        found = _best_first(FINDERS[query.mode](view, query, count, selection))
        current = _with_corrections(view, query, found, corrections)
        if len(current) >= k or len(found) < count:
            break
        count *= 4
    if query.min_similarity is not None:
        current = [one for one in current if query.is_similar_enough(one.similarity)]
    return current


def _hits(view: View, query: Query, found: list[Candidate], include_embedding: bool) -> list[Hit]:
    rows, name = _rows(found), view.collective.name
    experiences = listing.to_models(view, rows, include_embedding)
    opponents = defaultdict(list)
    shown = [row.id for row in rows]
    for link in disputes(view, shown, query.where.include_superseded, query.as_of):
        opponents[link.source].append(to_uuid(link.target))
        opponents[link.target].append(to_uuid(link.source))
    hits = [
        Hit(
            experience,
            one.score,
            one.similarity,
            one.parts,
            tuple(opponents.get(one.row.id, ())),
            (),
            name,
        )
        for experience, one in zip(experiences, found, strict=True)
    ]
    return with_passages(view, query, rows, hits)


def _best_first(found: list[Candidate]) -> list[Candidate]:
    return sorted(found, key=_SCORE_THEN_NEWEST, reverse=True)


def _with_corrections(
    view: View, query: Query, ranked: list[Candidate], corrections: Corrections
) -> list[Candidate]:
    """A correction takes the rank of what it supersedes, unless its own is better."""
    if query.where.include_superseded or not view.collective.corrected:
        return ranked
    successors = corrections.of(_rows(ranked))
    above_turns = corrections_of_turns(view, _rows(ranked), corrections)
    if not (successors or above_turns):
        return ranked
    lifted = [*filter(None, successors.values()), *chain(*above_turns.values())]
    cosine = similarities(view, query, list({row.num for row in lifted}))
    current: dict[int, Candidate] = {}

    def lift(row: ExperienceRow, score: float) -> None:
        current.setdefault(row.num, Candidate(row, cosine.get(row.num), {"corrects": score}, score))

    for one in ranked:
        for correction in above_turns.get(one.row.num, ()):
            lift(correction, nextafter(one.score, inf))
        if one.row.num not in successors:
            current.setdefault(one.row.num, one)
        elif row := successors[one.row.num]:
            lift(row, one.score)
    return sorted(current.values(), key=attrgetter("score"), reverse=True)


def _similar_enough(view: View, query: Query, nums: list[int]) -> set[int]:
    cosine = {} if query.min_similarity is None else similarities(view, query, nums)
    return {num for num in nums if query.is_similar_enough(cosine.get(num))}


def _with_energy(ranked: list[Candidate], energies: list[float], weight: float) -> list[Candidate]:
    """At weight 1, full energy is worth the gap between the best and the worst candidate."""
    scale = weight * max(ranked[0].score - ranked[-1].score, 1e-6)
    return [
        one._replace(
            parts={**one.parts, "energy": scale * energy}, score=one.score + scale * energy
        )
        for one, energy in zip(ranked, energies, strict=True)
    ]
