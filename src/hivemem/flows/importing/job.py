"""What an import is asked to do, and what it has done."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from hivemem.kernel.log import TOMBSTONES
from hivemem.kernel.view import View
from hivemem.model.imports import ImportCounts, ImportReport, Remark
from hivemem.sql.clause import Clause

DELETED = "it was deleted after an earlier import (--revive brings it back)"


@dataclass(frozen=True)
class Job:
    path: Path
    format: str
    encoding: str | None = None
    key_prefix: str = ""
    """Goes before every key and session name, which keeps two files' rows apart."""
    update: bool = False
    """A row replaces a different memory that has its key. Otherwise that is an error."""
    revive: bool = False
    """What was deleted is imported again."""
    keep_vectors: bool = False
    """The file's vectors are those of the collective's embedder."""


class Remarks:
    """Reasons, each with how often it arose and where it first did."""

    def __init__(self) -> None:
        self._found: dict[str, Remark] = {}

    def add(self, location: str, reason: str) -> None:
        earlier = self._found.get(reason, Remark(reason, 0, location))
        self._found[reason] = Remark(reason, earlier.times + 1, earlier.first)

    def commonest_first(self) -> tuple[Remark, ...]:
        return tuple(sorted(self._found.values(), key=lambda remark: -remark.times))


@dataclass
class Report:
    """The counters are by kind: memories, entities, links and messages."""

    added: Counter[str] = field(default_factory=Counter)
    updated: Counter[str] = field(default_factory=Counter)
    unchanged: Counter[str] = field(default_factory=Counter)
    deleted: Counter[str] = field(default_factory=Counter)
    skipped: Remarks = field(default_factory=Remarks)
    notes: Remarks = field(default_factory=Remarks)

    def finished(self, format: str) -> ImportReport:
        return ImportReport(
            format,
            ImportCounts(**self.added),
            ImportCounts(**self.updated),
            ImportCounts(**self.unchanged),
            self.skipped.commonest_first(),
            self.notes.commonest_first(),
            ImportCounts(**self.deleted),
        )


def removed(view: View, entity: str, ids: list[bytes]) -> set[bytes]:
    """The ids that have a tombstone, because their records were deleted."""
    among = Clause("r.entity = ? AND r.id = ANY(?)", entity, ids)
    return {row.id for row in view.stored(TOMBSTONES, among)}
