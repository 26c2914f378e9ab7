"""Who holds what, found by trying every chain of grants and delegations from its start."""

from math import inf
from typing import NamedTuple

from hivemem import EVERYONE, Group

AGENTS = ("ada", "bob", "eve")
PERMISSIONS = ("read", "write", "delete", "share", "delegate", "admin")
READ, WRITE, DELETE, SHARE, DELEGATE, ADMIN = range(len(PERMISSIONS))


class Holding(NamedTuple):
    agent: str | None
    rank: int
    steps: float
    """How many more times it may be passed on."""
    granted: bool

    def may_grant(self, rank=READ):
        return self.rank >= max(rank, SHARE) and self.steps >= 1

    def may_delegate(self, rank=READ, depth=0):
        return self.rank >= max(rank, DELEGATE if self.granted else READ) and self.steps > depth


def receivers(to, members):
    if isinstance(to, Group):
        return [agent for group, agent in members if group == to.name]
    return AGENTS if to is EVERYONE else [to]


def holdings(item, grants, delegations, members):
    """Every way in which anyone holds something on an experience, given the unexpired links."""
    grants = [one for one in grants if one.experience == item.id]
    delegations = [
        one
        for one in delegations
        if one.tag in (None, *item.tags) and (one.ids is None or item.id in one.ids)
    ]

    def passed_on(held):
        for one in grants:
            if one.by == held.agent and held.may_grant():
                for agent in receivers(one.to, members):
                    yield Holding(agent, _lesser(held, one), held.steps - 1, granted=True)
        for one in delegations:
            if one.by == held.agent and held.may_delegate():
                steps = min(held.steps - 1, one.depth)
                yield Holding(one.to, _lesser(held, one), steps, granted=False)

    found, new = set(), {Holding(root, ADMIN, inf, granted=False) for root in (None, item.agent)}
    while new:
        found |= new
        new = {further for held in new for further in passed_on(held)} - found
    return found


def _lesser(held, link):
    return min(held.rank, PERMISSIONS.index(link.permission))
