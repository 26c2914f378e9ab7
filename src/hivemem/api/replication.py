"""Keeping databases in step."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from datetime import timedelta
from typing import TYPE_CHECKING, Self, get_args

from hivemem.errors import ReadOnlyError, ValidationError
from hivemem.flows.files import path_of
from hivemem.flows.replication import remote, status
from hivemem.flows.replication.exchange import Plan
from hivemem.flows.replication.messages import LARGEST_BATCH
from hivemem.flows.replication.service import Scope, Service
from hivemem.flows.replication.sync_loop import SyncLoop
from hivemem.flows.replication.transport import Transport
from hivemem.kernel.store import Store
from hivemem.model import times, validate
from hivemem.model.ids import Id
from hivemem.model.replication import Direction, Peer, SyncReport, SyncStatus

if TYPE_CHECKING:
    from hivemem.api import database

SERVER_URLS = ("http://", "https://", "ws://", "wss://")
_HOST_AND_PORT = re.compile(r"(\[[\w:]+\]|\w[\w.-]+):\d+(/.*)?")


class Replication:
    """`db.replication`."""

    def __init__(
        self, store: Store, local_transport: Callable[[object, ExitStack], object]
    ) -> None:
        self._store = store
        self._local_transport = local_transport

    def manager(
        self,
        target: database.Database | Transport | str | os.PathLike[str],
        *,
        direction: Direction = "both",
        collectives: Iterable[str] | None = None,
        batch_size: int = 1000,
        server_wins: bool = False,
        progress: Callable[[int], object] | None = None,
        token: str | None = None,
        ca_file: str | os.PathLike[str] | None = None,
    ) -> SyncManager:
        """Exchanges with another database: an open one, a path, a URL or a `Transport`.

        All collectives travel unless some are named. With `server_wins`, the target wins a field
        that both sides changed. `progress` is given the number of records in each batch.
        A server's URL takes a `token`, and a `ca_file` to trust in place of the system's.
        """
        validate.choice("direction", direction, get_args(Direction))
        if validate.flag("server_wins", server_wins) and direction == "push":
            raise ValidationError("server_wins needs the server's changes, so it must also pull")
        validate.optional(validate.function, "progress", progress)
        size = validate.integer("batch_size", batch_size, 1, LARGEST_BATCH)
        plan = Plan(direction, _names(collectives), size, server_wins, progress)
        if self._store.engine.read_only:
            raise ReadOnlyError(f"{self._store.engine.location} is open for reading only")
        with ExitStack() as opened:
            if isinstance(target, str) and target.lower().startswith(SERVER_URLS):
                target = opened.enter_context(closing(remote.connect(target, token, ca_file)))
            elif token is not None or ca_file is not None:
                raise ValidationError("a token or a CA file is only for a server's URL")
            _check_path(target, direction)
            transport = self._local_transport(target, opened)
            if not isinstance(transport, Transport):
                expected = "must be a database, a path, a URL or a Transport"
                raise validate.refusal("target", expected, target)
            if transport.address == Service(self._store, Scope()).address:
                raise ValidationError(f"{transport.address} cannot be its own peer")
            return SyncManager(self._store, transport, plan, opened.pop_all())

    def transport(
        self,
        *,
        collectives: Iterable[str] | None = None,
        write: bool = True,
        agent: str | None = None,
    ) -> Transport:
        """A way into this database for another's manager, limited as a server's token is.

        With `agent`, the caller gets only what that agent may read, and is held to its rights.
        """
        writable = bool(validate.flag("write", write))
        agent = validate.optional(validate.agent, "agent", agent)
        return Service(self._store, Scope(_names(collectives), writable, agent))

    def peers(self) -> list[Peer]:
        """Each database that this one has exchanged with, once for each collective."""
        return status.known_peers(self._store)

    def drop_peer(self, id: Id) -> None:
        """Stop keeping the log for a peer. If it comes back, it starts from a snapshot."""
        status.drop_peer(self._store, validate.identifier("id", id))


class SyncManager:
    """Exchanges with one peer. Close it, or use it in a `with` block, to release what it opened."""

    def __init__(self, store: Store, transport: Transport, plan: Plan, opened: ExitStack) -> None:
        self._store = store
        self._address = transport.address
        self._loop = SyncLoop(store, transport, plan)
        self._opened = opened

    def __repr__(self) -> str:
        return f"<SyncManager {self._address}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def sync_once(self) -> SyncReport:
        """One full exchange. If it fails, the next goes on from the last batch that arrived."""
        return self._loop.sync()

    def start(
        self, *, interval: float | timedelta = 5.0, max_backoff: float | timedelta = 60.0
    ) -> None:
        """Exchange in the background: as soon as either side changes, and every `interval` seconds.

        After a failure it waits twice as long each time, up to `max_backoff` seconds.
        """
        self._loop.start(
            validate.seconds("interval", interval), validate.seconds("max_backoff", max_backoff)
        )

    def stop(self) -> None:
        """End background exchange, after the batch in hand. It can be started again."""
        self._loop.stop()

    def status(self) -> SyncStatus:
        """Its totals and last error, and the peer's watermarks for each collective."""
        loop = self._loop
        return SyncStatus(
            running=loop.running,
            pulled=loop.pulled,
            pushed=loop.pushed,
            synced_at=times.to_optional_datetime(loop.synced_at),
            error=loop.error,
            failures=loop.failures,
            peers=tuple(p for p in status.known_peers(self._store) if p.address == self._address),
        )

    def close(self) -> None:
        """Stop, and close the target if it was given as a path or a URL."""
        self.stop()
        self._opened.close()


def _check_path(target: object, direction: Direction) -> None:
    """Refuse a target that opening would wrongly create as a new, empty database."""
    if isinstance(target, str) and _HOST_AND_PORT.fullmatch(target):
        raise ValidationError(f"give a server as https://{target}, or a file as ./{target}")
    is_path = isinstance(target, str | os.PathLike) and "://" not in str(target)
    if is_path and direction == "pull" and not path_of(target).exists():
        raise ValidationError(f"there is no database at {target} to pull from")


def _names(collectives: Iterable[str] | None) -> frozenset[str] | None:
    names = validate.collectives(collectives)
    return frozenset(names) if names else None
