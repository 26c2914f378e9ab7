"""Bearer tokens for the server."""

from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID


@dataclass(frozen=True, slots=True)
class Token:
    """What a token allows. `collectives` is None for all, and `agent` for a trusted replica.

    It also reaches each collective whose name starts with one of its `prefixes`.
    """

    id: UUID
    name: str | None
    agent: str | None
    collectives: tuple[str, ...] | None
    write: bool
    created_at: datetime
    prefixes: tuple[str, ...] = field(default=(), kw_only=True)
    expires_at: datetime | None = field(default=None, kw_only=True)


@dataclass(frozen=True, slots=True)
class NewToken(Token):
    """A token just made. Its `secret` is not stored, so this is the only chance to read it."""

    secret: str = field(repr=False)
