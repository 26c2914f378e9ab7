"""The tables, triggers and permission rules that the write path works with."""

from collections.abc import Mapping, Sequence
from typing import Any

from hivemem.kernel.record_type import RecordType, Rule, Trigger
from hivemem.sql.table import Table


class Catalog:
    """`hivemem.records.catalog` fills in the only one."""

    def __init__(
        self,
        record_types: Sequence[RecordType[Any]],
        other_tables: Sequence[Table[Any]],
        triggers: Mapping[RecordType[Any], Sequence[Trigger[Any]]],
        rules: Mapping[RecordType[Any], Rule[Any]],
    ) -> None:
        self.tables = [*record_types, *other_tables]
        self.record_types = {one.entity: one for one in record_types}
        self.triggers = triggers
        self.rules = rules
        self.children = {
            parent: [
                (child, column)
                for child in record_types
                for column, target in child.cascade.items()
                if target is parent
            ]
            for parent in record_types
        }
        """For each record type, the types and columns that a removal cascades to."""
