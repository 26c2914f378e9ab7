"""Embeds a collective again, with its passages: all at once, or not at all."""

from collections.abc import Callable, Iterator
from types import EllipsisType
from typing import TYPE_CHECKING, Any, NamedTuple

from hivemem.errors import ValidationError
from hivemem.flows import embedding
from hivemem.flows.experiences.passages import BATCH_CHARS, first_passages, split
from hivemem.flows.spool import batched_by_size, spooled
from hivemem.index import indexes
from hivemem.index.protocol import Floats
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.store import Actor
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import validate
from hivemem.model.ids import to_uuid
from hivemem.records.catalog import CATALOG
from hivemem.records.collectives import source_for
from hivemem.records.experiences import passages
from hivemem.records.wisdom import PATTERNS
from hivemem.sql.clause import TRUE, Clause

if TYPE_CHECKING:
    from hivemem.embed.protocol import Embedder

BATCH = 1024  # Texts for each read. A judgement: more saves queries and takes more memory.


class Batch(NamedTuple):
    entity: str
    texts: dict[bytes, str]
    vectors: Floats
    splits: dict[int, passages.Split]


def reembed(
    actor: Actor, chosen: "Embedder | EllipsisType", progress: Callable[[int], object] | None
) -> int:
    """Embed everything without the lock, then lock and embed only the rows changed meanwhile."""
    visibility.require_owner(actor.agent, "re-embed it")
    embedder = _own_embedder(actor) if isinstance(chosen, EllipsisType) else chosen
    source = source_for(embedder)
    validate.optional(validate.function, "progress", progress)
    with actor.write() as write:  # Fails early on a database that cannot be written to.
        start = write.collective.seq

    def unlocked() -> Iterator[Batch]:
        for record_type in _embedding_types():
            after = b""
            while True:
                with actor.read() as view:
                    texts = _texts(view, record_type, after, TRUE)
                if not texts:
                    break
                yield _embedded(embedder, record_type, texts)
                after = max(texts)
                if progress and record_type is EXPERIENCES:
                    progress(len(texts))

    with spooled(unlocked()) as batches, actor.write() as write:
        passages.drop_all(write)
        write.amend(**source._asdict(), epoch=write.collective.epoch + 1)
        indexes(write).vectors.prepare(write.tx, write.collective)
        count = sum(_store(write, batch, Clause("seq <= ?", start)) for batch in batches)
        for record_type in _embedding_types():
            after = b""
            while texts := _texts(write, record_type, after, Clause("seq > ?", start)):
                count += _store(write, _embedded(embedder, record_type, texts), TRUE)
                after = max(texts)
        write.after_commit.append(indexes(write).vectors.compact)
        embedding.offer(actor.state, embedder)
    return count


def _own_embedder(actor: Actor) -> "Embedder":
    with actor.read() as view:
        collective = view.collective
    if not collective.embedder:
        raise ValidationError(f"reembed needs an embedder, and {collective.name!r} has none")
    return embedding.embedder_of(actor.state, collective)


def _embedding_types() -> list[RecordType[Any]]:
    return [EXPERIENCES, *(one for one in CATALOG.record_types.values() if one.embeds)]


def _texts(
    view: View, record_type: RecordType[Any], after: bytes, where: Clause
) -> dict[bytes, str]:
    """The next batch. Lengths are read first, so that long texts come few at a time."""
    column = record_type.embeds or "content"
    sizes = view.tx.rows(
        f'SELECT id, octet_length("{column}") FROM {record_type.name} WHERE cid = ? AND id > ?'
        f' AND "{column}" <> ? AND {where.sql} ORDER BY id LIMIT {BATCH}',
        (view.cid, after, REDACTED, *where.args),
    )
    batch = next(batched_by_size(sizes, BATCH, lambda row: row[1], BATCH_CHARS), [])
    sql = f'SELECT id, "{column}" FROM {record_type.name} WHERE cid = ? AND id = ANY(?)'
    return dict(view.tx.rows(sql, (view.cid, [id for id, _ in batch])))


def _embedded(embedder: "Embedder", record_type: RecordType[Any], texts: dict[bytes, str]) -> Batch:
    named = ((f"{record_type.entity} {to_uuid(id)}", text) for id, text in texts.items())
    splittable = dict(enumerate(texts.values())) if record_type is EXPERIENCES else {}
    with embedding.naming_refused(named):
        splits = split(embedder, splittable)
        vectors = embedding.embedded(embedder, first_passages(list(texts.values()), splits))
    return Batch(record_type.entity, texts, vectors, splits)


def _store(write: Write, batch: Batch, unchanged: Clause) -> int:
    """Returns how many experiences or, in wisdom, patterns got a vector."""
    record_type, ids = CATALOG.record_types[batch.entity], list(batch.texts)
    if record_type is not EXPERIENCES:
        write.tx.execute_many(
            f"UPDATE {record_type.name} SET embedding = ? WHERE cid = ? AND id = ?",
            [(bytes(v), write.cid, id) for id, v in zip(ids, batch.vectors, strict=True)],
        )
        if record_type is not PATTERNS:
            return 0
        sql = f"SELECT count(*) FROM patterns WHERE cid = ? AND id = ANY(?) AND {unchanged.sql}"
        return int(write.tx.value(sql, (write.cid, ids, *unchanged.args)))
    nums = dict(
        write.tx.rows(
            f"SELECT id, num FROM experiences WHERE cid = ? AND id = ANY(?) AND {unchanged.sql}",
            (write.cid, ids, *unchanged.args),
        )
    )
    if kept := [at for at, id in enumerate(ids) if id in nums]:
        texts = {nums[ids[at]]: batch.texts[ids[at]] for at in kept}
        splits = {new: batch.splits[at] for new, at in enumerate(kept) if at in batch.splits}
        passages.add_new(write, texts, batch.vectors[kept], splits)
    return len(kept)
