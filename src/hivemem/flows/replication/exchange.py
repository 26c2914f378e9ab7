"""The client side: one full exchange with a peer, collective by collective."""

import os
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from hivemem.errors import ReplicationError
from hivemem.flows.replication import receiving, sending, wire
from hivemem.flows.replication.messages import (
    Ack,
    Batch,
    Create,
    Hello,
    Message,
    Offer,
    Pull,
    Push,
    Receipt,
    Refusal,
    Watermark,
    Welcome,
)
from hivemem.flows.replication.service import DeclinedError, Scope, adopt, instance_of
from hivemem.flows.replication.transport import Transport, request_with_retries
from hivemem.flows.transfer.identity import Identity
from hivemem.kernel import feed
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.kernel.store import Actor, Store
from hivemem.model import ids
from hivemem.model.replication import Direction, SyncReport
from hivemem.records.replication import peers

ROUNDS = 4
"""A merge can make changes of its own, such as resolving a key, which the next round carries."""
RESTARTS = 8
"""A late or repeated answer restarts the exchange. This many mean that the peer is broken."""

M = TypeVar("M")


class Plan(NamedTuple):
    direction: Direction
    collectives: frozenset[str] | None
    batch_size: int
    server_wins: bool
    progress: Callable[[int], object] | None


class _OutOfDateError(Exception):
    """What was known of the peer is out of date, so the exchange begins again."""


class _MismatchError(ReplicationError):
    """One collective cannot be exchanged. The others still are."""


