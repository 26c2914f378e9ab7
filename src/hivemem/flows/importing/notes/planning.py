"""Decides what an import does with each file. It writes nothing.

An import changes only the notes that it made, and only while nobody has edited or deleted them.
`update` and `revive` lift those two limits.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from hivemem.errors import PermissionDeniedError, ValidationError
from hivemem.flows.importing import memories
from hivemem.flows.importing.job import DELETED, Job, removed
from hivemem.flows.importing.notes.files import File
from hivemem.formats.folder import TOO_LARGE
from hivemem.formats.source import at
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED, ExperienceRow
from hivemem.kernel.view import View
from hivemem.model import times, validate
from hivemem.model.patch import Patch
from hivemem.records import notes
from hivemem.records.experiences import permissions, writing
from hivemem.records.notes import NOTES, NoteRow
from hivemem.sql.clause import Clause

BLANK = "the file has no text"
EDITED = "its note was edited after an earlier import (--update replaces it)"
_QUARANTINED = "its note is in quarantine"
_DIFFERS = "a different memory has its key or id (--update replaces that)"
_MAYBE_PRIVATE = (
    "it resembles a private note whose file is gone: give it a `scope` in its front matter, or"
    " delete that note"
)
_FORBIDDEN = "the agent may not change its note"


class Action(Enum):
    ADD = auto()
    UPDATE = auto()
    KEEP = auto()


class Plan(NamedTuple):
    file: File
    action: Action | str
    """What to do, or the reason to skip the file."""
    row: ExperienceRow | None = None
    earlier: NoteRow | None = None
    """The record of the file's last import, under this name or the one that it had then."""

    @property
    def needs_vector(self) -> bool:
        if self.action not in (Action.ADD, Action.UPDATE):
            return False
        return self.row is None or self.row.content != self.file.fields["content"]

    def takes_back(self, name: str) -> bool:
        """Whether the front matter gave this field at the last import, and no longer does."""
        was_given = self.earlier is not None and notes.was_given(self.earlier, name)
        return was_given and name not in self.file.given


@dataclass
class Survey:
    """What a batch needs to know of the rest of the folder."""

    gives_up_key: Callable[[NoteRow, str | None], bool]
    """Whether a note's file is in this folder, and is gone or no longer gives the key."""
    moved: bool = False
    """The folder has a new path, so that all its notes need a new source and key."""
    missing: dict[bytes, bytes] = field(default_factory=dict)
    """The records whose files are gone, by experience."""
    missing_by_digest: dict[bytes, list[bytes]] = field(default_factory=lambda: defaultdict(list))
    """The same records by the digest of their text, by which a renamed file is recognised."""
    private_words: list[set[str]] = field(default_factory=list)
    """The words of each private note that stays although its file is gone."""
    removed: set[bytes] = field(default_factory=set)
    """The files whose notes were removed from a folder that may be this one, moved."""


