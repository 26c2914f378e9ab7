"""The steps of `record`, `record_many` and `update`.

Fields are validated and text is embedded first, with no lock held, which gives `Drafts`. Then one
write transaction hands the drafts to `records.experiences.writing`, which stores them.
"""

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

BATCH = 256  # Small, so a batch is freed before the garbage collector treats it as long-lived.


def drafts_of(
    state: CollectiveState, collective: CollectiveRow, items: Sequence[Mapping[str, Any]]
) -> Drafts:
    """Validate and embed new experiences. Before storing them, call `embedding.require_epoch`."""
    patches = [patch_of(item) for item in items]
    given = [item.get("embedding") for item in items]
    texts = [patch.get("content") or validate.text("content", None) for patch in patches]
    vectors = embedding.vectors_for(state, collective, texts, given)
    return Drafts(patches, vectors, [vector is not None for vector in given])


def record(actor: Actor, fields: Mapping[str, Any]) -> ExperienceRow:
    collective = actor.state.collective
    drafts = drafts_of(actor.state, collective, [fields])
    with actor.write() as write:
        return writing.record(write, _up_to_date(write, collective, drafts))[0]


def record_many(actor: Actor, items: Iterable[NewExperience]) -> list[bytes]:
    collective = actor.state.collective
    with spooled(_draft_batches(actor.state, collective, items)) as batches, actor.write() as write:
        current = (_up_to_date(write, collective, drafts) for drafts in batches)
        return [row.id for drafts in current for row in writing.record(write, drafts)]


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
        drafts = _up_to_date(write, collective, Drafts([patch], vectors, [given is not None]))
        if drafts.vectors is None and write.collective.dimension and "content" in patch:
            _require_same_content(write.require(EXPERIENCES, id), patch["content"], collective)
        return writing.update(write, id, drafts, expected_version)


def _up_to_date(write: Write, embedded_for: CollectiveRow, drafts: Drafts) -> Drafts:
    """Embed the drafts again if `reembed` changed the model while they waited for the lock."""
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


def _draft_batches(
    state: CollectiveState, collective: CollectiveRow, items: Iterable[NewExperience]
) -> Iterator[Drafts]:
    for number, batch in enumerate(batched(validate.several("experiences", items), BATCH)):
        try:
            yield drafts_of(state, collective, list(map(_fields_of, batch)))
        except ValidationError:
            for offset, item in enumerate(batch, number * BATCH):
                _check_alone(state, collective, item, offset)
            raise


def _check_alone(
    state: CollectiveState, collective: CollectiveRow, item: NewExperience, offset: int
) -> None:
    """Validate one item of a refused batch, so that the error can give its offset."""
    try:
        fields = _fields_of(item)
        patch_of(fields)
        validate.text("content", item.content)
        if item.embedding is not None or not collective.embedder:
            drafts_of(state, collective, [fields])
    except ValidationError as error:
        raise ValidationError(f"item {offset}: {error}") from None


def _fields_of(item: object) -> dict[str, Any]:
    if not isinstance(item, NewExperience):
        raise validate.refusal("an experience", "must be a NewExperience", item)
    return {field: value for field, value in vars(item).items() if value is not None}
