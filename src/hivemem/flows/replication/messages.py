"""What two databases say to each other. The one that connects asks, and the other answers.

Hello -> Welcome, Create -> Welcome, Pull -> Batch, Push -> Receipt, Ack -> Receipt.
Any request may get a Refusal. Any may be lost, repeated or delayed without harm.
"""

from typing import NamedTuple, TypeAlias

from hivemem.flows.transfer.identity import Identity
from hivemem.flows.transfer.parcel import Parcel

LARGEST_BATCH = 10_000


class Watermark(NamedTuple):
    """How far a sender has got. The receiver stores it, and hands it back to get more."""

    link: bytes
    """The id of this unbroken run of batches. The receiver logs it as their changes' origin."""
    seq: int
    """The log has been sent up to here, or will have been once the snapshot is."""
    step: str | None
    """The kind of record or tombstone that the snapshot has reached."""
    after: bytes
    """The cursor within that step."""
    tip: str
    """The sender's latest cursor. If its log ever lacks that, it has been restored or copied."""
    clock: int
    more: bool
    resend: bool = False
    """The snapshot also holds what came from the receiver, which has lost some of that."""


class Batch(NamedTuple):
    alias: bytes
    identity: Identity
    since: Watermark | None
    """It is applied only if this is the watermark that the receiver holds."""
    mark: Watermark
    heard: Watermark | None
    """The sender's watermark for the receiver, whose own changes are not sent back to it."""
    parcel: Parcel


class Hello(NamedTuple):
    aliases: list[bytes]


class Held(NamedTuple):
    alias: bytes
    mark: Watermark


class Offer(NamedTuple):
    identity: Identity
    id: bytes
    tip: str
    marks: list[Held]


class Welcome(NamedTuple):
    instance: bytes
    agent: str | None
    writable: bool
    offers: list[Offer]


class Create(NamedTuple):
    identity: Identity


class Pull(NamedTuple):
    instance: bytes
    alias: bytes
    identity: Identity
    mark: Watermark | None
    limit: int


class Ack(NamedTuple):
    instance: bytes
    alias: bytes
    identity: Identity
    mark: Watermark


class Push(NamedTuple):
    instance: bytes
    batch: Batch


class Receipt(NamedTuple):
    outcome: str
    """One of "applied", "stale" (`since` was not held) and "diverged" (`heard` is not ours)."""
    changed: int
    refused: list[str]


class Refusal(NamedTuple):
    reason: str
    declined: bool
    """The collective is not to be exchanged with this caller, which is not an error."""


Message: TypeAlias = Hello | Welcome | Create | Pull | Batch | Ack | Push | Receipt | Refusal