class Exchange:
    def __init__(
        self, store: Store, transport: Transport, plan: Plan, stopped: Callable[[], bool]
    ) -> None:
        self._store = store
        self._transport = transport
        self._plan = plan
        self._scope = Scope(plan.collectives)
        self._stopped = stopped
        self._address = transport.address
        self._peer_id = peer_id(self._address)
        self._instance = b""
        self._pulled = self._pushed = 0
        self._refused: list[str] = []
        self._skipped: dict[str, None] = {}
        self._errors: dict[str, None] = {}

    @property
    def report(self) -> SyncReport:
        """So far, even if `run` has failed."""
        return SyncReport(self._pulled, self._pushed, tuple(self._refused), tuple(self._skipped))

    def run(self) -> SyncReport:
        rounds = restarts = 0
        while rounds < ROUNDS and not self._stopped():
            before = self._pulled, self._pushed
            try:
                self._round()
            except _OutOfDateError:
                if (restarts := restarts + 1) == RESTARTS:
                    raise ReplicationError(f"{self._address} keeps answering out of turn") from None
                continue
            rounds += 1
            if (self._pulled, self._pushed) == before:
                break
        if self._errors:
            raise ReplicationError("; ".join(self._errors))
        return self.report

    def _round(self) -> None:
        with self._store.engine.read() as tx:
            self._instance = instance_of(tx)
            collective_rows = {
                (collective.name, collective.purpose): collective
                for collective in self._scope.reachable(tx)
            }
            sql = "SELECT alias FROM peers WHERE cid = ANY(?) AND id = ?"
            aliases = tx.rows(
                sql, ([collective.cid for collective in collective_rows.values()], self._peer_id)
            )
        welcome = self._ask(Hello([alias for (alias,) in aliases]), Welcome)
        if self._plan.direction != "pull" and not welcome.writable:
            raise ReplicationError(f"{self._address} lets this caller only read: choose to pull")
        offers = {o.identity[:2]: o for o in welcome.offers if self._scope.covers(*o.identity[:2])}
        for name in sorted(self._plan.collectives or ()):
            if (name, "") not in collective_rows and (name, "") not in offers:
                self._errors[f"neither side has a collective named {name!r}"] = None
        for key in sorted({*collective_rows, *offers}):
            try:
                self._collective(welcome, collective_rows.get(key), offers.get(key))
            except DeclinedError as error:
                self._skipped[f"{key[1] or key[0]}: {error}"] = None
            except _MismatchError as error:
                self._errors[str(error)] = None

    def _collective(
        self, welcome: Welcome, collective: CollectiveRow | None, offer: Offer | None
    ) -> None:
        direction = self._plan.direction
        if collective and not offer and direction != "pull":
            offers = self._ask(Create(Identity.of(collective)), Welcome).offers
            if [one.identity[:2] for one in offers] != [(collective.name, collective.purpose)]:
                raise _OutOfDateError
            [offer] = offers
        elif offer and not collective and direction != "push":
            collective = adopt(self._store, offer.identity)
        if not collective or not offer:
            return
        try:
            receiving.require_same_vectors(collective, offer.identity)
        except ReplicationError as error:
            raise _MismatchError(error) from None
        here, there = collective.owner, offer.identity.owner
        if here and there and here != there:
            self._skipped[
                f"{collective.name}: only its owner, {here!r} here and {there!r} there"
            ] = None
        owner = Actor(self._store.state_of(collective))
        peer, theirs = self._identify_peer(owner, welcome, offer)
        if direction != "push":
            self._pull(owner, offer, peer)
        if direction != "pull":
            lacks_owner = bool(here and not there and welcome.agent is None)
            self._push(owner, peer.alias, theirs, always=lacks_owner)

    def _identify_peer(
        self, owner: Actor, welcome: Welcome, offer: Offer
    ) -> tuple[peers.PeerRow, Watermark | None]:
        """Our row for the peer, and the watermark that it holds for us."""
        who = (welcome.instance, offer.id, welcome.agent)
        with owner.read() as view:
            peer = peers.find(view, self._peer_id)
            if peer and (peer.instance, peer.counterpart, peer.agent) == who:
                theirs = next((m for alias, m in offer.marks if alias == peer.alias), None)
                if theirs is None or sending.knows(view, theirs):
                    return peer, theirs
                # The peer has heard from a later state of this database, or from a copy of it.
                # With a new alias, it sends back everything, also what that copy sent it.
                peer = peer._replace(alias=os.urandom(16), mark=None)
            else:
                peer = peers.PeerRow(
                    self._peer_id, welcome.instance, os.urandom(16), welcome.agent, self._address
                )
        with owner.write() as write:
            return peers.save(write, peer, counterpart=offer.id, held=None, caught_up=0), None

    def _pull(self, owner: Actor, offer: Offer, peer: peers.PeerRow) -> None:
        mark = wire.mark_from_text(peer.mark)
        lacks_owner = offer.identity.names_owner_of(owner.state.collective)
        if mark and mark.tip == offer.tip and not (mark.more or lacks_owner):
            return
        caller = (self._instance, peer.alias, Identity.of(owner.state.collective))
        while not self._stopped():
            batch = self._ask(Pull(*caller, mark, self._plan.batch_size), Batch)
            with owner.write(arriving=True) as write:
                now = peers.find(write, self._peer_id)
                if not now or now.alias != batch.alias:
                    raise _OutOfDateError
                receipt = receiving.receive(write, now, batch, server_wins=self._plan.server_wins)
            self._pulled += self._count(receipt, batch)
            mark = batch.mark
            if not mark.more:
                self._ask(Ack(*caller, mark), Receipt)
                return

    def _push(self, owner: Actor, alias: bytes, mark: Watermark | None, *, always: bool) -> None:
        while not self._stopped():
            with owner.read() as view:
                if mark and mark.tip == feed.latest(view) and not (mark.more or always):
                    return
                peer = peers.find(view, self._peer_id)
                heard = wire.mark_from_text(peer.mark if peer else None)
                batch = sending.next_batch(view, alias, mark, heard, self._plan.batch_size)
            receipt = self._ask(Push(self._instance, batch), Receipt)
            mark = batch.mark
            with owner.write() as write:
                if peer := peers.find(write, self._peer_id):
                    if receipt.outcome == receiving.DIVERGED:  # It has lost some of what it sent.
                        peers.save(write, peer, mark=None)
                    elif receipt.outcome == receiving.APPLIED:
                        done = int(mark.step is None)
                        peers.save(write, peer, receipt.refused, held=mark.seq, caught_up=done)
            self._pushed += self._count(receipt, batch)
            if not mark.more:
                return

    def _count(self, receipt: Receipt, batch: Batch) -> int:
        if receipt.outcome != receiving.APPLIED:
            raise _OutOfDateError
        self._refused += receipt.refused
        if self._plan.progress and batch.parcel.size:
            self._plan.progress(batch.parcel.size)
        return receipt.changed

    def _ask(self, request: Message, expected: type[M]) -> M:
        try:
            answer = wire.decode(
                request_with_retries(self._transport, wire.encode(request), self._stopped)
            )
        except OSError as error:
            raise ReplicationError(f"cannot reach {self._address}: {error}") from error
        if isinstance(answer, Refusal):
            if answer.declined:  # Any other request rests on an offer, which no longer stands.
                raise (
                    DeclinedError(answer.reason) if isinstance(request, Create) else _OutOfDateError
                )
            raise ReplicationError(f"{self._address} refused: {answer.reason}")
        if not isinstance(answer, expected):
            raise _OutOfDateError
        return answer


def peer_id(address: str) -> bytes:
    return ids.derived("address", address)
