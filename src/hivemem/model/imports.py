"""What an import reports."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class ImportCounts:
    """How many there were of each thing that a file can hold."""

    memories: int = 0
    entities: int = 0
    links: int = 0
    messages: int = 0


@dataclass(frozen=True, slots=True)
class Remark:
    """A reason, how many times it arose, and the file and line at which it first did."""

    reason: str
    times: int
    first: str


@dataclass(frozen=True, slots=True)
class ImportReport:
    """`skipped` says what was left out and why; `notes`, what was imported with a difference."""

    format: str
    added: ImportCounts
    updated: ImportCounts
    unchanged: ImportCounts
    skipped: tuple[Remark, ...]
    notes: tuple[Remark, ...]
    deleted: ImportCounts = field(default_factory=ImportCounts)
    """The notes of a folder whose files are gone."""
