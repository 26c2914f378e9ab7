"""The handle on grants, delegations and groups."""

from collections.abc import Iterable
from datetime import datetime

from hivemem.errors import ValidationError
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.store import Actor
from hivemem.model import validate
from hivemem.model.access import (
    DEEPEST,
    Delegation,
    Grant,
    Grantee,
    Group,
    Permission,
    checked_permission,
    holder_of,
)
from hivemem.model.experience import Experience
from hivemem.model.ids import Id
from hivemem.model.results import Page
from hivemem.records import pages
from hivemem.records.access import delegations, grants, groups
from hivemem.sql.clause import Clause


class Access:
    """Shares experiences between agents. Get it from `project.access`.

    The permissions are `read`, `write`, `delete`, `share`, `delegate` and `admin`. Each includes
    those before it. An experience's own agent and the owner hold them all.
    """

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def grant(
        self,
        id: Id,
        to: Grantee,
        permission: Permission = "read",
        *,
        expires_at: datetime | None = None,
    ) -> Grant:
        """Give an agent, a `Group` or `EVERYONE` a permission on one experience.

        You need the `share` permission, and cannot give more than you hold. The grant replaces any
        that you gave this receiver before, and works only while you still have the right to give
        it.
        """
        terms = _id(id), holder_of(to), checked_permission(permission), _expiry(expires_at)
        with self._actor.write() as write:
            return grants.to_grant(grants.grant(write, *terms))

    def revoke(self, id: Id, to: Grantee) -> int:
        """Take back a receiver's grants on an experience, and return how many there were.

        Any access that the receiver passed on ends too. To revoke a grant that someone else gave,
        you need the `admin` permission.
        """
        with self._actor.write() as write:
            return grants.revoke(write, _id(id), holder_of(to))

    def grants(self, id: Id | None = None) -> list[Grant]:
        """List the unexpired grants that you gave, received or administer.

        With `id`, it lists only those on that experience.
        """
        with self._actor.read() as view:
            rows = grants.listed(view, validate.optional(validate.identifier, "id", id))
        return list(map(grants.to_grant, rows))

    def delegate(
        self,
        to: str,
        permission: Permission = "read",
        *,
        tag: str | None = None,
        ids: Iterable[Id] | None = None,
        depth: int = 0,
        expires_at: datetime | None = None,
    ) -> Delegation:
        """Let another agent use one of your permissions, on all your experiences or on some.

        That agent never has more rights than you have at the moment when it reads or writes.

        Args:
            to: The agent's name.
            permission: The permission that it may use.
            tag: Limits the delegation to the experiences with this tag.
            ids: Limits the delegation to these experiences. Give `tag` or `ids`, but not both.
            depth: How many more times the permission may be passed on, from 0 to 8.
            expires_at: When the delegation ends. By default it lasts until it is revoked.
        """
        if tag is not None and ids is not None:
            raise ValidationError("give either tag or ids, not both")
        listed = None if ids is None else [_id(id) for id in validate.several("ids", ids)]
        if listed == []:
            raise ValidationError("ids must not be empty: leave it out to delegate everything")
        with self._actor.write() as write:
            row = delegations.delegate(
                write,
                validate.agent("to", to),
                checked_permission(permission),
                depth=validate.integer("depth", depth, 0, DEEPEST),
                expiry=_expiry(expires_at),
                tag=validate.optional(validate.name, "tag", tag),
                ids=listed,
            )
            return delegations.to_delegation(write, row)

    def revoke_delegation(self, id: Id) -> None:
        """End the delegation with this id, and any access that was passed on through it."""
        with self._actor.write() as write:
            delegations.revoke(write, _id(id))

    def delegations(self) -> list[Delegation]:
        """List the unexpired delegations that this agent gave or received. The owner sees all."""
        with self._actor.read() as view:
            return [delegations.to_delegation(view, row) for row in delegations.listed(view)]

    def check(self, id: Id, permission: Permission = "read", *, agent: str | None = None) -> bool:
        """Return whether this handle holds a permission on an experience.

        The owner may pass `agent` to ask about that agent instead.
        """
        with self._actor.read() as view:
            asked = view.as_agent(visibility.acting_name(view, _agent(agent)))
            permitted = visibility.may(asked, checked_permission(permission))
            return bool(asked.select(EXPERIENCES, Clause("e.id = ?", _id(id)) & permitted))

    def reachable(
        self,
        permission: Permission = "read",
        *,
        agent: str | None = None,
        limit: int | None = None,
        after: Id | None = None,
    ) -> Page[Experience]:
        """List the experiences on which this handle holds a permission, archived ones included.

        The owner may pass `agent` to ask about that agent instead. If there are more than `limit`,
        pass the page's `next` as `after` to get the rest.
        """
        limit = pages.checked_limit(limit)
        start = validate.optional(validate.identifier, "after", after)
        with self._actor.read() as view:
            asked = view.as_agent(visibility.acting_name(view, _agent(agent)))
            permitted = visibility.may(asked, checked_permission(permission))
            return pages.experiences(asked, permitted, limit, start)

    def add_to_group(self, group: str | Group, agents: str | Iterable[str]) -> None:
        """Add one agent or several to a group, and create the group if it is new. Owner only."""
        self._set_membership(group, agents, member=True)

    def remove_from_group(self, group: str | Group, agents: str | Iterable[str]) -> None:
        """Take agents out of a group, so that they lose what it was granted. Owner only."""
        self._set_membership(group, agents, member=False)

    def groups(self) -> dict[str, list[str]]:
        """Return each group's name with its members. An agent sees only its own memberships."""
        with self._actor.read() as view:
            return groups.listed(view)

    def _set_membership(self, group: str | Group, agents: object, *, member: bool) -> None:
        names = [validate.agent("agent", agent) for agent in validate.several("agents", agents)]
        name = validate.name("group", group.name if isinstance(group, Group) else group)
        with self._actor.write() as write:
            groups.set_membership(write, name, names, member=member)


def _id(id: Id) -> bytes:
    return validate.identifier("id", id)


def _agent(agent: str | None) -> str | None:
    return validate.optional(validate.name, "agent", agent)


def _expiry(expires_at: datetime | None) -> int | None:
    return validate.optional(validate.moment, "expires_at", expires_at)
