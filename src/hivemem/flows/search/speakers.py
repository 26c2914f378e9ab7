"""Rewords a question about a speaker as that speaker would say it.

Ann rarely says her own name. So "What did Ann cook?" is nearest to turns in which others greet Ann,
and "What did I cook?" is nearest to the answer. Turns are compared with that second question.
"""

import re
from collections.abc import Sequence

from hivemem.flows import embedding
from hivemem.flows.search.candidates import POOL, by_vector
from hivemem.flows.search.query import Query
from hivemem.index.languages import ENGLISH, stop_words
from hivemem.kernel.filters import compile_filter
from hivemem.kernel.store import Actor, read_together
from hivemem.ranking.cosine import unit
from hivemem.records.language import language_of
from hivemem.records.sessions import turns

ROLES = frozenset({"user", "assistant", "system", "developer", "tool"})
"""Chat messages have these as their speakers, but in a query they are ordinary words."""


def with_vector_for_turns(actors: Sequence[Actor], query: Query) -> Query:
    """Call it before the search's own transaction, since it may embed."""
    if query.mode != "hybrid" or not query.is_embedded:
        return query
    speakers, language = set(), ENGLISH
    with read_together(actors) as views:
        for view in filter(turns.exist, views):
            embedding.require_epoch(view, query.collective)
            nearest = by_vector(view, query, POOL, compile_filter(view, query.where))
            speakers |= {one.row.speaker for one in nearest if one.row.session and one.row.speaker}
            language = language_of(view)
    reworded = _in_first_person(query.text, speakers, language)
    if reworded is None:
        return query
    state = embedding.state_to_embed(actors, query.text)
    vector = embedding.query_vector(state, query.collective, reworded, None)
    return query if vector is None else query._replace(vector_for_turns=unit(vector))


def _in_first_person(text: str, speakers: set[str], language: str) -> str | None:
    """None if the text names no speaker, or says no more. Other languages just lose the name."""
    words = {word for name in speakers if name.lower() not in ROLES for word in name.split()}
    # A name such as Will counts only with its capital.
    names = [
        f"(?-i:{re.escape(word.title())})"
        if word.lower() in stop_words(language)
        else re.escape(word)
        for word in sorted(words)
        if len(word) > 1
    ]
    if not names:
        return None
    name = rf"(?<!\w)(?:{'|'.join(names)})(?:['’]s?)?(?!\w)"
    pattern = re.compile(rf"{name}(?: (?:and )?{name})*", re.IGNORECASE)
    rest, count = pattern.subn("", text)
    if not (count and re.search(r"\w", rest)):
        return None
    if language != ENGLISH:
        return rest
    return pattern.sub(lambda found: "my" if re.search("['’]s?$", found[0]) else "I", text)
