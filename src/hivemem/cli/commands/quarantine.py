"""`hivemem quarantine`."""

from operator import attrgetter
from typing import Any

import click

from hivemem.api import lookup
from hivemem.api.guard import Guard
from hivemem.cli import options, output
from hivemem.cli.target import Target
from hivemem.errors import NotFoundError
from hivemem.model import ids


@click.group()
def command() -> None:
    """Screen writes for prompt injection or secrets.

    The subcommands turn that on and off, and review the memories that were held.

    Example: hivemem quarantine list
    """


@options.command(parent=command)
@click.option("--threshold", default=1.0, show_default=True, help="The score that quarantines.")
@click.option("--phrase", "phrases", multiple=True, help="A phrase that scores 1 (repeatable).")
@click.option(
    "--secrets/--no-secrets",
    default=None,
    help="Mask keys, tokens, passwords and card numbers. Without either, that stays as it was.",
)
@click.option("--screen/--no-screen", default=True, help="With --no-screen, only mask secrets.")
def enable(target: Target, as_json: bool, **how: Any) -> None:
    """Turn the guard on. These settings replace any earlier ones.

    Example: hivemem quarantine enable --secrets --no-screen
    """
    guard = target.collective(write=True).guard
    guard.enable(**how)
    _status(guard, as_json)


@options.command(parent=command)
def disable(target: Target, as_json: bool) -> None:
    """Turn the guard off, and masking too. What is in quarantine stays there."""
    guard = target.collective(write=True).guard
    guard.disable()
    _status(guard, as_json)


@options.command(parent=command)
def status(target: Target, as_json: bool) -> None:
    """Show the guard's settings, and how much awaits review."""
    _status(target.collective().guard, as_json)


@options.command("list", parent=command)
def list_(target: Target, as_json: bool) -> None:
    """List what awaits review, oldest first. --json shows every field, uncut."""
    held = target.collective().guard.quarantined()
    row = attrgetter("content", "quarantine_reason", "agent", "id")
    output.listing(held, as_json, "content reason agent id", row)


@options.command(parent=command)
@click.argument("memory", metavar="ID_OR_KEY")
@click.option("--reason", required=True, help="Why, for whoever reviews it.")
def add(memory: str, target: Target, reason: str, as_json: bool) -> None:
    """Hold a memory for review."""
    target.require_owner()
    project = target.collective(write=True)
    id = lookup.named(project, memory).id
    project.guard.quarantine(id, reason)
    _done("quarantined", id, as_json)


@options.command(parent=command)
@click.argument("id")
def release(id: str, target: Target, as_json: bool) -> None:
    """Let a quarantined memory be read."""
    guard = target.collective(write=True).guard
    guard.release(id := _whole(guard, id))
    _done("released", id, as_json)


@options.command(parent=command)
@click.argument("id")
def reject(id: str, target: Target, as_json: bool) -> None:
    """Purge a quarantined memory, with its earlier versions."""
    guard = target.collective(write=True).guard
    guard.reject(id := _whole(guard, id))
    _done("rejected", id, as_json)


def _whole(guard: Guard, id: str) -> str:
    """The id of a quarantined memory, which no ordinary lookup finds, from its short one."""
    if not ids.is_short(id):
        return id
    matches = [one.id for one in guard.quarantined() if ids.short(one.id) == id.lower()]
    if not lookup.unambiguous(id, matches):
        raise NotFoundError(f"no quarantined memory has the short id {id}")
    return str(matches[0])


def _status(guard: Guard, as_json: bool) -> None:
    settings = guard.settings()
    shown = {
        "enabled": settings is not None,
        **(output.as_dict(settings) if settings else {}),
        "quarantined": len(guard.quarantined()),
    }
    (output.print_json if as_json else output.fields)(shown)


def _done(verb: str, id: object, as_json: bool) -> None:
    output.result({verb: id}, f"{verb.capitalize()} {id}.", as_json)
