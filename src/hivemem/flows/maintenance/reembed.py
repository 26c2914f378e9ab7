"""Moves a collective to another embedder: all at once, or not at all."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from hivemem.flows import embedding
from hivemem.flows.spool import spooled
from hivemem.index import indexes
from hivemem.index.protocol import Floats
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.store import Actor
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import validate
from hivemem.records.catalog import CATALOG
from hivemem.records.collectives import source_for
from hivemem.records.wisdom import PATTERNS
from hivemem.sql.clause import TRUE, Clause

if TYPE_CHECKING:
    from hivemem.embed.protocol import Embedder

BATCH = 1024  # Texts for each read. A judgement: more saves queries and takes more memory.


class Batch(NamedTuple):
    entity: str
    ids: list[bytes]
    vectors: Floats


def reembed(actor: Actor, embedder: "Embedder", progress: Callable[[int], object] | None) -> int:
    """Embed everything without the lock, then lock and embed only the rows changed meanwhile."""
    visibility.require_owner(actor.agent, "re-embed it")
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
        indexes(write).vectors.destroy(write)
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


def _embedding_types() -> list[RecordType[Any]]:
    return [EXPERIENCES, *(one for one in CATALOG.record_types.values() if one.embeds)]


def _texts(
    view: View, record_type: RecordType[Any], after: bytes, where: Clause
) -> dict[bytes, str]:
    column = record_type.embeds or "content"
    return dict(
        view.tx.rows(
            f'SELECT id, "{column}" FROM {record_type.name} WHERE cid = ? AND id > ?'
            f' AND "{column}" <> ? AND {where.sql} ORDER BY id LIMIT {BATCH}',
            (view.cid, after, REDACTED, *where.args),
        )
    )


def _embedded(embedder: "Embedder", record_type: RecordType[Any], texts: dict[bytes, str]) -> Batch:
    vectors = embedding.embedded(embedder, list(texts.values()))
    return Batch(record_type.entity, list(texts), vectors)


def _store(write: Write, batch: Batch, unchanged: Clause) -> int:
    """Returns how many experiences or, in wisdom, patterns got a vector."""
    record_type = CATALOG.record_types[batch.entity]
    if record_type is not EXPERIENCES:
        write.tx.execute_many(
            f"UPDATE {record_type.name} SET embedding = ? WHERE cid = ? AND id = ?",
            [(bytes(v), write.cid, id) for id, v in zip(batch.ids, batch.vectors, strict=True)],
        )
        if record_type is not PATTERNS:
            return 0
        sql = f"SELECT count(*) FROM patterns WHERE cid = ? AND id = ANY(?) AND {unchanged.sql}"
        return int(write.tx.value(sql, (write.cid, batch.ids, *unchanged.args)))
    nums = dict(
        write.tx.rows(
            f"SELECT id, num FROM experiences WHERE cid = ? AND id = ANY(?) AND {unchanged.sql}",
            (write.cid, batch.ids, *unchanged.args),
        )
    )
    if kept := [at for at, id in enumerate(batch.ids) if id in nums]:
        indexes(write).vectors.add(write, [nums[batch.ids[at]] for at in kept], batch.vectors[kept])
    return len(kept)
