"""Records on their way from one database to another."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from hivemem.kernel.catalog import catalog
from hivemem.kernel.noun import Noun, Stamps
from hivemem.model import validate


class Record(NamedTuple):
    row: Any
    """The noun's row. Its local fields mean nothing to the receiver."""
    stamps: Stamps
    vector: bytes | None = None
    """An experience's. Other nouns keep theirs in the row."""
    seal: tuple[int, bytes] | None = None
    """Its audit entry's number and salt, where the audit chain travels too."""


class Parcel(NamedTuple):
    records: dict[Noun[Any], list[Record]]
    tombstones: dict[Noun[Any], dict[bytes, int]]

    @property
    def size(self) -> int:
        return sum(map(len, self.records.values())) + sum(map(len, self.tombstones.values()))


def noun_named(entity: object) -> Noun[Any]:
    nouns = catalog().nouns
    return nouns[validate.choice("the kind of record", entity, nouns)]


@cache
def blanks(noun: Noun[Any]) -> Mapping[str, Any]:
    """What the local fields of a record hold until this database has worked them out."""
    return {
        column.name: noun.row._field_defaults.get(
            column.name, None if column.nullable else column.type()
        )
        for column in noun.columns
        if column.name in noun.row._fields and column.name not in noun.portable
    }


@cache
def binary_fields(noun: Noun[Any]) -> tuple[str, ...]:
    return tuple(c.name for c in noun.columns if c.type is bytes and c.name in noun.portable)


def without_local_fields(parcel: Parcel) -> Parcel:
    """As it would be after a journey."""
    records = {
        noun: [one._replace(row=one.row._replace(**blanks(noun))) for one in some]
        for noun, some in parcel.records.items()
    }
    return Parcel(records, parcel.tombstones)
