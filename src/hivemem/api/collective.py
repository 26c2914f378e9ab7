"""The handle on a collective."""

from __future__ import annotations

import builtins
from types import EllipsisType
from typing import TYPE_CHECKING, Literal, Unpack, get_args

from hivemem.api.features import Features
from hivemem.api.recall import Recall
from hivemem.errors import PermissionDeniedError, ValidationError
from hivemem.kernel import feed, tracing
from hivemem.kernel.experience_row import EXPERIENCES, to_experience
from hivemem.model import validate
from hivemem.model.filter import checked_filter, has_conditions
from hivemem.model.ids import to_uuid
from hivemem.model.results import ForgetAction, Page
from hivemem.records import collectives, energy, pages
from hivemem.records.experiences import listing, versions

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from datetime import timedelta
    from os import PathLike
    from uuid import UUID

    from hivemem.api.watch import Watch
    from hivemem.embed.protocol import Embedder
    from hivemem.kernel.store import Actor
    from hivemem.model.dream import DreamReport
    from hivemem.model.experience import Experience, Fields, NewExperience
    from hivemem.model.filter import Filter
    from hivemem.model.ids import Id
    from hivemem.model.imports import ImportReport
    from hivemem.model.results import Change, CollectiveInfo, Stats


class Collective(Recall, Features):
    """A shared memory, as its owner or one agent sees it."""

    def __init__(self, actor: Actor) -> None:
        self._actor = actor
        self._actors = (actor,)

    def __repr__(self) -> str:
        return f"<Collective {self.name!r}{f' as {self.agent!r}' if self.agent else ''}>"

    @property
    def name(self) -> str:
        """The collective's name."""
        return self._actor.state.collective.name

    @property
    def agent(self) -> str | None:
        """The acting agent, or None for the owner."""
        return self._actor.agent

    @property
    def info(self) -> CollectiveInfo:
        """Its id, owner, embedder and dimension, as of this handle's last call."""
        return collectives.to_info(self._actor.state.collective)

    def as_agent(self, name: str) -> Collective:
        """A handle that acts as one agent, and is checked on every path."""
        name = validate.agent("agent", name)
        if self.agent not in (None, name):
            raise PermissionDeniedError(f"{self.agent!r} cannot act as {name!r}")
        return Collective(self._actor._replace(agent=name))

    # Writing

    def record(
        self, content: str, *, supersedes: Id | None = None, **fields: Unpack[Fields]
    ) -> Experience:
        """Store an experience. A known `key` updates that one's given fields, and unarchives it.

        With `supersedes`, it is linked as that experience's correction, and takes its scope, tags,
        files and user unless they are given.
        """
        from hivemem.flows.experiences import recording

        with self._span("record"):
            old = validate.optional(validate.identifier, "supersedes", supersedes)
            return to_experience(recording.record(self._actor, {"content": content, **fields}, old))

    def record_many(self, experiences: Iterable[NewExperience]) -> builtins.list[UUID]:
        """Store all in one transaction, or none. Returns their ids, in order."""
        from hivemem.flows.experiences import recording

        with self._span("record_many") as count:
            ids = [to_uuid(id) for id in recording.record_many(self._actor, experiences)]
            count(recorded=len(ids))
        return ids

    def import_file(
        self,
        path: str | PathLike[str],
        *,
        format: str | None = None,
        encoding: str | None = None,
        key_prefix: str = "",
        update: bool = False,
        revive: bool = False,
        keep_vectors: bool = False,
        progress: Callable[[int, int], None] | None = None,
    ) -> ImportReport:
        """Import a folder of notes, a table, JSON or another tool's file.

        A bad row changes nothing, and a second run adds nothing. For a folder, it updates the notes
        whose files changed and soft-deletes those whose files are gone, unless they were edited.
        """
        from hivemem.flows.importing import import_file

        return import_file(
            self._actor,
            path,
            format=format,
            encoding=encoding,
            key_prefix=key_prefix,
            update=update,
            revive=revive,
            keep_vectors=keep_vectors,
            progress=progress,
        )

    def update(
        self,
        id: Id,
        *,
        expected_version: int | None = None,
        content: str | None = None,
        **fields: Unpack[Fields],
    ) -> Experience:
        """Change the given fields; None empties one that can be empty.

        Raises `ConflictError` if the experience is no longer at `expected_version`.
        """
        from hivemem.flows.experiences import recording

        expected = validate.optional(validate.integer, "expected_version", expected_version)
        given = {"content": content, **fields}
        return to_experience(recording.update(self._actor, _id(id), given, expected))

    def touch(self, id: Id) -> Experience:
        """Count an access."""
        with self._actor.write() as write:
            return to_experience(energy.count(write, _id(id), "touched"))

    def reinforce(self, id: Id) -> Experience:
        """Count an application, which renews the experience's energy."""
        with self._actor.write() as write:
            return to_experience(energy.count(write, _id(id), "reinforced"))

    # Forgetting

    def archive(self, id: Id) -> None:
        """Take it out of searches and lists. It stays readable by id."""
        self._apply("archive", id)

    def unarchive(self, id: Id) -> None:
        """Undo `archive`."""
        self._apply("unarchive", id)

    def delete(self, id: Id) -> None:
        """Hide it from every read until it is restored."""
        self._apply("delete", id)

    def restore(self, id: Id) -> None:
        """Undo `delete`. Raises `ConflictError` if another experience has taken its key."""
        self._apply("restore", id)

    def redact(self, id: Id) -> None:
        """Erase its content, details, labels, metadata, vector and history. The rest stays."""
        self._apply("redact", id)

    def purge(self, id: Id) -> None:
        """Erase it for good. After `db.compact()`, no file holds any of it."""
        self._apply("purge", id)

    def forget(
        self, where: Filter, *, action: ForgetAction = "delete", dry_run: bool = False
    ) -> int:
        """Archive, delete, redact or purge every match that this handle may. Returns how many.

        Archived experiences always match, and so do deleted ones when redacting or purging.
        """
        from hivemem.flows.experiences import forgetting

        validate.choice("action", action, get_args(ForgetAction))
        if not has_conditions(where := checked_filter(where)):
            raise ValidationError("forget needs a filter with a condition: it never means all")
        dry_run = bool(validate.flag("dry_run", dry_run))
        return forgetting.forget(self._actor, where, action, dry_run=dry_run)

    # Reading

    def get(self, id: Id, *, include_embedding: bool = False) -> Experience | None:
        """None if it is missing or may not be seen."""
        with self._actor.read() as view:
            row = view.find(EXPERIENCES, _id(id))
            return listing.to_models(view, [row], include_embedding)[0] if row else None

    def get_by_key(self, key: str, *, include_embedding: bool = False) -> Experience | None:
        """None if it is missing or may not be seen.

        Raises `ConflictError` if the key matches only private experiences of several other agents.
        """
        from hivemem.records.experiences import writing

        with self._actor.read() as view:
            row = writing.by_key(view, validate.name("key", key))
            return listing.to_models(view, [row], include_embedding)[0] if row else None

    def history(self, id: Id) -> builtins.list[Experience]:
        """Its versions, oldest first and ending with the current one. Empty if it is missing."""
        with self._actor.read() as view:
            return [to_experience(row) for row in versions.history(view, _id(id))]

    def list(
        self,
        where: Filter | None = None,
        *,
        limit: int | None = None,
        after: Id | None = None,
        include_embedding: bool = False,
    ) -> Page[Experience]:
        """Matches in the order recorded. If `limit` cut them, pass the page's `next` as `after`."""
        limit = pages.checked_limit(limit)
        start = validate.optional(validate.identifier, "after", after)
        with self._actor.read() as view:
            return listing.page(view, checked_filter(where), limit, start, include_embedding)

    def recent(self, limit: int = 10, where: Filter | None = None) -> builtins.list[Experience]:
        """The `limit` latest by `created_at`, newest first. To page through all, use `list`."""
        limit = validate.integer("limit", limit, 1)
        with self._actor.read() as view:
            return list(map(to_experience, listing.recent(view, checked_filter(where), limit)))

    def count(self, where: Filter | None = None) -> int:
        """How many `list` would return."""
        with self._actor.read() as view:
            return listing.count(view, checked_filter(where))

    def changes(
        self, after: str | None = None, limit: int = 1000, *, where: Filter | None = None
    ) -> Page[Change]:
        """The changes after a cursor or, given None, from the start of the retained log.

        With `where`, only changes to experiences that now match it.
        """
        limit = validate.integer("limit", limit, 1)
        with self._actor.read() as view:
            found, _ = feed.read(view, after, limit + 1, checked_filter(where))
        return Page(found[:limit], found[-2].cursor if len(found) > limit else None)

    def stats(self) -> Stats:
        """Counts, bytes, and the oldest and newest times."""
        with self._actor.read() as view:
            return listing.stats(view)

    def reembed(
        self,
        embedder: Embedder | EllipsisType = ...,
        *,
        progress: Callable[[int], object] | None = None,
    ) -> int:
        """Switch to another embedder, atomically. Returns how many experiences were embedded.

        Without one, the collective's own embeds all again, which gives long texts their passages.
        `progress` is called with the number done since its last call.
        """
        from hivemem.flows.maintenance.reembed import reembed

        if embedder is None:
            raise ValidationError("reembed needs an embedder")
        return reembed(self._actor, embedder, progress)

    def watch(
        self,
        after: str | None = None,
        where: Filter | None = None,
        timeout: timedelta | float | None = None,
    ) -> Watch:
        """Follow the changes after a cursor or, given None, from this moment on.

        It ends after `timeout` seconds without a change, or when it or the database is closed.
        """
        from hivemem.api.watch import Watch

        return Watch(self._actor, after, checked_filter(where), timeout)

    def dream(
        self,
        llm: Callable[[str], str] | None = None,
        *,
        max_sessions: int = 20,
        min_confidence: float = 0.3,
        max_entries: int | None = None,
        prefer: Literal["newer", "confident"] = "newer",
        dry_run: bool = False,
        instructions: str | None = None,
    ) -> DreamReport:
        """Turn new sessions into memories, and fold near-duplicates. Removals can be restored.

        An `llm` also finds facts, and tells which known memories they supersede or confirm.
        `instructions` are added to its prompt.
        """
        from hivemem.flows.dream import dream

        with self._span("dream") as count:
            report = dream(
                self._actor,
                llm,
                max_sessions=max_sessions,
                min_confidence=min_confidence,
                max_entries=max_entries,
                prefer=prefer,
                dry_run=dry_run,
                instructions=instructions,
            )
            count(
                sessions=report.sessions_processed,
                added=report.entries_added,
                removed=report.entries_removed,
                problems=len(report.problems),
            )
        return report

    def _span(self, operation: str) -> tracing.Span:
        state = self._actor.state
        return tracing.span(state.store, operation, state.collective)

    def _apply(self, action: str, id: Id) -> None:
        from hivemem.records.experiences import lifecycle

        with self._actor.write() as write:
            lifecycle.apply_to(write, _id(id), action)


def _id(id: Id) -> bytes:
    return validate.identifier("id", id)
