"""The handle on a collective's conversations."""

from __future__ import annotations

import builtins
import json
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any, Unpack
from uuid import UUID

from hivemem.errors import NotFoundError
from hivemem.flows.sessions import saving
from hivemem.flows.sessions.saving import name_of
from hivemem.kernel.store import Actor
from hivemem.model import validate
from hivemem.model.experience import Scope
from hivemem.model.ids import spelled_by
from hivemem.model.results import Page
from hivemem.model.session import Message, Session, SessionFields
from hivemem.records import pages
from hivemem.records.sessions import messages as message_rows
from hivemem.records.sessions import sessions


class Sessions:
    """Stores conversations, with each message exactly as given. Get it from `project.sessions`.

    A session's id is any text of up to 1 KiB, and a message is any JSON object of up to 16 MiB.

    Every agent may read a shared session, append to it, and pop a message of its own. Only the
    agent that began the session, or the owner, may change it in other ways. Other agents cannot see
    a private session, and may use the same id for one of their own.
    """

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def append(
        self,
        id: str,
        messages: Mapping[str, Any] | Iterable[Mapping[str, Any]],
        *,
        remember: bool = False,
        scope: Scope | None = None,
        keys: Iterable[str | None] | None = None,
        times: Iterable[datetime | None] | None = None,
        **fields: Unpack[SessionFields],
    ) -> int:
        """Add one message or several to a session, and create the session if it is missing.

        It adds all the messages or none.

        Args:
            id: The session's id.
            messages: One message or a list of them.
            remember: Also records what the user and the assistant said as experiences, so that
                searches find it. These are called remembered turns.
            scope: `"private"` keeps a new session to this agent. A session's scope never changes.
            keys: A key or None for each message. A message whose key the session already holds is
                skipped, which makes it safe to retry.
            times: A time or None for each message. The default is now.
            **fields: The session's `metadata`, its `user`, and `max_messages`, past which the
                oldest messages are dropped.

        Returns:
            How many messages were added.
        """
        entries = saving.entries_of(messages, remember, keys, times)
        return saving.store(self._actor, id, entries, saving.appending, scope, fields)

    def save(
        self,
        id: str,
        messages: Iterable[Mapping[str, Any]],
        *,
        remember: bool = False,
        scope: Scope | None = None,
        **fields: Unpack[SessionFields],
    ) -> None:
        """Replace all of a session's messages, and create the session if it is missing.

        The options are those of `append`. Messages that the session already held are not remembered
        a second time, so you can save the whole conversation after every turn.
        """
        entries = saving.entries_of(messages, remember)
        saving.store(self._actor, id, entries, saving.replacing, scope, fields)

    def load(self, id: str, limit: int | None = None) -> builtins.list[Message]:
        """Return a session's messages, or the last `limit` of them, oldest first.

        A missing session gives an empty list.
        """
        limit = validate.optional(validate.integer, "limit", limit)
        with self._actor.read() as view:
            session = sessions.named(view, name_of(id))
            rows = message_rows.latest(view, session, limit) if session else []
        return [json.loads(row.body) for row in rows]

    def get(self, id: str | UUID) -> Session | None:
        """Describe a session, without its messages, or return None if it is missing.

        Besides the id that you gave the session, this accepts the UUID that a `Change` has for it.
        """
        with self._actor.read() as view:
            session = None if isinstance(id, UUID) else sessions.named(view, name_of(id))
            if session is None and (stored := spelled_by(str(id))):
                session = view.find(sessions.SESSIONS, stored)
            return message_rows.described(view, [session])[0] if session else None

    def list(
        self,
        *,
        agent: str | None = None,
        user: str | None = None,
        limit: int | None = None,
        after: str | None = None,
    ) -> Page[Session]:
        """List all sessions, or those of one agent or user, the most recently changed first.

        If there are more than `limit`, pass the page's `next` as `after` to get the rest.
        """
        limit = pages.checked_limit(limit)
        with self._actor.read() as view:
            page = sessions.page(view, sessions.belonging_to(agent, user), limit, after)
            return Page(message_rows.described(view, page), page.next)

    def update(self, id: str, **fields: Unpack[SessionFields]) -> Session:
        """Set a session's `metadata`, `max_messages` or `user`, and return the session.

        Fields that you leave out stay as they are, and None empties one.

        Raises:
            NotFoundError: There is no such session.
        """
        columns = saving.columns_of(self._actor, fields)
        with self._actor.write() as write:
            session = sessions.named(write, name_of(id))
            if session is None:
                raise NotFoundError(f"there is no session {id!r} in {write.collective.name!r}")
            session = sessions.amend(write, session, columns)
            message_rows.trim(write, session)
            return message_rows.described(write, [session])[0]

    def pop(self, id: str) -> Message | None:
        """Remove a session's last message and return it, or return None if there is none.

        If the message was remembered, that experience is soft-deleted.
        """
        with self._actor.write() as write:
            session = sessions.named(write, name_of(id))
            row = message_rows.pop(write, session) if session else None
        return json.loads(row.body) if row else None

    def clear(self, id: str) -> int:
        """Remove all of a session's messages, and return how many there were.

        The session keeps its metadata, and its remembered turns stay.
        """
        with self._actor.write() as write:
            session = sessions.named(write, name_of(id))
            return message_rows.clear(write, session) if session else 0

    def delete(self, id: str, *, purge_turns: bool = False) -> bool:
        """Erase a session with its messages, and return whether it existed.

        Its remembered turns and the memories that dreams made of it stay, unless you pass
        `purge_turns=True`.
        """
        validate.flag("purge_turns", purge_turns)
        with self._actor.write() as write:
            session = sessions.named(write, name_of(id))
            if session:
                message_rows.delete(write, session, purge_turns)
            return session is not None
