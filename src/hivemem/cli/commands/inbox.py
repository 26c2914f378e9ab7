"""`hivemem inbox`."""

from collections.abc import Sequence
from textwrap import indent
from typing import Any

import click

from hivemem.api import lookup
from hivemem.api.internals import actor_of
from hivemem.cli import fields, options, output
from hivemem.cli.target import Target
from hivemem.flows import inbox
from hivemem.model import ids
from hivemem.model.inbox import InboxMessage, name_of, recipient

limit_option = click.option(
    "--limit", type=click.IntRange(1, 100_000), default=50, show_default=True, help="How many."
)


@click.group(cls=options.group_defaulting_to("unread"))
def command() -> None:
    """Read and send messages between agents.

    Without a subcommand, it shows the unread ones.

    Example: hivemem inbox send codex "Leave the migrations alone"
    """


@options.command(parent=command)
@click.option("--mark-read", is_flag=True, help="Do not show these again.")
@limit_option
def unread(target: Target, mark_read: bool, limit: int, as_json: bool) -> None:
    """Show the messages that wait for you, or for --agent, oldest first."""
    handle = target.collective(write=mark_read).inbox
    waiting = handle.unread(limit + 1)
    _print(waiting[:limit], as_json, "There are no unread messages.")
    if mark_read:
        handle.mark_read([one.id for one in waiting[:limit]])
    if waiting[limit:]:
        output.note("There are more: raise --limit.")


@options.command("list", parent=command)
@limit_option
@click.option("--after", metavar="CURSOR", help="Go on from the cursor that the last page printed.")
def list_(target: Target, limit: int, after: str | None, as_json: bool) -> None:
    """Show all that you sent or received, oldest first. The owner sees everyone's."""
    page = target.collective().inbox.list(limit=limit, after=after)
    _print(page, as_json, "There are no messages.")
    output.more(page.next)


@options.command(parent=command)
@click.argument("to")
@click.argument("text")
def send(to: str, text: str, target: Target, as_json: bool) -> None:
    """Send a message TO an agent, group:NAME, everyone or owner. With "-", read TEXT from stdin.

    Example: hivemem inbox send codex "Leave the migrations alone today"
    """
    _send(target, to, text, None, as_json)


@options.command(parent=command)
@click.argument("id")
@click.argument("text")
@click.option("--to", help="Send it to someone other than the sender.")
def reply(id: str, text: str, target: Target, to: str | None, as_json: bool) -> None:
    """Answer a message."""
    _send(target, to, text, id, as_json)


@options.command(parent=command)
@click.argument("id")
def delete(id: str, target: Target, as_json: bool) -> None:
    """Erase a message for all its readers. Only its sender or the owner may."""
    project = target.collective(write=True)
    found = lookup.message(project, id)
    project.inbox.delete(found.id)
    output.result({"deleted": found.id}, f"Deleted {found.id}.", as_json)


def _send(target: Target, to: str | None, text: str, reply_to: str | None, as_json: bool) -> None:
    project = target.collective(write=True)
    asked = None if reply_to is None else lookup.message(project, reply_to)
    text = fields.piped() if text == "-" else text
    sent = inbox.send(actor_of(project), recipient(to, asked), text, asked and asked.id)
    output.result(_json_form(sent.message), sent.message.id, as_json)
    if sent.warning:
        output.note(sent.warning)


def _print(messages: Sequence[InboxMessage], as_json: bool, if_none: str) -> None:
    """Not as a table, which would cut a long message."""
    if as_json:
        output.print_json_array(map(_json_form, messages))
        return
    if not messages:
        output.note(if_none)
    for one in messages:
        answers = f", in reply to {ids.short(one.reply_to)}" if one.reply_to else ""
        parties = f"{name_of(one.sender)} to {name_of(one.to)}{answers}"
        output.say(f"{ids.short(one.id)}  {output.one_line(one.created_at)}  {parties}")
        output.text(indent(one.text, "    "))


def _json_form(message: InboxMessage) -> dict[str, Any]:
    return output.as_dict(message) | {"sender": name_of(message.sender), "to": name_of(message.to)}
