"""`hivemem claims`."""

from collections.abc import Sequence
from datetime import timedelta

import click

from hivemem.cli import options, output, values
from hivemem.cli.target import Target
from hivemem.flows.spool import batched
from hivemem.model import validate
from hivemem.model.claims import DEFAULT_TTL, Claim

names_argument = click.argument("names", nargs=-1)


@click.group(cls=options.group_defaulting_to("list"))
def command() -> None:
    """List, take and release claims on files and tasks.

    Without a subcommand, it lists them.

    Example: hivemem claims acquire src/billing/ --ttl 2h
    """


@options.command("list", parent=command)
@names_argument
def list_(names: tuple[str, ...], target: Target, as_json: bool) -> None:
    """List everyone's claims, or those that overlap NAMES."""
    _print(target.collective().claims.list(_spelled(target, names)), as_json)


@options.command(parent=command)
@click.argument("names", nargs=-1, required=True)
@click.option("--ttl", type=values.DURATION, help="How long, as in 2h.  [default: 30m]")
def acquire(names: tuple[str, ...], target: Target, ttl: timedelta | None, as_json: bool) -> None:
    """Claim paths, globs or tasks.

    If someone else's claim overlaps any of them, none is claimed.

    Example: hivemem claims acquire 'src/billing/**' "Mend the uploader" --ttl 2h
    """
    claims = target.collective(write=True).claims
    _print(
        claims.acquire(_spelled(target, names) or (), DEFAULT_TTL if ttl is None else ttl), as_json
    )


@options.command(parent=command)
@names_argument
@click.option(
    "--ttl", type=values.DURATION, help="How long from now.  [default: each claim's own ttl]"
)
def renew(names: tuple[str, ...], target: Target, ttl: timedelta | None, as_json: bool) -> None:
    """Extend these claims, or all of yours."""
    _print(target.collective(write=True).claims.renew(_spelled(target, names), ttl), as_json)


@options.command(parent=command)
@names_argument
@click.option(
    "--all",
    "every",
    is_flag=True,
    help="Release those of all your windows. For the owner, everyone's.",
)
def release(names: tuple[str, ...], target: Target, every: bool, as_json: bool) -> None:
    """End these claims, or all of yours. The owner may name anyone's."""
    if names and every:
        raise click.UsageError("give names or --all, not both")
    claims = target.collective(write=True).claims
    if every:
        held = [one.name for one in claims.list() if target.agent in (None, one.agent)]
        count = sum(map(claims.release, batched(held, validate.LABELS)))
    else:
        count = claims.release(_spelled(target, names))
    output.result({"released": count}, f"Released {output.counted(count, 'claim')}.", as_json)


def _spelled(target: Target, names: Sequence[str]) -> list[str] | None:
    tree = target.tree
    return [tree.claim_name(name, tree.here) if tree else name for name in names] or None


def _print(claims: list[Claim], as_json: bool) -> None:
    if claims or as_json:
        output.listing(claims, as_json, "name agent expires_at window")
    else:
        output.note("There are no claims.")
