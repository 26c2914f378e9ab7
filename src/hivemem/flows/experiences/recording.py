"""Checks and embeds experiences, and only then takes the lock to store them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from hivemem.errors import ValidationError
from hivemem.flows import embedding
from hivemem.flows.spool import batched, spooled
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.store import Actor, CollectiveState
from hivemem.kernel.write import Write
from hivemem.model import validate
from hivemem.model.experience import NewExperience
from hivemem.model.patch import patch_of
from hivemem.records.experiences import writing
from hivemem.records.experiences.writing import Drafts

BATCH = 256
"""So few rows are gone again before the garbage collector takes them for long-lived."""


def drafts_of(
    state: CollectiveState, collective: CollectiveRow, items: Sequence[Mapping[str, Any]]
) -> Drafts:
    """Prepare the fields of new experiences. In the write, call `embedding.require_epoch` first."""
    patches = [patch_of(item) for item in items]
    given = [item.get("embedding") for item in items]
    texts = [patch.get("content") or validate.text("content", None) for patch in patches]
    vectors = embedding.vectors_for(state, collective, texts, given)
    return Drafts(patches, vectors, [vector is not None for vector in given])


def record(actor: Actor, fields: Mapping[str, Any]) -> ExperienceRow:
    collective = actor.state.collective
    drafts = drafts_of(actor.state, collective, [fields])
    with actor.write() as write:
        return writing.record(write, _current(write, collective, drafts))[0]


def record_many(actor: Actor, items: Iterable[NewExperience]) -> list[bytes]:
    collective = actor.state.collective
    with spooled(_prepared(actor.state, collective, items)) as batches, actor.write() as write:
        return [
            row.id
            for drafts in batches
            for row in writing.record(write, _current(write, collective, drafts))
        ]


def update(
    actor: Actor, id: bytes, fields: Mapping[str, Any], expected_version: int | None
) -> ExperienceRow:
    collective = actor.state.collective
    patch = patch_of(fields, clearing=True)
    given = fields.get("embedding")
    vectors = None
    keeps_vector = given is None and not collective.embedder
    if not keeps_vector and (given is not None or "content" in patch):
        vectors = embedding.vectors_for(
            actor.state, collective, [patch.get("content", "")], [given]
        )
    with actor.write() as write:
        drafts = _current(write, collective, Drafts([patch], vectors, [given is not None]))
        if drafts.vectors is None and write.collective.dimension and "content" in patch:
            _require_same_content(write.require(EXPERIENCES, id), patch["content"], collective)
        return writing.update(write, id, drafts, expected_version)


def _current(write: Write, embedded_for: CollectiveRow, drafts: Drafts) -> Drafts:
    """The drafts as they are or, if a re-embedding overtook them, with the new model's vectors."""
    if write.collective.epoch == embedded_for.epoch:
        return drafts
    if any(drafts.supplied):
        embedding.require_epoch(write, embedded_for)
        return drafts
    texts = [patch["content"] for patch in drafts.patches if "content" in patch]
    if not texts:
        return drafts
    embedder = embedding.embedder_of(write.state, write.collective)
    return drafts._replace(vectors=embedding.embedded(embedder, texts))


def _require_same_content(row: ExperienceRow, content: str, collective: CollectiveRow) -> None:
    if content != row.content:
        raise ValidationError(
            f"new content needs its embedding: {collective.name!r} has no embedder"
        )


def _prepared(
    state: CollectiveState, collective: CollectiveRow, items: Iterable[NewExperience]
) -> Iterator[Drafts]:
    for number, batch in enumerate(batched(validate.several("experiences", items), BATCH)):
        try:
            yield drafts_of(state, collective, list(map(_fields_of, batch)))
        except ValidationError:
            for place, item in enumerate(batch, number * BATCH):
                _check_alone(state, collective, item, place)
            raise


def _check_alone(
    state: CollectiveState, collective: CollectiveRow, item: NewExperience, place: int
) -> None:
    """Say which item of a refused batch is at fault, without embedding any."""
    try:
        fields = _fields_of(item)
        patch_of(fields)
        validate.text("content", item.content)
        if item.embedding is not None or not collective.embedder:
            drafts_of(state, collective, [fields])
    except ValidationError as error:
        raise ValidationError(f"item {place}: {error}") from None


def _fields_of(item: object) -> dict[str, Any]:
    if not isinstance(item, NewExperience):
        raise validate.refusal("an experience", "must be a NewExperience", item)
    return {field: value for field, value in vars(item).items() if value is not None}
