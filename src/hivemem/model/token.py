"""Bearer tokens for the server."""

from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID


@dataclass(frozen=True, slots=True)
class Token:
    """What one of the server's bearer tokens allows.

    Attributes:
        id: The id that `tokens.revoke` takes.
        name: The label that it was given, if any.
        agent: The agent that its holder acts as, or None for a trusted replica.
        collectives: The names of the collectives that it reaches, or None for all.
        write: Whether it may write.
        created_at: When it was created.
        prefixes: It also reaches every collective whose name starts with one of these.
        expires_at: When it stops working, or None if it works until it is revoked.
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
    """A `Token` that was just created, together with its secret.

    Attributes:
        secret: The text that a client presents. Only its hash is stored, so save it now.
    """

    secret: str = field(repr=False)
