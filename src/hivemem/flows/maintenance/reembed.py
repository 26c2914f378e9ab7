"""Embeds a collective again, with its passages, and then switches to the new vectors at once.

The vectors are staged batch by batch, without the lock, so a run that fails or is killed goes on
from there the next time. One transaction then embeds what changed meanwhile, and makes the switch.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from types import EllipsisType
from typing import TYPE_CHECKING, Any, NamedTuple

from hivemem.embed.protocol import window_of
from hivemem.errors import ValidationError
from hivemem.flows import embedding
from hivemem.flows.experiences.passages import BATCH_CHARS, first_passages, split
from hivemem.flows.spool import batched_by_size
from hivemem.index import indexes
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.store import Actor
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import validate
from hivemem.model.ids import to_uuid
from hivemem.records import staging
from hivemem.records.collectives import source_for
from hivemem.records.experiences import passages
from hivemem.records.staging import StagedRow
from hivemem.records.wisdom import PATTERNS

if TYPE_CHECKING:
    from hivemem.embed.protocol import Embedder

BATCH = 1024  # Texts for each read. A judgement: more saves queries, and a failure loses more.


class Batch(NamedTuple):
    """Records of one type, by id."""

    record_type: RecordType[Any]
    texts: dict[bytes, str]
    seqs: dict[bytes, int]
    staged: dict[bytes, StagedRow]


def reembed(
    actor: Actor, chosen: "Embedder | EllipsisType", progress: Callable[[int], object] | None
) -> int:
    visibility.require_owner(actor.agent, "re-embed it")
    embedder = _own_embedder(actor) if isinstance(chosen, EllipsisType) else chosen
    source, window = source_for(embedder), window_of(embedder)
    model = validate.to_json([source.embedder, source.dimension, window and window.tokens])
    validate.optional(validate.function, "progress", progress)
    with actor.write() as write:  # Fails early on a database that cannot be written to.
        types = staging.embedding_types(write)

    for batch in _batches(actor.read, types, model):
        if fresh := _embed_missing(embedder, model, batch):
            with actor.write() as write:
                staging.save(write, batch.record_type, list(fresh.values()))
        if progress and batch.record_type is EXPERIENCES:
            progress(len(batch.texts))

    count = 0
    with actor.write() as write:
        passages.drop_all(write)
        write.amend(**source._asdict(), epoch=write.collective.epoch + 1)
        indexes(write).vectors.prepare(write.tx, write.collective)
        for batch in _batches(lambda: nullcontext(write), types, model):
            _store(write, batch, batch.staged | _embed_missing(embedder, model, batch))
            count += len(batch.texts) if batch.record_type in (EXPERIENCES, PATTERNS) else 0
        staging.drop_all(write)
        write.after_commit.append(indexes(write).vectors.compact)
        embedding.offer(actor.state, embedder)
    return count


def _own_embedder(actor: Actor) -> "Embedder":
    with actor.read() as view:
        collective = view.collective
    if not collective.embedder:
        raise ValidationError(f"reembed needs an embedder, and {collective.name!r} has none")
    return embedding.embedder_of(actor.state, collective)


def _batches(
    reading: Callable[[], AbstractContextManager[View]], types: list[RecordType[Any]], model: str
) -> Iterator[Batch]:
    for record_type in types:
        after = b""
        while True:
            with reading() as view:
                batch = _next_batch(view, record_type, after, model)
            if not batch.texts:
                break
            yield batch
            after = max(batch.texts)


def _next_batch(view: View, record_type: RecordType[Any], after: bytes, model: str) -> Batch:
    """Lengths are read first, so that long texts come few at a time."""
    column = record_type.embeds or "content"
    sizes = view.tx.rows(
        f'SELECT id, seq, octet_length("{column}") FROM {record_type.name} WHERE cid = ? AND id > ?'
        f' AND "{column}" <> ? ORDER BY id LIMIT {BATCH}',
        (view.cid, after, REDACTED),
    )
    rows = next(batched_by_size(sizes, BATCH, lambda row: row[2], BATCH_CHARS), [])
    seqs = {id: seq for id, seq, _ in rows}
    sql = f'SELECT id, "{column}" FROM {record_type.name} WHERE cid = ? AND id = ANY(?)'
    texts = dict(view.tx.rows(sql, (view.cid, list(seqs))))
    return Batch(record_type, texts, seqs, staging.find(view, model, seqs))


def _embed_missing(embedder: "Embedder", model: str, batch: Batch) -> dict[bytes, StagedRow]:
    texts = {id: text for id, text in batch.texts.items() if id not in batch.staged}
    if not texts:
        return {}
    named = ((f"{batch.record_type.entity} {to_uuid(id)}", text) for id, text in texts.items())
    splittable = dict(enumerate(texts.values())) if batch.record_type is EXPERIENCES else {}
    with embedding.naming_refused(named):
        splits = split(embedder, splittable)
        vectors = embedding.embedded(embedder, first_passages(list(texts.values()), splits))
    return {
        id: StagedRow(id, batch.seqs[id], model, bytes(vectors[at]), *splits.get(at, ()))
        for at, id in enumerate(texts)
    }


def _store(write: Write, batch: Batch, staged: dict[bytes, StagedRow]) -> None:
    rows = [staged[id] for id in batch.texts]
    if batch.record_type is not EXPERIENCES:
        write.tx.execute_many(
            f"UPDATE {batch.record_type.name} SET embedding = ? WHERE cid = ? AND id = ?",
            [(row.vector, write.cid, row.id) for row in rows],
        )
        return
    import numpy as np

    sql = "SELECT id, num FROM experiences WHERE cid = ? AND id = ANY(?)"
    nums = dict(write.tx.rows(sql, (write.cid, list(batch.texts))))
    vectors = np.frombuffer(b"".join(row.vector for row in rows), "<f4").reshape(len(rows), -1)
    splits = {
        at: passages.Split(row.bounds, row.passage_vectors or b"")
        for at, row in enumerate(rows)
        if row.bounds
    }
    passages.add_new(write, {nums[id]: text for id, text in batch.texts.items()}, vectors, splits)
