"""An agent at work."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, slots=True)
class ActiveAgent:
    """What an agent says that it is doing, and when it was last heard from."""

    agent: str
    task: str
    summary: str | None
    started_at: datetime
    heartbeat_at: datetime
    window: str | None = None
