"""What an agent holds through grants and delegations, as a condition on the alias `e`.

Each grant or delegation is a link from a grantor (`giver`) to a grantee (`holder`). An agent has a
permission when a chain of unexpired links leads to it from the owner or the experience's author.
Chains are followed at every read, so a revocation also ends whatever was passed on from it, a
cycle grants nothing, and replicas with the same links agree in whatever order those arrived.
"""

from functools import lru_cache
from typing import NamedTuple

from hivemem.kernel.view import View
from hivemem.model.access import DEEPEST, EVERYONE, RANKS, holder_of
from hivemem.sql.clause import Clause
from hivemem.sql.table import Index, Table

ANY_EXPERIENCE = b""
UNLIMITED = DEEPEST + 1
"""The depth stored for a grant, which is more than any delegation can have."""


class LinkRow(NamedTuple):
    """An index of grants and delegations, with a row for each experience that one names."""

    holder: str
    target: bytes
    source: bytes
    """The id of the grant or delegation."""
    giver: str | None
    rank: int
    depth: int
    until: int
    tag: str | None


LINKS = Table(
    "access_links",
    LinkRow,
    key=("holder", "target", "source"),
    indexes=[Index(("tag",), "tag IS NOT NULL")],
    narrow=True,
)


class Need(NamedTuple):
    """What a link must allow to be part of a chain. Each field is a number, or SQL for one."""

    rank: int | str
    steps: int | str = 0
    """How many more times the permission is passed on after this link."""
    delegating: int | str = 0
    """1 if the next link is a delegation."""


class Principals(NamedTuple):
    holders: list[str]
    """The agent itself, everyone, and its groups."""
    linked: bool
    """Whether any of them has a grant or a delegation."""


def standing(view: View, agent: str) -> Principals:
    known: dict[str, Principals] = view.memo.setdefault(Principals, {})
    if agent not in known:
        sql = "SELECT 'group:' || name FROM members WHERE cid = ? AND member = ?"
        groups = [group for (group,) in view.tx.rows(sql, (view.cid, agent))]
        holders = [holder_of(agent), EVERYONE.value, *groups]
        sql = "SELECT 1 FROM access_links WHERE cid = ? AND holder = ANY(?) LIMIT 1"
        known[agent] = Principals(holders, bool(view.tx.value(sql, (view.cid, holders))))
    return known[agent]


def holds(view: View, agent: str, need: Need) -> Clause:
    own = Clause("e.agent = ?", agent)
    holders, linked = standing(view, agent)
    if not linked:
        return own
    covering = (ANY_EXPERIENCE, view.now)
    return own | Clause(_chain(need), holders, *covering, *covering)


def reshapes_access(view: View, tags: list[str]) -> bool:
    """Whether giving an experience these tags could bring it under a delegation."""
    sql = "SELECT 1 FROM access_links WHERE cid = ? AND tag = ANY(?) AND until > ? LIMIT 1"
    return bool(tags and view.tx.value(sql, (view.cid, tags, view.now)))


@lru_cache
def _chain(need: Need) -> str:
    # The last link is tested outside the recursion, which only a right passed on twice needs.
    further = Need("c.rank", "c.steps", "c.delegating")
    return (
        f"EXISTS (SELECT 1 FROM access_links k WHERE k.holder = ANY(?) AND {_offers('k', need)}"
        " AND (k.giver IS NULL OR k.giver = e.agent OR EXISTS ("
        "WITH RECURSIVE chain (giver, rank, steps, delegating) AS ("
        f"SELECT {_asks_of_giver('k', need)} UNION SELECT {_asks_of_giver('n', further)}"
        " FROM chain c CROSS JOIN access_links n WHERE n.holder IN ("
        "SELECT 'agent:' || c.giver UNION ALL SELECT 'everyone' UNION ALL"
        " SELECT 'group:' || m.name FROM members m WHERE m.cid = e.cid AND m.member = c.giver)"
        f" AND {_offers('n', further)}"
        ") SELECT 1 FROM chain WHERE giver IS NULL OR giver = e.agent)))"
    )


def _offers(link: str, need: Need) -> str:
    """The link covers `e` now, and meets the need."""
    return (
        f"{link}.cid = e.cid AND {link}.target IN (e.id, ?) AND {link}.until > ?"
        f" AND {link}.rank >= {need.rank} AND {link}.depth >= {need.steps}"
        f" AND ({link}.depth < {UNLIMITED} OR {need.delegating} = 0"
        f" OR {link}.rank >= {RANKS['delegate']})"
        f" AND ({link}.tag IS NULL OR EXISTS (SELECT 1 FROM labels t WHERE t.cid = e.cid"
        f" AND t.field = 'tags' AND t.label = {link}.tag AND t.num = e.num))"
    )


def _asks_of_giver(link: str, need: Need) -> str:
    """The link's giver, and the need that the link before it must meet."""
    grant = f"{link}.depth = {UNLIMITED}"
    floor = f"CASE {need.delegating} WHEN 0 THEN {RANKS['share']} ELSE {RANKS['delegate']} END"
    return (
        f"{link}.giver,"
        f" CASE WHEN {grant} AND {need.rank} < {floor} THEN {floor} ELSE {need.rank} END,"
        # The count stops where no delegation can meet it, so that a cycle ends.
        f" CASE WHEN {need.steps} < {UNLIMITED} THEN {need.steps} + 1 ELSE {UNLIMITED} END,"
        f" CASE WHEN {grant} THEN 0 ELSE 1 END"
    )
