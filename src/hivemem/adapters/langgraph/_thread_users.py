"""Records which user each LangGraph thread belongs to, so that `users.erase` finds it.

Checkpoints have no `user`, so the label goes on a session that has the thread's name. Every agent
has threads of its own, and so that session is private to the agent.
"""

from hivemem import Collective

OWNER = "langgraph:owner"
"""The agent that keeps the owner's sessions. The owner itself would be given other agents'."""


class ThreadUsers:
    def __init__(self, collective: Collective) -> None:
        self._agent = collective.agent or OWNER
        self._sessions = collective.as_agent(self._agent).sessions

    def get(self, thread: str) -> str | None:
        session = self._sessions.get(thread)
        return session.user if session and session.agent == self._agent else None

    def set(self, thread: str, user: str | None) -> None:
        if user is None or (earlier := self.get(thread)) == user:
            return
        if earlier:  # That user keeps a message, so that erasing them reports this thread.
            self._sessions.append(thread, {}, scope="private")
        self._sessions.append(thread, [], scope="private", user=user)

    def remove(self, thread: str) -> None:
        if self.get(thread):
            self._sessions.delete(thread)
