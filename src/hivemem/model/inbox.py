"""A message from one agent to others."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from hivemem.model.access import Grantee

TEXT_BYTES = 16 << 10  # A few pages. A message lands whole in its readers' prompts.


@dataclass(frozen=True, slots=True)
class InboxMessage:
    """None, as `sender` or `to`, is the owner. `window` is the one that it was sent from."""

    id: UUID
    sender: str | None
    to: Grantee | None
    text: str
    reply_to: UUID | None
    created_at: datetime
    window: str | None
