"""`hivemem graph`."""

from collections.abc import Iterable, Sequence

import click

from hivemem.api import lookup
from hivemem.api.collective import Collective
from hivemem.cli import options, output
from hivemem.cli.diagrams import FORMATS, Diagram, Edge, Node
from hivemem.cli.target import Target
from hivemem.errors import NotFoundError
from hivemem.model.experience import Experience
from hivemem.model.graph import Entity, EntityLink, Relation


@options.command()
@click.option("--format", type=click.Choice(list(FORMATS)), default="mermaid", show_default=True)
@click.option("--around", metavar="ID_OR_KEY", help="Draw only what is near this memory.")
@click.option("--entity", metavar="NAME", help="Draw only what is near this entity.")
@click.option("--depth", type=click.IntRange(0), help="How near, in links.  [default: 2]")
@click.option(
    "--limit",
    type=click.IntRange(1, 100_000),
    default=300,
    show_default=True,
    help="The most links, and the most entities.",
)
def command(
    target: Target,
    format: str,
    around: str | None,
    entity: str | None,
    depth: int | None,
    limit: int,
    as_json: bool,
) -> None:
    """Draw relations and entities as Mermaid or DOT.

    Example: hivemem graph --around 3f9a1c07 --format dot
    """
    if around is not None and entity is not None:
        raise click.UsageError("give --around or --entity, not both")
    if depth is not None and around is None and entity is None:
        raise click.UsageError("--depth needs --around or --entity")
    project, steps = target.collective(), 2 if depth is None else depth
    if around is not None:
        diagram = _around_memory(project, around, steps, limit)
    elif entity is not None:
        diagram = _around_entity(project, entity, steps, limit)
    else:
        diagram = _whole(project, limit)
    if as_json:
        output.print_json(diagram)
    else:
        output.text("\n".join(FORMATS[format](diagram)))
    if diagram.truncated:
        output.note(f"There is more than --limit {limit}: raise it, or give --around or --entity.")


class _DiagramBuilder:
    """Adds links up to a limit. It skips a link if either of its nodes is missing."""

    def __init__(self, limit: int, truncated: bool) -> None:
        self._limit, self._truncated = limit, truncated
        self._nodes: dict[object, Node] = {}
        self._edges: list[Edge] = []

    def memories(self, found: Iterable[Experience | None], links: Iterable[Relation] = ()) -> None:
        self._nodes |= {one.id: Node(one.id, "experience", one.content) for one in found if one}
        for link in links:
            self._join(link.source, link.target, link.type)

    def entities(self, found: Iterable[Entity], links: Iterable[EntityLink] = ()) -> None:
        for one in found:
            label = f"{one.name} ({one.type})" if one.type else one.name
            self._nodes[one.name] = Node(one.id, "entity", label)
        for link in links:
            self._join(link.source, link.target, link.type)

    def mention(self, memory: Experience, entity: Entity) -> None:
        if self._has_room():
            self.memories([memory])
            self.entities([entity])
            self._join(memory.id, entity.name, "mentions")

    def mentions_of(self, project: Collective, found: Sequence[Entity]) -> None:
        for entity in found:
            room = self._limit - len(self._edges)
            for memory in project.entities.mentions(entity.name, limit=room + 1):
                self.mention(memory, entity)

    def diagram(self) -> Diagram:
        return Diagram(list(self._nodes.values()), self._edges, self._truncated)

    def _join(self, source: object, target: object, type: str) -> None:
        if source in self._nodes and target in self._nodes and self._has_room():
            self._edges.append(Edge(self._nodes[source].id, self._nodes[target].id, type))

    def _has_room(self) -> bool:
        room = len(self._edges) < self._limit
        self._truncated |= not room
        return room


def _whole(project: Collective, limit: int) -> Diagram:
    relations, entities = project.relations.list(limit=limit), project.entities.list(limit=limit)
    ends = dict.fromkeys(end for link in relations for end in (link.source, link.target))
    builder = _DiagramBuilder(limit, bool(relations.next or entities.next))
    builder.memories(map(project.get, ends), relations)
    builder.entities(entities, project.entities.links())
    builder.mentions_of(project, entities)
    return builder.diagram()


def _around_memory(project: Collective, id_or_key: str, depth: int, limit: int) -> Diagram:
    near = project.relations.traverse(lookup.named(project, id_or_key).id, depth=depth, limit=limit)
    builder = _DiagramBuilder(limit, near.truncated)
    builder.memories(near.nodes, near.links)
    for memory in near.nodes:
        for entity in project.entities.mentioned_in(memory.id):
            builder.mention(memory, entity)
    return builder.diagram()


def _around_entity(project: Collective, name: str, depth: int, limit: int) -> Diagram:
    near = project.entities.traverse(name, depth=depth, limit=limit)
    if not near:
        raise NotFoundError(f"there is no entity named {name!r} in {project.name!r}")
    builder = _DiagramBuilder(limit, near.truncated)
    builder.entities(near.nodes, near.links)
    builder.mentions_of(project, near.nodes)
    return builder.diagram()
