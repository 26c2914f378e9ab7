"""Shortens hits to the parts that match, for briefings, MCP replies and the CLI."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from math import inf

from hivemem.model.passage import Passage, Span
from hivemem.model.results import Hit

GAP = "…"
SHORTEST = 80  # A further passage is not worth starting in fewer characters, about a sentence.
GRAM_BYTES = 4  # A short English word with a space, or two Cyrillic or Chinese characters.
SPOT_BYTES = 60  # Two neighbouring spots make about a sentence.
MOST_GRAMS, MOST_OCCURRENCES = 200, 100  # They bound the work for a huge query or passage.


class Excerpt:
    """A text that can be shown at any length. Without passages, it is cut to its beginning."""

    def __init__(self, content: str, passages: Sequence[Passage] = (), query: str = "") -> None:
        self.content = content
        self.passages = passages or [Passage(content, 0, len(content))]
        """Best first."""
        self._query = query
        self._matches: dict[int, int] = {}

    @classmethod
    def of(cls, hit: Hit, query: str | None) -> "Excerpt":
        passages = [passage for passage, _ in hit.passages] or [hit.passage]
        return cls(hit.experience.content, passages, query or "")

    def within(self, chars: int) -> str:
        """The best passages that fit, in the text's order, with an ellipsis for each gap."""
        content, spans = self.content, list[Span]()
        if len(content) <= chars:
            return content
        for passage in self.passages:
            if spans and chars < min(SHORTEST, len(passage.text)):
                break
            spans.append(self._narrowed(passage, chars))
            chars -= len(passage.text)
        text, shown = "", 0
        for start, end in sorted(spans):
            gap = content[shown:start]
            text += (f" {GAP} " if text else GAP) if gap.strip() else gap[:2] if text else ""
            text, shown = text + content[start:end], end
        return text + GAP if content[shown:].strip() else text

    def _narrowed(self, passage: Passage, chars: int) -> Span:
        if len(passage.text) <= chars:
            return passage.start, passage.end
        if passage.start not in self._matches:
            self._matches[passage.start] = _best_match(passage.text, self._query)
        # An answer more often follows the words of the question than precedes them.
        start = max(min(self._matches[passage.start] - chars // 3, len(passage.text) - chars), 0)
        if start:  # Begin at a word, if one is near.
            start += passage.text[start : start + chars // 10].find(" ") + 1
        return passage.start + start, min(passage.start + start + chars, passage.end)


def by_merit(hits: Sequence[Hit]) -> list[tuple[int, int]]:
    """The order in which to spend a budget, as (hit, passage) offsets.

    Passages go by their scores, but the first hit leads. A short hit goes before all those ranked
    below it, since its rank rests on more than its words, such as its speaker or date.
    """
    merits: dict[tuple[int, int], float] = {}
    best_below = -inf
    for at, hit in reversed(list(enumerate(hits))):
        scores = [score for _, score in hit.passages] or [-inf]
        best_below = max(best_below, scores[0])
        merits |= {(at, number): score for number, score in enumerate(scores)}
        if at == 0 or len(scores) == 1:
            merits[at, 0] = best_below
    return sorted(merits, key=lambda place: (-merits[place], place))


def grams_of(query: str) -> list[bytes]:
    """Overlapping runs of bytes. They match parts of words, in any language and with no stemmer."""
    text = f" {' '.join(query[:MOST_GRAMS].casefold().split())} ".encode()
    runs = (text[at : at + GRAM_BYTES] for at in range(len(text) - GRAM_BYTES + 1))
    return list(dict.fromkeys(runs))[:MOST_GRAMS]


def _best_match(text: str, query: str) -> int:
    """The offset around which the text has most of the query, counting rare parts for more."""
    lowered = text.casefold().encode()
    weights: Counter[int] = Counter()
    for gram in grams_of(query):
        found = list(islice(_occurrences(gram, lowered), MOST_OCCURRENCES))
        near = {at // SPOT_BYTES + step for at in found for step in (0, 1)}
        weights.update(dict.fromkeys(near, 1 / max(len(found), 1)))
    spot = max(sorted(weights), key=weights.__getitem__, default=0)
    return len(lowered[: spot * SPOT_BYTES].decode(errors="ignore"))


def _occurrences(gram: bytes, text: bytes) -> Iterator[int]:
    at = -1
    while (at := text.find(gram, at + 1)) >= 0:
        yield at
