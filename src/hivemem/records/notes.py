"""Which file each imported note came from, so that a rerun knows what is its own to change.

A row belongs to whoever imported the file. It goes when its experience is purged or redacted, and
its tombstone then keeps the file from being imported again.
"""

import hashlib
import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.record_type import Edit, RecordType
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import ids
from hivemem.model.validate import to_json
from hivemem.records import pages
from hivemem.records.experiences import dependents
from hivemem.sql.clause import TRUE, Clause
from hivemem.sql.table import Index

_DIGEST_BYTES = hashlib.sha256().digest_size
_BATCH = 128  # Rows per read: more would save statements, and take more memory.
# What an edit can change. Archiving and deleting are not edits.
_EDITABLE = (
    *("content", "key", "kind", "tier", "scope", "importance", "confidence", "pinned"),
    *("agent", "user", "task", "session", "speaker", "source", "created_at", "expires_at"),
    *("tags", "files", "details", "metadata"),
)


class NoteRow(NamedTuple):
    id: bytes
    experience: bytes
    agent: str | None
    """Who imported it."""
    key_prefix: str
    path: str
    """Absolute."""
    folder: str | None
    """The folder whose reruns delete the note once the file is gone. None for a single file."""
    file_digest: bytes | None
    """The digest of the imported text. None if the file was renamed, and has another row."""
    row_digest: bytes
    """What the import left: see `receipt`."""
    deleted_at: int | None
    """The experience's `deleted_at`, if a rerun deleted it."""


def _readable(view: View) -> Clause:
    own = TRUE if view.agent is None else Clause("r.agent = ?", view.agent)
    return own & visibility.experience_at("experience", visibility.known(view))


NOTES = RecordType(
    "note",
    "notes",
    NoteRow,
    indexes=[Index(("experience",))],
    readable=_readable,
    quiet=True,
    cascade={"experience": EXPERIENCES},
    id_of=lambda row: id_of(row.agent, row.key_prefix, row.path),
    editable=("experience", "folder", "file_digest", "row_digest", "deleted_at"),
)
IS_A_NOTE = Clause("EXISTS (SELECT 1 FROM notes n WHERE n.cid = e.cid AND n.experience = e.id)")
"""A condition on experiences. A dream folds nothing into these, since their files may change."""


def id_of(agent: str | None, key_prefix: str, path: str) -> bytes:
    return ids.derived("note", agent or "", key_prefix, path)


def replica_of(view: View) -> str:
    return bytes(view.tx.value("SELECT id FROM instance")).hex()


def receipt(row: ExperienceRow, replica: str, given: Sequence[str]) -> bytes:
    """The experience's digest and then, as JSON, who wrote it and what a rerun may take back."""
    return _digest_of(row) + to_json({"replica": replica, "given": list(given)}).encode()


def is_edited(record: NoteRow, row: ExperienceRow) -> bool:
    return not record.row_digest.startswith(_digest_of(row))


def was_given(record: NoteRow, name: str) -> bool:
    """Whether the front matter set this field, rather than a person or the import itself."""
    return name in _details(record).get("given", ())


def was_read_by(record: NoteRow, replica: str) -> bool:
    """If not, the record was synced or restored, and its path may be another machine's."""
    return bool(_details(record).get("replica") == replica)


def emptied(record: NoteRow) -> NoteRow:
    """The placeholder for a renamed file. Deleting the row would block the old name for good."""
    return record._replace(folder=None, file_digest=None)


def _details(record: NoteRow) -> dict[str, Any]:
    try:
        return dict(json.loads(record.row_digest[_DIGEST_BYTES:]))
    except (ValueError, TypeError):
        return {}


def _digest_of(row: ExperienceRow) -> bytes:
    return hashlib.sha256(to_json([getattr(row, name) for name in _EDITABLE]).encode()).digest()


def imported_by(view: View, key_prefix: str) -> Clause:
    agent = Clause("r.agent IS NULL") if view.agent is None else Clause("r.agent = ?", view.agent)
    return agent & Clause("r.key_prefix = ?", key_prefix)


def folders(view: View, key_prefix: str) -> list[str]:
    where = imported_by(view, key_prefix) & Clause("r.folder IS NOT NULL")
    sql = f"SELECT DISTINCT r.folder FROM notes r WHERE r.cid = ? AND {where.sql}"
    return [folder for (folder,) in view.tx.rows(sql, (view.cid, *where.args))]


def of_folder(view: View, key_prefix: str, folder: str) -> Iterator[NoteRow]:
    where = imported_by(view, key_prefix) & Clause("r.folder = ?", folder)
    for rows in pages.scan(view, NOTES, _BATCH, where, after=(b"",)):
        yield from (row for row in rows if row.file_digest)


def deletion_times(view: View, records: Sequence[NoteRow]) -> dict[bytes, int]:
    """When each of these notes was deleted, by experience id. Live notes are left out."""
    sql = (
        "SELECT id, deleted_at FROM experiences"
        " WHERE cid = ? AND id = ANY(?) AND deleted_at IS NOT NULL"
    )
    rows = view.tx.rows(sql, (view.cid, [record.experience for record in records]))
    return {bytes(id): at for id, at in rows}


def peers_of_importer(view: View) -> set[str | None]:
    """The importers whose purged notes this importer must not bring back.

    For the owner, that is everyone. For an agent, it is itself and the owner, or else one agent
    could keep files out of another's import.
    """
    if view.agent:
        return {None, view.agent}
    rows = view.tx.rows("SELECT DISTINCT agent FROM notes WHERE cid = ?", (view.cid,))
    return {None, *(agent for (agent,) in rows)}


def save(write: Write, rows: Sequence[NoteRow]) -> None:
    stored = {row.id: row for row in write.stored_by_id(NOTES, [row.id for row in rows])}
    write.insert(NOTES, [row for row in rows if row.id not in stored])
    changes = [(stored[row.id], row) for row in rows if stored.get(row.id, row) != row]
    write.update_many(NOTES, changes, "updated")


def erase_when_redacted(write: Write, edits: Sequence[Edit[ExperienceRow]]) -> None:
    """The digests would confirm a guess at what the note said."""
    if redacted := dependents.redacted(edits):
        write.remove(NOTES, write.stored(NOTES, Clause("r.experience = ANY(?)", redacted)))
