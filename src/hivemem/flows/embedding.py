"""Gets checked vectors, from the caller or from the collective's embedder."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from hivemem.errors import EmbeddingError, HivememError, ValidationError
from hivemem.flows.guard import masking
from hivemem.index.protocol import Floats
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.kernel.store import Actor, CollectiveState
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import validate
from hivemem.ranking import secrets
from hivemem.records.collectives import VectorSource, source_of

if TYPE_CHECKING:
    from hivemem.embed.protocol import Embedder

BATCH = 256  # Texts per call of an embedder: enough to batch well, few enough for its memory.


def _comparable(collective: CollectiveRow, source: VectorSource) -> bool:
    """Vectors of two models cannot be compared, even when they are of one size."""
    return (source.embedder, source.dimension) == (collective.embedder, collective.dimension)


def require_source(collective: CollectiveRow, offered: VectorSource) -> None:
    if not _comparable(collective, offered):
        advice = (
            "To switch to that, run `hivemem reembed` or call `reembed` on the collective."
            if offered.embedder
            else "Open it by its name alone, or use another collective."
        )
        raise EmbeddingError(
            f"the collective {collective.name!r} uses {source_of(collective)}, and cannot be"
            f" used with {offered}. {advice}"
        )


def require_one_source(collectives: Sequence[CollectiveRow]) -> None:
    """Collectives that are searched together share one vector for the query."""
    first = collectives[0]
    for other in collectives[1:]:
        if not _comparable(other, source_of(first)):
            raise EmbeddingError(
                f"the collective {other.name!r} uses {source_of(other)} and {first.name!r} uses"
                f" {source_of(first)}, so they cannot be searched together. Search each by itself,"
                " or give them one embedder with `reembed`."
            )


def require_epoch(view: View, embedded_for: CollectiveRow) -> None:
    """Refuse vectors that were made for the collective as it was before a re-embedding."""
    if view.collective.epoch != embedded_for.epoch or view.cid != embedded_for.cid:
        require_source(view.collective, source_of(embedded_for))


def offer(state: CollectiveState, embedder: "Embedder") -> None:
    """Remember an embedder, so that this process can use it once `reembed` has switched to it."""
    state.offered[embedder.name, embedder.dimension] = embedder


def embedder_of(state: CollectiveState, collective: CollectiveRow) -> "Embedder":
    if (own := state.embedder_for(collective)) is not None:
        return own
    shared = state.store.embedders  # So that a thousand collectives do not rebuild one each.
    if collective.embedded_by not in shared:
        recipe = collective.recipe
        found = _rebuilt(collective, recipe) if recipe else _given_for_another(state, collective)
        shared[collective.embedded_by] = found
    return shared[collective.embedded_by]


def _given_for_another(state: CollectiveState, collective: CollectiveRow) -> "Embedder":
    """A caller's own embedder is given once, and serves every collective that was made with it."""
    for other in state.store.open_states():
        embedder = other.embedder_for(collective)
        if embedder is not None and other.collective.recipe is None:
            return embedder
    raise EmbeddingError(
        f"the collective {collective.name!r} uses {source_of(collective)}, which is not"
        " built in: pass it as db.collective(name, embedder=...), or give the embedding"
    )


def _rebuilt(collective: CollectiveRow, recipe: str) -> "Embedder":
    from hivemem.embed.recipes import from_recipe

    rebuilt = from_recipe(json.loads(recipe))
    if (rebuilt.name, rebuilt.dimension) != (collective.embedder, collective.dimension):
        raise EmbeddingError(
            f"the collective {collective.name!r} uses {source_of(collective)}, but that model"
            f" has changed and is now {rebuilt.name!r}: restore its files, or run `reembed`"
        )
    return rebuilt


def state_to_embed(actors: Sequence[Actor], query: object) -> CollectiveState:
    """Chooses which of several collectives with the same model embeds the query for them all.

    It prefers one that masks secrets in the query, and then one that was given its embedder.
    """
    states = [actor.state for actor in actors]
    if len(states) == 1 or not isinstance(query, str):
        return states[0]
    given = [state for state in states if state.embedder_for(state.collective) is not None]
    masks = (state for state in given + states if masking.is_needed(state, [query]))
    chosen = next(masks, (given or states)[0])
    if given and chosen not in given:
        offer(chosen, embedder_of(given[0], given[0].collective))
    return chosen


