"""What an import reports."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class ImportCounts:
    """How many records of each type an import added, updated, deleted or left unchanged.

    Attributes:
        memories: The number of experiences.
        entities: The number of entities.
        links: The number of links between entities.
        messages: The number of messages in sessions.
    """

    memories: int = 0
    entities: int = 0
    links: int = 0
    messages: int = 0


@dataclass(frozen=True, slots=True)
class Remark:
    """Something that an import skipped or altered, with all its occurrences counted together.

    Attributes:
        reason: What happened, in words.
        times: How many times it happened.
        first: The file and line at which it first happened.
    """

    reason: str
    times: int
    first: str


@dataclass(frozen=True, slots=True)
class ImportReport:
    """The result of `import_file`.

    Attributes:
        format: The name of the format that the file was read as.
        added: What was new.
        updated: What replaced an earlier version.
        unchanged: What was there already.
        skipped: What was left out, and why.
        notes: What was imported, but not exactly as the file had it.
        deleted: The notes of a folder that were soft-deleted because their files are gone.
    """

    format: str
    added: ImportCounts
    updated: ImportCounts
    unchanged: ImportCounts
    skipped: tuple[Remark, ...]
    notes: tuple[Remark, ...]
    deleted: ImportCounts = field(default_factory=ImportCounts)
