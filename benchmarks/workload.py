"""The rows, tags and queries that every database is given, and the exact answers."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from benchmarks.corpus import corpus
from benchmarks.stores import Row, Vector

SHARES = {"rare": 0.0001, "few": 0.01, "some": 0.1, "most": 0.9}
"""Tags given at random, and so unrelated to any query."""
FAR_SHARES = {"far_few": 0.01, "far_some": 0.1}
"""Tags of the rows at one end of the data's main axis. Their queries come from the other end."""
SEARCHES = 200


class Workload:
    def __init__(self, size: int) -> None:
        self.texts, self.vectors, self.questions, self.queries = corpus(size)
        sample = self.vectors[:: max(size // 10_000, 1)]
        self._axis = np.linalg.eigh(np.cov(sample.T))[1][:, -1].astype(np.float32)
        chance, along = np.random.default_rng(0).random(size), self.vectors @ self._axis
        self.tagged = {tag: chance < share for tag, share in SHARES.items()}
        self.tagged |= {tag: along < np.quantile(along, share) for tag, share in FAR_SHARES.items()}

    def rows(self) -> Iterator[Row]:
        flags = zip(*(tagged.tolist() for tagged in self.tagged.values()), strict=True)
        for number, (text, own) in enumerate(zip(self.texts, flags, strict=True)):
            tags = [tag for tag, has in zip(self.tagged, own, strict=True) if has]
            yield Row(number, text, self.vectors[number], tags)

    def new_rows(self) -> list[Row]:
        pairs = enumerate(zip(self.questions, self.queries, strict=True), len(self.texts))
        return [Row(number, text, vector, ["most"]) for number, (text, vector) in pairs]

    def queries_for(self, tag: str | None) -> Vector:
        if tag in FAR_SHARES:
            return self.queries[np.argsort(-(self.queries @ self._axis))[:SEARCHES]]
        return self.queries[:SEARCHES]

    def answers(self, tag: str | None) -> list[set[str]]:
        among = np.flatnonzero(self.tagged[tag]) if tag else np.arange(len(self.texts))
        return [
            {self.texts[at] for at in among[best_ten(scores[among])]}
            for scores in self.queries_for(tag) @ self.vectors.T
        ]


def best_ten(scores: Vector) -> NDArray[np.int64]:
    """Their places, in no order."""
    return np.argpartition(scores, -10)[-10:] if len(scores) > 10 else np.arange(len(scores))


def recall(found: list[list[str]], answers: list[set[str]]) -> float:
    """`found` may cover only the first queries."""
    pairs = list(zip(found, answers, strict=False))
    wanted = sum(len(right) for _, right in pairs)
    return sum(len(right.intersection(texts)) for texts, right in pairs) / wanted if wanted else 1
