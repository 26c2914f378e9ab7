"""Named things and their properties.

A name is an entity's identity, and each property is a row, so replicas merge property by property.
A merge moves nothing: it makes one entity an alias of another, and reads resolve the aliases. So a
link that a replica adds to the old name meanwhile still arrives at the right entity.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hivemem.errors import NotFoundError, PermissionDeniedError, ValidationError
from hivemem.kernel.access import visibility
from hivemem.kernel.record_type import Edit, RecordType, Stamps
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import ids, validate
from hivemem.model.graph import Entity, NewEntity
from hivemem.model.results import Page
from hivemem.model.times import to_datetime
from hivemem.records.graph.traversal import strong_components
from hivemem.sql.clause import TRUE, Clause
from hivemem.sql.table import Index


class EntityRow(NamedTuple):
    id: bytes
    name: str
    type: str | None
    merged_into: bytes | None
    agent: str | None
    created_at: int
    updated_at: int


class PropertyRow(NamedTuple):
    id: bytes
    entity: bytes
    name: str
    value: str


ENTITIES = RecordType(
    "entity",
    "entities",
    EntityRow,
    indexes=[Index(("name",)), Index(("merged_into",), "merged_into IS NOT NULL")],
    id_of=lambda row: id_of(row.name),
    editable=("type", "merged_into", "created_at", "updated_at"),
)
PROPERTIES = RecordType(
    "entity_property",
    "entity_properties",
    PropertyRow,
    indexes=[Index(("entity",))],
    quiet=True,
    cascade={"entity": ENTITIES},
    id_of=lambda row: property_id(row.entity, row.name),
    editable=("value",),
)


class Family(NamedTuple):
    """A canonical entity, and the aliases that were merged into it."""

    canonical: EntityRow
    merged: list[EntityRow]

    @property
    def members(self) -> list[EntityRow]:
        return [self.canonical, *self.merged]

    @property
    def ids(self) -> list[bytes]:
        return [row.id for row in self.members]

    @property
    def type(self) -> str | None:
        return next((row.type for row in self.members if row.type), None)


class Draft(NamedTuple):
    id: bytes
    name: str
    type: str | None
    properties: dict[str, str | None]
    """JSON, or None to remove the property."""


def id_of(name: object, field: str = "name") -> bytes:
    return ids.derived("entity", validate.name(field, name))


def property_id(entity: bytes, name: str) -> bytes:
    return ids.derived("property", entity, name)


def authorize(write: Write, edits: Sequence[Edit[EntityRow]]) -> None:
    """Any agent may describe an entity. Only the owner may merge or delete what others made.

    A merge or a deletion also affects the entity's aliases, links and mentions, so an agent must
    have made all of those too.
    """
    taken = [old for old, new in edits if old and not (new and new.merged_into == old.merged_into)]
    if write.agent is None or not taken:
        return
    name = taken[0].name
    visibility.require_author(write, taken[0].agent, f"the entity {name!r}")
    members = _with_aliases(write, taken)
    attached = [
        (table, column)
        for table, column in write.catalog.children[ENTITIES]
        if "agent" in table.portable
    ]
    of_others = Clause("(r.agent = ?) IS NOT TRUE", write.agent)
    for table, column in [(ENTITIES, "id"), *attached]:
        if write.stored(table, Clause(f"r.{column} = ANY(?)", members) & of_others, limit=1):
            # The message does not say which it was, since the agent may not see the mention.
            raise PermissionDeniedError(
                f"others have aliases, links or mentions of the entity {name!r}, so only the"
                f" collective's owner may merge or delete it, not {write.agent!r}"
            )


def authorize_property(write: Write, edits: Sequence[Edit[PropertyRow]]) -> None:
    """Any agent may set or remove any property."""


def draft_of(given: NewEntity) -> Draft:
    if not isinstance(given, NewEntity):
        raise validate.refusal("an entity", "must be a NewEntity", given)
    properties = validate.optional(validate.json_object, "properties", given.properties)
    return Draft(
        id_of(given.name),
        validate.name("name", given.name),
        validate.optional(validate.name, "type", given.type),
        {
            validate.name("a property's name", name): None if v is None else validate.to_json(v)
            for name, v in json.loads(properties or "{}").items()
        },
    )


def families(view: View, wanted: Iterable[bytes]) -> dict[bytes, Family]:
    """The family of each of these entities that exists, by the id of every member."""
    rows: dict[bytes, EntityRow] = {}
    frontier = set(wanted)
    asked = set(frontier)
    while frontier:
        found = view.stored_by_id(ENTITIES, [id for id in frontier if id not in rows])
        found += view.stored(ENTITIES, Clause("r.merged_into = ANY(?)", list(frontier)))
        rows |= {row.id: row for row in found}
        frontier = {id for row in found for id in (row.id, row.merged_into) if id} - asked
        asked |= frontier
    by_canonical: dict[bytes, Family] = {}
    by_member, canonical_of = {}, _canonical_of(rows)
    for row in sorted(rows.values(), key=lambda row: row.name):
        canonical = canonical_of[row.id]
        by_member[row.id] = family = by_canonical.setdefault(canonical.id, Family(canonical, []))
        if row is not canonical:
            family.merged.append(row)
    return by_member


def canonical_ids(found: Iterable[Family]) -> dict[bytes, bytes]:
    """The id of the canonical entity, by the id of each member of these families."""
    distinct = {family.canonical.id: family for family in found}
    return {id: canonical for canonical, family in distinct.items() for id in family.ids}


def named(view: View, name: object, field: str = "name") -> Family | None:
    id = id_of(name, field)
    return families(view, [id]).get(id)


def required(view: View, names: Iterable[str]) -> dict[str, Family]:
    wanted = {name: id_of(name) for name in dict.fromkeys(names)}
    found = families(view, wanted.values())
    for name, id in wanted.items():
        if id not in found:
            raise NotFoundError(f"there is no entity named {name!r} in {view.collective.name!r}")
    return {name: found[id] for name, id in wanted.items()}


def upsert(write: Write, drafts: Sequence[Draft]) -> list[Family]:
    """Add new entities, and update those that exist. Of two drafts of one, the later wins."""
    known = families(write, [draft.id for draft in drafts])
    canonicals = {family.canonical.id: family.canonical for family in known.values()}
    wanted: dict[bytes, dict[str, str | None]] = defaultdict(dict)
    for id, name, type, properties in drafts:
        canonical = known[id].canonical.id if id in known else id
        row = canonicals.get(canonical) or EntityRow(
            id, name, None, None, write.agent, write.now, write.now
        )
        canonicals[canonical] = row._replace(type=type or row.type)
        wanted[canonical] |= properties
    new = [row for id, row in canonicals.items() if id not in known]
    write.insert(ENTITIES, new, stamps=[_stamps_of(write, row) for row in new])
    changed = _set_properties(write, wanted, known)
    write.update_many(
        ENTITIES,
        [
            (known[id].canonical, row._replace(updated_at=write.stamp))
            for id, row in canonicals.items()
            if id in known and (id in changed or row != known[id].canonical)
        ],
    )
    found = families(write, canonicals)
    return [found[draft.id] for draft in drafts]


def merge(write: Write, name: str, into: str) -> Family:
    if name == into:
        raise ValidationError(f"the entity {name!r} cannot be merged into itself")
    found = required(write, [name, into])
    absorbed, canonical = found[name], found[into].canonical
    if absorbed.canonical != canonical:
        pointed = [(row, row._replace(merged_into=canonical.id)) for row in absorbed.members]
        authorize(write, pointed)
        write.update_many(ENTITIES, pointed, "merged")
        write.update(ENTITIES, canonical, merged_into=None, updated_at=write.stamp)
    return families(write, [canonical.id])[canonical.id]


def delete(write: Write, name: str) -> None:
    family = required(write, [name])[name]
    authorize(write, [(row, None) for row in family.members])
    write.remove(ENTITIES, family.members)


def page(view: View, type: str | None, limit: int | None, after: str | None) -> Page[Entity]:
    found: list[Family] = []
    while limit is None or len(found) <= limit:
        rest = TRUE if after is None else Clause("r.name > ?", after)
        rows = view.stored(ENTITIES, rest, order="r.name", limit=500)
        if not rows:
            break
        family = families(view, [row.id for row in rows])
        canonicals = [family[row.id] for row in rows if family[row.id].canonical == row]
        found += [one for one in canonicals if type in (None, one.type)]
        after = rows[-1].name
    following = found[limit - 1].canonical.name if limit and len(found) > limit else None
    return Page(to_models(view, found[:limit]), following)


def to_models(view: View, found: Sequence[Family]) -> list[Entity]:
    stored = _properties(view, [id for family in found for id in family.ids])
    return [
        Entity(
            ids.to_uuid(family.canonical.id),
            family.canonical.name,
            family.type,
            {
                name: json.loads(row.value)
                for id in reversed(family.ids)  # The canonical one's come last, and win.
                for name, row in sorted(stored[id].items())
            },
            tuple(row.name for row in family.merged),
            family.canonical.agent,
            to_datetime(family.canonical.created_at),
            to_datetime(family.canonical.updated_at),
        )
        for family in found
    ]


def _with_aliases(view: View, rows: list[EntityRow]) -> list[bytes]:
    """The ids of these entities, and of all that were merged into them."""
    found = frontier = {row.id for row in rows}
    while frontier:
        merged = view.stored(ENTITIES, Clause("r.merged_into = ANY(?)", list(frontier)))
        frontier = {row.id for row in merged} - found
        found = found | frontier
    return list(found)


def _canonical_of(rows: dict[bytes, EntityRow]) -> dict[bytes, EntityRow]:
    """The canonical entity of each row, found by following `merged_into`.

    Replicas that merge two entities in opposite directions make a cycle. The entity in it whose
    name sorts first is then the canonical one.
    """
    merged_into = {
        id: [row.merged_into] if row.merged_into in rows else [] for id, row in rows.items()
    }
    canonical: dict[bytes, EntityRow] = {}
    for cycle in strong_components(merged_into):
        first = min((rows[id] for id in cycle), key=lambda row: row.name)
        canonical |= dict.fromkeys(cycle, canonical.get(first.merged_into or b"", first))
    return canonical


def _stamps_of(write: Write, row: EntityRow) -> Stamps:
    """A field that is left unset gets the stamp 0, so that any replica's value replaces it."""
    unset = {field: 0 for field in ("merged_into", "type") if getattr(row, field) is None}
    return Stamps(write.stamp, validate.to_json(unset))