def vectors_for(
    state: CollectiveState, collective: CollectiveRow, texts: Sequence[str], given: Sequence[object]
) -> Floats | None:
    """A vector for each text: the one given, or else the embedder's. None if none are kept."""
    supplied = [row for row, vector in enumerate(given) if vector is not None]
    if collective.dimension is None:
        if supplied:
            raise ValidationError(f"embedding was given, but {collective.name!r} keeps no vectors")
        return None
    if len(supplied) == len(texts):
        return checked(given, collective.dimension)
    if collective.embedder is None:
        raise ValidationError(f"embedding is needed, because {collective.name!r} has no embedder")
    import numpy as np

    vectors = np.empty((len(texts), collective.dimension), np.float32)
    vectors[supplied] = checked([given[row] for row in supplied], collective.dimension)
    wanted = [row for row, vector in enumerate(given) if vector is None]
    vectors[wanted] = embedded(embedder_of(state, collective), [texts[row] for row in wanted])
    return vectors


def query_vector(
    state: CollectiveState, collective: CollectiveRow, text: str, given: object
) -> Floats | None:
    """The vector given, or else the embedder's for a query. None if no vectors are kept."""
    if given is None and collective.embedder:
        embedder = embedder_of(state, collective)
        if masking.is_needed(state, [text]):  # The embedder may be another party's endpoint.
            text = secrets.masked(text)
        if embed_query := getattr(embedder, "embed_query", None):
            vectors = _run(embedder, lambda texts: [embed_query(texts[0])], [text])
        else:
            vectors = _run(embedder, embedder.embed, [text])
    elif (found := vectors_for(state, collective, [text], [given])) is not None:
        vectors = found
    else:
        return None
    vector: Floats = vectors[0]
    return vector


@contextmanager
def write_with_vector(
    actor: Actor, content: str, given: object
) -> Iterator[tuple[Write, bytes | None]]:
    """A write for an insight or a pattern, whose vector is made before the lock is taken."""
    collective = actor.state.collective
    vectors = vectors_for(actor.state, collective, [content], [given])
    with actor.write() as write:
        require_epoch(write, collective)
        yield write, None if vectors is None else bytes(vectors[0])


def embedded(embedder: "Embedder", texts: Sequence[str]) -> Floats:
    import numpy as np

    batches = (list(texts[start : start + BATCH]) for start in range(0, len(texts), BATCH))
    return np.concatenate([_run(embedder, embedder.embed, batch) for batch in batches])


@contextmanager
def naming_refused(texts: Iterable[tuple[str, str]]) -> Iterator[None]:
    """If the embedder refuses a text, say whose it is. `texts` has a name with each."""
    from hivemem.embed.protocol import RefusedText

    try:
        yield
    except RefusedText as error:
        # What was refused is one of the texts, or else a passage of one.
        holders = [(len(text), name) for name, text in texts if error.text in text]
        if not holders:
            raise
        raise EmbeddingError(f"{min(holders)[1]}: {error}") from None


def _run(
    embedder: "Embedder", embed: Callable[[list[str]], Iterable[Any]], texts: list[str]
) -> Floats:
    """Call one of an embedder's methods, and check what it returns."""
    try:
        vectors = list(embed(texts))
    except HivememError:
        raise
    except Exception as error:
        raise EmbeddingError(f"the embedder {embedder.name!r} failed: {error!r}") from error
    if len(vectors) != len(texts):
        counts = f"{len(vectors)} vectors for {len(texts)} texts"
        raise EmbeddingError(f"the embedder {embedder.name!r} returned {counts}")
    try:
        return checked(vectors, embedder.dimension)
    except ValidationError as error:
        raise EmbeddingError(f"the embedder {embedder.name!r} failed: its {error}") from None


def checked(vectors: Sequence[Any], dimension: int) -> Floats:
    import numpy as np

    for vector in vectors:
        if not isinstance(vector, Sized) or getattr(vector, "ndim", 1) != 1:
            raise validate.refusal("embedding", "must be a flat list of numbers", vector)
        if len(vector) != dimension:
            raise ValidationError(f"embedding must have {dimension} dimensions, got {len(vector)}")
    try:
        with np.errstate(over="ignore"):
            matrix = np.asarray(vectors).astype("<f4", "C", "same_kind", copy=False)
            matrix = matrix.reshape(len(vectors), dimension)
    except (TypeError, ValueError):
        raise ValidationError("embedding must be a flat list of numbers") from None
    if not np.isfinite(matrix).all():
        raise ValidationError("embedding must be finite in 32 bits: it has NaN or an infinity")
    if not matrix.any(axis=1).all():
        raise ValidationError("embedding must not be all zeros, which has no direction")
    return matrix
