"""Imports a folder of notes, or a single one, in two passes like any other import.

Only the files' names are held for the whole folder. Their text is read a batch at a time.
"""

import os
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from hivemem.errors import ValidationError
from hivemem.flows import embedding
from hivemem.flows.experiences.recording import drafts_of
from hivemem.flows.importing.job import Job, Remarks, Report
from hivemem.flows.importing.notes import storing
from hivemem.flows.importing.notes.files import File
from hivemem.flows.importing.notes.planning import BLANK, Action, Orphans, Plan, Planner
from hivemem.flows.spool import batched
from hivemem.formats import Skipped, folder
from hivemem.formats.folder import NoteFile, printable
from hivemem.formats.source import Progress, opening
from hivemem.kernel.store import Actor
from hivemem.kernel.view import View
from hivemem.model.imports import ImportReport
from hivemem.records import notes
from hivemem.records.notes import NOTES
from hivemem.sql.clause import Clause

# Larger batches need fewer commits, but move the progress bar less often and use more memory.
BATCH_FILES = 128
BATCH_CHARS = 1 << 17

_RACED = "its note changed during the import: run that again"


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

    def dimension(self) -> int | None:
        """Notes bring no vectors."""
        return None

    def check(self, actor: Actor, progress: Progress | None = None) -> None:
        collective = actor.state.collective
        if collective.dimension and not collective.embedder:
            raise ValidationError(
                f"notes need an embedder, and {collective.name!r} takes the caller's vectors"
            )
        orphans, skipped, has_text = self._orphans(actor), Remarks(), False
        keys: dict[object, str] = {}
        for files in self._batches(actor, skipped, progress):
            with actor.read() as view:
                plans = Planner(view, self.job, files, orphans).plans()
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
        orphans, report = self._orphans(actor), self.report
        missing = list(orphans.in_folder.values())
        for files in self._batches(actor, report.skipped, progress):
            for plan in self._store(actor, files, orphans):
                self._count(plan)
                # A file that was emptied no longer says what its note does.
                if plan.action == BLANK and plan.earlier and self._is_folder:
                    missing.append(plan.file.id)
        for ids in batched(missing, BATCH_FILES):
            storing.delete_missing(actor, ids, report)
        return report.finished(self.job.format)

    def _store(self, actor: Actor, files: Sequence[File], orphans: Orphans) -> list[Plan]:
        """Plan and embed without the lock, and then plan again under it."""
        collective = actor.state.collective
        with actor.read() as view:
            plans = Planner(view, self.job, files, orphans).plans()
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
                for plan in Planner(write, self.job, files, orphans).plans()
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
        for number, (name, size) in enumerate(self._listing, 1):
            path, location = self._root / name, self._location(name)
            try:
                text = folder.read(path, self.job.encoding)
            except folder.Unreadable as error:
                skipped.add(location, str(error))
            else:
                id = self._id_of(actor, name)
                batch.append(File(id, printable(path), location, self.job.key_prefix, text))
                chars += len(text)
            done += size
            if len(batch) == BATCH_FILES or chars >= BATCH_CHARS or number == len(self._listing):
                yield batch
                batch, chars = [], 0
                if progress:
                    progress(done, total)

    def _orphans(self, actor: Actor) -> Orphans:
        """Of this folder, and of any folder that is gone, since this may be that one, moved."""
        orphans = Orphans()
        if not self._is_folder:
            return orphans
        present = {self._id_of(actor, entry.name) for entry in self._listing}
        with actor.read() as view:
            for name in notes.folders(view, self.job.key_prefix):
                if name == self._folder or not os.path.lexists(name):
                    self._gather(view, name, present, orphans)
        return orphans

    def _gather(self, view: View, name: str, present: set[bytes], orphans: Orphans) -> None:
        where = notes.imported_by(view, self.job.key_prefix) & Clause("r.folder = ?", name)
        after = b""
        while rows := view.stored(
            NOTES, Clause("r.id > ?", after) & where, order="r.id", limit=BATCH_FILES
        ):
            after = rows[-1].id
            for row in rows:
                if row.id not in present and row.file_digest:
                    orphans.by_digest[row.file_digest].append(row.id)
                    if name == self._folder:
                        orphans.in_folder[row.experience] = row.id

    def _id_of(self, actor: Actor, name: str) -> bytes:
        return notes.id_of(actor.agent, self.job.key_prefix, printable(self._root / name))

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
