"""The audit chain, as it is read and verified."""

import re
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from hivemem.model import validate


@dataclass(frozen=True, slots=True)
class AuditEntry:
    """`agent` did `type` to the `entity` with this `id`. `hash` covers it and all before it."""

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
        """The chain's head as of this entry, which `verify` takes."""
        return spelled_head(self.seq, bytes.fromhex(self.hash))


@dataclass(frozen=True, slots=True)
class AuditReport:
    """How many `entries` link up, and the first `problem`. It is true when there is none.

    `seq` is the entry at fault. For a fault in a record, `entity` and `id` name that.
    """

    entries: int
    problem: str | None = None
    seq: int | None = None
    entity: str | None = None
    id: UUID | None = None

    @property
    def ok(self) -> bool:
        """Whether there is no problem."""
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
