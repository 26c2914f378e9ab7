"""Python values in PostgreSQL's binary form, always as the same few types."""

import struct
from collections.abc import Callable, Sequence
from typing import Any

import psycopg
from psycopg.abc import Buffer
from psycopg.adapt import AdaptersMap
from psycopg.types.numeric import NumericBinaryLoader

INFERRED, BYTEA, BIGINT, TEXT, DOUBLE = 0, 17, 20, 25, 701  # Type OIDs, from pg_type.
ARRAYS = {BYTEA: 1001, BIGINT: 1016, TEXT: 1009, DOUBLE: 1022}
EMPTY_ARRAY = b"{}"
"""Sent as text, because the binary form would have to name a type."""


class Vector(bytes):
    """pgvector's binary form. The type's number differs in each database, so SQL must imply it."""


_bigint = struct.Struct(">q").pack
SCALARS: dict[type, tuple[int, Callable[[Any], bytes]]] = {
    int: (BIGINT, _bigint),
    str: (TEXT, str.encode),
    float: (DOUBLE, struct.Struct(">d").pack),
    Vector: (INFERRED, bytes),
    bytes: (BYTEA, bytes),
}


def encoded(value: Any) -> tuple[int, int, bytes | None]:
    """An argument's type, its format (1 is binary) and its bytes."""
    if value is None:
        return INFERRED, 1, None
    if isinstance(value, list | tuple):
        return _array(value) if value else (INFERRED, 0, EMPTY_ARRAY)
    oid, encode = SCALARS.get(type(value)) or _inherited(value)
    return oid, 1, encode(value)


def _array(values: Sequence[Any]) -> tuple[int, int, bytes]:
    oid, encode = _inherited(values[0])
    items = b"".join([len(item).to_bytes(4) + item for item in map(encode, values)])
    return ARRAYS[oid], 1, struct.pack(">5i", 1, 0, oid, len(values), 1) + items


def _inherited(value: object) -> tuple[int, Callable[[Any], bytes]]:
    for kind, scalar in SCALARS.items():
        if isinstance(value, kind):
            return scalar
    raise TypeError(f"cannot store a {type(value).__name__}")


class _PlainNumber(NumericBinaryLoader):
    """Sums and means of integers are `numeric` here, and plain numbers on SQLite."""

    def load(self, data: Buffer) -> Any:
        number = super().load(data)
        return float(number) if "." in str(number) else int(number)


LOADERS = AdaptersMap(psycopg.adapters)
LOADERS.register_loader("numeric", _PlainNumber)
