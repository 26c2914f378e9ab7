"""The steps of `record`, `record_many` and `update`.

Fields are validated, secrets masked and text embedded first, with no lock held, which gives
`Drafts`. Then one write transaction hands them to `records.experiences.writing`, which stores them.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from hivemem.errors import ValidationError
from hivemem.flows import embedding
from hivemem.flows.experiences import passages
from hivemem.flows.guard import masking
from hivemem.flows.spool import batched_by_size, spooled
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.store import Actor, CollectiveState
from hivemem.kernel.write import Write
from hivemem.model import validate
from hivemem.model.experience import NewExperience
from hivemem.model.patch import Patch, patch_of
from hivemem.records.experiences import writing
from hivemem.records.experiences.writing import Drafts
from hivemem.records.graph import correcting

BATCH = 256  # Small, so a batch is freed before the garbage collector treats it as long-lived.


def drafts_of(
    state: CollectiveState, collective: CollectiveRow, items: Sequence[Mapping[str, Any]]
) -> Drafts:
    """Validate, mask and embed new experiences. Call `embedding.require_epoch` to store them."""
    if not items:
        return Drafts([], None, [])
    patches = masking.patches(state, [patch_of(item) for item in items])
    given = [item.get("embedding") for item in items]
    if not all("content" in patch for patch in patches):
        raise validate.refusal("content", "must be text", None)
    texts = [patch["content"] for patch in patches]
    return _embedded(state, collective, patches, texts, given)


def _embedded(
    state: CollectiveState,
    collective: CollectiveRow,
    patches: list[Patch],
    texts: Sequence[str],
    given: Sequence[object],
) -> Drafts:
    """A vector that the caller gives stands for the whole text."""
    supplied = [vector is not None for vector in given]
    splits = {}
    if collective.embedder and not all(supplied):
        wanted = {at: text for at, text in enumerate(texts) if not supplied[at]}
        splits = passages.split(embedding.embedder_of(state, collective), wanted)
    firsts = passages.first_passages(texts, splits)
    return Drafts(
        patches, embedding.vectors_for(state, collective, firsts, given), supplied, splits
    )


def record(
    actor: Actor, fields: Mapping[str, Any], supersedes: bytes | None = None
) -> ExperienceRow:
    collective = actor.state.collective
    drafts = drafts_of(actor.state, collective, [fields])
    with actor.write() as write:
        drafts = _reembedded_if_stale(write, collective, drafts)
        if supersedes:
            return correcting.record(write, drafts, supersedes)
        return writing.record(write, drafts)[0]


def record_many(actor: Actor, items: Iterable[NewExperience]) -> list[bytes]:
    collective = actor.state.collective
    with spooled(_draft_batches(actor.state, collective, items)) as batches, actor.write() as write:
        current = (_reembedded_if_stale(write, collective, drafts) for drafts in batches)
        return [row.id for drafts in current for row in writing.record(write, drafts)]


def update(
    actor: Actor, id: bytes, fields: Mapping[str, Any], expected_version: int | None
) -> ExperienceRow:
    collective = actor.state.collective
    [patch] = masking.patches(actor.state, [patch_of(fields, clearing=True)])
    given = fields.get("embedding")
    drafts = Drafts([patch], None, [False])
    keeps_vector = given is None and not collective.embedder
    if not keeps_vector and (given is not None or "content" in patch):
        drafts = _embedded(actor.state, collective, [patch], [patch.get("content", "")], [given])
    with actor.write() as write:
        drafts = _reembedded_if_stale(write, collective, drafts)
        if drafts.vectors is None and write.collective.dimension and "content" in patch:
            _require_same_content(write.require(EXPERIENCES, id), patch["content"], collective)
        return writing.update(write, id, drafts, expected_version)


def _reembedded_if_stale(write: Write, embedded_for: CollectiveRow, drafts: Drafts) -> Drafts:
    """Embed the drafts again if `reembed` changed the model while they waited for the lock."""
    if write.collective.epoch == embedded_for.epoch:
        return drafts
    if any(drafts.supplied):
        embedding.require_epoch(write, embedded_for)
        return drafts
    texts = [patch["content"] for patch in drafts.patches if "content" in patch]
    if not texts:
        return drafts
    return _embedded(write.state, write.collective, drafts.patches, texts, [None] * len(texts))


def _require_same_content(row: ExperienceRow, content: str, collective: CollectiveRow) -> None:
    if content != row.content:
        raise ValidationError(
            f"new content needs its embedding: {collective.name!r} has no embedder"
        )


def _draft_batches(
    state: CollectiveState, collective: CollectiveRow, items: Iterable[NewExperience]
) -> Iterator[Drafts]:
    done = 0
    items = validate.several("experiences", items)
    for batch in batched_by_size(items, BATCH, _length, passages.BATCH_CHARS):
        try:
            yield drafts_of(state, collective, list(map(_fields_of, batch)))
        except ValidationError:
            for offset, item in enumerate(batch, done):
                _check_alone(state, collective, item, offset)
            raise
        done += len(batch)


def _length(item: object) -> int:
    """The length of an item's content. The item has not been validated yet."""
    content = getattr(item, "content", None)
    return len(content) if isinstance(content, str) else 0


def _check_alone(
    state: CollectiveState, collective: CollectiveRow, item: NewExperience, offset: int
) -> None:
    """Validate one item of a refused batch, so that the error can give its offset."""
    try:
        fields = _fields_of(item)
        masking.patches(state, [patch_of(fields)])
        validate.text("content", item.content)
        if item.embedding is not None or not collective.embedder:
            drafts_of(state, collective, [fields])
    except ValidationError as error:
        raise ValidationError(f"item {offset}: {error}") from None


def _fields_of(item: object) -> dict[str, Any]:
    if not isinstance(item, NewExperience):
        raise validate.refusal("an experience", "must be a NewExperience", item)
    return {field: value for field, value in vars(item).items() if value is not None}
