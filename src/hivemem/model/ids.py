"""Ids are UUIDs, stored as their 16 bytes."""

import hashlib
import os
import re
from collections.abc import Iterator
from itertools import count
from typing import TypeAlias
from uuid import UUID

Id: TypeAlias = UUID | str
"""A record's id, as a `UUID` or as its text."""
ID_BYTES = 16
SHORT_DIGITS = 8  # The last ones, since the first are a time that many ids share.


def ascending(micros: int) -> Iterator[bytes]:
    """Version 7 ids that sort after every id made for an earlier microsecond."""
    millis, fraction = divmod(micros, 1000)
    start = millis << 80 | 7 << 76 | fraction << 64 | 2 << 62 | int.from_bytes(os.urandom(8)) >> 3
    return (number.to_bytes(16) for number in count(start))


def derived(*parts: str | bytes) -> bytes:
    """A deterministic id, hashed from a record's natural key, so that all replicas agree on it."""
    digest = hashlib.sha256()
    for part in parts:
        data = part.encode() if isinstance(part, str) else part
        digest.update(len(data).to_bytes(4) + data)
    return UUID(bytes=digest.digest()[:16], version=5).bytes


def spelled_by(name: str) -> bytes | None:
    """The name parsed as a UUID, or None if it is not one."""
    try:
        return UUID(name).bytes
    except ValueError:
        return None


def short(id: UUID) -> str:
    return id.hex[-SHORT_DIGITS:]


def is_short(word: str) -> bool:
    return bool(re.fullmatch(f"[0-9a-fA-F]{{{SHORT_DIGITS}}}", word))


def split_ids(joined: bytes) -> list[bytes]:
    """The ids in a column that holds several, end to end."""
    return [joined[at : at + ID_BYTES] for at in range(0, len(joined), ID_BYTES)]


def to_uuid(stored: bytes) -> UUID:
    return UUID(int=int.from_bytes(stored))
