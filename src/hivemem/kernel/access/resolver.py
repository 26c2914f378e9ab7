"""Caches each agent's access condition, and updates it when a write or an expiry outdates it."""

from typing import TYPE_CHECKING, NamedTuple

from hivemem.kernel.access import chains
from hivemem.kernel.access.chains import Requirement
from hivemem.kernel.access.condition import ConditionBuilder, Delegations
from hivemem.kernel.access.validity import Validity
from hivemem.kernel.view import View
from hivemem.model.access import AGENT, EVERYONE, GROUP
from hivemem.sql.clause import TRUE, Clause

if TYPE_CHECKING:
    from hivemem.kernel.store import CollectiveState

MOST_CACHED = 1024  # A judgement: above the agents that one process serves, yet bounded.
_GRAPH_ENTITIES = ["delegation", "member"]


class Principals(NamedTuple):
    """The names under which an agent can hold a link."""

    holders: list[str]
    """The agent itself, everyone, and its groups."""
    linked: bool
    """Whether any of those names has a grant or a delegation."""
    by_id: bool
    """Whether any of those grants and delegations names a single experience."""


class Resolved(NamedTuple):
    builder: ConditionBuilder
    by_id: bool
    ids: list[bytes]
    validity: Validity


class Cache:
    """Its entries are replaced and never changed, so threads share it without a lock."""

    def __init__(self, state: "CollectiveState") -> None:
        self.delegations: Delegations | None = None
        self.resolved: dict[tuple[str, Requirement], Resolved] = {}


def principals_of(view: View, agent: str) -> Principals:
    known: dict[str, Principals] = view.memo.setdefault(Principals, {})
    if agent not in known:
        sql = "SELECT name FROM members WHERE cid = ? AND member = ?"
        groups = [GROUP + group for (group,) in view.tx.rows(sql, (view.cid, agent))]
        holders = [AGENT + agent, EVERYONE.value, *groups]
        links = "SELECT 1 FROM access_links WHERE cid = ? AND holder = ANY(?) AND target"
        [(linked, by_id)] = view.tx.rows(
            f"SELECT EXISTS ({links} >= ?), EXISTS ({links} > ?)",
            (view.cid, holders, chains.ANY_EXPERIENCE) * 2,
        )
        known[agent] = Principals(holders, bool(linked), bool(by_id))
    return known[agent]


def holds(view: View, agent: str, required: Requirement) -> Clause:
    """A condition on the alias `e`: the agent has what is required on that experience."""
    cached, key = view.state.cached(Cache).resolved, (agent, required)
    known = cached.get(key)
    resolved = known and _caught_up(view, agent, known)
    if resolved is None:
        if not principals_of(view, agent).linked:
            cached.pop(key, None)
            return Clause("e.agent = ?", agent)
        resolved = _resolve(view, agent, required)
        if len(cached) >= MOST_CACHED:
            cached.clear()
    cached[key] = resolved
    held = resolved.builder.in_bulk
    if resolved.by_id and held is not TRUE:
        held |= resolved.builder.directly(view.now)
    return held | view.tx.dialect.in_set("e.id", resolved.ids) if resolved.ids else held


def has_delegated_tag(view: View, tags: list[str]) -> bool:
    """Whether giving an experience these tags could bring it under a delegation."""
    sql = "SELECT 1 FROM access_links WHERE cid = ? AND tag = ANY(?) AND until > ? LIMIT 1"
    return bool(tags and view.tx.value(sql, (view.cid, tags, view.now)))


def _resolve(view: View, agent: str, required: Requirement) -> Resolved:
    cached, own = view.state.cached(Cache), principals_of(view, agent)
    delegations = cached.delegations
    if delegations is None or delegations.validity.changes(view, _GRAPH_ENTITIES) != {}:
        delegations = cached.delegations = Delegations(view)
    builder = ConditionBuilder(view, delegations, own.holders, required)
    ids, expiries = builder.indirectly(view, None)
    validity = Validity.of(view, [delegations.validity.until, *expiries])
    return Resolved(builder, own.by_id, sorted(ids), validity)


def _caught_up(view: View, agent: str, known: Resolved) -> Resolved | None:
    """Check only the rows that have changed. None if the condition must be built anew.

    A new grant also logs a change to its experience, so that row is among those checked.
    """
    changed = known.validity.changes(view, ["experience", "grant", *_GRAPH_ENTITIES])
    if changed is None or not changed.keys().isdisjoint(_GRAPH_ENTITIES):
        return None
    if known.validity.hash == view.collective.hash:
        return known
    stale, by_id = set(changed.get("experience", ())), known.by_id
    if "grant" in changed:  # The log does not say which experience a revoked grant was on.
        stale.update(known.ids)
        by_id = principals_of(view, agent).by_id
    ids, expiries = known.builder.indirectly(view, list(stale))
    validity = Validity.of(view, [known.validity.until, *expiries])
    return Resolved(known.builder, by_id, sorted(ids | {*known.ids} - stale), validity)