class Planner:
    """Plans a batch of files against one snapshot."""

    def __init__(self, view: View, job: Job, files: Sequence[File], survey: Survey) -> None:
        self._view, self._job, self._files, self._survey = view, job, files, survey
        self._known = self._current([file.id for file in files])
        new = [file for file in files if file.id not in self._known]
        renamed = {id for file in new for id in survey.missing_by_digest.get(file.digest, ())}
        self._unclaimed = self._current(list(renamed))
        self._erased = self._erased_among(new) if new else set()
        wanted = [note.experience for note in (*self._known.values(), *self._unclaimed.values())]
        self._rows = {row.id: row for row in view.stored_by_id(EXPERIENCES, wanted)}

    def plans(self) -> list[Plan]:
        return [self._permitted(self._plan(file)) for file in self._files]

    def _plan(self, file: File) -> Plan:
        if earlier := self._known.get(file.id) or self._renamed(file):
            return self._plan_known(file, earlier, self._rows[earlier.experience])
        if (file.id in self._erased or file.id in self._survey.removed) and not self._job.revive:
            return Plan(file, DELETED)
        if reason := self._why_unfit(file):
            return Plan(file, reason)
        if self._columns(file).get("expires_at", times.LATEST) <= self._view.now:
            return Plan(file, memories.EXPIRED)
        # An exported note that comes back to its own collective is not a new memory.
        if file.note.id and not file.key_prefix:
            known = Clause("e.id = ?", file.note.id) & visibility.known(self._view)
            for original in self._view.stored(EXPERIENCES, known):
                return self._plan_foreign(file, original)
            if removed(self._view, EXPERIENCES.entity, [file.note.id]) and not self._job.revive:
                return Plan(file, DELETED)
        holder = self._key_holder(file, None)
        if holder is None:
            return self._plan_new(file)
        # A file that was both renamed and changed is still known by the key that it gives.
        if id := self._survey.missing.get(holder.id):
            for earlier in self._current([id]).values():
                return self._plan_known(file, earlier, holder)
        return (
            self._plan_new(file) if self._is_leaving(holder) else self._plan_foreign(file, holder)
        )

    def _plan_new(self, file: File) -> Plan:
        """A file with half of a private note's words may be that note's, renamed and changed."""
        resembles = "scope" not in file.fields and any(
            2 * len(words & file.words) >= len(words) > 0 for words in self._survey.private_words
        )
        return Plan(file, _MAYBE_PRIVATE if resembles else Action.ADD)

    def _plan_known(self, file: File, earlier: NoteRow, row: ExperienceRow) -> Plan:
        job, same_text = self._job, earlier.file_digest == file.digest
        edited = notes.is_edited(earlier, row)
        in_place = earlier.id == file.id and not self._survey.moved
        deleted_by_hand = row.deleted_at not in (None, earlier.deleted_at)
        action: Action | str
        if row.quarantine_reason is not None:
            action = Action.KEEP if same_text else _QUARANTINED
        elif deleted_by_hand and not job.revive:
            action = DELETED
        elif edited and not (job.update or deleted_by_hand):
            action = Action.KEEP if same_text else EDITED
        elif same_text and not edited and row.deleted_at is None and in_place:
            action = Action.KEEP
        else:
            action = self._why_unfit(file) or Action.UPDATE
        return Plan(file, action, row, earlier)

    def _plan_foreign(self, file: File, row: ExperienceRow) -> Plan:
        """The file names an experience that this importer did not make from it."""
        if row.deleted_at is not None or row.content == REDACTED:
            return Plan(file, Action.UPDATE if self._job.revive else DELETED, row)
        columns = self._columns(file)
        if all(getattr(row, name) == value for name, value in columns.items()):
            return Plan(file, Action.KEEP, row)
        if self._job.update:
            return Plan(file, Action.UPDATE, row)
        return Plan(
            file,
            _DIFFERS if row.id == file.note.id else self._key_taken(file, "--update to replace it"),
        )

    def _key_taken(self, file: File, remedy: str) -> str:
        if file.given_key:
            raise ValidationError(
                f"{file.location}: the key {file.given_key!r} belongs to a different memory: give"
                f" --key-prefix to keep both, or {remedy}"
            )
        return _DIFFERS  # Such as another agent's import of an older state of this file.

    def _why_unfit(self, file: File) -> str | None:
        content = file.fields["content"]
        if not content.strip():
            return BLANK
        is_too_large = len(content.encode(errors="replace")) > validate.CONTENT_BYTES
        return TOO_LARGE if is_too_large else None

    def _columns(self, file: File) -> Patch:
        with at(file.location):
            return memories.columns_of(self._view, file.fields)

    def _key_holder(self, file: File, own: ExperienceRow | None) -> ExperienceRow | None:
        """Another experience that has the key. Agents' private keys do not clash."""
        key, agent = file.fields.get("key"), file.fields.get("agent", self._view.agent)
        scope = file.fields.get("scope", own.scope if own else "collective")
        for holder in writing.key_holders(self._view, [key] if key else []).get(key, ()):
            clashes = holder.agent == agent or holder.scope == scope == "collective"
            if clashes and not (own and (holder.id == own.id or self._is_leaving(holder))):
                return holder
        return None

    def _is_leaving(self, holder: ExperienceRow) -> bool:
        """Whether this run frees the holder's key, by changing or deleting that note."""
        own = notes.imported_by(self._view, self._job.key_prefix)
        its = Clause("r.experience = ? AND r.file_digest IS NOT NULL", holder.id)
        return holder.quarantine_reason is None and any(
            record.deleted_at is None
            and not notes.is_edited(record, holder)
            and self._survey.gives_up_key(record, holder.key)
            for record in self._view.stored(NOTES, own & its)
        )

    def _renamed(self, file: File) -> NoteRow | None:
        for id in self._survey.missing_by_digest.get(file.digest, ()):
            if id in self._unclaimed:
                return self._unclaimed.pop(id)
        return None

    def _permitted(self, plan: Plan) -> Plan:
        """An update needs its key to be free, and the permissions of the same edit by hand."""
        row = plan.row
        if plan.action is not Action.UPDATE or row is None:
            return plan
        if self._key_holder(plan.file, row):
            return plan._replace(action=self._key_taken(plan.file, "delete that one first"))
        wanted = {"expires_at": None, **self._columns(plan.file), "deleted_at": None}
        needed = {permissions.TO_EDIT} | {
            permission
            for name, permission in permissions.TO_CHANGE.items()
            if wanted.get(name, getattr(row, name)) != getattr(row, name)
        }
        try:
            for permission in needed:
                visibility.require(self._view, permission, [row])
        except PermissionDeniedError:
            return plan._replace(action=_FORBIDDEN)
        return plan

    def _erased_among(self, files: Sequence[File]) -> set[bytes]:
        """The ids of the files whose notes were purged or redacted."""
        view, prefix = self._view, self._job.key_prefix
        importers = notes.peers_of_importer(view)
        ids = {notes.id_of(who, prefix, file.path): file.id for who in importers for file in files}
        return {ids[id] for id in removed(view, NOTES.entity, list(ids))}

    def _current(self, ids: list[bytes]) -> dict[bytes, NoteRow]:
        """The records with these ids, except the placeholders that renamed files left behind."""
        rows = self._view.stored_by_id(NOTES, ids) if ids else []
        return {row.id: row for row in rows if row.file_digest}
