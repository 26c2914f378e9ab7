"""A session for the OpenAI Agents SDK."""

from typing import Any, cast

from hivemem.adapters._base import Adapter, Target, needs_extra
from hivemem.model import validate
from hivemem.model.experience import Scope

with needs_extra("openai-agents"):
    from agents import SessionSettings, TResponseInputItem
    from agents.memory.session import await_session_mutation
    from agents.memory.session_settings import resolve_session_limit

__all__ = ["HivememSession"]


class HivememSession(Adapter):
    """One of a collective's sessions. `remember` also makes its turns searchable experiences."""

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
        """All items or the latest `limit`, oldest first."""
        limit = resolve_session_limit(limit, self.session_settings)
        items = await self._off_loop(self._sessions.load, self.session_id, limit)
        return cast("list[TResponseInputItem]", items)

    # A cancelled change is waited for, or it could land after the caller's next one.

    async def add_items(self, items: list[TResponseInputItem]) -> None:
        """Add all of them, or none."""
        if items:
            await await_session_mutation(
                self._off_loop(self._sessions.append, self.session_id, items, **self._options)
            )

    async def pop_item(self) -> TResponseInputItem | None:
        """Remove and return the newest item, if any."""
        item = await await_session_mutation(self._off_loop(self._sessions.pop, self.session_id))
        return cast("TResponseInputItem | None", item)

    async def clear_session(self) -> None:
        """Remove all items. Remembered turns stay."""
        await await_session_mutation(self._off_loop(self._sessions.clear, self.session_id))
