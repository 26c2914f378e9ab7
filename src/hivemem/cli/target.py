"""The database, collective and agent that a command works on, and how each is opened."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import click

from hivemem.api import lookup
from hivemem.api.collective import Collective
from hivemem.api.database import Database, open
from hivemem.api.internals import actor_of
from hivemem.assistants.location import COLLECTIVE, tree_for
from hivemem.cli import output
from hivemem.errors import NotFoundError, StorageError
from hivemem.flows.work_tree import WorkTree
from hivemem.model import ids, validate

if TYPE_CHECKING:
    from hivemem.api.across import Across
    from hivemem.flows.marks import Marks


@dataclass(frozen=True)
class Target:
    """What `--db`, `--collective` and `--agent` name. What it opens closes with the command."""

    db: str
    named_collective: str | None
    agent: str | None

    @property
    def name(self) -> str:
        """The collective's name."""
        return self.named_collective or COLLECTIVE

    @cached_property
    def tree(self) -> WorkTree | None:
        return tree_for(self.db)

    def marks(self, project: Collective, *also: Collective) -> "Marks":
        from hivemem.flows.marks import Marks

        return Marks(actor_of(project), self.tree, [*map(actor_of, also)])

    def searchable(self, also: Sequence[str]) -> tuple["Collective | Across", "Marks"]:
        """What `search` and `context` read: the collective, with those that `--also` names."""
        database = self.open()
        names = list(dict.fromkeys([self.name, *also]))
        members = [self.acting(self.existing(database, name)) for name in names]
        reader = database.across(names, agent=self.agent) if also else members[0]
        return reader, self.marks(*members)

    def file_names(self, typed: Iterable[str]) -> list[str]:
        tree = self.tree
        return [tree.file_name(name, tree.here) if tree else name for name in typed]

    def whole_ids(self, typed: Sequence[str]) -> list[str]:
        """Each short id of a memory is replaced by its whole one."""
        if not any(map(ids.is_short, typed)):
            return list(typed)
        project = self.collective()
        return [
            lookup.id_of(project, id, include_deleted=True) if ids.is_short(id) else id
            for id in typed
        ]

    def collective(self, *, write: bool = False) -> Collective:
        """The collective, which must exist, as the agent if one was named."""
        return self.acting(self.existing(self.open(write=write)))

    def database(self, *, write: bool = False, create: bool = False) -> Database:
        """The database, for a command that only its owner may run."""
        self.require_owner()
        return self.open(write=write, create=create)

    def whole_database(self, *, write: bool = False) -> Database:
        """The same, for a command that cannot be limited to one collective."""
        database = self.database(write=write)
        if self.named_collective:
            self.existing(database)
            if not write and len(database.collectives.list()) > 1:
                output.note(f"This covers every collective, not only {self.name!r}.")
        return database

    def require_owner(self) -> None:
        if self.agent is not None:
            command = click.get_current_context().command_path
            raise click.UsageError(f"only the owner may run `{command}`: leave out --agent")

    def existing(self, database: Database, name: str | None = None) -> Collective:
        """The owner's handle on the collective, or on another that `--also` names."""
        name = self.name if name is None else name
        if found := database.collectives.get(name):
            return found
        option = "--collective" if name == self.name else "--also"
        others = ", ".join(repr(info.name) for info in database.collectives.list()[:10])
        advice = f"give {option} one of {others}" if others else "the database is empty"
        raise NotFoundError(f"there is no collective named {name!r}: {advice}")

    def acting(self, owners: Collective) -> Collective:
        return owners if self.agent is None else owners.as_agent(self.agent)

    def open(self, *, write: bool = False, create: bool = False) -> Database:
        """The database, with no check of `agent`: the caller must apply it."""
        if write and not create:
            open(self.db, read_only=True).close()  # Refuses what does not exist.
        database = open(self.db, read_only=not (write or create))
        return click.get_current_context().with_resource(database)

    def exists(self) -> bool:
        """Whether there is such a database, with such a collective."""
        try:
            with open(self.db, read_only=True) as database:
                return database.collectives.get(self.name) is not None
        except StorageError:
            return False  # Any other storage error is reported when it is opened to write.

    def has_database(self) -> bool:
        try:
            open(self.db, read_only=True).close()
        except StorageError:
            return False
        return True


def checked_target(db: str, collective: str | None, agent: str | None) -> Target:
    if db.strip() in ("", ":memory:"):
        raise click.UsageError("--db must be a file or a postgresql:// URL")
    return Target(
        db,
        validate.optional(validate.name, "--collective", collective),
        validate.optional(validate.agent, "--agent", agent),
    )
