"""Imports a folder of notes, or a single one, in two passes like any other import.

Only the files' names are held for the whole folder. Their text is read a batch at a time.
"""

import os
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import chain
from pathlib import Path

from hivemem.errors import ValidationError
from hivemem.flows import embedding
from hivemem.flows.experiences.recording import drafts_of
from hivemem.flows.guard import masking
from hivemem.flows.importing.job import Job, Remarks, Report
from hivemem.flows.importing.notes import moves, storing
from hivemem.flows.importing.notes.files import File, words_of
from hivemem.flows.importing.notes.planning import BLANK, Action, Plan, Planner, Survey
from hivemem.flows.spool import batched
from hivemem.formats import Skipped, folder
from hivemem.formats.folder import NoteFile, printable
from hivemem.formats.source import Progress, opening
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.store import Actor
from hivemem.kernel.view import View
from hivemem.model.imports import ImportReport
from hivemem.records import notes
from hivemem.records.notes import NoteRow

# Larger batches need fewer commits, but move the progress bar less often and use more memory.
BATCH_FILES = 128
BATCH_CHARS = 1 << 17

_RACED = "its note changed during the import: run that again"
_LOOKALIKE = (
    "this folder is gone and had some of the same files, but is not clearly the one imported now,"
    " so its notes were left as they are. If it was moved, delete them"
)


