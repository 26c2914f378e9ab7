"""Applies a batch, and stores its watermark in the same transaction."""

from hivemem.errors import ReplicationError
from hivemem.flows.replication import guard, sending
from hivemem.flows.replication.messages import Batch, Receipt
from hivemem.flows.replication.wire import mark_from_text, mark_to_text
from hivemem.flows.transfer.identity import Identity
from hivemem.flows.transfer.merge import Merge, settle
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.kernel.write import Write
from hivemem.records.collectives import source_of
from hivemem.records.replication import peers

APPLIED, STALE, DIVERGED = "applied", "stale", "diverged"
MOST_REFUSALS = 1000  # Keeps a receipt small.


def require_same_vectors(collective: CollectiveRow, other: Identity) -> None:
    if (collective.embedder, collective.dimension) != (other.embedder, other.dimension):
        raise ReplicationError(
            f"the collective {collective.name!r} uses {source_of(collective)} on one side and"
            f" {other.source} on the other. Run `hivemem reembed` on one of them, so that they"
            " agree."
        )


def receive(
    write: Write, peer: peers.PeerRow, batch: Batch, *, server_wins: bool = False
) -> Receipt:
    """With `server_wins`, the sender wins a field that both have changed since they last met."""
    require_same_vectors(write.collective, batch.identity)
    if batch.heard and not sending.knows(write, batch.heard):
        return Receipt(DIVERGED, 0, [])
    if batch.since != mark_from_text(peer.mark):
        return Receipt(STALE, 0, [])
    if write.agent is None and batch.identity.names_owner_of(write.collective):
        write.amend(owner=batch.identity.owner)
    last_met = max(peer.horizon, batch.heard.clock if batch.heard else 0)
    merge = Merge(write, batch.mark.link, last_met if server_wins else None)
    began = write.collective.seq if peer.unsettled is None else peer.unsettled
    with guard.screened(write, batch.parcel):
        merge.apply(batch.parcel)
    if not batch.mark.more and write.collective.seq > began:
        settle(write, began)
    refused = merge.refused()
    if len(refused) > MOST_REFUSALS:
        refused[MOST_REFUSALS:] = [f"and {len(refused) - MOST_REFUSALS} more changes"]
    horizon, unsettled = (peer.horizon, began) if batch.mark.more else (batch.mark.clock, None)
    mark = mark_to_text(batch.mark)
    peers.save(write, peer, refused, mark=mark, horizon=horizon, unsettled=unsettled)
    if merge.brought_back():
        _ask_for_everything(write, but=peer.id if sending.children_follow(batch.since) else None)
    return Receipt(APPLIED, merge.changed, refused)


def _ask_for_everything(write: Write, but: bytes | None) -> None:
    """Rewind the peers' watermarks, to get back the history and links of a swept experience."""
    for peer in write.stored(peers.PEERS):
        if peer.id != but and (mark := mark_from_text(peer.mark)):
            peers.save(write, peer, mark=mark_to_text(sending.rewound(mark)), seen_at=peer.seen_at)
