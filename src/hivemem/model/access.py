"""Permissions, grantees, grants and delegations."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from typing import Final, Literal, TypeAlias, get_args
from uuid import UUID

from hivemem.model import validate

Permission: TypeAlias = Literal["read", "write", "delete", "share", "delegate", "admin"]
RANKS: dict[str, int] = {name: rank for rank, name in enumerate(get_args(Permission))}
"""Each permission includes those of lower rank."""
DEEPEST = 8  # How often a delegation can be passed on. A judgement: it bounds the chain's walk.
AGENT, GROUP = "agent:", "group:"
"""A stored grantee is one of these followed by a name, or else "everyone"."""


class Everyone(Enum):
    EVERYONE = "everyone"


EVERYONE: Final = Everyone.EVERYONE
"""Every agent of the collective, as the receiver of a grant."""


@dataclass(frozen=True, slots=True)
class Group:
    """The members of a group, whoever they are at the time, as the receiver of a grant."""

    name: str


Grantee: TypeAlias = str | Group | Everyone
"""Plain text is always an agent's name, so no name can pass for a group."""


@dataclass(frozen=True, slots=True)
class Grant:
    """A permission on one experience. `by` is None when the owner gave it."""

    id: UUID
    experience: UUID
    to: Grantee
    permission: Permission
    by: str | None
    created_at: datetime
    expires_at: datetime | None


@dataclass(frozen=True, slots=True)
class Delegation:
    """Lets `to` use a permission of `by`: on all memories, or those with this `tag` or `ids`."""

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
