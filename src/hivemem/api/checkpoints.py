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
    """`project.checkpoints`. Each agent has threads of its own; the owner sees them all."""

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
        """Add a checkpoint to a branch. It stands for all memory, or just for `experiences`.

        Raises `ConflictError` if the branch's head is no longer `expected_parent`.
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
        """None if it is missing or another agent's."""
        with self._actor.read() as view:
            row = view.find(CHECKPOINTS, validate.identifier("id", id))
            return checkpoints.to_models(view, [row])[0] if row else None

    def latest(
        self, thread: str, *, branch: str = "main", agent: str | None = None
    ) -> Checkpoint | None:
        """The head of a branch of this handle's own thread or, for the owner, of `agent`'s."""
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
        """Newest first. If `limit` cut them, pass the page's `next` as `after`."""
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
        """What changed from one checkpoint to another or, without `new`, in its memory since."""
        first = validate.identifier("old", old)
        second = validate.optional(validate.identifier, "new", new)
        with self._actor.read() as view:
            later = view.require(CHECKPOINTS, second) if second else None
            return diff.diff(view, view.require(CHECKPOINTS, first), later)

    def branch(self, id: Id, name: str, *, label: str | None = None) -> Checkpoint:
        """Start a branch of a checkpoint's thread, with a copy of that checkpoint."""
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
        """Bring a checkpoint's changes, or only the given keys and experiences, into a branch.

        Conflicts are reported, and nothing is saved unless `prefer` says which side wins them.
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
        """Experiences as they stood at a checkpoint or a time, in the order recorded.

        It leaves out what may not be read now. Raises `ConflictError` if a version that it needs
        was trimmed, unless `skip_trimmed`.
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
        """Erase one checkpoint. Its children become its parent's."""
        with self._actor.write() as write:
            checkpoints.delete(write, [write.require(CHECKPOINTS, validate.identifier("id", id))])

    def delete_thread(
        self, thread: str, *, branch: str | None = None, agent: str | None = None
    ) -> int:
        """Erase a thread of this handle's, or `agent`'s, or one branch. Returns how many went."""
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
