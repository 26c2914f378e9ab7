"""Bearer tokens for the server."""

from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID


@dataclass(frozen=True, slots=True)
class Token:
    """What a token allows. `collectives` is None for all, and `agent` for a trusted replica."""

    id: UUID
    name: str | None
    agent: str | None
    collectives: tuple[str, ...] | None
    write: bool
    created_at: datetime


@dataclass(frozen=True, slots=True)
class NewToken(Token):
    """A token just made. Its `secret` is not stored, so this is the only chance to read it."""

    secret: str = field(repr=False)
