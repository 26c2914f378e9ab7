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
    """One shared memory, as its owner or one agent sees it.

    `db.collective(name)` returns the owner's handle, which may read and change everything.
    `as_agent(name)` returns a handle that is held to that agent's permissions.

    An experience that the agent may not read looks missing, so changing it raises `NotFoundError`.
    Changing one that it may only read raises `PermissionDeniedError`.
    """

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
        """The name of the agent that this handle acts as, or None for the owner."""
        return self._actor.agent

    @property
    def info(self) -> CollectiveInfo:
        """The collective's id, owner, embedder and dimension, as of this handle's last call."""
        return collectives.to_info(self._actor.state.collective)

    def as_agent(self, name: str) -> Collective:
        """Return a handle on this collective that acts as the named agent.

        The agent needs no registration. By default it may read all shared experiences and its own
        private ones, and change only its own.

        Raises:
            PermissionDeniedError: This handle already acts as another agent.
        """
        name = validate.agent("agent", name)
        if self.agent not in (None, name):
            raise PermissionDeniedError(f"{self.agent!r} cannot act as {name!r}")
        return Collective(self._actor._replace(agent=name))

    # Writing

    def record(
        self, content: str, *, supersedes: Id | None = None, **fields: Unpack[Fields]
    ) -> Experience:
        """Store an experience, and return it.

        If you give a `key` that exists, that experience is updated instead, and is unarchived if it
        was archived. It keeps the fields that you leave out or give as None.

        Args:
            content: The text to remember, which must not be blank.
            supersedes: The id of an experience that this one corrects. The correction inherits its
                scope, tags, files and user, unless you give them.
            **fields: Any other field of `NewExperience`, such as `key`, `tags`, `scope` or `ttl`.
        """
        from hivemem.flows.experiences import recording

        with self._span("record"):
            old = validate.optional(validate.identifier, "supersedes", supersedes)
            return to_experience(recording.record(self._actor, {"content": content, **fields}, old))

    def record_many(self, experiences: Iterable[NewExperience]) -> builtins.list[UUID]:
        """Store many experiences in one transaction, and return their ids in the same order.

        If any of them is refused, none is stored. Keys work as in `record`.
        """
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
        """Import a folder of notes, a CSV or JSON file, or another tool's export.

        Every row is checked first, so a file with a bad row changes nothing. Importing a file again
        adds nothing. Importing a folder again updates the notes whose files changed and
        soft-deletes those whose files are gone, except notes that were edited in the database.

        Args:
            path: The file or the folder.
            format: A format's name, such as `"csv"` or `"mem0"`. By default it is detected.
            encoding: The text encoding, if it is not UTF-8.
            key_prefix: Text to put before each key and session name, to keep two files apart.
            update: Lets a row replace the experience that has its key, and a file replace its
                edited note.
            revive: Imports again what was deleted since an earlier import.
            keep_vectors: Uses the file's vectors instead of embedding the text. Set it only if the
                collective's own model made them.
            progress: Called with the bytes read so far and their total, which counts both the check
                and the import.

        Raises:
            ValidationError: The file cannot be opened, or a row is bad. The message names the row.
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
        """Change some fields of an experience, and return its new version.

        Fields that you leave out stay as they are, and None empties an optional one. New content is
        embedded again. An agent needs the `write` permission, and also `delete` to change the
        expiry or `share` to change the scope.

        Args:
            id: The experience to change.
            expected_version: The version that you last read. Give it to avoid overwriting someone
                else's change.
            content: The new text.
            **fields: Any other field of `NewExperience`.

        Raises:
            ConflictError: The experience is not at `expected_version`.
        """
        from hivemem.flows.experiences import recording

        expected = validate.optional(validate.integer, "expected_version", expected_version)
        given = {"content": content, **fields}
        return to_experience(recording.update(self._actor, _id(id), given, expected))

    def touch(self, id: Id) -> Experience:
        """Add one to an experience's `access_count`, and return the experience."""
        with self._actor.write() as write:
            return to_experience(energy.count(write, _id(id), "touched"))

    def reinforce(self, id: Id) -> Experience:
        """Note that an experience was useful, and return it.

        This adds one to its `applications` and renews its energy. Any agent that can read the
        experience may reinforce it.
        """
        with self._actor.write() as write:
            return to_experience(energy.count(write, _id(id), "reinforced"))

    # Forgetting

    def archive(self, id: Id) -> None:
        """Take an experience out of searches and lists. It can still be read by its id."""
        self._apply("archive", id)

    def unarchive(self, id: Id) -> None:
        """Put an archived experience back into searches and lists."""
        self._apply("unarchive", id)

    def delete(self, id: Id) -> None:
        """Soft-delete an experience, which hides it and frees its key until it is restored.

        Its relations, insights and mentions are hidden with it. To erase it for good, use `purge`.
        """
        self._apply("delete", id)

    def restore(self, id: Id) -> None:
        """Bring back a soft-deleted experience.

        Raises:
            ConflictError: Another experience has taken its key.
        """
        self._apply("restore", id)

    def redact(self, id: Id) -> None:
        """Erase what an experience says, but keep the record that it existed.

        This erases its content, details, tags, files, metadata, vector and earlier versions, and
        cannot be undone.
        """
        self._apply("redact", id)

    def purge(self, id: Id) -> None:
        """Erase an experience and its earlier versions. This cannot be undone.

        The text may linger in the database's free pages until `db.compact()` runs.
        """
        self._apply("purge", id)

    def forget(
        self, where: Filter, *, action: ForgetAction = "delete", dry_run: bool = False
    ) -> int:
        """Archive, delete, redact or purge all the experiences that match a filter.

        It passes over those that this handle has no permission for. The filter's `include_`
        switches are ignored: deleting also reaches archived experiences, and redacting and purging
        also reach archived, deleted and expired ones.

        Args:
            where: Which experiences to forget. A filter with no condition is refused.
            action: What to do with each, as in the method of that name.
            dry_run: Only counts them, and changes nothing.

        Returns:
            How many experiences were affected.
        """
        from hivemem.flows.experiences import forgetting

        validate.choice("action", action, get_args(ForgetAction))
        if not has_conditions(where := checked_filter(where)):
            raise ValidationError("forget needs a filter with a condition: it never means all")
        dry_run = bool(validate.flag("dry_run", dry_run))
        return forgetting.forget(self._actor, where, action, dry_run=dry_run)

    # Reading

    def get(self, id: Id, *, include_embedding: bool = False) -> Experience | None:
        """Return the experience with this id, or None if there is none that this handle may read.

        Its `embedding` is filled in only with `include_embedding=True`.
        """
        with self._actor.read() as view:
            row = view.find(EXPERIENCES, _id(id))
            return listing.to_models(view, [row], include_embedding)[0] if row else None

    def get_by_key(self, key: str, *, include_embedding: bool = False) -> Experience | None:
        """Return the experience with this key, or None if there is none that this handle may read.

        If several have the key, it prefers this handle's own, then a shared one, and then another
        agent's private one.

        Raises:
            ConflictError: The key matches only private experiences, of several other agents.
        """
        from hivemem.records.experiences import writing

        with self._actor.read() as view:
            row = writing.by_key(view, validate.name("key", key))
            return listing.to_models(view, [row], include_embedding)[0] if row else None

    def history(self, id: Id) -> builtins.list[Experience]:
        """Return all versions of an experience, oldest first, or an empty list if it is missing."""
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
        """Return the experiences that match a filter, in the order in which they were recorded.

        Args:
            where: The filter. By default, all that are not archived or deleted match.
            limit: The most to return. By default there is no limit.
            after: The `next` of the previous page, to get the page that follows it.
            include_embedding: Also returns each experience's vector.
        """
        limit = pages.checked_limit(limit)
        start = validate.optional(validate.identifier, "after", after)
        with self._actor.read() as view:
            return listing.page(view, checked_filter(where), limit, start, include_embedding)

    def recent(self, limit: int = 10, where: Filter | None = None) -> builtins.list[Experience]:
        """Return the `limit` newest experiences that match, by `created_at`, newest first."""
        limit = validate.integer("limit", limit, 1)
        with self._actor.read() as view:
            return list(map(to_experience, listing.recent(view, checked_filter(where), limit)))

    def count(self, where: Filter | None = None) -> int:
        """Return how many experiences `list` would return for this filter."""
        with self._actor.read() as view:
            return listing.count(view, checked_filter(where))

    def changes(
        self, after: str | None = None, limit: int = 1000, *, where: Filter | None = None
    ) -> Page[Change]:
        """Read the change feed, in the order of commit. To wait for new changes, use `watch`.

        Args:
            after: The `cursor` of the last change that you handled. By default it starts at the
                oldest change that is still kept.
            limit: The most changes to return.
            where: Returns only changes to experiences that match this filter as they are now.

        Raises:
            ConflictError: The cursor is another collective's, or `db.compact()` has dropped the
                changes that followed it.
        """
        limit = validate.integer("limit", limit, 1)
        with self._actor.read() as view:
            found, _ = feed.read(view, after, limit + 1, checked_filter(where))
        return Page(found[:limit], found[-2].cursor if len(found) > limit else None)

    def stats(self) -> Stats:
        """Return the number, size and age of the experiences that this handle may read."""
        with self._actor.read() as view:
            return listing.stats(view)

    def reembed(
        self,
        embedder: Embedder | EllipsisType = ...,
        *,
        progress: Callable[[int], object] | None = None,
    ) -> int:
        """Embed every experience again, and switch to the new vectors all at once. Owner only.

        Args:
            embedder: The embedder to switch to. Leave it out to run the collective's own again,
                which adds passages to long texts that lack them.
            progress: Called with the number of experiences embedded since its last call.

        Returns:
            How many experiences were embedded.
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
        """Return an iterator that yields each change as it is committed, by any process.

        The iterator ends when you close it or the database, or when `timeout` passes.

        Args:
            after: The `cursor` of the last change that you handled. By default it starts now.
            where: Yields only changes to experiences that match this filter.
            timeout: How long to wait for a change before it ends. By default it waits for ever, and
                with 0 it ends as soon as it has caught up.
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
        """Turn new conversations into memories, and fold near-duplicate memories into one.

        It only soft-deletes, so `restore` brings back anything that it removes. The owner reads all
        sessions. An agent reads those that it began, and removes only what it may delete.

        Args:
            llm: A function that takes a prompt and returns a model's reply. With it, the dream also
                extracts facts, and finds the stored memories that they correct or confirm. Without
                it, only built-in rules are used.
            max_sessions: The most sessions to read, newest first. With 0 it only tidies up.
            min_confidence: New findings with a lower confidence are dropped.
            max_entries: The most memories to keep. The least valuable of the rest are removed.
            prefer: Which of two duplicates to keep.
            dry_run: Reports what would happen, and changes nothing. The `llm` is still called.
            instructions: Text to add to the `llm`'s prompt, such as what is worth remembering.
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
