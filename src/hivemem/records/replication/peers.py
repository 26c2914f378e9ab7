"""The watermarks of a collective's peers. They are not replicated themselves."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model.validate import to_json
from hivemem.sql.clause import TRUE, Clause
from hivemem.sql.engine import Tx
from hivemem.sql.table import Table

KEPT_REFUSALS = 20


class PeerRow(NamedTuple):
    id: bytes
    instance: bytes
    """The peer's database. Its copies have the same."""
    alias: bytes
    """The client's random name. A client that finds it is a restored copy takes a new one."""
    agent: str | None = None
    address: str | None = None
    counterpart: bytes | None = None
    """The id of the collective at that address."""
    mark: str | None = None
    """How far the peer's changes have arrived. It commits, and is restored, with them."""
    horizon: int = 0
    """The peer's clock at the end of the last complete transfer."""
    unsettled: int | None = None
    """During a transfer: this log's number when it began."""
    held: int | None = None
    """The peer still needs the entries of this log that come after this one."""
    caught_up: int = 0
    """The peer has everything up to `held`, and is not in the middle of a snapshot."""
    seen_at: int = 0
    refused: str = "[]"
    fence: int | None = 1
    """Stops release 1 from sending a snapshot, which would lack the newer kinds of record."""


PEERS = Table("peers", PeerRow, key=("id",), fence="1")


def collectives_with(tx: Tx, where: Clause = TRUE) -> Clause:
    """A condition for the collectives that have a matching peer. Most may have none."""
    rows = tx.rows(f"SELECT DISTINCT r.cid FROM peers r WHERE {where.sql}", where.args)
    return Clause("r.cid = ANY(?)", [cid for (cid,) in rows])


def find(view: View, id: bytes) -> PeerRow | None:
    rows = view.stored(PEERS, Clause("r.id = ?", id))
    return rows[0] if rows else None


def save(write: Write, row: PeerRow, refused: Sequence[str] = (), **fields: Any) -> PeerRow:
    if refused:
        fields["refused"] = to_json([*json.loads(row.refused), *refused][-KEPT_REFUSALS:])
    row = row._replace(**{"seen_at": write.now, **fields})
    write.tx.execute("DELETE FROM peers WHERE cid = ? AND id = ?", (write.cid, row.id))
    write.tx.insert(PEERS, [(write.cid, *row)])
    return row


def drop(write: Write, instance: bytes) -> int:
    sql = "DELETE FROM peers WHERE cid = ? AND instance = ?"
    return write.tx.execute(sql, (write.cid, instance))


def trimmable(view: View) -> int:
    """The last log entry that no peer needs. One that is already behind the log holds nothing."""
    sql = "SELECT min(held) FROM peers WHERE cid = ? AND held >= ?"
    held: int | None = view.tx.value(sql, (view.cid, view.collective.floor))
    return view.collective.seq if held is None else held


def sent_to_all(view: View) -> int:
    """The last log entry that every known peer has."""
    sent = view.column(PEERS, "coalesce(held, 0) * caught_up", TRUE)
    return int(min(sent, default=view.collective.seq))


def replica_agent(view: View) -> str | None:
    """The agent whose replica this collective is, if it is one."""
    to_a_hub = Clause("r.address IS NOT NULL AND r.agent IS NOT NULL")
    return next(iter(view.column(PEERS, "agent", to_a_hub)), None)


def as_hub_allows(view: View) -> View:
    """The view of the agent whose replica this collective is, or else the owner's.

    A hub would refuse changes beyond that agent's rights, so a replica leaves those to the hub.
    """
    return view.as_agent(replica_agent(view))
