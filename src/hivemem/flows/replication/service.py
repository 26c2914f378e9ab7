"""The server side. It keeps nothing between requests but what is in the database."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from hivemem.errors import HivememError, ReplicationError, StorageError
from hivemem.flows.replication import receiving, sending, wire
from hivemem.flows.replication.messages import (
    LARGEST_BATCH,
    Ack,
    Batch,
    Create,
    Held,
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
from hivemem.flows.replication.subscriptions import Subscriptions
from hivemem.flows.replication.transport import PeerBusyError
from hivemem.flows.transfer.identity import Identity
from hivemem.kernel import feed
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.kernel.filters import starts_with
from hivemem.kernel.store import Actor, CollectiveState, Store
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import ids, validate
from hivemem.model.token import Token
from hivemem.records import collectives, settings
from hivemem.records.replication import peers
from hivemem.sql.clause import TRUE, Clause, either
from hivemem.sql.engine import BUSY, Tx


class Scope(NamedTuple):
    """What a caller may exchange."""

    collectives: frozenset[str] | None = None
    """None is all of them and, for a trusted replica, also those that hivemem keeps for itself."""
    write: bool = True
    agent: str | None = None
    """None is a trusted replica, which reads and writes as the owner does."""
    prefixes: tuple[str, ...] = ()
    """Beside `collectives`, it covers those whose names start with one of these."""

    @classmethod
    def of(cls, token: Token) -> "Scope":
        names = None if token.collectives is None else frozenset(token.collectives)
        return cls(names, token.write, token.agent, token.prefixes)

    def covers(self, name: str, purpose: str) -> bool:
        if self.collectives is None:
            return not (purpose and self.agent)
        return not purpose and (name in self.collectives or name.startswith(self.prefixes))

    def may_create(self, name: str, purpose: str) -> bool:
        """An agent makes collectives only under its prefixes."""
        allowed = self.agent is None or name.startswith(self.prefixes)
        return self.write and allowed and self.covers(name, purpose)

    def condition(self) -> Clause:
        """`covers` in SQL, so that a caller's few collectives are found without reading all."""
        ordinary = Clause("r.purpose = ''")
        if self.collectives is None:
            return ordinary if self.agent else TRUE
        named = Clause("r.name = ANY(?)", list(self.collectives))
        started = (starts_with("r.name", prefix) for prefix in self.prefixes)
        return either([ordinary & one for one in (named, *started)])

    def reachable(self, tx: Tx) -> list[CollectiveRow]:
        return collectives.listed(tx, self.condition())


class DeclinedError(ReplicationError):
    """A collective is not to be exchanged, which is not an error."""


def instance_of(tx: Tx) -> bytes:
    return bytes(tx.value("SELECT id FROM instance"))


def adopt(
    store: Store, identity: Identity, first_settings: Mapping[str, object] | None = None
) -> CollectiveRow:
    """Make a collective for a peer, unless one of its name was deleted or renamed here.

    It gets its first settings in the same transaction, so that no write can come before them.
    """
    with store.engine.read() as tx:
        collective = collectives.named(tx, identity.name, identity.purpose)
        if not collective and collectives.is_retired(tx, identity.name, identity.purpose):
            raise DeclinedError("it was deleted or renamed; create it again to exchange it")
    with store.engine.write() as tx:
        collective = identity.create(store, tx)
        if not first_settings:
            return collective
        state = CollectiveState(store, collective)  # Not kept, since this may yet be rolled back.
        write = Write(View(state, tx, state.read_collective(tx, lock=True), None))
        if not write.collective.seq:  # Otherwise another request has made it meanwhile.
            for name, value in first_settings.items():
                settings.put(write, name, value)
        write.finish()
        return write.collective


