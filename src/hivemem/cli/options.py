"""The options that commands share. Each decorator hands its command one argument.

`@options.target` gives `target`, `@options.expiry` gives `expires_at`, and so on.
`@options.command` declares a command that takes both `target` and `as_json`, as nearly all do.
"""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime, timedelta
from functools import wraps
from typing import Any, TypeAlias

import click

from hivemem.assistants.location import database_here
from hivemem.cli import values
from hivemem.cli.target import checked_target
from hivemem.model import times

Decorator: TypeAlias = Callable[[Callable[..., Any]], Callable[..., Any]]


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

also = click.option(
    "--also", metavar="NAME", multiple=True, help="Read this collective too (repeatable)."
)
embedding = click.option(
    "--embedding", type=values.VECTOR, help="Search by this vector, a JSON list."
)
timezone = click.option(
    "--timezone", default="local", help="The zone of dates in the query.  [default: this machine's]"
)
as_of = click.option(
    "--as-of", type=values.PAST_TIME, help="Use what was known on 2024-03-15, or 7d ago."
)
