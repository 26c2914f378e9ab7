"""An agent at work."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, slots=True)
class ActiveAgent:
    """An agent that is at work, and its task.

    Attributes:
        agent: The agent's name.
        task: What it says that it is doing.
        summary: Its longer description of the task, if any.
        started_at: When it registered the task.
        heartbeat_at: When it was last heard from.
        window: Which running copy of the agent this is, if it gave a name.
    """

    agent: str
    task: str
    summary: str | None
    started_at: datetime
    heartbeat_at: datetime
    window: str | None = None
