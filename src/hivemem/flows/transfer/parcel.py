"""Records on their way from one database to another."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from hivemem.kernel.record_type import RecordType, Stamps
from hivemem.model import validate
from hivemem.records.catalog import CATALOG
from hivemem.records.experiences.passages import Split


class Record(NamedTuple):
    row: Any
    """Its row. Its local fields mean nothing to the receiver."""
    stamps: Stamps
    vector: bytes | None = None
    """An experience's. Other types keep theirs in the row."""
    audit_ref: tuple[int, bytes] | None = None
    """Its audit entry's number and salt, where the audit chain travels too."""
    split: Split | None = None
    """A long experience's passages, which go wherever its vector goes."""


class Parcel(NamedTuple):
    records: dict[RecordType[Any], list[Record]]
    tombstones: dict[RecordType[Any], dict[bytes, int]]

    @property
    def size(self) -> int:
        return sum(map(len, self.records.values())) + sum(map(len, self.tombstones.values()))

    def ids_of(self, *tables: RecordType[Any]) -> list[bytes]:
        """Those of its records and tombstones of these types."""
        sent = {one.row.id for table in tables for one in self.records.get(table, ())}
        return list(sent.union(*(self.tombstones.get(table, ()) for table in tables)))


def record_type_named(entity: object) -> RecordType[Any]:
    record_types = CATALOG.record_types
    return record_types[validate.choice("the kind of record", entity, record_types)]


@cache
def blanks(table: RecordType[Any]) -> Mapping[str, Any]:
    """What the local fields of a record hold until this database has worked them out."""
    return {
        column.name: table.row._field_defaults.get(
            column.name, None if column.nullable else column.type()
        )
        for column in table.columns
        if column.name in table.row._fields and column.name not in table.portable
    }


@cache
def binary_fields(table: RecordType[Any]) -> tuple[str, ...]:
    return tuple(c.name for c in table.columns if c.type is bytes and c.name in table.portable)


def without_local_fields(parcel: Parcel) -> Parcel:
    """The parcel as a peer would receive it."""
    records = {
        table: [one._replace(row=one.row._replace(**blanks(table))) for one in some]
        for table, some in parcel.records.items()
    }
    return Parcel(records, parcel.tombstones)