class Service:
    """Answers callers of one scope. It is thread-safe, and is itself the in-memory `Transport`."""

    def __init__(self, store: Store, scope: Scope) -> None:
        self._store = store
        self._scope = scope._replace(write=scope.write and not store.engine.read_only)
        self._subscriptions: set[Subscriptions] = set()

    @property
    def address(self) -> str:
        engine = self._store.engine
        if engine.location != ":memory:":
            return engine.location
        with engine.read() as tx:
            return f":memory:{ids.to_uuid(instance_of(tx))}"

    def request(self, message: bytes, *, raise_if_busy: bool = False) -> bytes:
        """Whatever the bytes are, the answer is a message. A refused request changes nothing.

        With `raise_if_busy`, a lock that is not free in time raises `PeerBusyError` instead.
        """
        try:
            self._require_allowed(wire.type_of(message))
            return wire.encode(self._answer(wire.decode(message)))
        except HivememError as error:
            if raise_if_busy and isinstance(error, StorageError) and BUSY in str(error):
                raise PeerBusyError(str(error)) from error
            return wire.encode(Refusal(str(error), isinstance(error, DeclinedError)))

    def subscribe(self, wake: Callable[[], None]) -> Callable[[], None]:
        """Collectives that are made later are covered from the caller's next exchange."""
        subscriptions = Subscriptions(self._store.engine, wake)
        with self._store.engine.read() as tx:
            collective_rows = self._scope.reachable(tx)
        subscriptions.update(collective.cid for collective in collective_rows)
        self._subscriptions.add(subscriptions)

        def undo() -> None:
            self._subscriptions.discard(subscriptions)
            subscriptions.close()

        return undo

    def close(self) -> None:
        """End its subscriptions. The database stays open."""
        while self._subscriptions:
            self._subscriptions.pop().close()

    def _answer(self, request: Message) -> Message:
        match request:
            case Hello(aliases):
                return self._welcome(aliases)
            case Create(identity):
                if not self._scope.may_create(identity.name, identity.purpose):
                    raise DeclinedError("this caller may not create it at the peer")
                # An agent must not name an owner, whose wisdom it could then read.
                adopt(self._store, identity._replace(owner=None) if self._scope.agent else identity)
                return self._welcome([], identity)
            case Pull():
                return self._pull(request)
            case Ack():
                self._keep_log_for(self._actor(request.identity), request, request.mark)
                return Receipt(receiving.APPLIED, 0, [])
            case Push(instance, batch):
                with self._actor(batch.identity).write(arriving=True) as write:
                    return receiving.receive(write, self._peer(write, instance, batch.alias), batch)
        raise AssertionError("`_require_allowed` lets only requests through")

    def _welcome(self, aliases: list[bytes], only: Identity | None = None) -> Welcome:
        store, scope = self._store, self._scope
        callers = set(map(self._id_of, aliases))  # As many as the collectives that it syncs.
        offers = []
        with store.engine.read() as tx:
            instance = instance_of(tx)
            offered = [collectives.named(tx, *only[:2])] if only else scope.reachable(tx)
            for collective in filter(None, offered):
                view = View(store.state_of(collective), tx, collective, None)
                known = callers.intersection(view.column(peers.PEERS, "id", TRUE))
                rows = filter(None, (peers.find(view, id) for id in sorted(known)))
                marks = [Held(r.alias, m) for r in rows if (m := wire.mark_from_text(r.mark))]
                offers.append(
                    Offer(Identity.of(collective), collective.id, feed.latest(view), marks)
                )
            followers = list(self._subscriptions)
            cids = [collective.cid for collective in scope.reachable(tx)] if followers else []
        for subscriptions in followers:
            subscriptions.update(cids)
        return Welcome(instance, scope.agent, scope.write, offers)

    def _pull(self, request: Pull) -> Batch:
        limit = validate.integer("limit", request.limit, 1, LARGEST_BATCH)
        actor = self._actor(request.identity)
        with actor.read() as view:
            peer = self._peer(view, request.instance, request.alias)
            heard = wire.mark_from_text(peer.mark)
            batch = sending.next_batch(view, request.alias, request.mark, heard, limit)
        resumed = request.mark and request.mark.link == batch.mark.link
        if not resumed:  # The log must be kept until the snapshot has arrived.
            self._keep_log_for(actor, request, batch.mark._replace(step="begun"))
        return batch

    def _keep_log_for(self, actor: Actor, caller: Pull | Ack, mark: Watermark) -> None:
        """Note which part of the log the caller still needs."""
        if self._store.engine.read_only:
            return
        with actor.write() as write:
            if sending.knows(write, mark):
                peer = self._peer(write, caller.instance, caller.alias)
                held = min(mark.seq, write.collective.seq)
                peers.save(write, peer, held=held, caught_up=int(mark.step is None))

    def _actor(self, identity: Identity) -> Actor:
        collective = None
        if self._scope.covers(identity.name, identity.purpose):
            with self._store.engine.read() as tx:
                collective = collectives.named(tx, identity.name, identity.purpose)
        if collective is None:
            raise DeclinedError("the peer offers this caller no collective of that name")
        receiving.require_same_vectors(collective, identity)
        return Actor(self._store.state_of(collective), self._scope.agent)

    def _peer(self, view: View, instance: bytes, alias: bytes) -> peers.PeerRow:
        id = self._id_of(alias)
        return peers.find(view, id) or peers.PeerRow(id, instance, alias, self._scope.agent)

    def _id_of(self, alias: bytes) -> bytes:
        return ids.derived("caller", alias, self._scope.agent or "")

    def _require_allowed(self, kind: type[Message]) -> None:
        """Runs before decoding, so that a large message which cannot be served costs nothing."""
        if kind not in (Hello, Create, Pull, Ack, Push):
            raise ReplicationError(f"a {kind.__name__} is not a request")
        if kind in (Create, Push) and not self._scope.write:
            raise ReplicationError("this caller may only read")
