"""The options that commands share. Each decorator hands its command one argument.

`@options.target` gives `target`, `@options.where` gives `where`, and so on. `@options.command`
declares a command that takes both `target` and `as_json`, as nearly all do.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property, wraps
from typing import TYPE_CHECKING, Any, TypeAlias

import click

from hivemem.api import lookup
from hivemem.api.collective import Collective
from hivemem.api.database import Database, open
from hivemem.api.internals import actor_of
from hivemem.assistants.location import database_here, tree_for
from hivemem.cli import output, values
from hivemem.errors import NotFoundError, StorageError
from hivemem.flows.work_tree import WorkTree
from hivemem.model import ids, times, validate
from hivemem.model.filter import Filter
from hivemem.model.kinds import KINDS
from hivemem.model.patch import SCOPES, TIERS

if TYPE_CHECKING:
    from hivemem.flows.marks import Marks

Decorator: TypeAlias = Callable[[Callable[..., Any]], Callable[..., Any]]


@dataclass(frozen=True)
class Target:
    """What `--db`, `--collective` and `--agent` name. What it opens closes with the command."""

    db: str
    named_collective: str | None
    agent: str | None

    @property
    def name(self) -> str:
        """The collective's name."""
        return self.named_collective or "default"

    @cached_property
    def tree(self) -> WorkTree | None:
        return tree_for(self.db)

    def marks(self, project: Collective) -> "Marks":
        from hivemem.flows.marks import Marks

        return Marks(actor_of(project), self.tree)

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

    def collective(self, *, write: bool = False, create: bool = False) -> Collective:
        """The collective, as the agent if one was named. Only `create` makes what is missing."""
        database = self.open(write=write, create=create)
        return self.acting(database.collective(self.name) if create else self.existing(database))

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

    def existing(self, database: Database) -> Collective:
        """The owner's handle on the collective."""
        if found := database.collectives.get(self.name):
            return found
        others = ", ".join(repr(info.name) for info in database.collectives.list()[:10])
        advice = f"give --collective one of {others}" if others else "the database is empty"
        raise NotFoundError(f"there is no collective named {self.name!r}: {advice}")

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


def command(
    name: str | None = None, *, parent: click.Group | None = None, **settings: Any
) -> Callable[[Callable[..., Any]], click.Command]:
    """Like `click.command`, with `--db`, `--collective`, `--agent` and `--json` added."""

    def decorate(function: Callable[..., Any]) -> click.Command:
        made: click.Command = (parent or click).command(name, **settings)(target(as_json(function)))
        made.params.sort(key=_help_order)
        return made

    return decorate


def group_defaulting_to(name: str) -> type[click.Group]:
    """A kind of group that runs this subcommand if none is named."""

    class Defaulting(click.Group):
        def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
            unnamed = not args or (args[0].startswith("-") and args[0] not in ctx.help_option_names)
            return super().parse_args(ctx, [name, *args] if unnamed else args)

    return Defaulting


def _help_order(parameter: click.Parameter) -> tuple[bool, ...]:
    """Arguments, the target's options, the command's own, `--json`, and then filters."""
    name, is_option = str(parameter.name), isinstance(parameter, click.Option)
    return is_option, not name.startswith("target_"), name.startswith("where_"), name == "as_json"


def bundle(argument: str, make: Callable[..., object], options: Mapping[str, Any]) -> Decorator:
    """Several options that reach a command as one argument, which `make` builds from them.

    `options` maps each of `make`'s keywords to its flags and the settings of `click.option`.
    """

    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(command)
        def bundled(*args: object, **given: Any) -> Any:
            parts = {name: given.pop(f"{argument}_{name}") for name in options}
            return command(*args, **given, **{argument: make(**parts)})

        for name, (flags, settings) in reversed(list(options.items())):
            click.option(*flags.split(), f"{argument}_{name}", **settings)(bundled)
        return bundled

    return decorate


def option(flags: str, help: str, type: object = None, **settings: Any) -> tuple[str, Any]:
    """One entry of a `bundle`."""
    return flags, {"help": help, "type": type, **settings}


def checked_target(db: str, collective: str | None, agent: str | None) -> Target:
    if db.strip() in ("", ":memory:"):
        raise click.UsageError("--db must be a file or a postgresql:// URL")
    return Target(
        db,
        validate.optional(validate.name, "--collective", collective),
        validate.optional(validate.agent, "--agent", agent),
    )


