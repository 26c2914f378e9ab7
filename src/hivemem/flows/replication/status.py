"""Lists and drops the peers of all a database's collectives."""

import json
from contextlib import suppress

from hivemem.errors import NotFoundError
from hivemem.flows.replication.wire import mark_from_text
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.kernel.store import Actor, Store
from hivemem.kernel.view import View
from hivemem.model.ids import to_uuid
from hivemem.model.replication import Peer
from hivemem.model.times import to_datetime
from hivemem.records import collectives
from hivemem.records.replication import peers
from hivemem.sql.clause import Clause


def known_peers(store: Store) -> list[Peer]:
    with store.engine.read() as tx:
        return [
            _to_peer(collective, row)
            for collective in collectives.listed(tx, peers.collectives_with(tx))
            for row in View(store.state_of(collective), tx, collective, None).stored(
                peers.PEERS, order="r.seen_at"
            )
        ]


def drop_peer(store: Store, instance: bytes) -> None:
    with store.engine.read() as tx:
        known_there = peers.collectives_with(tx, Clause("r.instance = ?", instance))
        collective_rows = collectives.listed(tx, known_there)
    dropped = 0
    for collective in collective_rows:
        with suppress(NotFoundError), Actor(store.state_of(collective)).write() as write:
            dropped += peers.drop(write, instance)
    if not dropped:
        raise NotFoundError(f"there is no peer {to_uuid(instance)}")


def _to_peer(collective: CollectiveRow, row: peers.PeerRow) -> Peer:
    mark = mark_from_text(row.mark)
    sent = row.held if row.caught_up else None
    return Peer(
        id=to_uuid(row.instance),
        collective=f"({collective.purpose}) {collective.name}"
        if collective.purpose
        else collective.name,
        address=row.address,
        agent=row.agent,
        sent=sent,
        lag=None if sent is None else collective.seq - sent,
        received=mark.seq if mark and not mark.step else None,
        seen_at=to_datetime(row.seen_at),
        refused=tuple(json.loads(row.refused)),
    )