class NoteImport:
    """Call `check`, and then `write` on that collective or a new one like it."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.report = Report()
        self._is_folder = job.path.is_dir()
        # The resolved path is what makes it the same folder on a rerun.
        path = job.path.resolve()
        self._root = path if self._is_folder else path.parent
        self._single = None if self._is_folder else path
        self._folder = printable(path) if self._is_folder else None
        self._known_at = self._root
        """Where the records have the folder: a move is not stored until `write`."""

    def dimension(self) -> int | None:
        """Notes bring no vectors."""
        return None

    def check(self, actor: Actor, progress: Progress | None = None) -> None:
        collective = actor.state.collective
        if collective.dimension and not collective.embedder:
            raise ValidationError(
                f"notes need an embedder, and {collective.name!r} takes the caller's vectors"
            )
        moved, others = self._lookalikes(actor)
        self._known_at = Path(moved.folder) if moved else self._root
        survey, skipped, has_text = self._survey(actor, moved, others), Remarks(), False
        keys: dict[object, str] = {}
        for files in self._batches(actor, skipped, progress):
            with actor.read() as view:
                plans = Planner(view, self.job, files, survey).plans()
            for plan in plans:
                if plan.action in (BLANK, folder.TOO_LARGE):
                    skipped.add(plan.file.location, str(plan.action))
                    continue
                has_text = True
                if plan.action in (Action.ADD, Action.UPDATE):
                    _require_own_key(plan.file, keys)
        if not has_text:
            raise self._nothing_to_import(skipped)

    def write(self, actor: Actor, progress: Progress | None = None) -> ImportReport:
        report, self._known_at = self.report, self._root
        moved, others = self._lookalikes(actor)
        if moved:
            with actor.write() as write:
                moves.carry_over(write, moved, self.job.key_prefix, printable(self._root))
        for other in others:
            if other.live:
                report.notes.add(other.folder, _LOOKALIKE)
        survey = self._survey(actor, moved, others)
        missing = list(survey.missing.values())
        for files in self._batches(actor, report.skipped, progress):
            for plan in self._store(actor, files, survey):
                self._count(plan)
                # A file that was emptied no longer says what its note does.
                if plan.action == BLANK and plan.earlier and self._is_folder:
                    missing.append(plan.file.id)
        for ids in batched(missing, BATCH_FILES):
            storing.delete_missing(actor, ids, report)
        return report.finished(self.job.format)

    def _store(self, actor: Actor, files: Sequence[File], survey: Survey) -> list[Plan]:
        """Plan and embed without the lock, and then plan again under it."""
        collective = actor.state.collective
        with actor.read() as view:
            plans = Planner(view, self.job, files, survey).plans()
        if not any(storing.changes_anything(plan, self._folder) for plan in plans):
            return plans
        fresh = [plan.file for plan in plans if plan.needs_vector]
        with embedding.naming_refused((file.location, file.fields["content"]) for file in fresh):
            drafts = drafts_of(actor.state, collective, [file.fields for file in fresh])
        offsets = {file.id: offset for offset, file in enumerate(fresh)}
        with actor.write() as write:
            embedding.require_epoch(write, collective)
            plans = [
                Plan(plan.file, _RACED)
                if plan.needs_vector and plan.file.id not in offsets
                else plan
                for plan in Planner(write, self.job, files, survey).plans()
            ]
            embedded = drafts.picked([offsets[p.file.id] for p in plans if p.needs_vector])
            storing.store(write, plans, embedded, self._folder)
        return plans

    def _count(self, plan: Plan) -> None:
        report = self.report
        if isinstance(plan.action, str):
            report.skipped.add(plan.file.location, plan.action)
        elif plan.action is Action.KEEP:
            report.unchanged["memories"] += 1
        else:
            (report.added if plan.action is Action.ADD else report.updated)["memories"] += 1
            for remark in plan.file.note.remarks:
                report.notes.add(plan.file.location, remark)

    @cached_property
    def _listing(self) -> list[NoteFile]:
        if self._single:
            with opening(self._single):
                return [NoteFile(self._single.name, self._single.stat().st_size)]
        found = []
        for entry in folder.walk(self._root):
            if isinstance(entry, Skipped):
                self.report.skipped.add(self._location(entry.location), entry.reason)
            else:
                found.append(entry)
        return found

    def _batches(
        self, actor: Actor, skipped: Remarks, progress: Progress | None
    ) -> Iterator[list[File]]:
        total, done = sum(entry.size for entry in self._listing), 0
        batch: list[File] = []
        chars = 0
        with actor.read() as view:
            masks = masking.is_on(view)
        for number, (name, size) in enumerate(self._listing, 1):
            try:
                file = self._read(actor.agent, name)
            except folder.Unreadable as error:
                skipped.add(self._location(name), str(error))
            else:
                batch.append(replace(file, masks_secrets=masks))
                chars += len(file.text)
            done += size
            if len(batch) == BATCH_FILES or chars >= BATCH_CHARS or number == len(self._listing):
                yield batch
                batch, chars = [], 0
                if progress:
                    progress(done, total)

    def _read(self, agent: str | None, name: str) -> File:
        path, prefix = self._root / name, self.job.key_prefix
        text = folder.read(path, self.job.encoding)
        return File(self._id_of(agent, name), printable(path), self._location(name), prefix, text)

    @cached_property
    def _digests(self) -> dict[str, bytes]:
        digests = {}
        for name, _ in self._listing:
            with suppress(folder.Unreadable):
                digests[printable(name)] = self._read(None, name).digest
        return digests

    def _lookalikes(self, actor: Actor) -> tuple[moves.Lookalike | None, list[moves.Lookalike]]:
        """The folder from which this one was clearly moved, if any, and other similar ones."""
        if not self._is_folder:
            return None, []
        with actor.read() as view:
            found = list(moves.lookalikes(view, self.job.key_prefix, lambda: self._digests))
            clear = [one for one in found if one.is_moved(view, len(self._listing))]
            is_new = self._folder not in notes.folders(view, self.job.key_prefix)
        moved = clear[0] if is_new and len(clear) == 1 else None
        return moved, [one for one in found if one is not moved]

    def _survey(
        self, actor: Actor, moved: moves.Lookalike | None, others: list[moves.Lookalike]
    ) -> Survey:
        names = {self._id_of(actor.agent, name): name for name, _ in self._listing}

        def gives_up_key(record: NoteRow, key: str | None) -> bool:
            if record.id not in names:
                return record.experience in survey.missing
            try:
                file = self._read(actor.agent, names[record.id])
            except folder.Unreadable:
                return False
            return file.fields.get("key") != key

        survey = Survey(gives_up_key, moved=moved is not None)
        with actor.read() as view:
            missing = list(self._missing(view, names)) if self._is_folder else []
            for record in missing:
                survey.missing[record.experience] = record.id
                survey.missing_by_digest[record.file_digest or b""].append(record.id)
            for records in batched(chain(missing, *(one.records for one in others)), BATCH_FILES):
                survey.private_words += _private_words(view, records)
        for other in others:
            survey.removed.update(self._id_of(actor.agent, n) for n in other.erased | other.deleted)
        return survey

    def _missing(self, view: View, listed: Container[bytes]) -> Iterator[NoteRow]:
        """The notes in this folder whose files are gone.

        One that came in with a folder above or below this one counts only if its file is not on
        the disk, since this folder may ignore a file that the other does not.
        """
        root = Path(printable(self._known_at))
        for other in map(Path, notes.folders(view, self.job.key_prefix)):
            if other.is_relative_to(root) or root.is_relative_to(other):
                for record in notes.of_folder(view, self.job.key_prefix, str(other)):
                    if record.id in listed or not Path(record.path).is_relative_to(root):
                        continue
                    if other == root or not os.path.lexists(record.path):
                        yield record

    def _id_of(self, agent: str | None, name: str) -> bytes:
        return notes.id_of(agent, self.job.key_prefix, printable(self._known_at / name))

    def _location(self, name: str) -> str:
        return printable(Path(self._root.name, name).as_posix() if self._is_folder else name)

    def _nothing_to_import(self, skipped: Remarks) -> ValidationError:
        remarks = skipped.commonest_first()
        if not self._is_folder:
            return ValidationError(f"{remarks[0].first}: {remarks[0].reason}")
        cause = f" ({remarks[0].first}: {remarks[0].reason})" if remarks else ""
        return ValidationError(
            f"{self._folder}: the folder is empty of notes{cause}, so nothing was imported or"
            " deleted. Notes are the Markdown and text files that git does not ignore"
        )


def _private_words(view: View, records: Sequence[NoteRow]) -> Iterator[set[str]]:
    """The words of each private note that was edited after its import, and is not deleted."""
    by_experience = {record.experience: record for record in records}
    for row in view.stored_by_id(EXPERIENCES, list(by_experience)):
        is_private = row.scope == "private" and row.deleted_at is None
        if is_private and notes.is_edited(by_experience[row.id], row):
            yield words_of(row.content)


def _require_own_key(file: File, keys: dict[object, str]) -> None:
    """No two files may give one key, unless as the private keys of different agents."""
    if file.given_key:
        private = file.fields.get("scope") == "private"
        first = keys.setdefault(
            (file.given_key, private and file.fields.get("agent")), file.location
        )
        if first != file.location:
            raise ValidationError(
                f"{file.location}: the key {file.given_key!r} is also that of {first}"
            )
