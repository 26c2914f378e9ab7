"""Carries out an import's plans, and deletes the notes whose files are gone."""

from collections.abc import Sequence

from hivemem.flows.importing.job import Report
from hivemem.flows.importing.notes.planning import Action, Plan
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.store import Actor
from hivemem.kernel.write import Write
from hivemem.model.patch import Patch, patch_of
from hivemem.records import notes
from hivemem.records.experiences import writing
from hivemem.records.experiences.lifecycle import ACTIONS
from hivemem.records.experiences.writing import Drafts
from hivemem.records.notes import NOTES, NoteRow

# A field that leaves the front matter goes back to its default. The scope does not, so that a note
# is never published unasked.
_DEFAULTS = {
    name: ExperienceRow._field_defaults[name]
    for name in (
        *("kind", "tier", "importance", "confidence", "pinned", "user", "task", "session"),
        *("speaker", "source", "tags", "files", "details", "metadata"),
    )
}
_KEPT = "the file is gone, but its note was edited or quarantined, and so stays"
_KEPT_PRIVATE = (
    "the file is gone, and its private note stays. If it was renamed and rewritten, the new file"
    " is not private unless its front matter says `scope: private`"
)


def changes_anything(plan: Plan, folder: str | None) -> bool:
    if plan.action in (Action.ADD, Action.UPDATE):
        return True
    return plan.earlier is not None and _followed(plan, plan.earlier, folder) != plan.earlier


def store(write: Write, plans: Sequence[Plan], embedded: Drafts, folder: str | None) -> None:
    """`embedded` has a draft for each plan that needs a vector, in order."""
    fresh = [plan for plan in plans if plan.needs_vector]
    added = [at for at, plan in enumerate(fresh) if plan.row is None]
    rewritten = [at for at, plan in enumerate(fresh) if plan.row]
    same_text = [p for p in plans if p.action is Action.UPDATE and not p.needs_vector]
    unembedded = Drafts([], None, [False] * len(same_text))
    done = [*(fresh[at] for at in (*rewritten, *added)), *same_text]
    rows = [
        *_revise(write, [fresh[at] for at in rewritten], embedded.picked(rewritten)),
        *writing.create(write, embedded.picked(added)),
        *_revise(write, same_text, unembedded),
    ]
    ACTIONS["restore"].apply(write, [row for row in rows if row.deleted_at is not None])
    rows = [row._replace(deleted_at=None) for row in rows]
    to_archive = [row.id for plan, row in zip(done, rows, strict=True) if plan.file.note.archived]
    ACTIONS["archive"].apply(write, write.stored_by_id(EXPERIENCES, to_archive))
    to_unarchive = [p.row.id for p in done if p.row and p.takes_back("archived")]
    ACTIONS["unarchive"].apply(write, write.stored_by_id(EXPERIENCES, to_unarchive))
    records = {p.file.id: _followed(p, p.earlier, folder) for p in plans if p.earlier}
    replica = notes.replica_of(write)
    for (file, _, _, earlier), row in zip(done, rows, strict=True):
        records[file.id] = NoteRow(
            *(file.id, row.id, write.agent, file.key_prefix, file.path),
            folder=records[file.id].folder if earlier else folder,
            file_digest=file.digest,
            row_digest=notes.receipt(row, replica, file.given),
            deleted_at=None,
        )
    left = [p.earlier for p in plans if p.earlier and p.earlier.id != p.file.id]
    notes.save(write, [*records.values(), *map(notes.emptied, left)])


def delete_missing(actor: Actor, ids: list[bytes], report: Report) -> None:
    """A note that a rerun has deleted before, and that someone has restored, is left alone."""
    with actor.write() as write:
        records = [
            record
            for record in write.stored_by_id(NOTES, ids)
            if record.file_digest and record.deleted_at is None
        ]
        rows = {r.id: r for r in write.stored_by_id(EXPERIENCES, [r.experience for r in records])}
        doomed = []
        for record in records:
            row = rows[record.experience]
            if row.deleted_at is not None:
                continue
            if notes.is_edited(record, row) or row.quarantine_reason is not None:
                report.notes.add(record.path, _KEPT_PRIVATE if row.scope == "private" else _KEPT)
            elif write.agent in (None, row.agent):  # Not another's that `update` only replaced.
                doomed.append(record)
        ACTIONS["delete"].apply(write, [rows[record.experience] for record in doomed])
        notes.save(write, [record._replace(deleted_at=write.now) for record in doomed])
    report.deleted["memories"] += len(doomed)


def _followed(plan: Plan, earlier: NoteRow, folder: str | None) -> NoteRow:
    """The record of the last import, brought up to date with where the file is now."""
    renamed = earlier.id != plan.file.id
    still_deleted = plan.row is not None and plan.row.deleted_at == earlier.deleted_at
    return earlier._replace(
        id=plan.file.id,
        path=plan.file.path,
        folder=folder if renamed else earlier.folder or folder,
        deleted_at=earlier.deleted_at if still_deleted else None,
    )


def _revise(write: Write, plans: Sequence[Plan], drafts: Drafts) -> list[ExperienceRow]:
    rows = [plan.row for plan in plans if plan.row]
    patches = [_replacement(write, plan) for plan in plans]
    return writing.revise(write, rows, drafts._replace(patches=patches))


def _replacement(write: Write, plan: Plan) -> Patch:
    patch = _DEFAULTS | patch_of(plan.file.fields)
    unstated = {"agent": write.agent, "created_at": write.now}
    patch |= {name: value for name, value in unstated.items() if plan.takes_back(name)}
    if patch["tier"] != "working":  # That tier sets its own expiry.
        patch.setdefault("expires_at", None)
    return patch
