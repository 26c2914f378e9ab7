"""`hivemem quarantine`."""

from typing import Any

import click

from hivemem.api.guard import Guard
from hivemem.cli import lookup, options, output


@click.group()
def command() -> None:
    """Screen writes for prompt injection, and review the suspects."""


@command.command()
@options.target
@click.option("--threshold", default=1.0, show_default=True, help="The score that quarantines.")
@click.option("--phrase", "phrases", multiple=True, help="A phrase that scores 1 (repeatable).")
@options.as_json
def enable(target: options.Target, as_json: bool, **how: Any) -> None:
    """Turn the guard on, with these settings in place of any earlier ones."""
    guard = target.collective(write=True).guard
    guard.enable(**how)
    _status(guard, as_json)


@command.command()
@options.target
@options.as_json
def disable(target: options.Target, as_json: bool) -> None:
    """Turn the guard off. What is in quarantine stays there."""
    guard = target.collective(write=True).guard
    guard.disable()
    _status(guard, as_json)


@command.command()
@options.target
@options.as_json
def status(target: options.Target, as_json: bool) -> None:
    """Show the guard's settings, and how much awaits review."""
    _status(target.collective().guard, as_json)


@command.command("list")
@options.target
@options.as_json
def list_(target: options.Target, as_json: bool) -> None:
    """List what awaits review, oldest first. --json shows every field, uncut."""
    held = target.collective().guard.quarantined()
    if as_json:
        output.print_json_array(held)
    else:
        rows = ((one.content, one.quarantine_reason, one.agent, one.id) for one in held)
        output.table(("content", "reason", "agent", "id"), rows)


@command.command()
@click.argument("memory", metavar="ID_OR_KEY")
@options.target
@click.option("--reason", required=True, help="Why, for whoever reviews it.")
@options.as_json
def add(memory: str, target: options.Target, reason: str, as_json: bool) -> None:
    """Hold a memory for review."""
    target.require_owner()
    project = target.collective(write=True)
    id = lookup.named(project, memory).id
    project.guard.quarantine(id, reason)
    _done("quarantined", id, as_json)


@command.command()
@click.argument("id")
@options.target
@options.as_json
def release(id: str, target: options.Target, as_json: bool) -> None:
    """Let a quarantined memory be read."""
    target.collective(write=True).guard.release(id)
    _done("released", id, as_json)


@command.command()
@click.argument("id")
@options.target
@options.as_json
def reject(id: str, target: options.Target, as_json: bool) -> None:
    """Purge a quarantined memory, with its earlier versions."""
    target.collective(write=True).guard.reject(id)
    _done("rejected", id, as_json)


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
