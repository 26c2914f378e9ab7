"""Permissions, grantees, grants and delegations."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from typing import Final, Literal, TypeAlias, get_args
from uuid import UUID

from hivemem.model import validate

Permission: TypeAlias = Literal["read", "write", "delete", "share", "delegate", "admin"]
"""What an agent may do to an experience. Each permission includes those before it."""
RANKS: dict[str, int] = {name: rank for rank, name in enumerate(get_args(Permission))}
"""Each permission includes those of lower rank."""
DEEPEST = 8  # How often a delegation can be passed on. A judgement: it bounds the chain's walk.
AGENT, GROUP = "agent:", "group:"
"""A stored grantee is one of these followed by a name, or else "everyone"."""


class Everyone(Enum):
    EVERYONE = "everyone"


EVERYONE: Final = Everyone.EVERYONE
"""Stands for every agent of the collective, as the receiver of a grant or a message."""


@dataclass(frozen=True, slots=True)
class Group:
    """A named group of agents, as the receiver of a grant or a message.

    Attributes:
        name: The group's name. It stands for whoever is a member at the time of each read or write.
    """

    name: str


Grantee: TypeAlias = str | Group | Everyone
"""An agent's name, a `Group` or `EVERYONE`. Plain text always names one agent."""


@dataclass(frozen=True, slots=True)
class Grant:
    """A permission that someone was given on one experience.

    Attributes:
        id: The grant's own id.
        experience: The id of the experience.
        to: Who received it.
        permission: What they may do.
        by: The agent that gave it, or None for the owner.
        created_at: When it was given.
        expires_at: When it ends, or None if it lasts until it is revoked.
    """

    id: UUID
    experience: UUID
    to: Grantee
    permission: Permission
    by: str | None
    created_at: datetime
    expires_at: datetime | None


@dataclass(frozen=True, slots=True)
class Delegation:
    """An agent's right to use a permission of someone else's.

    Attributes:
        id: The id that `revoke_delegation` takes.
        to: The agent that may use the permission.
        permission: What it may do.
        by: The agent that delegated it, or None for the owner.
        tag: If set, it covers only the experiences with this tag.
        ids: If set, it covers only these experiences.
        depth: How many more times it may be passed on.
        created_at: When it was made.
        expires_at: When it ends, or None if it lasts until it is revoked.
    """

    id: UUID
    to: str
    permission: Permission
    by: str | None
    tag: str | None
    ids: tuple[UUID, ...] | None
    depth: int
    created_at: datetime
    expires_at: datetime | None


def checked_permission(value: object) -> str:
    return validate.choice("permission", value, RANKS)


def holder_of(to: object) -> str:
    """The stored form of a grantee."""
    if to is EVERYONE:
        return EVERYONE.value
    if isinstance(to, Group):
        return GROUP + validate.name("group", to.name)
    if not isinstance(to, str):
        raise validate.refusal("to", "must be an agent's name, a Group or EVERYONE", to)
    return AGENT + validate.agent("to", to)


def grantee_of(holder: str) -> Grantee:
    if holder.startswith(AGENT):
        return holder.removeprefix(AGENT)
    return Group(holder.removeprefix(GROUP)) if holder.startswith(GROUP) else EVERYONE
