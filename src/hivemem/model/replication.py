"""What replication reports."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, TypeAlias
from uuid import UUID

Direction: TypeAlias = Literal["both", "push", "pull"]


@dataclass(frozen=True, slots=True)
class SyncReport:
    """How many records an exchange changed here (`pulled`) and at the peer (`pushed`).

    `refused` says which changes could not be applied, and why. `skipped` does so for collectives.
    """

    pulled: int = 0
    pushed: int = 0
    refused: tuple[str, ...] = ()
    skipped: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Peer:
    """Another database, and how far one collective has been exchanged with it.

    `sent` is the last entry of this database's log that it is known to have, and `lag` counts those
    after it. `received` is the last entry of its log that has arrived. Each is None until a first
    transfer in that direction is complete. `address` is None for a peer that connects to this one.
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
    """A manager's totals. `error` and `failures` are those since its last complete exchange."""

    running: bool
    pulled: int
    pushed: int
    synced_at: datetime | None
    error: str | None
    failures: int
    peers: tuple[Peer, ...]
