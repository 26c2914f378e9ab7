"""A conversation, as `sessions.get` and `sessions.list` describe it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypeAlias, TypedDict

from hivemem.model.experience import Scope

Message: TypeAlias = dict[str, Any]
TURN_SOURCE = "conversation"
"""The `source` of remembered turns."""
DREAM_SOURCE = "dream"
"""The `source` of the memories that dreams make of sessions."""
MESSAGE_BYTES = 16 << 20  # A judgement: room for inline images, in one row that is read whole.


@dataclass(frozen=True, slots=True)
class Session:
    """`agent` began it, and `messages` counts those that `load` would return."""

    id: str
    agent: str | None
    user: str | None
    scope: Scope
    metadata: dict[str, Any] = field(hash=False)
    max_messages: int | None
    messages: int
    created_at: datetime
    updated_at: datetime


class SessionFields(TypedDict, total=False):
    """What a session holds besides its messages."""

    metadata: dict[str, Any] | None
    max_messages: int | None
    user: str | None
