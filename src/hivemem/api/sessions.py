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
    """Ordered messages, kept exactly as given. Any text of up to 1 KiB is a session id.

    Every agent may read and append to a collective session. A private one is its agent's alone,
    and missing to the others. Only the agent that began it, or the owner, may do more.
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
        """Add one message or several, all or none, to a session that is made if it is missing.

        `remember` also records user and assistant turns as experiences. `keys` and `times` have an
        entry for each message, and one whose key the session holds is skipped. Returns how many
        were added.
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
        """Make these the session's messages. Those it held already are not remembered again."""
        entries = saving.entries_of(messages, remember)
        saving.store(self._actor, id, entries, saving.replacing, scope, fields)

    def load(self, id: str, limit: int | None = None) -> builtins.list[Message]:
        """All its messages or the last `limit`, oldest first. Empty if it is missing."""
        limit = validate.optional(validate.integer, "limit", limit)
        with self._actor.read() as view:
            session = sessions.named(view, name_of(id))
            rows = message_rows.latest(view, session, limit) if session else []
        return [json.loads(row.body) for row in rows]

    def get(self, id: str | UUID) -> Session | None:
        """Its metadata, times and number of messages, or None. A `Change`'s id finds it too."""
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
        """The latest to change first. If `limit` cut them, pass the page's `next` as `after`."""
        limit = pages.checked_limit(limit)
        with self._actor.read() as view:
            page = sessions.page(view, sessions.belonging_to(agent, user), limit, after)
            return Page(message_rows.described(view, page), page.next)

    def update(self, id: str, **fields: Unpack[SessionFields]) -> Session:
        """Replace its `metadata`, `max_messages` or `user`. None empties one."""
        columns = saving.columns_of(self._actor, fields)
        with self._actor.write() as write:
            session = sessions.named(write, name_of(id))
            if session is None:
                raise NotFoundError(f"there is no session {id!r} in {write.collective.name!r}")
            session = sessions.amend(write, session, columns)
            message_rows.trim(write, session)
            return message_rows.described(write, [session])[0]

    def pop(self, id: str) -> Message | None:
        """Remove and return the last message, if any. Its remembered turn is soft-deleted."""
        with self._actor.write() as write:
            session = sessions.named(write, name_of(id))
            row = message_rows.pop(write, session) if session else None
        return json.loads(row.body) if row else None

    def clear(self, id: str) -> int:
        """Remove its messages, and return how many. Its metadata and remembered turns stay."""
        with self._actor.write() as write:
            session = sessions.named(write, name_of(id))
            return message_rows.clear(write, session) if session else 0

    def delete(self, id: str, *, purge_turns: bool = False) -> bool:
        """Erase it, and say whether it was there. Turns and dreams stay unless `purge_turns`."""
        validate.flag("purge_turns", purge_turns)
        with self._actor.write() as write:
            session = sessions.named(write, name_of(id))
            if session:
                message_rows.delete(write, session, purge_turns)
            return session is not None
