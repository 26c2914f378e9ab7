"""Sends a message, and decides which window of an agent gets one."""

from collections.abc import Iterable
from typing import NamedTuple

from hivemem.flows import windows
from hivemem.flows.guard import masking
from hivemem.kernel.store import Actor
from hivemem.model import validate
from hivemem.model.access import Group, holder_of
from hivemem.model.inbox import TEXT_BYTES, InboxMessage, grantee_named
from hivemem.records import inbox


class Sent(NamedTuple):
    message: InboxMessage
    warning: str | None
    """The API, the command line and MCP each show it in their own way."""


def send(actor: Actor, to: object, text: object, reply_to: object, window: object = None) -> Sent:
    to = grantee_named(to) if isinstance(to, str) else to
    recipient = inbox.OWNER if to is None else holder_of(to)
    fields = (
        masking.added_to(validate.text, actor.state)("text", text, TEXT_BYTES),
        validate.optional(validate.identifier, "reply_to", reply_to),
        validate.optional(validate.name, "window", window),
    )
    with actor.write() as write:
        message = inbox.to_message(inbox.send(write, recipient, *fields))
        if inbox.is_known(write, recipient):
            return Sent(message, None)
    doubt = f"No agent named {to!r} has ever been seen here"
    if isinstance(to, Group):
        doubt = f"The group {to.name!r} has no members"
    return Sent(message, f"{doubt}. The message was sent and will wait, but check the name.")


def for_this_window(actor: Actor, unread: Iterable[InboxMessage]) -> list[InboxMessage]:
    """Leaves out replies to another window of this agent, for as long as that window is open."""
    messages = list(unread)
    if not (asked := [one.reply_to.bytes for one in messages if one.reply_to]):
        return messages
    with actor.read() as view:
        questions = view.stored_by_id(inbox.MESSAGES, asked)
    elsewhere = {
        row.id
        for row in questions
        if row.agent == actor.agent and windows.is_open_elsewhere(row.window)
    }
    return [one for one in messages if not (one.reply_to and one.reply_to.bytes in elsewhere)]
