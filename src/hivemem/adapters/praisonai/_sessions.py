"""PraisonAI's `SessionStoreProtocol`, and what its agents and teams call beyond it."""

import threading
from itertools import dropwhile
from typing import Any

from praisonaiagents.session.store import SessionData, SessionMessage

from hivemem.adapters._base import Adapter, Target
from hivemem.model import validate

Message = dict[str, Any]


class HivememSessionStore(Adapter):
    """PraisonAI's session store, which keeps whole conversations as hivemem sessions.

    With `remember`, what the user and the assistant said also becomes searchable experiences.
    """

    def __init__(
        self,
        target: Target,
        *,
        collective: str | None = None,
        remember: bool = False,
        user: str | None = None,
    ) -> None:
        self._remember = bool(validate.flag("remember", remember))
        super().__init__(target, collective, user=user)
        self._sessions = self.collective.sessions
        self._merging = threading.Lock()

    def add_message(
        self,
        session_id: str,
        role: str,
        content: str,
        metadata: dict[str, Any] | None = None,
        tool_calls: list[dict[str, Any]] | None = None,
        tool_call_id: str | None = None,
    ) -> bool:
        """Add a message to a session, and create the session if it is missing."""
        extras = {"metadata": metadata, "tool_calls": tool_calls, "tool_call_id": tool_call_id}
        message = {"role": role, "content": content} | {k: v for k, v in extras.items() if v}
        return bool(
            self._sessions.append(session_id, message, remember=self._remember, user=self.user)
        )

    def add_user_message(self, session_id: str, content: str, **extras: Any) -> bool:
        """Add a message whose role is `"user"`."""
        return self.add_message(session_id, "user", content, **extras)

    def add_assistant_message(self, session_id: str, content: str, **extras: Any) -> bool:
        """Add a message whose role is `"assistant"`."""
        return self.add_message(session_id, "assistant", content, **extras)

    def get_chat_history(self, session_id: str, max_messages: int | None = None) -> list[Message]:
        """Return all messages, or the last `max_messages`, in the form that a model takes."""
        messages = self._sessions.load(session_id, max_messages or None)
        if len(messages) == max_messages:
            # Models refuse a tool's result whose call was cut off.
            messages = list(dropwhile(lambda message: message.get("role") == "tool", messages))
        for message in messages:
            message.pop("metadata", None)
        return messages

    def get_session(self, session_id: str) -> SessionData:
        """Return a session's messages and metadata. A missing session is returned as empty."""
        session = self._sessions.get(session_id)
        if session is None:
            return SessionData(session_id)
        return SessionData(
            session_id,
            messages=[SessionMessage.from_dict(one) for one in self._sessions.load(session_id)],
            created_at=session.created_at.isoformat(),
            updated_at=session.updated_at.isoformat(),
            agent_name=session.metadata.get("agent_name"),
            user_id=session.user,
            metadata=session.metadata,
        )

    def set_agent_info(
        self, session_id: str, agent_name: str | None = None, user_id: str | None = None
    ) -> bool:
        """Store the agent's name and the user's id with the session."""
        return self.update_session_metadata(session_id, agent_name=agent_name, user_id=user_id)

    def update_session_metadata(self, session_id: str, **fields: Any) -> bool:
        """Set these keys in the session's metadata. Those given as None are left as they are."""
        with self._merging:
            session = self._sessions.get(session_id)
            known = session.metadata if session else {}
            metadata = known | {key: value for key, value in fields.items() if value is not None}
            if session is None or metadata != known:
                user = self.user or fields.get("user_id") or None
                self._sessions.append(session_id, [], metadata=metadata, user=user)
        return True

    def session_exists(self, session_id: str) -> bool:
        """Return whether there is a session with this id."""
        return self._sessions.get(session_id) is not None

    def clear_session(self, session_id: str) -> bool:
        """Remove a session's messages, and keep its metadata."""
        self._sessions.clear(session_id)
        return True

    def delete_session(self, session_id: str) -> bool:
        """Erase a session. Like PraisonAI's own store, this returns True for a missing one too."""
        self._sessions.delete(session_id)
        return True
