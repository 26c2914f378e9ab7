"""What an export or a load reports."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class DumpReport:
    """The result of `db.export` or `db.load`.

    Attributes:
        collectives: How many collectives the dump holds.
        records: How many records it holds.
        added: How many of those records changed the database, in a load.
    """

    collectives: int
    records: int
    added: int
