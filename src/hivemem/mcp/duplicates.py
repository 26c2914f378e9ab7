"""Finds the memories that say nearly what a new one says."""

import re

from hivemem.api.collective import Collective
from hivemem.model.experience import Experience

MOST = 3  # Each one listed costs the model tokens.
# Both thresholds are judgements. Lower ones catch more rewordings, but also distinct facts.
SIMILARITY = 0.85
SHARED_WORDS = 0.75  # Without vectors: the Jaccard similarity of the two texts' words.
QUERY_CHARS = 1000  # The start of a text finds its duplicates, and keeps the keyword query cheap.


def near(project: Collective, new: Experience) -> list[Experience]:
    stored = project.get(new.id, include_embedding=True)
    if stored and stored.embedding:
        hits = project.search(embedding=stored.embedding, k=MOST + 1, min_similarity=SIMILARITY)
    else:
        words = _words(new)
        hits = [
            hit
            for hit in project.search(new.content.strip()[:QUERY_CHARS], mode="keyword")
            if len(words & (others := _words(hit.experience))) >= SHARED_WORDS * len(words | others)
        ]
    return [hit.experience for hit in hits if hit.experience.id != new.id][:MOST]


def _words(memory: Experience) -> set[str]:
    return set(re.findall(r"\w+", memory.content.casefold()))
