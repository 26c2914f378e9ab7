"""Chooses the memories to show the model with a window, and finds those that a fact quotes."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from heapq import nlargest
from itertools import chain
from operator import attrgetter

from hivemem.flows import embedding
from hivemem.flows.dream.audience import Audience
from hivemem.flows.dream.windows import Window
from hivemem.flows.search.query import Query
from hivemem.flows.spool import batched
from hivemem.index import indexes
from hivemem.index.protocol import Floats
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.filters import matching
from hivemem.kernel.store import Actor
from hivemem.kernel.view import View
from hivemem.model.filter import Filter
from hivemem.records.experiences.listing import NEWEST_FIRST
from hivemem.records.graph.corrections import Corrections
from hivemem.records.guard import screening
from hivemem.records.language import analyzer_of

SHOWN = 20
"""Memories in a prompt, or one for each query if that is more. More confuse a small model."""
LATEST = 200
"""The newest memories are compared directly. The index is searched only if there are more."""
MOST_QUERIES, HITS_A_QUERY = 40, 5  # They bound the searches for one window.
_SENTENCE_END = re.compile(r"(?<=[.!?]) |(?<=[。！？])")


class Related:
    """Serves one dream. A memory that is proposed but not yet stored has a negative number."""

    def __init__(self, actor: Actor) -> None:
        self._actor, self._collective = actor, actor.state.collective
        with actor.read() as view:
            self._analyzer = analyzer_of(view)
        self._terms_of_memory = cache(self.terms)
        self._proposed: dict[str | None, list[ExperienceRow]] = defaultdict(list)
        """The proposals so far, by user."""
        self._proposed_vectors: dict[str, bytes] = {}

    def add(self, proposed: ExperienceRow) -> None:
        """Let later windows see a proposal, unless the guard is going to hold it."""
        with self._actor.read() as view:
            [judged] = screening.screened(view, None, [proposed], None)
        if not judged.quarantine_reason:
            self._proposed[proposed.user].append(proposed)

    def shown_with(self, window: Window, audience: Audience) -> list[ExperienceRow]:
        """The current memories that are nearest to what was said, oldest first."""
        with self._actor.read() as view:
            showable = audience.showable(view)
            latest = view.stored(EXPERIENCES, showable, order=NEWEST_FIRST, limit=LATEST)
            stored = _current(view, audience, latest)
        pool = _distinct([*stored, *filter(audience.may_be_shown, self._proposed[audience.user])])
        if len(pool) > SHOWN or len(latest) == LATEST:
            queries = self._queries(window)
            if len(latest) == LATEST:
                pool = _distinct([*pool, *self._found(audience, queries)])
            pool = _in_turns(pool, self._nearness(pool, queries))
        return sorted(pool, key=attrgetter("created_at"))

    def quoted_by(
        self, text: str, heard: set[str], shown: Sequence[ExperienceRow]
    ) -> list[ExperienceRow]:
        """The memories from which a fact took terms that were not `heard` in the conversation.

        One ordinary word, such as "lives", is only the model's way of putting things, unless the
        fact has all of the memory's terms.
        """
        used = self.terms(text)
        unheard = used - heard

        def is_quoted(memory: str) -> bool:
            own = self.terms(memory)
            if not (taken := own & unheard):
                return False
            return len(taken) > 1 or own <= used or taken <= self.terms(_names_in(memory))

        return [row for row in shown if is_quoted(row.content)]

    def terms(self, text: str) -> set[str]:
        return set(self._analyzer.query_terms(text).words)

    def _queries(self, window: Window) -> list[Query]:
        """One for each of the user's sentences, since a fact is often a small part of a message."""
        lines = [line for line in window.lines if line.speaker.startswith("user")] or window.lines
        said = [one for line in lines for one in _SENTENCE_END.split(line.text) if one.strip()]
        sentences = list(dict.fromkeys(said)) or [window.text]
        texts = [" ".join(some) for some in batched(sentences, -(-len(sentences) // MOST_QUERIES))]
        if not self._collective.embedder:
            return [Query(self._collective, "keyword", text, None, Filter()) for text in texts]
        from hivemem.ranking.cosine import unit

        pairs = zip(texts, unit(self._embedded(texts)), strict=True)
        return [Query(self._collective, "vector", *pair, Filter()) for pair in pairs]

    def _found(self, audience: Audience, queries: list[Query]) -> list[ExperienceRow]:
        from hivemem.flows.search.pipeline import FINDERS

        with self._actor.read() as view:
            embedding.require_epoch(view, self._collective)
            among = matching(view, Filter(user=audience.user)).narrowed(audience.showable(view))
            found = (FINDERS[query.mode](view, query, HITS_A_QUERY, among) for query in queries)
            return _current(view, audience, [one.row for some in found for one in some])

    def _nearness(self, rows: list[ExperienceRow], queries: list[Query]) -> list[dict[int, float]]:
        """For each query: each row's cosine, or else the share of its terms that were said."""
        if not self._collective.embedder:
            terms = {row.num: self._terms_of_memory(row.content) for row in rows}
            return [
                {num: len(own & said) / (len(own) + 1) for num, own in terms.items()}
                for said in (self.terms(query.text) for query in queries)
            ]
        import numpy as np

        from hivemem.ranking.cosine import matrix_of, unit

        vectors = self._vectors_of(rows)
        wanted = np.array([query.vector for query in queries])
        cosines = wanted @ unit(matrix_of(list(vectors.values()), wanted.shape[1])).T
        return [dict(zip(vectors, own, strict=True)) for own in cosines.tolist()]

    def _vectors_of(self, rows: list[ExperienceRow]) -> dict[int, bytes]:
        known, proposed = self._proposed_vectors, [row for row in rows if row.num < 0]
        if new := [row.content for row in proposed if row.content not in known]:
            known.update(zip(new, map(bytes, self._embedded(new)), strict=True))
        with self._actor.read() as view:
            embedding.require_epoch(view, self._collective)
            stored = indexes(view).vectors.fetch(view, [row.num for row in rows if row.num >= 0])
        return {**stored, **{row.num: known[row.content] for row in proposed}}

    def _embedded(self, texts: list[str]) -> Floats:
        return embedding.embedded(embedding.embedder_of(self._actor.state, self._collective), texts)


def _current(view: View, audience: Audience, rows: list[ExperienceRow]) -> list[ExperienceRow]:
    successors = Corrections(view, audience.showable(view)).of(rows)
    return [current for row in rows if (current := successors.get(row.num, row))]


def _in_turns(rows: list[ExperienceRow], scores: list[dict[int, float]]) -> list[ExperienceRow]:
    """Takes the best matches of the queries round-robin, so that no topic crowds out the rest."""

    def nearest(own: dict[int, float]) -> list[ExperienceRow]:
        return nlargest(SHOWN, rows, key=lambda row: (own.get(row.num, -1), row.created_at))

    turns = chain.from_iterable(zip(*map(nearest, scores), strict=True))
    return list({row.num: row for row in turns}.values())[: max(SHOWN, len(scores))]


def _distinct(rows: list[ExperienceRow]) -> list[ExperienceRow]:
    """Drops each proposal that has the text of a stored memory or of an earlier proposal."""
    stored = {row.num: row for row in rows if row.num >= 0}
    said = {row.content for row in stored.values()}
    proposed = {row.content: row for row in reversed(rows) if row.content not in said}
    return [*stored.values(), *reversed(proposed.values())]


def _names_in(text: str) -> str:
    """The words that have a digit, or a capital other than the sentence's first."""
    return " ".join(
        word
        for at, word in enumerate(text.split())
        if any(char.isdigit() or char.isupper() for char in word[at == 0 :])
    )
