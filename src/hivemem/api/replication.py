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
    """Syncs this database with others, which are called its peers. Get it from `db.replication`."""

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
        """Return a `SyncManager` for one peer. Nothing is synced until you tell the manager to.

        Args:
            target: The peer: an open database, a path, a PostgreSQL URL, a hivemem server's URL or
                a `Transport`.
            direction: Whether to send changes (`"push"`), to receive them (`"pull"`), or both.
            collectives: The names of the collectives to sync. By default it syncs all.
            batch_size: The most records to send in one request.
            server_wins: Keeps the peer's value when both sides changed the same field. By default
                the later change wins.
            progress: Called with the number of records in each batch.
            token: The bearer token for a server.
            ca_file: A file of certificate authorities to trust for a server, in place of the
                system's.

        Raises:
            ReadOnlyError: This database is open for reading only.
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
        """Return a `Transport` through which another database's manager can sync with this one.

        The arguments limit that peer in the same way as a server's token does.

        Args:
            collectives: The names of the collectives that it may reach. By default it reaches all.
            write: Whether it may push changes.
            agent: Holds it to this agent's permissions. By default it has the owner's.
        """
        writable = bool(validate.flag("write", write))
        agent = validate.optional(validate.agent, "agent", agent)
        return Service(self._store, Scope(_names(collectives), writable, agent))

    def peers(self) -> list[Peer]:
        """List the databases that this one has synced with, once for each collective."""
        return status.known_peers(self._store)

    def drop_peer(self, id: Id) -> None:
        """Forget a peer, so that `compact` stops keeping the changes that it has yet to receive.

        If the peer syncs again, it starts from a full copy.
        """
        status.drop_peer(self._store, validate.identifier("id", id))


class SyncManager:
    """Syncs a database with one peer, once or in the background.

    Get it from `db.replication.manager`. Close it when you are done, or use it as a context
    manager.
    """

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
        """Exchange all pending changes with the peer, and report how many there were.

        Raises:
            ReplicationError: The peer refused or could not be reached. The next call resumes after
                the last batch that arrived.
        """
        return self._loop.sync()

    def start(
        self, *, interval: float | timedelta = 5.0, max_backoff: float | timedelta = 60.0
    ) -> None:
        """Start syncing in the background, and return at once.

        It syncs as soon as either side changes. Call `status` to learn of failures.

        Args:
            interval: How often to sync even if no change was signalled.
            max_backoff: The longest wait between retries. The wait doubles after each failure.
        """
        self._loop.start(
            validate.seconds("interval", interval), validate.seconds("max_backoff", max_backoff)
        )

    def stop(self) -> None:
        """Stop syncing in the background, after the current batch. You can start it again."""
        self._loop.stop()

    def status(self) -> SyncStatus:
        """Return this manager's totals, its last error, and how far each collective has synced."""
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
        """Stop syncing, and close the peer if it was given as a path or a URL."""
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
