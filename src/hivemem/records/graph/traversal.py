"""Walks over the graph of experiences and over that of entities."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar, get_args

from hivemem.kernel.record_type import RecordType
from hivemem.kernel.view import View
from hivemem.model import validate
from hivemem.model.graph import Direction, L, N, Subgraph
from hivemem.sql.clause import TRUE, Clause
from hivemem.sql.table import R

MOST_LINKS = 1_000_000
NEAR_ENDS = {"outgoing": ("source",), "incoming": ("target",), "both": ("source", "target")}


class Edge(Protocol):
    @property
    def id(self) -> bytes: ...
    @property
    def source(self) -> bytes: ...
    @property
    def target(self) -> bytes: ...
    @property
    def created_at(self) -> int: ...


E = TypeVar("E", bound=Edge)


class Route(NamedTuple):
    """Which links to follow."""

    direction: str = "both"
    type: str | None = None

    @property
    def typed(self) -> Clause:
        return TRUE if self.type is None else Clause("r.type = ?", self.type)

    def touching(self, ids: Sequence[bytes]) -> Clause:
        first, *others = (
            Clause(f"r.{end} = ANY(?)", list(ids)) for end in NEAR_ENDS[self.direction]
        )
        return (first | others[0] if others else first) & self.typed

    def links(
        self, view: View, table: RecordType[R], ids: Sequence[bytes], limit: int
    ) -> tuple[list[R], bool]:
        """Up to `limit` links of these nodes in each direction, and whether there may be more.

        They come in no order, since sorting would read every link of a node that has very many.
        """
        found = [
            view.select(table, Clause(f"r.{end} = ANY(?)", list(ids)) & self.typed, limit=limit)
            for end in NEAR_ENDS[self.direction]
        ]
        return [row for rows in found for row in rows], limit in map(len, found)


def route(direction: object, type: object) -> Route:
    return Route(
        validate.choice("direction", direction, get_args(Direction)),
        validate.optional(validate.name, "type", type),
    )


class Bounds(NamedTuple):
    depth: int
    links: int


def bounds(depth: object, limit: object) -> Bounds:
    return Bounds(validate.integer("depth", depth), validate.integer("limit", limit, 1, MOST_LINKS))


class Walk(Generic[E]):
    """A breadth-first search from `start`. It stops at its bounds, or when it finds `goal`.

    `step(ids, limit)` returns the links that lead on from some nodes, and whether it left any out.
    """

    def __init__(
        self,
        start: bytes,
        step: Callable[[list[bytes], int], tuple[list[E], bool]],
        within: Bounds,
        goal: bytes | None = None,
    ) -> None:
        self.depths = {start: 0}
        self.links: dict[bytes, E] = {}
        self.truncated = False
        self._reached_by: dict[bytes, E] = {}
        frontier, depth = [start], 0
        while frontier and depth < within.depth and not (self.truncated or goal in self.depths):
            depth += 1
            found, self.truncated = step(frontier, within.links + 1)
            frontier = []
            for link in sorted(found, key=lambda link: (link.created_at, link.id)):
                if link.id not in self.links and len(self.links) == within.links:
                    self.truncated = True
                    break
                self.links[link.id] = link
                for end in (link.source, link.target):
                    if end not in self.depths:
                        self.depths[end], self._reached_by[end] = depth, link
                        frontier.append(end)
        if goal is not None:
            self._keep_path(goal)

    def to_models(
        self, nodes: Callable[[list[bytes]], list[N]], link: Callable[[E], L]
    ) -> Subgraph[N, L]:
        return Subgraph(
            tuple(nodes(list(self.depths))),
            tuple(self.depths.values()),
            tuple(map(link, self.links.values())),
            self.truncated,
        )

    def _keep_path(self, goal: bytes) -> None:
        nodes, links = [goal] if goal in self.depths else [], []
        while nodes and (link := self._reached_by.get(nodes[-1])):
            links.append(link)
            nodes.append(link.target if link.source == nodes[-1] else link.source)
        self.depths = {node: depth for depth, node in enumerate(reversed(nodes))}
        self.links = {link.id: link for link in reversed(links)}
        self.truncated = self.truncated and not nodes  # A path that was found is a shortest one.


def strong_components(graph: Mapping[bytes, Sequence[bytes]]) -> Iterator[set[bytes]]:
    """The strongly connected components of a graph, each after all those that it leads to.

    This is the path-based algorithm, without recursion, since a path can be very long.
    """
    offsets: dict[bytes, int] = {}
    done: set[bytes] = set()
    open_nodes: list[bytes] = []
    boundaries: list[int] = []  # The offsets in `open_nodes` at which a component may start.
    path: list[tuple[bytes | None, Iterator[bytes]]] = [(None, iter(graph))]
    while path:
        node, successors = path[-1]
        for successor in successors:
            if successor not in offsets:
                offsets[successor] = len(open_nodes)
                boundaries.append(len(open_nodes))
                open_nodes.append(successor)
                path.append((successor, iter(graph[successor])))
                break
            while successor not in done and boundaries[-1] > offsets[successor]:
                boundaries.pop()
        else:
            path.pop()
            if node is not None and boundaries[-1] == offsets[node]:
                component = set(open_nodes[boundaries.pop() :])
                del open_nodes[offsets[node] :]
                done |= component
                yield component