def _filter(**given: Any) -> Filter:
    if given["ids"] or given["files"]:
        typed = click.get_current_context().params
        target = checked_target(
            *(typed[f"target_{part}"] for part in ("db", "collective", "agent"))
        )
        given["ids"] = tuple(target.whole_ids(given["ids"]))
        given["files"] += tuple(target.file_names(given["files"]))
    return Filter(**{name: value for name, value in given.items() if value not in (None, ())})


def _expiry(at: datetime | None, ttl: timedelta | None) -> datetime | None:
    if ttl is None:
        return at
    if at is not None:
        raise click.UsageError("give either --expires-at or --ttl, not both")
    now = datetime.now(UTC)
    return now + min(ttl, times.to_datetime(times.LATEST) - now)


def _given_or_found(context: click.Context, option: click.Parameter, db: str | None) -> str:
    if db is None and (db := database_here()) is None:
        raise click.UsageError(
            "give --db or set HIVEMEM_DB, or run `hivemem init` in a git repository"
        )
    return db


DB: dict[str, Any] = {
    "help": "A file or a postgresql:// URL. By default, the one that `init` made here.",
    "metavar": "DB",
    "envvar": "HIVEMEM_DB",
    "show_envvar": True,
    "callback": _given_or_found,
}
"""The settings of `--db`."""

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")

target = bundle(
    "target",
    checked_target,
    {
        "db": ("--db", DB),
        "collective": option("--collective", 'The collective.  [default: "default"]'),
        "agent": option("--agent", "Act as this agent, not as the owner."),
    },
)

expiry = bundle(
    "expires_at",
    _expiry,
    {
        "at": option("--expires-at", "End at this time.", values.TIME),
        "ttl": option("--ttl", "End after this long, as in 2h.", values.DURATION),
    },
)

_CONDITIONS = {
    "ids": option("--id", "Only this id (repeatable).", multiple=True),
    "keys": option("--key", "Only this key (repeatable).", multiple=True),
    "key_prefix": option("--key-prefix", "Only keys that start so."),
    "tags": option("--tag", "With any of these tags (repeatable).", multiple=True),
    "all_tags": option("--all-tags", "With all of these tags (repeatable).", multiple=True),
    "files": option("--file", "About any of these files (repeatable).", multiple=True),
    "file_globs": option(
        "--file-glob", "About a file like src/**/*.py (repeatable).", multiple=True
    ),
    "pinned": option(
        "--pinned/--not-pinned", "Only those that are pinned, or are not.", default=None
    ),
    "kinds": option("--kind", "Of this kind (repeatable).", click.Choice(KINDS), multiple=True),
    "tiers": option("--tier", "In this tier (repeatable).", click.Choice(TIERS), multiple=True),
    "agent": option("--by", "Recorded by this agent."),
    "user": option("--user", "About this user."),
    "task": option("--task", "From this task."),
    "session": option("--session", "From this session."),
    "speaker": option("--speaker", "Said by this speaker."),
    "source": option("--source", "From this source."),
    "scope": option("--scope", "In this scope.", click.Choice(SCOPES)),
    "min_importance": option("--min-importance", "At least this important.", float),
    "min_confidence": option("--min-confidence", "At least this confident.", float),
    "since": option("--since", "Created since: 2024-03-15, or 7d for ago.", values.PAST_TIME),
    "until": option("--until", "Created before this time.", values.PAST_TIME),
    "metadata": option("--metadata", 'As in {"pages": {"$gt": 3}}.', values.OBJECT),
}
_STATES = {
    "include_archived": option("--include-archived", "Archived ones too.", is_flag=True),
    "include_deleted": option("--include-deleted", "Deleted ones too.", is_flag=True),
}
_SUPERSEDED = option("--include-superseded", "Superseded ones too.", is_flag=True)

conditions = bundle("where", _filter, _CONDITIONS)
"""`where` for a command that reaches memories in any state."""
listed = bundle("where", _filter, _CONDITIONS | _STATES)
"""`where` for a listing, which never leaves out the superseded."""
where = bundle("where", _filter, _CONDITIONS | _STATES | {"include_superseded": _SUPERSEDED})
