"""The audit chain, as it is read and verified."""

import re
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from hivemem.model import validate


@dataclass(frozen=True, slots=True)
class AuditEntry:
    """One change, as the audit chain records it.

    Attributes:
        seq: Its position in the chain.
        time: When the change was made.
        agent: The agent that made it, or None for the owner.
        session: The session that the changed record belongs to, if any.
        entity: The type of record that changed, such as `"experience"`.
        id: The id of that record.
        type: What happened to it, such as `"created"`.
        hash: A SHA-256 hash, in hex, that covers this entry and all before it.
    """

    seq: int
    time: datetime
    agent: str | None
    session: str | None
    entity: str
    id: UUID
    type: str
    hash: str

    @property
    def head(self) -> str:
        """The chain's head as of this entry, in the form that `audit.verify` takes."""
        return spelled_head(self.seq, bytes.fromhex(self.hash))


@dataclass(frozen=True, slots=True)
class AuditReport:
    """The result of `audit.verify`. It counts as true if no problem was found.

    Attributes:
        entries: How many entries were verified.
        problem: A description of the first problem, or None.
        seq: The position of the entry at fault, if any.
        entity: The type of the record at fault, if the fault is in a record.
        id: The id of that record.
    """

    entries: int
    problem: str | None = None
    seq: int | None = None
    entity: str | None = None
    id: UUID | None = None

    @property
    def ok(self) -> bool:
        """True if no problem was found."""
        return self.problem is None

    def __bool__(self) -> bool:
        return self.ok


def spelled_head(seq: int, hash: bytes) -> str:
    return f"{seq}:{hash.hex()}"


def parsed_head(field: str, value: object) -> tuple[int, bytes]:
    found = re.fullmatch(r"\s*([0-9]{1,18}):([0-9a-fA-F]{64})\s*", validate.name(field, value))
    if not found:
        raise validate.refusal(field, "must be the text that audit.head() gave", value)
    return int(found[1]), bytes.fromhex(found[2])
