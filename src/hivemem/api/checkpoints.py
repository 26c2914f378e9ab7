"""Saved state, and memory as it stood."""

from __future__ import annotations

import builtins
from datetime import datetime
from typing import TYPE_CHECKING, Any, get_args

from hivemem.flows.checkpoints import diff, replay, save
from hivemem.flows.checkpoints.merge import Merger
from hivemem.kernel.access.visibility import acting_name
from hivemem.model import validate
from hivemem.model.checkpoint import STATE_BYTES, Side
from hivemem.model.filter import Filter
from hivemem.model.results import Page
from hivemem.records import checkpoints, pages
from hivemem.records.checkpoints import CHECKPOINTS, CheckpointRow
from hivemem.sql.clause import Clause, having

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    from hivemem.kernel.store import Actor
    from hivemem.model.checkpoint import Checkpoint, CheckpointDiff, MergeResult
    from hivemem.model.experience import Experience
    from hivemem.model.ids import Id


class Checkpoints:
    """Saves an agent's state, so that it can resume or go back. Get it from `project.checkpoints`.

    Checkpoints form a chain for each thread and branch, much as commits do in git. Each one also
    refers to the experiences as they stood when it was saved. No call here changes an experience.

    Each agent sees only its own threads. The owner sees all, and picks an agent's with `agent`.
    """

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def save(
        self,
        thread: str,
        state: Mapping[str, Any] | None = None,
        *,
        branch: str = "main",
        label: str | None = None,
        experiences: Filter | Iterable[Id] | None = None,
        expected_parent: Id | None = None,
        agent: str | None = None,
    ) -> Checkpoint:
        """Add a checkpoint to the end of a branch, and return it.

        Args:
            thread: Your name for the run or the conversation.
            state: A JSON object of up to 16 MiB.
            branch: The branch of that thread.
            label: A name by which `list` can find the checkpoint.
            experiences: The experiences that it refers to, as a filter or as ids. By default it
                refers to all of them, which takes no extra space.
            expected_parent: The checkpoint that you expect to be the branch's latest.
            agent: The agent whose thread it is, if this is the owner's handle.

        Raises:
            ConflictError: The branch's latest checkpoint is not `expected_parent`.
        """
        draft = CheckpointRow(
            id=b"",
            created_at=0,
            thread=validate.name("thread", thread),
            agent=_name("agent", agent),
            branch=validate.name("branch", branch),
            parent=None,
            merged_from=None,
            as_of=None,
            label=_name("label", label),
            state=validate.json_object("state", {} if state is None else state, STATE_BYTES),
        )
        held = experiences if isinstance(experiences, Filter) else _ids(experiences)
        expected = validate.optional(validate.identifier, "expected_parent", expected_parent)
        with self._actor.write() as write:
            return checkpoints.to_models(write, [save.save(write, draft, held, expected)])[0]

    def get(self, id: Id) -> Checkpoint | None:
        """Return the checkpoint with this id, or None if it is missing or another agent's."""
        with self._actor.read() as view:
            row = view.find(CHECKPOINTS, validate.identifier("id", id))
            return checkpoints.to_models(view, [row])[0] if row else None

    def latest(
        self, thread: str, *, branch: str = "main", agent: str | None = None
    ) -> Checkpoint | None:
        """Return the latest checkpoint of a branch, or None if the branch has none."""
        thread, branch = validate.name("thread", thread), validate.name("branch", branch)
        with self._actor.read() as view:
            row = checkpoints.head(view, thread, acting_name(view, _name("agent", agent)), branch)
            return checkpoints.to_models(view, [row])[0] if row else None

    def list(
        self,
        thread: str | None = None,
        *,
        branch: str | None = None,
        label: str | None = None,
        agent: str | None = None,
        limit: int | None = None,
        after: Id | None = None,
    ) -> Page[Checkpoint]:
        """List the checkpoints that match all the given arguments, newest first.

        If there are more than `limit`, pass the page's `next` as `after` to get the rest.
        """
        where = having(
            thread=_name("thread", thread),
            branch=_name("branch", branch),
            label=_name("label", label),
            agent=_name("agent", agent),
        )
        if after is not None:
            where &= Clause("r.id < ?", validate.identifier("after", after))
        limit = pages.checked_limit(limit)
        with self._actor.read() as view:
            rows = view.select(CHECKPOINTS, where, order="r.id DESC", limit=limit and limit + 1)
            found = checkpoints.to_models(view, rows[:limit])
        return Page(found, str(found[-1].id) if len(rows) > len(found) else None)

    def diff(self, old: Id, new: Id | None = None) -> CheckpointDiff:
        """Return the state keys and the experiences that differ between two checkpoints.

        Without `new`, it compares the experiences of `old` with how they stand now.
        """
        first = validate.identifier("old", old)
        second = validate.optional(validate.identifier, "new", new)
        with self._actor.read() as view:
            later = view.require(CHECKPOINTS, second) if second else None
            return diff.diff(view, view.require(CHECKPOINTS, first), later)

    def branch(self, id: Id, name: str, *, label: str | None = None) -> Checkpoint:
        """Start a branch called `name` from a checkpoint, and return its copy on that branch."""
        name, label = validate.name("name", name), _name("label", label)
        with self._actor.write() as write:
            source = write.require(CHECKPOINTS, validate.identifier("id", id))
            return checkpoints.to_models(write, [save.branch(write, source, name, label)])[0]

    def merge(
        self,
        source: Id,
        *,
        into: str = "main",
        keys: Iterable[str] | None = None,
        experiences: Iterable[Id] | None = None,
        prefer: Side | None = None,
        label: str | None = None,
    ) -> MergeResult:
        """Merge a checkpoint's changes into another branch of its thread.

        This is a three-way merge, by top-level state key and by experience version. Where both
        sides changed the same one differently, the result lists a conflict.

        Args:
            source: The id of the checkpoint to merge.
            into: The branch that receives the changes.
            keys: Merges only these state keys.
            experiences: Merges only these experiences.
            prefer: The side that wins conflicts. Without it, a merge with conflicts saves nothing.
            label: A label for the checkpoint that the merge saves.
        """
        id, into = validate.identifier("source", source), validate.name("into", into)
        side = None if prefer is None else validate.choice("prefer", prefer, get_args(Side))
        chosen = None
        if keys is not None:
            chosen = [validate.string("keys", key) for key in validate.several("keys", keys)]
        ids, label = _ids(experiences), _name("label", label)
        with self._actor.write() as write:
            row = write.require(CHECKPOINTS, id)
            return Merger(write, side).merge(row, into, chosen, ids, label)

    def replay(
        self,
        at: Id | datetime,
        *,
        limit: int | None = None,
        after: Id | None = None,
        include_deleted: bool = False,
        skip_trimmed: bool = False,
    ) -> Page[Experience]:
        """List the experiences as they stood at a checkpoint or a time, in the order recorded.

        It leaves out those that this handle may not read now, and those that have been erased.

        Args:
            at: A checkpoint's id, or a time.
            limit: The most experiences to return.
            after: The `next` of the previous page.
            include_deleted: Also returns those that have been soft-deleted.
            skip_trimmed: Leaves out an experience whose old version is gone, instead of raising.

        Raises:
            ConflictError: `db.compact(keep_versions=...)` has dropped a version that is needed.
        """
        point = (validate.moment if isinstance(at, datetime) else validate.identifier)("at", at)
        with self._actor.read() as view:
            return replay.page(
                view,
                replay.Snapshot(point, {})
                if isinstance(point, int)
                else replay.Snapshot.of(view, view.require(CHECKPOINTS, point)),
                pages.checked_limit(limit),
                validate.optional(validate.identifier, "after", after) or b"",
                include_deleted=bool(validate.flag("include_deleted", include_deleted)),
                skip_trimmed=bool(validate.flag("skip_trimmed", skip_trimmed)),
            )

    def delete(self, id: Id) -> None:
        """Erase one checkpoint. Those that followed it then follow its parent."""
        with self._actor.write() as write:
            checkpoints.delete(write, [write.require(CHECKPOINTS, validate.identifier("id", id))])

    def delete_thread(
        self, thread: str, *, branch: str | None = None, agent: str | None = None
    ) -> int:
        """Erase the checkpoints of a thread, or of one of its branches, and return how many."""
        thread, branch = validate.name("thread", thread), _name("branch", branch)
        with self._actor.write() as write:
            whose = acting_name(write, _name("agent", agent))
            rows = write.select(CHECKPOINTS, checkpoints.on_thread(thread, whose, branch))
            checkpoints.delete(write, rows)
            return len(rows)


def _name(field: str, value: object) -> str | None:
    return validate.optional(validate.name, field, value)


def _ids(given: Iterable[Id] | None) -> builtins.list[bytes] | None:
    if given is None:
        return None
    return [validate.identifier("experiences", id) for id in validate.several("experiences", given)]
