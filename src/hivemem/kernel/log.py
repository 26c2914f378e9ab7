"""The two records of every change: the audit chain, kept for good, and the trimmable change log."""

import json
from hashlib import sha256
from typing import Any, NamedTuple

from hivemem.kernel.record_type import RecordType
from hivemem.sql.table import Table


class AuditRow(NamedTuple):
    seq: int
    at: int
    agent: str | None
    session: str | None
    entity: str
    id: bytes
    type: str
    prior: int | None
    """The entry for this record's previous state."""
    digest: bytes | None
    """Of the record's new state; None when it was removed."""
    hash: bytes


class ChangeRow(NamedTuple):
    seq: int
    at: int
    agent: str | None
    entity: str
    id: bytes
    type: str
    mark: int
    """The start of the audit hash, which tells this entry from one in a diverged copy."""
    num: int | None
    audience: str | None
    origin: bytes | None
    """The peer that the change came from."""


class TombstoneRow(NamedTuple):
    """Keeps a removed record from coming back from a replica."""

    entity: str
    id: bytes
    stamp: int


AUDIT = Table("audit", AuditRow, key=("seq",), narrow=True)
CHANGES = Table("changes", ChangeRow, key=("seq",), narrow=True)
TOMBSTONES = Table("tombstones", TombstoneRow, key=("entity", "id"), narrow=True)

SALT_BYTES = 16
_canonical = json.JSONEncoder(separators=(",", ":"), default=bytes.hex, check_circular=False).encode


def digest_of(record_type: RecordType[Any], row: Any, salt: bytes) -> bytes:
    """The salt is stored only in the row, so after erasure no guess can be checked against this."""
    return sha256(salt + _canonical(record_type.audited(row)).encode()).digest()


def link(previous: bytes, entry: tuple[Any, ...]) -> bytes:
    """The hash of an entry, given as an `AuditRow` without its last field."""
    seq, at, agent, session, entity, id, type, prior, digest = entry
    facts = f"{seq}\0{at}\0{agent or ''}\0{session or ''}\0{entity}\0{type}\0{prior}\0"
    return sha256(previous + facts.encode() + id + (digest or b"")).digest()


def mark_of(hash: bytes) -> int:
    return int.from_bytes(hash[:4])
