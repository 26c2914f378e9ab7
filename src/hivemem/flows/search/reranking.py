"""Scores the best hits again, once the transaction has ended.

A caller's function replaces the scores. A `CrossEncoder` adds to them, because it knows nothing of
dates or of the rest of a conversation. Alone it can rank worse than no reranker.
"""

from dataclasses import replace
from itertools import accumulate
from statistics import fmean

from hivemem.embed.cross_encoder import CrossEncoder
from hivemem.errors import ValidationError
from hivemem.flows.search.query import Query
from hivemem.index.languages import may_be_english
from hivemem.kernel.experience_row import ExperienceRow, fetch_by_num
from hivemem.kernel.filters import compile_filter
from hivemem.kernel.view import View
from hivemem.model import validate
from hivemem.model.results import Hit, Rerank
from hivemem.records.sessions import turns

BUDGET = 16_000
"""Characters that the model reads for one search: about 4,000 tokens, which bounds its time."""
LONGEST_TEXT = 1300  # About what the model's 320 tokens hold.
LONGEST_LEAD_IN = 200  # The end of the turn before, where its question usually is.
TURN_WEIGHT, ALONE_WEIGHT = 0.4, 1.0
"""What a logit adds to a score, as tried on the sets of docs/explanation/search-quality.md."""
IRRELEVANT = -3.0
"""Under this logit, a 5% chance, the order of whole texts is noise. Most turns are under it."""


def checked_rerank(rerank: object, query: str) -> Rerank | None:
    if rerank is None or rerank is False:
        return None
    if not ((rerank is True or callable(rerank)) and query):
        raise ValidationError("rerank must be True or a function, and needs a text query")
    return rerank if callable(rerank) else CrossEncoder()


def lead_ins(view: View, query: Query, rows: list[ExperienceRow], rerank: Rerank) -> list[str]:
    """For each row, the end of the turn before it if that passes the filter, or else nothing."""
    nums = [row.num for row in rows if row.session is not None]
    if not (nums and isinstance(rerank, CrossEncoder)):
        return [""] * len(rows)
    before = {num: one for num, [one] in turns.neighbours(view, nums, [-1]).items() if one}
    earlier = fetch_by_num(view, list(before.values()), compile_filter(view, query.where).test)
    texts = {num: _spoken(row.speaker, row.content) for num, row in earlier.items()}
    return [texts.get(before.get(row.num, 0), "")[-LONGEST_LEAD_IN:] for row in rows]


def reranked(query: str, hits: list[Hit], lead_ins: list[str], rerank: Rerank) -> list[Hit]:
    if isinstance(rerank, CrossEncoder):
        rescored = _fused(query, hits, lead_ins, rerank)
    else:
        rescored = _replaced(query, hits, rerank)
    return sorted(rescored, key=lambda hit: -hit.score)


def _fused(query: str, hits: list[Hit], lead_ins: list[str], model: CrossEncoder) -> list[Hit]:
    """The model reads as many of the best hits as the budget allows. The rest stay below those."""
    readings = list(map(_readings, hits, lead_ins))
    query_cost = min(len(query), LONGEST_TEXT // 2)
    costs = accumulate(sum(query_cost + len(text) for text in texts) for texts in readings)
    readings = readings[: sum(cost <= BUDGET for cost in costs)]
    texts = [text for own in readings for text in own]
    if model.english_only and not (may_be_english(query) and may_be_english(" ".join(texts))):
        return hits
    scores = iter(model.score(query, texts))
    logits = [fmean(next(scores) for _ in own) for own in readings]
    if any(hit.experience.session is not None for hit in hits[: len(logits)]):
        weight = TURN_WEIGHT
    else:
        weight, logits = ALONE_WEIGHT, [max(logit, IRRELEVANT) for logit in logits]
    gains = [weight * (logit - min(logits)) for logit in logits]
    return [
        replace(hit, score=hit.score + gain, parts={**hit.parts, "rerank": gain})
        for hit, gain in zip(hits, gains, strict=False)
    ] + hits[len(gains) :]


def _readings(hit: Hit, lead_in: str) -> list[str]:
    """A turn is read twice: alone, and after the turn to which it may reply."""
    text = _spoken(hit.experience.speaker, hit.passage.text[:LONGEST_TEXT])
    return [text, f"{lead_in} {text}"] if lead_in else [text]


def _spoken(speaker: str | None, text: str) -> str:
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
