"""Decides what becomes of each of a file's memories, and stores those that are new."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from hivemem.errors import HivememError, ValidationError
from hivemem.flows import embedding
from hivemem.flows.experiences.recording import drafts_of
from hivemem.flows.guard import masking
from hivemem.flows.importing.job import DELETED, Job, Report
from hivemem.formats import Memory
from hivemem.formats.source import at
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED, ExperienceRow
from hivemem.kernel.store import Actor
from hivemem.kernel.view import View
from hivemem.model import kinds, times
from hivemem.model.patch import Patch, patch_of
from hivemem.records.experiences import lifecycle, versions, writing
from hivemem.sql.clause import Clause

ADD, UPDATE, KEEP = "add", "update", "keep"
EXPIRED = "it has expired"


class Row(NamedTuple):
    memory: Memory
    action: str
    """ADD, UPDATE, KEEP, or the reason to skip it."""


def check(actor: Actor, job: Job, memories: Sequence[Memory], report: Report) -> None:
    for memory in memories:
        with at(memory.location):
            _vector(actor, job, memory, report)
    with actor.read() as view:
        for _ in _decide_all(view, job, memories):
            pass


def store(actor: Actor, job: Job, memories: Sequence[Memory], report: Report) -> None:
    collective = actor.state.collective
    with actor.read() as view:
        rows = list(_decide_all(view, job, memories))
    for memory, action in rows:
        if action == KEEP:
            report.unchanged["memories"] += 1
        elif action not in (ADD, UPDATE):
            report.skipped.add(memory.location, action)
    rows = [row for row in rows if row.action in (ADD, UPDATE)]
    if not rows:
        return
    fields = [
        {**memory.fields, "embedding": _vector(actor, job, memory, Report())} for memory, _ in rows
    ]
    with embedding.naming_refused((one.location, one.fields["content"]) for one, _ in rows):
        drafts = drafts_of(actor.state, collective, fields)
    with actor.write() as write:
        embedding.require_epoch(write, collective)
        stored = zip(rows, writing.record(write, drafts), strict=True)
        archived = [new for row, new in stored if row.memory.archived and not new.archived]
        lifecycle.ACTIONS["archive"].apply(write, archived)
    for row in rows:
        (report.added if row.action == ADD else report.updated)["memories"] += 1


def _vector(actor: Actor, job: Job, memory: Memory, report: Report) -> Any:
    """The file's vector, if it is to be stored. A file does not say which model made it."""
    collective, vector = actor.state.collective, memory.fields.get("embedding")
    if vector is None:
        if collective.dimension and not collective.embedder:
            raise ValidationError(
                f"the row has no embedding, and {collective.name!r} has no embedder: give every row"
                " one, or import into a new collective with --embedder minilm"
            )
        return None
    if collective.embedder and not job.keep_vectors:
        reason = f"the text was embedded with {collective.embedder}, in place of the file's vector"
        report.notes.add(memory.location, f"{reason} (see --keep-vectors)")
        return None
    if not collective.dimension:
        if job.keep_vectors:
            raise ValidationError(
                f"--keep-vectors was given, but {collective.name!r} keeps no vectors"
            )
        report.notes.add(
            memory.location, f"the vector was left out, since {collective.name!r} keeps none"
        )
        return None
    return embedding.checked([vector], collective.dimension)[0]


def _decide_all(view: View, job: Job, memories: Sequence[Memory]) -> Iterator[Row]:
    checked = []
    for memory in memories:
        with at(memory.location):
            checked.append(columns_of(view, memory.fields))
    histories = _histories(view, [columns["key"] for columns in checked])
    seen, masks = set(), masking.is_on(view)
    for memory, columns in zip(memories, checked, strict=True):
        with at(memory.location):
            before = columns | patch_of(memory.in_release_1)
            if masks and (masked := masking.changes(memory.fields)):
                memory = replace(memory, fields=memory.fields | masked)
                columns = columns_of(view, memory.fields)
            action = _decide(view, job, columns, before, histories[columns["key"]])
        repeated = columns["key"] in seen and action in (ADD, UPDATE)
        seen.add(columns["key"])
        yield Row(memory, KEEP if repeated else action)


def columns_of(view: View, fields: Mapping[str, Any]) -> Patch:
    """The row as it would be stored."""
    columns = patch_of(fields)
    if "details" in columns:
        columns["details"] = kinds.details_json(columns.get("kind", "generic"), columns["details"])
    if view.agent not in (None, columns.get("agent", view.agent)):
        raise ValidationError(
            f"the row is by {columns['agent']!r}, and {view.agent!r} cannot act as another:"
            " leave out --agent to keep the file's authors"
        )
    return columns


def _histories(view: View, keys: list[str]) -> dict[str | None, list[list[ExperienceRow]]]:
    """For each key, the states of each experience that has it, the current state first."""
    holders = view.stored(
        EXPERIENCES, Clause("e.key = ANY(?)", keys) & visibility.may(view, "read")
    )
    states = {row.id: [row] for row in holders}
    if edited := [row.id for row in holders if row.version > 1]:
        for version in view.stored(versions.VERSIONS, Clause("r.experience = ANY(?)", edited)):
            history = states[version.experience]
            if view.agent in (None, history[0].agent) or version.scope == "collective":
                history.append(versions.as_it_was(history[0], version))
    histories = defaultdict(list)
    for history in states.values():
        histories[history[0].key].append(history)
    return histories


def _decide(
    view: View, job: Job, columns: Patch, before: Patch, histories: list[list[ExperienceRow]]
) -> str:
    """If any version of a memory matches the row, it was imported before: keep later edits.

    `before` is the row as release 1 would have stored it, with no secret masked. A memory that is
    still in that form is updated.
    """
    if columns.get("expires_at", times.LATEST) <= view.now:
        return EXPIRED
    live = [history[0] for history in histories if _is_live(view, history[0])]
    for history in histories:
        now = history[0]
        if now.content == REDACTED and not job.revive:
            return DELETED
        if not any(_matches(form, state) for state in history for form in (columns, before)):
            continue
        if now.quarantine_reason is not None:
            return KEEP
        if now in live:
            if now.version == 1 and not _matches(columns, now) and view.agent in (None, now.agent):
                return UPDATE
            if not job.update or _matches(columns, now):
                return KEEP
        elif not (live or job.revive):
            return EXPIRED if now.deleted_at is None else DELETED
    if not live:
        return ADD
    if not (job.update or live[0].content == REDACTED):
        raise ValidationError(
            f"the key {columns['key']!r} belongs to a different memory: give --key-prefix to keep"
            " both, or --update to replace it"
        )
    try:
        visibility.require(view, "write", live[:1])
    except HivememError as error:
        raise ValidationError(str(error)) from None
    return UPDATE


def _is_live(view: View, row: ExperienceRow) -> bool:
    expired = row.expires_at is not None and row.expires_at <= view.now
    return row.deleted_at is None and row.quarantine_reason is None and not expired


def _matches(columns: Patch, row: ExperienceRow) -> bool:
    return all(getattr(row, name) == value for name, value in columns.items())
