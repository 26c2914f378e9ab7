"""A search's arguments, checked and embedded before its transaction begins."""

from datetime import UTC, datetime, tzinfo
from typing import TYPE_CHECKING, NamedTuple, get_args

from hivemem.errors import ValidationError
from hivemem.flows import embedding
from hivemem.index.protocol import Floats
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.kernel.store import CollectiveState
from hivemem.model import validate
from hivemem.model.filter import Filter, checked_filter, up_to
from hivemem.model.results import Mode

if TYPE_CHECKING:
    from hivemem.index.matches import Corpus
    from hivemem.ranking.fusion import Scores

MODES = get_args(Mode)


class Scales(NamedTuple):
    """What a hybrid search measures in its own collective, measured in several."""

    depth: int
    nearest: "Scores"  # The highest `depth` cosines, in order.
    nearest_for_turns: "Scores"
    has_best_keywords: bool  # The best keyword match of all is in this collective.


class Query(NamedTuple):
    collective: CollectiveRow  # As it was when the query was embedded.
    mode: str
    text: str
    vector: Floats | None  # A unit vector. None in keyword mode, and for blank text.
    where: Filter
    min_similarity: float | None = None
    energy_weight: float = 0.0
    timezone: tzinfo | None = UTC  # Of the dates in the text. None is this machine's.
    is_embedded: bool = False  # The vector is the embedder's, and not the caller's own.
    vector_for_turns: Floats | None = None  # See `speakers`.
    as_of: int | None = None  # Later corrections do not count. `where` leaves out later rows.
    corpus: "Corpus | None" = None  # These two are set in a search of several: see `across`.
    scales: Scales | None = None

    def is_similar_enough(self, cosine: float | None) -> bool:
        return self.min_similarity is None or (cosine is not None and cosine >= self.min_similarity)


def query_of(
    state: CollectiveState,
    text: str | None,
    given_vector: object,
    *,
    mode: str | None = None,
    where: Filter | None = None,
    min_similarity: float | None = None,
    energy_weight: float = 0.0,
    timezone: object = None,
    as_of: datetime | None = None,
) -> Query:
    collective = state.collective
    if text is None and given_vector is None:
        raise ValidationError("a search needs a query or an embedding")
    if not isinstance(text, str | None):
        raise validate.refusal("query", "must be text (give a vector as embedding=)", text)
    words = "" if text is None else validate.string("query", text).strip()
    moment = validate.optional(validate.moment, "as_of", as_of)
    where = up_to(checked_filter(where), moment)
    energy_weight = validate.fraction("energy_weight", energy_weight)
    if mode is None:
        has_vector = given_vector is not None or collective.embedder
        mode = "keyword" if not has_vector else "vector" if text is None else "hybrid"
    if validate.choice("mode", mode, MODES) != "vector" and text is None:
        raise ValidationError(f"a {mode} search needs a query")
    if min_similarity is not None:
        min_similarity = validate.number("min_similarity", min_similarity, -1, 1)
        if mode == "keyword":
            raise ValidationError("min_similarity needs vectors, and this is a keyword search")
    zone = _zone(timezone)
    vector = None
    if mode != "keyword" and (words or given_vector is not None):
        vector = _unit_vector(state, collective, words, given_vector)
        if vector is None:
            name = collective.name
            raise ValidationError(f"a {mode} search needs vectors, and {name!r} keeps none")
    is_embedded = vector is not None and given_vector is None
    ranking = min_similarity, energy_weight, zone, is_embedded
    return Query(collective, mode, words, vector, where, *ranking, as_of=moment)


def _unit_vector(
    state: CollectiveState, collective: CollectiveRow, text: str, given: object
) -> Floats | None:
    from hivemem.ranking import cosine

    if (vector := cosine.unit_if_valid(given, collective.dimension)) is not None:
        return vector
    vector = embedding.query_vector(state, collective, text, given)
    return None if vector is None else cosine.unit(vector)


def _zone(timezone: object) -> tzinfo | None:
    if timezone is None or timezone in ("UTC", "utc"):
        return UTC
    if isinstance(timezone, tzinfo):
        return timezone
    if timezone == "local":
        return None
    from zoneinfo import ZoneInfo

    try:
        return ZoneInfo(validate.name("timezone", timezone))
    except (KeyError, ValueError, OSError):
        rule = 'must be a tzinfo, "local" or a name such as "Europe/Oslo"'
        raise validate.refusal("timezone", rule, timezone) from None
