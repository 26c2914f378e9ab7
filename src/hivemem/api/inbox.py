"""The handle on messages between agents."""

from __future__ import annotations

import builtins
import warnings
from collections.abc import Iterable

from hivemem.flows.inbox import send
from hivemem.kernel.store import Actor
from hivemem.model import validate
from hivemem.model.access import Grantee
from hivemem.model.ids import Id
from hivemem.model.inbox import InboxMessage
from hivemem.model.results import Page
from hivemem.records import inbox, pages
from hivemem.sql.clause import TRUE


class Inbox:
    """Carries messages between agents. Get it from `project.inbox`.

    A message waits in the database until it is read. Only its sender, its recipients and the owner
    can read it. Messages are not experiences, so searches do not find them.
    """

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def send(
        self,
        to: Grantee | None,
        text: str,
        *,
        reply_to: Id | InboxMessage | None = None,
        window: str | None = None,
    ) -> InboxMessage:
        """Send a message, and return it.

        If the collective has never seen the recipient's name, this issues a `UserWarning` and still
        sends the message.

        Args:
            to: An agent's name, a `Group`, `EVERYONE`, or None for the owner.
            text: The message, of up to 16 KiB.
            reply_to: The message that this one answers, or its id.
            window: A name for the running copy of the agent that sends it.

        Raises:
            PermissionDeniedError: The guard suspects the text of prompt injection.
        """
        message, warning = send(self._actor, to, text, _id_of(reply_to), window)
        if warning:
            warnings.warn(warning, stacklevel=2)
        return message

    def unread(self, limit: int = 100, *, window: str | None = None) -> builtins.list[InboxMessage]:
        """List the messages to you that you have not marked as read, oldest first.

        With `window`, it leaves out the messages that this same window sent.
        """
        limit = validate.integer("limit", limit, 1)
        window = validate.optional(validate.name, "window", window)
        with self._actor.read() as view:
            return [*map(inbox.to_message, inbox.unread(view, window, limit))]

    def mark_read(self, ids: Id | InboxMessage | Iterable[Id | InboxMessage]) -> int:
        """Mark one message or several as read by you, and return how many were unread."""
        given = validate.several("ids", _id_of(ids))
        messages = [validate.identifier("ids", _id_of(one)) for one in given]
        with self._actor.write() as write:
            return inbox.mark_read(write, messages)

    def get(self, id: Id) -> InboxMessage | None:
        """Return the message with this id, or None if it is missing or you may not read it."""
        with self._actor.read() as view:
            row = view.find(inbox.MESSAGES, validate.identifier("id", id))
            return inbox.to_message(row) if row else None

    def list(self, *, limit: int | None = None, after: str | None = None) -> Page[InboxMessage]:
        """List the messages that you sent or received, oldest first. The owner sees all.

        If there are more than `limit`, pass the page's `next` as `after` to get the rest.
        """
        span = pages.span(limit, after)
        with self._actor.read() as view:
            return pages.page(
                view, inbox.MESSAGES, TRUE, span, lambda rows: [*map(inbox.to_message, rows)]
            )

    def delete(self, id: Id) -> None:
        """Erase a message for all its readers. Only its sender or the owner may do so."""
        with self._actor.write() as write:
            inbox.delete(write, validate.identifier("id", id))


def _id_of(given: object) -> object:
    return given.id if isinstance(given, InboxMessage) else given
