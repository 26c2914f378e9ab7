"""All that a database holds, as a stream of parts of bounded size."""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

from hivemem.flows.transfer import access, gather
from hivemem.flows.transfer.identity import Identity
from hivemem.flows.transfer.parcel import Parcel
from hivemem.kernel import log
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.store import Store
from hivemem.kernel.view import View
from hivemem.records import collectives
from hivemem.records.catalog import CATALOG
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
    if names is None:
        collective_rows = collectives.listed(tx, Clause("r.purpose = ''") if agent else TRUE)
    else:
        collective_rows = [collectives.required(tx, name) for name in sorted(names)]
    for collective in collective_rows:
        view = View(store.state_of(collective), tx, collective, agent)
        yield Opening(
            Identity.of(collective), collective.id, collective.created_at, audited=agent is None
        )
        for table in CATALOG.record_types.values():
            yield from _tombstones(view, table) if agent is None else ()
        for table in CATALOG.record_types.values():
            yield from _records(view, table)
        for seq in range(0, collective.seq if agent is None else 0, BATCH):
            span = Clause("r.seq > ? AND r.seq <= ?", seq, seq + BATCH)
            yield view.stored(log.AUDIT, span, order="r.seq")


def _tombstones(view: View, table: RecordType[Any]) -> Iterator[Parcel]:
    after = b""
    while stamps := gather.tombstone_page(view, table, after, BATCH):
        yield Parcel({}, {table: stamps})
        after = max(stamps)


def _records(view: View, table: RecordType[Any]) -> Iterator[Parcel]:
    where = access.receivable(view, table)
    if view.agent:  # Only a replica needs to hear of deleted experiences, and of their children.
        readable = visibility.readable(view)
        where = readable if table is EXPERIENCES else where
        for column in (column for column, parent in table.cascade.items() if parent is EXPERIENCES):
            where &= visibility.experience_at(column, readable)
    after = b""
    while page := gather.page(view, table, after, BATCH):
        ids = [id for id, _ in page]
        while len(ids) > 1 and gather.size_of(view, {table: ids}) > gather.PARCEL_BYTES:
            ids = ids[: len(ids) // 2]
        records = gather.records(view, table, ids, where)
        if view.agent:
            records = [record._replace(audit_ref=None) for record in records]
        yield Parcel({table: records}, {})
        after = page[len(ids) - 1][1]
