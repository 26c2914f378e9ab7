"""Scores the best hits again, once the transaction has ended.

A caller's function replaces the scores. A `CrossEncoder` adds to them, because it reads one text at
a time and knows nothing of neighbours or dates. Alone it can rank worse than no reranker.
"""

from dataclasses import replace
from itertools import accumulate

import numpy as np

from hivemem.embed.cross_encoder import CrossEncoder
from hivemem.errors import ValidationError
from hivemem.model import validate
from hivemem.model.results import Hit, Rerank

BUDGET = 14_000  # Characters that the model reads for one search, which bounds its time.
LONGEST_READ = 1500
WEIGHT = 0.2


def checked_rerank(rerank: object, query: str) -> Rerank | None:
    if rerank is None or rerank is False:
        return None
    if not ((rerank is True or callable(rerank)) and query):
        raise ValidationError("rerank must be True or a function, and needs a text query")
    return rerank if callable(rerank) else CrossEncoder()


def reranked(query: str, hits: list[Hit], rerank: Rerank) -> list[Hit]:
    rescored = (
        _fused(query, hits, rerank)
        if isinstance(rerank, CrossEncoder)
        else _replaced(query, hits, rerank)
    )
    return sorted(rescored, key=lambda hit: -hit.score)


def _fused(query: str, hits: list[Hit], model: CrossEncoder) -> list[Hit]:
    """The model reads as many of the best hits as its budget allows. The rest stay below those."""
    texts = [_text_of(hit) for hit in hits]
    costs = accumulate(len(query[:LONGEST_READ]) + len(text) for text in texts)
    texts = texts[: max(sum(cost <= BUDGET for cost in costs), 2)]
    logits = np.array(model.score(query, texts))
    gains = (WEIGHT * (logits - logits.min())).tolist()
    return [
        replace(hit, score=hit.score + gain, parts={**hit.parts, "rerank": gain})
        for hit, gain in zip(hits, gains, strict=False)
    ] + hits[len(gains) :]


def _text_of(hit: Hit) -> str:
    text, speaker = hit.passage.text[:LONGEST_READ], hit.experience.speaker
    return f"{speaker}: {text}" if speaker else text


def _replaced(query: str, hits: list[Hit], rerank: Rerank) -> list[Hit]:
    scores = [
        validate.number("a score from rerank", score)
        for score in validate.several("the result of rerank", rerank(query, hits))
    ]
    if len(scores) != len(hits):
        raise ValidationError(f"rerank returned {len(scores)} scores for {len(hits)} hits")
    return [
        replace(hit, score=score, parts={"rerank": score})
        for hit, score in zip(hits, scores, strict=True)
    ]
