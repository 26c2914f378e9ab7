"""What replication reports."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, TypeAlias
from uuid import UUID

Direction: TypeAlias = Literal["both", "push", "pull"]
"""Whether a sync sends changes (`"push"`), receives them (`"pull"`) or does both."""


@dataclass(frozen=True, slots=True)
class SyncReport:
    """The result of one sync.

    Attributes:
        pulled: How many records it changed in this database.
        pushed: How many records it changed in the peer.
        refused: The changes that could not be applied, each with the reason.
        skipped: The collectives that were left out, each with the reason.
    """

    pulled: int = 0
    pushed: int = 0
    refused: tuple[str, ...] = ()
    skipped: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Peer:
    """Another database, and how far one collective has been synced with it.

    `sent`, `lag` and `received` are None until the first transfer in their direction is complete.

    Attributes:
        id: The peer's id, which `drop_peer` takes.
        collective: The collective's name.
        address: The peer's path or URL, or None if it is the peer that connects to this database.
        agent: The agent that the sync is limited to, if any.
        sent: The position of this database's last change that the peer is known to have.
        lag: How many changes this database has had since that one.
        received: The position of the peer's last change that has arrived here.
        seen_at: When the peer was last heard from.
        refused: The changes that could not be applied, each with the reason.
    """

    id: UUID
    collective: str
    address: str | None
    agent: str | None
    sent: int | None
    lag: int | None
    received: int | None
    seen_at: datetime
    refused: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SyncStatus:
    """The state of a `SyncManager`.

    Attributes:
        running: Whether it is syncing in the background.
        pulled: How many records it has changed in this database so far.
        pushed: How many records it has changed in the peer so far.
        synced_at: When its last complete sync ended, or None if there has been none.
        error: The latest error since then, or None.
        failures: How many attempts have failed since then.
        peers: How far each collective has been synced.
    """

    running: bool
    pulled: int
    pushed: int
    synced_at: datetime | None
    error: str | None
    failures: int
    peers: tuple[Peer, ...]
