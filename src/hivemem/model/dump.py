"""What an export or a load reports."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class DumpReport:
    """The size of a dump. Of its records, a load `added` those that changed the database."""

    collectives: int
    records: int
    added: int
