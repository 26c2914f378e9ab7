"""Moves a collective to another embedder: all at once, or not at all."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from hivemem.flows import embedding
from hivemem.flows.spool import spooled
from hivemem.index import indexes
from hivemem.index.protocol import Floats
from hivemem.kernel import visibility
from hivemem.kernel.catalog import catalog
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED
from hivemem.kernel.noun import Noun
from hivemem.kernel.space import Actor
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import validate
from hivemem.records.collectives import source_for
from hivemem.records.patterns import PATTERNS
from hivemem.sql.clause import TRUE, Clause

if TYPE_CHECKING:
    from hivemem.embed.protocol import Embedder

BATCH = 1024


class Batch(NamedTuple):
    entity: str
    ids: list[bytes]
    vectors: Floats


def reembed(actor: Actor, embedder: "Embedder", progress: Callable[[int], object] | None) -> int:
    """Others read and write meanwhile. Only what they change is embedded under the lock."""
    visibility.require_owner(actor.agent, "re-embed it")
    source = source_for(embedder)
    validate.optional(validate.function, "progress", progress)
    with actor.write() as write:  # Fails early on a database that cannot be written to.
        start = write.head.seq

    def unlocked() -> Iterator[Batch]:
        for noun in _embedding_nouns():
            after = b""
            while True:
                with actor.read() as view:
                    texts = _texts(view, noun, after, TRUE)
                if not texts:
                    break
                yield _embedded(embedder, noun, texts)
                after = max(texts)
                if progress and noun is EXPERIENCES:
                    progress(len(texts))

    with spooled(unlocked()) as batches, actor.write() as write:
        indexes(write).vectors.destroy(write)
        write.amend(**source._asdict(), epoch=write.head.epoch + 1)
        indexes(write).vectors.prepare(write.tx, write.head)
        count = sum(_store(write, batch, Clause("seq <= ?", start)) for batch in batches)
        for noun in _embedding_nouns():
            after = b""
            while texts := _texts(write, noun, after, Clause("seq > ?", start)):
                count += _store(write, _embedded(embedder, noun, texts), TRUE)
                after = max(texts)
        write.after_commit.append(indexes(write).vectors.compact)
        embedding.offer(actor.space, embedder)
    return count


def _embedding_nouns() -> list[Noun[Any]]:
    return [EXPERIENCES, *(noun for noun in catalog().nouns.values() if noun.embeds)]


def _texts(view: View, noun: Noun[Any], after: bytes, where: Clause) -> dict[bytes, str]:
    column = noun.embeds or "content"
    return dict(
        view.tx.rows(
            f'SELECT id, "{column}" FROM {noun.name} WHERE cid = ? AND id > ? AND "{column}" <> ?'
            f" AND {where.sql} ORDER BY id LIMIT {BATCH}",
            (view.cid, after, REDACTED, *where.args),
        )
    )


def _embedded(embedder: "Embedder", noun: Noun[Any], texts: dict[bytes, str]) -> Batch:
    return Batch(noun.entity, list(texts), embedding.embedded(embedder, list(texts.values())))


def _store(write: Write, batch: Batch, unchanged: Clause) -> int:
    """Returns how many experiences or, in wisdom, patterns got a vector."""
    noun = catalog().nouns[batch.entity]
    if noun is not EXPERIENCES:
        write.tx.execute_many(
            f"UPDATE {noun.name} SET embedding = ? WHERE cid = ? AND id = ?",
            [(bytes(v), write.cid, id) for id, v in zip(batch.ids, batch.vectors, strict=True)],
        )
        if noun is not PATTERNS:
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
