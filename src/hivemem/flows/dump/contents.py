"""All that a database holds, as a stream of parts of bounded size."""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

from hivemem.errors import NotFoundError
from hivemem.flows.replication import agents, gather
from hivemem.flows.replication.identity import Identity
from hivemem.flows.replication.parcel import Parcel
from hivemem.kernel import log, visibility
from hivemem.kernel.catalog import catalog
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.noun import Noun
from hivemem.kernel.space import Store
from hivemem.kernel.view import View
from hivemem.records import collectives
from hivemem.sql.clause import TRUE, Clause
from hivemem.sql.engine import Tx

BATCH = 1000


class Opening(NamedTuple):
    """The parts that follow are this collective's."""

    identity: Identity
    id: bytes
    created_at: int
    audited: bool
    """They are all of it, and end with its audit chain."""


Part: TypeAlias = Opening | Parcel | list[log.AuditRow]


def parts(store: Store, tx: Tx, names: list[str] | None, agent: str | None) -> Iterator[Part]:
    heads = collectives.heads(tx, TRUE if names is None and not agent else Clause("r.purpose = ''"))
    if names is not None:
        heads = [head for head in heads if head.name in names]
        for name in set(names) - {head.name for head in heads}:
            raise NotFoundError(f"there is no collective named {name!r}")
    for head in heads:
        view = View(store.space(head), tx, head, agent)
        yield Opening(Identity.of(head), head.id, head.created_at, audited=agent is None)
        for noun in catalog().nouns.values():
            yield from _tombstones(view, noun) if agent is None else ()
        for noun in catalog().nouns.values():
            yield from _records(view, noun)
        for seq in range(0, head.seq if agent is None else 0, BATCH):
            span = Clause("r.seq > ? AND r.seq <= ?", seq, seq + BATCH)
            yield view.stored(log.AUDIT, span, order="r.seq")


def _tombstones(view: View, noun: Noun[Any]) -> Iterator[Parcel]:
    after = b""
    while stamps := gather.tombstone_page(view, noun, after, BATCH):
        yield Parcel({}, {noun: stamps})
        after = max(stamps)


def _records(view: View, noun: Noun[Any]) -> Iterator[Parcel]:
    where = agents.receivable(view, noun)
    if view.agent and noun is EXPERIENCES:  # Only a replica needs to hear of deleted ones.
        where = visibility.readable(view)
    after = b""
    while page := gather.page(view, noun, after, BATCH):
        ids = [id for id, _ in page]
        while len(ids) > 1 and gather.weight(view, {noun: ids}) > gather.PARCEL_BYTES:
            ids = ids[: len(ids) // 2]
        records = gather.records(view, noun, ids, where)
        if view.agent:
            records = [record._replace(seal=None) for record in records]
        yield Parcel({noun: records}, {})
        after = page[len(ids) - 1][1]
