"""The rule by which grants and delegations pass a permission on, as a search of a graph.

Each grant or delegation is a link from a grantor (`giver`) to a grantee (`holder`). An agent has a
permission when a chain of unexpired links leads to it from the owner or the experience's author.
Nothing that follows from a chain is stored. So a revocation also ends whatever was passed on from
it, a cycle grants nothing, and replicas with the same links agree in whatever order those arrived.

The search runs backwards. Say that Ada delegates `write` to Bob with depth 1, and Bob delegates
`read` to Cy. Cy needs a link with `read`, and has Bob's. So Bob needs a link with `read` that may
be passed on once, and has Ada's. Cy may therefore read what Bob or Ada wrote.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from hivemem.model.access import AGENT, DEEPEST, EVERYONE, RANKS
from hivemem.sql.table import Index, Table

ANY_EXPERIENCE = b""
GRANT_DEPTH = DEEPEST + 1
"""Marks a link as a grant. It exceeds any delegation's depth, so it meets any number of steps."""
OWNER = "owner"
"""Stands for the owner among principals, which are otherwise spelled as holders are."""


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


class Requirement(NamedTuple):
    """What a link must allow, to be part of a chain."""

    rank: int
    steps: int = 0
    """How many more times the permission is passed on after this link."""
    delegating: bool = False
    """The next link is a delegation."""

    def least_rank(self, depth: int) -> int:
        """A grant can be delegated only if it includes `delegate`."""
        granted = self.delegating and depth == GRANT_DEPTH
        return max(self.rank, RANKS["delegate"]) if granted else self.rank

    def of_grantor(self, depth: int) -> "Requirement":
        """What the grantor of a link with this depth must have been given in turn."""
        steps = min(self.steps + 1, GRANT_DEPTH)  # The count stops here, so that a cycle ends.
        if depth < GRANT_DEPTH:
            return Requirement(self.rank, steps, delegating=True)
        return Requirement(max(self.least_rank(depth), RANKS["share"]), steps)

    def implies(self, other: "Requirement") -> bool:
        return all(mine >= theirs for mine, theirs in zip(self, other, strict=True))


Graph: TypeAlias = dict[str, dict[tuple[int, int], set[str]]]
"""For each holder, the grantors of its links, by the rank and depth of those links."""

Sources: TypeAlias = dict[Requirement, set[str]]
"""Principals from which a chain leads to one agent, by what they must have been given."""


def graph_of(links: Iterable[LinkRow]) -> Graph:
    graph: Graph = defaultdict(lambda: defaultdict(set))
    for holder, _, _, giver, rank, depth, _, _ in links:
        graph[holder][rank, depth].add(OWNER if giver is None else AGENT + giver)
    return graph


def extended(
    known: Sources, added: Sequence[Graph], searched: Graph, groups: Mapping[str, list[str]]
) -> Sources:
    """Breadth-first search towards the grantors, once the links in `added` count too.

    `known` is the result for the links in `searched` alone, so only new steps are taken.
    """
    sources, frontier, graphs = dict(known), known, added
    while frontier:
        frontier, found = {}, _grantors(frontier, graphs)
        for required, grantors in found.items():
            principals = grantors.union(
                [EVERYONE.value], *(groups[one] for one in grantors & groups.keys())
            )
            easier = (seen for other, seen in sources.items() if required.implies(other))
            if new := principals.difference(*easier):
                frontier[required] = new
                sources[required] = sources.get(required, set()) | new
        graphs = [*added, searched]
    return sources


def principals_in(sources: Sources) -> set[str]:
    return set().union(*sources.values())


def _grantors(frontier: Sources, graphs: Sequence[Graph]) -> Sources:
    found: Sources = defaultdict(set)
    for required, holders in frontier.items():
        for graph in graphs:
            for holder in graph.keys() & holders:
                for (rank, depth), grantors in graph[holder].items():
                    if depth >= required.steps and rank >= required.least_rank(depth):
                        found[required.of_grantor(depth)] |= grantors
    return found
