"""Search over a noun that keeps its own `content` and `embedding`: insights and wisdom.

There are thousands of these at most, so each process holds them all and scores them exactly. The
shelf only proposes an order. Every hit is then read, and so checked, in SQL.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hivemem.flows import embedding
from hivemem.flows.search.query import Query
from hivemem.index.protocol import Floats
from hivemem.index.terms import query_terms, terms_of
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.store import CollectiveState
from hivemem.kernel.view import View
from hivemem.model import validate
from hivemem.ranking import bm25
from hivemem.ranking.cosine import cosines, matrix_of, unit
from hivemem.sql.clause import TRUE, Clause
from hivemem.sql.table import R

POOL = 20
KEYWORD_WEIGHT = 0.5
"""What the best keyword match adds to its cosine in a hybrid search."""


class Found(NamedTuple, Generic[R]):
    row: R
    score: float
    similarity: float | None


class Entry(NamedTuple):
    id: bytes
    terms: list[str]


class ExactIndex:
    """The records as they were in one snapshot. It never changes, so threads can share it."""

    def __init__(
        self, state: tuple[Any, ...], seqs: list[int], entries: list[Entry], vectors: Floats
    ) -> None:
        self.state = state
        self.seqs = seqs
        self.entries = entries
        self.vectors = vectors

    def keyword_scores(self, text: str) -> NDArray[np.float64]:
        scores = np.zeros(len(self.entries))
        for term in query_terms(text):
            if term in self._postings:
                places, counts = np.array(self._postings[term]).T
                scores[places] += bm25.scores(
                    counts, self._lengths[places], len(places), len(scores)
                )
        return scores

    @cached_property
    def _postings(self) -> dict[str, list[tuple[int, int]]]:
        postings = defaultdict(list)
        for place, entry in enumerate(self.entries):
            for term, count in Counter(entry.terms).items():
                postings[term].append((place, count))
        return postings

    @cached_property
    def _lengths(self) -> NDArray[np.float64]:
        lengths = np.array([len(entry.terms) for entry in self.entries], np.float64)
        return lengths / float(lengths.mean())


def search(
    view: View,
    record_type: RecordType[R],
    query: Query,
    k: int,
    where: Clause = TRUE,
    keep: Callable[[R], bool] = lambda row: True,
) -> list[Found[R]]:
    """The best k that the view may read, that meet `where` and that `keep` accepts."""
    if query.vector is not None:
        embedding.require_epoch(view, query.collective)
    index = _current(view, record_type)
    if not index.entries:
        return []
    count = max(k, POOL) if query.mode == "hybrid" else k

    def best(order: NDArray[np.intp]) -> dict[int, R]:
        passed: dict[int, R] = {}
        start, size = 0, count
        while len(passed) < count and (places := order[start : start + size].tolist()):
            ids = [index.entries[place].id for place in places]
            rows: list[Any] = view.select(record_type, Clause("r.id = ANY(?)", ids) & where)
            kept = {row.id: row for row in rows if keep(row)}
            passed |= {place: kept[id] for place, id in zip(places, ids, strict=True) if id in kept}
            start, size = start + size, min(size * 3, 1000)
        return dict(list(passed.items())[:count])

    pool: dict[int, Any] = {}
    if query.mode != "vector":
        by_keyword = index.keyword_scores(query.text)
        matches = np.flatnonzero(by_keyword)
        pool |= best(matches[np.argsort(-by_keyword[matches], kind="stable")])
    if query.vector is not None:
        pool |= best(np.argsort(-np.einsum("ij,j->i", index.vectors, query.vector)))
    if not pool:
        return []
    similarity: dict[int, float] = {}
    if query.vector is not None:
        stored = {place: row.embedding for place, row in pool.items() if _fits(view, row.embedding)}
        exact = cosines(list(stored.values()), query.vector).tolist()
        similarity = dict(zip(stored, exact, strict=True))
    scores = np.array([similarity.get(place, 0.0) for place in pool])
    if query.mode != "vector" and (words := by_keyword[list(pool)]).any():
        scores += words if query.mode == "keyword" else KEYWORD_WEIGHT * words / words.max()
    found = [
        Found(row, score, similarity.get(place))
        for (place, row), score in zip(pool.items(), scores.tolist(), strict=True)
    ]
    if (least := query.min_similarity) is not None:
        found = [one for one in found if one.similarity is not None and one.similarity >= least]
    return sorted(found, key=lambda one: (one.score, one.row.id), reverse=True)[:k]


def any_tag(tags: object) -> Callable[[Any], bool]:
    """A `keep` for the rows that have one of these tags or, given None, for all."""
    if tags is None:
        return lambda row: True
    wanted = set(validate.labels("tags", tags))
    return lambda row: not wanted.isdisjoint(json.loads(row.tags or "[]"))


def _indexes(state: CollectiveState) -> dict[str, tuple[bytes, ExactIndex]]:
    """By noun: the log's hash when the shelf was last found current, and the shelf."""
    return {}


def _current(view: View, record_type: RecordType[Any]) -> ExactIndex:
    indexes, collective = view.state.cached(_indexes), view.collective
    seen, index = indexes.get(record_type.name, (b"", None))
    if index is None or index.state[0] != collective.epoch:
        index = ExactIndex(
            (collective.epoch,), [], [], np.empty((0, collective.dimension or 0), np.float32)
        )
    elif seen == collective.hash:
        return index
    # An insert or an update raises the highest log number, and a removal lowers the count.
    [figures] = view.tx.rows(
        f"SELECT count(*), max(seq) FROM {record_type.name} WHERE cid = ?", (view.cid,)
    )
    if index.state != (state := (collective.epoch, *figures)):
        index = _caught_up(view, record_type, index, state)
    indexes[record_type.name] = collective.hash, index
    return index


def _caught_up(
    view: View, record_type: RecordType[Any], old: ExactIndex, state: tuple[Any, ...]
) -> ExactIndex:
    source = f"FROM {record_type.name} WHERE cid = ?"
    present = {seq for (seq,) in view.tx.rows(f"SELECT seq {source}", (view.cid,))}
    kept = [place for place, seq in enumerate(old.seqs) if seq in present]
    added = view.tx.rows(
        f"SELECT seq, id, content, embedding {source} AND seq = ANY(?) ORDER BY seq",
        (view.cid, list(present.difference(old.seqs))),
    )
    vectors = np.zeros((len(kept) + len(added), old.vectors.shape[1]), np.float32)
    vectors[: len(kept)] = old.vectors if len(kept) == len(old.seqs) else old.vectors[kept]
    if stored := {at: row[3] for at, row in enumerate(added, len(kept)) if _fits(view, row[3])}:
        vectors[list(stored)] = unit(matrix_of(list(stored.values()), vectors.shape[1]))
    return ExactIndex(
        state,
        [old.seqs[place] for place in kept] + [row[0] for row in added],
        [old.entries[place] for place in kept] + [Entry(row[1], terms_of(row[2])) for row in added],
        vectors,
    )


def _fits(view: View, stored: bytes | None) -> bool:
    return stored is not None and len(stored) == 4 * (view.collective.dimension or 0)
