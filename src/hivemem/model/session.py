"""A conversation, as `sessions.get` and `sessions.list` describe it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypeAlias, TypedDict

from hivemem.model.experience import Scope

Message: TypeAlias = dict[str, Any]
"""One message of a session, which may be any JSON object."""
TURN_SOURCE = "conversation"
"""The `source` of remembered turns."""
DREAM_SOURCE = "dream"
"""The `source` of the memories that dreams make of sessions."""
MESSAGE_BYTES = 16 << 20  # A judgement: room for inline images, in one row that is read whole.


@dataclass(frozen=True, slots=True)
class Session:
    """A description of a stored conversation. `sessions.load` returns its messages.

    Attributes:
        id: The id that you gave it.
        agent: The agent that began it, or None for the owner.
        user: The end user that it is with, if any.
        scope: Whether every agent may read it, or it is private.
        metadata: The JSON object that was stored with it.
        max_messages: How many messages it keeps, or None if it keeps all.
        messages: How many messages `load` would return.
        created_at: When it began.
        updated_at: When it last changed.
    """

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
    """The keyword arguments of `sessions.append`, `save` and `update`.

    Attributes:
        metadata: Any JSON object.
        max_messages: How many messages to keep. The oldest of the rest are dropped.
        user: The end user that the conversation is with.
    """

    metadata: dict[str, Any] | None
    max_messages: int | None
    user: str | None
