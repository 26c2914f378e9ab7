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
    """`project.inbox`. Only its sender, its recipients and the owner can read a message."""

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
        """Write to an agent, a `Group`, `EVERYONE` or, given None, the owner.

        A name that was never seen gives a `UserWarning`, and the message is sent all the same.
        """
        message, warning = send(self._actor, to, text, _id_of(reply_to), window)
        if warning:
            warnings.warn(warning, stacklevel=2)
        return message

    def unread(self, limit: int = 100, *, window: str | None = None) -> builtins.list[InboxMessage]:
        """The oldest messages to the caller that it has not marked, except those from `window`."""
        limit = validate.integer("limit", limit, 1)
        window = validate.optional(validate.name, "window", window)
        with self._actor.read() as view:
            return [*map(inbox.to_message, inbox.unread(view, window, limit))]

    def mark_read(self, ids: Id | InboxMessage | Iterable[Id | InboxMessage]) -> int:
        """Take messages out of the caller's `unread`. Returns how many were not marked before."""
        given = validate.several("ids", _id_of(ids))
        messages = [validate.identifier("ids", _id_of(one)) for one in given]
        with self._actor.write() as write:
            return inbox.mark_read(write, messages)

    def get(self, id: Id) -> InboxMessage | None:
        """None if it is missing or may not be seen."""
        with self._actor.read() as view:
            row = view.find(inbox.MESSAGES, validate.identifier("id", id))
            return inbox.to_message(row) if row else None

    def list(self, *, limit: int | None = None, after: str | None = None) -> Page[InboxMessage]:
        """All that the caller sent or received, oldest first. `after` takes a page's `next`."""
        span = pages.span(limit, after)
        with self._actor.read() as view:
            return pages.page(
                view, inbox.MESSAGES, TRUE, span, lambda rows: [*map(inbox.to_message, rows)]
            )

    def delete(self, id: Id) -> None:
        """Erase a message for all its readers. Only its sender or the owner may."""
        with self._actor.write() as write:
            inbox.delete(write, validate.identifier("id", id))


def _id_of(given: object) -> object:
    return given.id if isinstance(given, InboxMessage) else given
