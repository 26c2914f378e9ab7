"""Tells whether a folder is one that was imported under another path, and has been moved since.

That is decided once for the whole folder. A folder that is gone may as well be on a disk that is
unplugged, or on another machine, so one that merely looks like it leaves its notes alone.
"""

import os
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from hivemem.flows.importing.job import removed
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.records import notes
from hivemem.records.notes import NOTES, NoteRow
from hivemem.sql.clause import Clause


@dataclass
class Lookalike:
    """An imported folder that is gone, and that had some of the same files as the present one."""

    folder: str
    records: list[NoteRow] = field(default_factory=list)
    live: int = 0
    """How many of its notes are not deleted."""
    same: set[str] = field(default_factory=set)
    """The files that had the same name and text there."""
    erased: set[str] = field(default_factory=set)
    """The files whose notes there were purged or redacted."""
    deleted: set[str] = field(default_factory=set)
    """The files whose notes there were deleted by hand."""

    def is_moved(self, view: View, files: int) -> bool:
        """It was imported here, and most files of both folders match. One file proves nothing."""
        matches = len(self.same) + len(self.erased)
        most = max(files, self.live + len(self.erased), 2) / 2
        replica = notes.replica_of(view)
        return matches > most and any(notes.was_read_by(one, replica) for one in self.records)


def lookalikes(
    view: View, key_prefix: str, digests: Callable[[], Mapping[str, bytes]]
) -> Iterator[Lookalike]:
    """`digests` reads the files that are here, which is needed only if a folder is gone."""
    for folder in notes.folders(view, key_prefix):
        if os.path.lexists(folder):
            continue
        found, here = Lookalike(folder), digests()
        found.records = list(notes.of_folder(view, key_prefix, folder))
        named = {_name_of(record, folder): record for record in found.records}
        found.same = {name for name, one in named.items() if here.get(name) == one.file_digest}
        if not found.same:
            continue
        deleted_at = notes.deletion_times(view, found.records)
        found.live = len(named) - len(deleted_at)
        found.deleted = {
            name
            for name, one in named.items()
            if name in here and deleted_at.get(one.experience) not in (None, one.deleted_at)
        }
        ids = {
            notes.id_of(who, key_prefix, str(Path(folder, name))): name
            for who in notes.peers_of_importer(view)
            for name in here
        }
        found.erased = {ids[id] for id in removed(view, NOTES.entity, list(ids))}
        yield found


def carry_over(write: Write, old: Lookalike, key_prefix: str, folder: str) -> None:
    """Move the old folder's records, and the tombstones of its purged notes, to the new path."""

    def id_of(name: str) -> bytes:
        return notes.id_of(write.agent, key_prefix, str(Path(folder, name)))

    records = list(notes.of_folder(write, key_prefix, old.folder))
    names = [_name_of(record, old.folder) for record in records]
    # A file that was imported on its own since then keeps the note that it has.
    known = Clause("r.id = ANY(?) AND r.file_digest IS NOT NULL", [*map(id_of, names)])
    taken = {record.id for record in write.stored(NOTES, known)}
    changed = []
    for record, name in zip(records, names, strict=True):
        if id_of(name) not in taken:
            moved = record._replace(id=id_of(name), path=str(Path(folder, name)), folder=folder)
            changed += [moved, notes.emptied(record)]
    notes.save(write, changed)
    erased = [*map(id_of, old.erased)]
    present = {record.id for record in write.stored_by_id(NOTES, erased)}
    write.add_tombstones(NOTES, {id: write.edit_stamp for id in erased if id not in present})


def _name_of(record: NoteRow, folder: str) -> str:
    return Path(os.path.relpath(record.path, folder)).as_posix()
