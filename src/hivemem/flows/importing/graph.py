"""Adds a file's entities, the links between them, and their mentions. Deleted ones stay deleted."""

from collections.abc import Sequence

from hivemem.flows.guard import masking
from hivemem.flows.importing.job import DELETED, Job, Report, removed
from hivemem.formats import Entity, Link, Mention
from hivemem.formats.source import at
from hivemem.kernel.store import Actor
from hivemem.kernel.write import Write
from hivemem.model import ids, validate
from hivemem.model.graph import NewEntity
from hivemem.records.experiences import writing
from hivemem.records.graph import entities, entity_links, mentions
from hivemem.records.graph.entities import ENTITIES, Draft
from hivemem.records.graph.entity_links import LINKS
from hivemem.records.graph.mentions import MENTIONS


def check(item: Entity | Link) -> None:
    with at(item.location):
        if isinstance(item, Entity):
            _draft(item)
        else:
            for part in ("source", "target", "type"):
                validate.name(f"the link's {part}", getattr(item, part))


def store(
    actor: Actor, job: Job, declared: Sequence[Entity], links: Sequence[Link], report: Report
) -> None:
    if declared or links:
        declared = masking.entities(actor.state, declared)
        with actor.write() as write:
            _declare(write, job, declared, report)
            _link(write, job, links, report)


def mention(actor: Actor, job: Job, given: Sequence[Mention]) -> None:
    """A mention of a skipped memory or entity is dropped. That skip is already in the report."""
    if not given:
        return
    with actor.write() as write:
        holders = writing.key_holders(write, [one.key for one in given])
        known = entities.families(write, [entities.id_of(one.entity) for one in given])
        pairs = {
            ids.derived("mention", entity, row.id): (one.entity, row.id)
            for one in given
            if (entity := entities.id_of(one.entity)) in known
            for row in holders.get(one.key, ())
        }
        deleted = _deleted(write, job, MENTIONS.entity, list(pairs))
        mentions.mention(write, [pair for id, pair in pairs.items() if id not in deleted])


def _declare(write: Write, job: Job, declared: Sequence[Entity], report: Report) -> None:
    """An existing entity gets the properties that it lacks. Only `update` overwrites any."""
    drafts = [_draft(item) for item in declared]
    wanted = [draft.id for draft in drafts]
    families = entities.families(write, wanted)
    known = dict(zip(families, entities.to_models(write, list(families.values())), strict=True))
    deleted = _deleted(write, job, ENTITIES.entity, wanted) - known.keys()
    changes: dict[bytes, Draft] = {}
    for item, draft in zip(declared, drafts, strict=True):
        old = known.get(draft.id)
        if draft.id in deleted:
            report.skipped.add(item.location, DELETED)
            continue
        if old is None:
            earlier = changes.get(draft.id, draft)
            (report.added if earlier is draft else report.unchanged)["entities"] += 1
            properties = draft.properties | earlier.properties
            changes[draft.id] = draft._replace(
                type=earlier.type or draft.type, properties=properties
            )
            continue
        type = draft.type if job.update or old.type is None else None
        properties = {
            name: value
            for name, value in draft.properties.items()
            if item.properties[name] != old.properties.get(name)
            and (job.update or name not in old.properties)
        }
        differs = bool(properties) or type not in (None, old.type)
        (report.updated if differs else report.unchanged)["entities"] += 1
        if differs:
            changes[draft.id] = draft._replace(type=type, properties=properties)
    entities.upsert(write, list(changes.values()))


def _link(write: Write, job: Job, links: Sequence[Link], report: Report) -> None:
    """An end that no row declares becomes an entity without a type."""
    id_of = {name: entities.id_of(name) for link in links for name in (link.source, link.target)}
    known = entities.families(write, id_of.values())
    link_ids = [ids.derived("link", id_of[x.source], id_of[x.target], x.type) for x in links]
    deleted = _deleted(write, job, ENTITIES.entity, list(id_of.values())) - known.keys()
    deleted |= _deleted(write, job, LINKS.entity, link_ids)
    triples = []
    for link, id in zip(links, link_ids, strict=True):
        if link.source == link.target:
            report.skipped.add(link.location, "a link joins an entity to itself")
        elif deleted & {id, id_of[link.source], id_of[link.target]}:
            report.skipped.add(link.location, DELETED)
        else:
            triples.append((link.source, link.target, link.type))
    ends = dict.fromkeys(name for triple in triples for name in triple[:2])
    new = [Draft(id_of[name], name, None, {}) for name in ends if id_of[name] not in known]
    entities.upsert(write, new)
    added = entity_links.link(write, triples)
    report.added.update(entities=len(new), links=added)
    report.unchanged["links"] += len(triples) - added


def _draft(item: Entity) -> Draft:
    return entities.draft_of(NewEntity(item.name, item.type, item.properties))


def _deleted(write: Write, job: Job, entity: str, wanted: list[bytes]) -> set[bytes]:
    return set() if job.revive or not wanted else removed(write, entity, wanted)