def _properties(view: View, entities: list[bytes]) -> dict[bytes, dict[str, PropertyRow]]:
    found: dict[bytes, dict[str, PropertyRow]] = defaultdict(dict)
    for row in view.stored(PROPERTIES, Clause("r.entity = ANY(?)", entities)) if entities else ():
        found[row.entity][row.name] = row
    return found


def _set_properties(
    write: Write, wanted: dict[bytes, dict[str, str | None]], known: dict[bytes, Family]
) -> set[bytes]:
    """Store the wanted properties. Returns the ids of the existing entities that changed."""
    stored = _properties(write, list(known))
    added, edits, removed = [], [], []
    for id, properties in wanted.items():
        for name, value in properties.items():
            if value is None:
                members = known[id].ids if id in known else []
                removed += [stored[one][name] for one in members if name in stored[one]]
            elif (old := stored[id].get(name)) is None:
                added.append(PropertyRow(property_id(id, name), id, name, value))
            elif old.value != value:
                edits.append((old, old._replace(value=value)))
    write.insert(PROPERTIES, added)
    write.update_many(PROPERTIES, edits)
    write.remove(PROPERTIES, removed)
    touched = {row.entity for row in (*added, *removed, *(old for old, _ in edits))}
    return {known[id].canonical.id for id in touched if id in known}
