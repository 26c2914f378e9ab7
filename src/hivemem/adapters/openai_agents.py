"""A session for the OpenAI Agents SDK."""

from typing import Any, cast

from hivemem._extras import needs_extra
from hivemem.adapters._base import Adapter, Target
from hivemem.model import validate
from hivemem.model.experience import Scope

with needs_extra("openai-agents"):
    from agents import SessionSettings, TResponseInputItem
    from agents.memory.session import await_session_mutation
    from agents.memory.session_settings import resolve_session_limit

__all__ = ["HivememSession"]


class HivememSession(Adapter):
    """A `Session` for the OpenAI Agents SDK, which keeps a run's items in a hivemem session.

    Args:
        session_id: The id of the conversation.
        target: A path, a PostgreSQL URL, a database or a collective.
        collective: The name of the collective to use, which is `"default"` by default.
        remember: Also records what the user and the assistant said as searchable experiences.
        scope: `"private"` keeps the session to the agent whose handle is the target.
        session_settings: The SDK's settings, whose `limit` is how many items a run is shown.
        user: The end user to label the items with.
    """

    def __init__(
        self,
        session_id: str,
        target: Target,
        *,
        collective: str | None = None,
        remember: bool = False,
        scope: Scope | None = None,
        session_settings: SessionSettings | None = None,
        user: str | None = None,
    ) -> None:
        self.session_id = validate.string("session_id", session_id, validate.NAME_BYTES)
        super().__init__(target, collective, user=user)
        self.session_settings = session_settings
        self._sessions = self.collective.sessions
        self._options: dict[str, Any] = {"remember": remember, "scope": scope, "user": user}

    async def get_items(self, limit: int | None = None) -> list[TResponseInputItem]:
        """Return all the items, or the latest `limit`, oldest first."""
        limit = resolve_session_limit(limit, self.session_settings)
        items = await self._off_loop(self._sessions.load, self.session_id, limit)
        return cast("list[TResponseInputItem]", items)

    # A cancelled change is waited for, or it could land after the caller's next one.

    async def add_items(self, items: list[TResponseInputItem]) -> None:
        """Add the items in one transaction."""
        if items:
            await await_session_mutation(
                self._off_loop(self._sessions.append, self.session_id, items, **self._options)
            )

    async def pop_item(self) -> TResponseInputItem | None:
        """Remove the newest item and return it, or return None if there is none."""
        item = await await_session_mutation(self._off_loop(self._sessions.pop, self.session_id))
        return cast("TResponseInputItem | None", item)

    async def clear_session(self) -> None:
        """Remove all the items. The experiences that `remember` made of them stay."""
        await await_session_mutation(self._off_loop(self._sessions.clear, self.session_id))
