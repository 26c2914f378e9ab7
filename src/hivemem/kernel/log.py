"""Every change is logged twice: in the permanent audit chain, and in the trimmable change log."""

import json
import os
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from hivemem.kernel.record_type import EVERYONE, NOBODY, OWNER_ONLY, RecordType
from hivemem.sql.table import Table

if TYPE_CHECKING:
    from hivemem.kernel.write import Write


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
    """A hash of the record's new state, or None if the record was removed."""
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


class Absent(NamedTuple):
    """Takes the place of the row of a record that was removed before this database saw it."""

    id: bytes


class Entries(NamedTuple):
    """One change to several records of a type, about to be logged."""

    table: RecordType[Any]
    type: str
    rows: Sequence[Any]
    priors: Sequence[int | None]
    """The number of each record's latest audit entry, or None for a new record."""
    origin: bytes | None
    removal: bool = False


AuditRef: TypeAlias = tuple[int, bytes]
"""The `seq` and `salt` columns, which tie a record to its latest audit entry."""
Append: TypeAlias = Callable[["Write", Entries], list[AuditRef]]

AUDIT = Table("audit", AuditRow, key=("seq",), narrow=True)
CHANGES = Table("changes", ChangeRow, key=("seq",), narrow=True)
TOMBSTONES = Table("tombstones", TombstoneRow, key=("entity", "id"), narrow=True)

SALT_BYTES = 16
_canonical = json.JSONEncoder(separators=(",", ":"), default=bytes.hex, check_circular=False).encode


def append(write: "Write", entries: Entries) -> list[AuditRef]:
    """Add an entry for each row to both logs. Returns the reference that each row must store."""
    table, type, rows, priors, origin, removal = entries
    cid, now, entity = write.cid, write.now, table.entity
    seq, hash = write.collective.seq, write.collective.hash
    salts = os.urandom(SALT_BYTES * len(rows))
    refs, audit, changes = [], [], []
    for offset, (row, prior) in enumerate(zip(rows, priors, strict=True)):
        seq += 1
        salt = salts[offset * SALT_BYTES : (offset + 1) * SALT_BYTES]
        digest = None if removal else digest_of(table, row, salt)
        agent = write.agent or (getattr(row, "agent", None) if prior is None else None)
        session = getattr(row, "session", None)
        entry = (seq, now, agent, session, entity, row.id, type, prior, digest)
        hash = link(hash, entry)
        refs.append((seq, salt))
        audit.append((cid, *entry, hash))
        delivery = (getattr(row, "num", None), _audience(write, table, row), origin)
        changes.append((cid, seq, now, agent, entity, row.id, type, mark_of(hash), *delivery))
    write.tx.insert(AUDIT, audit)
    write.tx.insert(CHANGES, changes)
    write.amend(seq=seq, hash=hash)
    return refs


def _audience(write: "Write", table: RecordType[Any], row: Any) -> str | None:
    if table.quiet or isinstance(row, Absent):
        return NOBODY
    if table.audience:
        return table.audience(write, row)
    return (write.agent or OWNER_ONLY) if table.readable else EVERYONE


def digest_of(table: RecordType[Any], row: Any, salt: bytes) -> bytes:
    """Only the row holds the salt, so once it is erased nobody can test a guess of its content."""
    values = table.audited(row)
    if (added := len(table.added)) and values[-added:] == (None,) * added:
        values = values[:-added]
    return sha256(salt + _canonical(values).encode()).digest()


def link(previous: bytes, entry: tuple[Any, ...]) -> bytes:
    """The hash of an entry, given as an `AuditRow` without its last field."""
    seq, at, agent, session, entity, id, type, prior, digest = entry
    facts = f"{seq}\0{at}\0{agent or ''}\0{session or ''}\0{entity}\0{type}\0{prior}\0"
    return sha256(previous + facts.encode() + id + (digest or b"")).digest()


def mark_of(hash: bytes) -> int:
    return int.from_bytes(hash[:4])
