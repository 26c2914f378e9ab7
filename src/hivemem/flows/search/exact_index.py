"""Search for insights and wisdom, whose rows hold their own `content` and `embedding`.

There are thousands of these at most, so each process holds them all and scores them exactly. That
index only proposes an order: each hit is then read in SQL, which applies the permissions.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any, Generic, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hivemem.flows import embedding
from hivemem.flows.search.query import Query
from hivemem.index.protocol import Floats
from hivemem.index.terms import Analyzer
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.store import CollectiveState
from hivemem.kernel.view import View
from hivemem.model import validate
from hivemem.ranking import bm25
from hivemem.ranking.cosine import cosines, matrix_of, unit
from hivemem.records.language import analyzer_of
from hivemem.sql.clause import TRUE, Clause
from hivemem.sql.table import R

HYBRID_POOL = 20  # Candidates from each of vectors and keywords: twice the default k.
KEYWORD_WEIGHT = 0.5
"""What the best keyword match adds to its cosine. A judgement: more lets words beat meaning."""


class Found(NamedTuple, Generic[R]):
    row: R
    score: float
    similarity: float | None


@dataclass(eq=False)
class ExactIndex:
    """The records as they were in one snapshot. It never changes, so threads can share it."""

    version: tuple[Any, ...]  # The collective's epoch, the count of rows, and their highest `seq`.
    analyzer: Analyzer
    seqs: list[int]
    ids: list[bytes]
    terms: list[list[str]]
    vectors: Floats

    def keyword_scores(self, text: str) -> NDArray[np.float64]:
        scores = np.zeros(len(self.ids))
        for term in chain(*self.analyzer.query_terms(text)):
            if term in self._postings:
                offsets, counts = np.array(self._postings[term]).T
                rarity = bm25.rarity(len(offsets), len(scores))
                scores[offsets] += rarity * bm25.weights(counts, self._lengths[offsets])
        return scores

    @cached_property
    def _postings(self) -> dict[str, list[tuple[int, int]]]:
        postings = defaultdict(list)
        for offset, terms in enumerate(self.terms):
            for term, count in Counter(terms).items():
                postings[term].append((offset, count))
        return postings

    @cached_property
    def _lengths(self) -> NDArray[np.float64]:
        lengths = np.array([len(terms) for terms in self.terms], np.float64)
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
    if not index.ids:
        return []
    count = max(k, HYBRID_POOL) if query.mode == "hybrid" else k

    def best(order: NDArray[np.intp]) -> dict[int, R]:
        passed: dict[int, R] = {}
        start, size = 0, count
        while len(passed) < count and (offsets := order[start : start + size].tolist()):
            ids = [index.ids[offset] for offset in offsets]
            rows: list[Any] = view.select(record_type, Clause("r.id = ANY(?)", ids) & where)
            kept = {row.id: row for row in rows if keep(row)}
            passed |= {at: kept[id] for at, id in zip(offsets, ids, strict=True) if id in kept}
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
        stored = {at: row.embedding for at, row in pool.items() if _has_vector(view, row.embedding)}
        exact = cosines(list(stored.values()), query.vector).tolist()
        similarity = dict(zip(stored, exact, strict=True))
    scores = np.array([similarity.get(offset, 0.0) for offset in pool])
    if query.mode != "vector" and (words := by_keyword[list(pool)]).any():
        scores += words if query.mode == "keyword" else KEYWORD_WEIGHT * words / words.max()
    found = [
        Found(row, score, similarity.get(offset))
        for (offset, row), score in zip(pool.items(), scores.tolist(), strict=True)
    ]
    found = [one for one in found if query.is_similar_enough(one.similarity)]
    return sorted(found, key=lambda one: (one.score, one.row.id), reverse=True)[:k]


def any_tag(tags: object) -> Callable[[Any], bool]:
    """A `keep` for the rows that have one of these tags or, given None, for all."""
    if tags is None:
        return lambda row: True
    wanted = set(validate.labels("tags", tags))
    return lambda row: not wanted.isdisjoint(json.loads(row.tags or "[]"))


def _indexes(state: CollectiveState) -> dict[str, tuple[bytes, ExactIndex]]:
    """For each record type: its index, and the log's hash when that was last seen to be current."""
    return {}


def _current(view: View, record_type: RecordType[Any]) -> ExactIndex:
    indexes, collective = view.state.cached(_indexes), view.collective
    seen, index = indexes.get(record_type.name, (b"", None))
    analyzer = analyzer_of(view)
    if index is None or index.version[0] != collective.epoch or index.analyzer is not analyzer:
        no_vectors = np.empty((0, collective.dimension or 0), np.float32)
        index = ExactIndex((collective.epoch,), analyzer, [], [], [], no_vectors)
    elif seen == collective.hash:
        return index
    # An insert or an update raises the highest log number, and a removal lowers the count.
    sql = f"SELECT count(*), max(seq) FROM {record_type.name} WHERE cid = ?"
    [figures] = view.tx.rows(sql, (view.cid,))
    if index.version != (version := (collective.epoch, *figures)):
        index = _caught_up(view, record_type, index, version)
    indexes[record_type.name] = collective.hash, index
    return index


def _caught_up(
    view: View, record_type: RecordType[Any], old: ExactIndex, version: tuple[Any, ...]
) -> ExactIndex:
    source = f"FROM {record_type.name} WHERE cid = ?"
    present = {seq for (seq,) in view.tx.rows(f"SELECT seq {source}", (view.cid,))}
    kept = [offset for offset, seq in enumerate(old.seqs) if seq in present]
    added = view.tx.rows(
        f"SELECT seq, id, content, embedding {source} AND seq = ANY(?) ORDER BY seq",
        (view.cid, list(present.difference(old.seqs))),
    )
    vectors = np.zeros((len(kept) + len(added), old.vectors.shape[1]), np.float32)
    vectors[: len(kept)] = old.vectors if len(kept) == len(old.seqs) else old.vectors[kept]
    stored = {at: row[3] for at, row in enumerate(added, len(kept)) if _has_vector(view, row[3])}
    if stored:
        vectors[list(stored)] = unit(matrix_of(list(stored.values()), vectors.shape[1]))
    return ExactIndex(
        version,
        old.analyzer,
        [old.seqs[offset] for offset in kept] + [row[0] for row in added],
        [old.ids[offset] for offset in kept] + [row[1] for row in added],
        [old.terms[offset] for offset in kept] + [old.analyzer.terms(row[2]) for row in added],
        vectors,
    )


def _has_vector(view: View, stored: bytes | None) -> bool:
    return stored is not None and len(stored) == 4 * (view.collective.dimension or 0)
