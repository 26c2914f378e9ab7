"""Records on their way from one database to another."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from hivemem.kernel.record_type import RecordType, Stamps
from hivemem.model import validate
from hivemem.records.catalog import CATALOG


class Record(NamedTuple):
    row: Any
    """The noun's row. Its local fields mean nothing to the receiver."""
    stamps: Stamps
    vector: bytes | None = None
    """An experience's. Other nouns keep theirs in the row."""
    seal: tuple[int, bytes] | None = None
    """Its audit entry's number and salt, where the audit chain travels too."""


class Parcel(NamedTuple):
    records: dict[RecordType[Any], list[Record]]
    tombstones: dict[RecordType[Any], dict[bytes, int]]

    @property
    def size(self) -> int:
        return sum(map(len, self.records.values())) + sum(map(len, self.tombstones.values()))


def record_type_named(entity: object) -> RecordType[Any]:
    record_types = CATALOG.record_types
    return record_types[validate.choice("the kind of record", entity, record_types)]


@cache
def blanks(record_type: RecordType[Any]) -> Mapping[str, Any]:
    """What the local fields of a record hold until this database has worked them out."""
    return {
        column.name: record_type.row._field_defaults.get(
            column.name, None if column.nullable else column.type()
        )
        for column in record_type.columns
        if column.name in record_type.row._fields and column.name not in record_type.portable
    }


@cache
def binary_fields(record_type: RecordType[Any]) -> tuple[str, ...]:
    return tuple(
        c.name for c in record_type.columns if c.type is bytes and c.name in record_type.portable
    )


def without_local_fields(parcel: Parcel) -> Parcel:
    """As it would be after a journey."""
    records = {
        record_type: [one._replace(row=one.row._replace(**blanks(record_type))) for one in some]
        for record_type, some in parcel.records.items()
    }
    return Parcel(records, parcel.tombstones)
