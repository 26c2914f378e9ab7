"""What a collective should hold, as plain dicts, and what each agent should see of it."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from typing import NamedTuple

from hivemem import EVERYONE, ConflictError, Filter, NotFoundError
from tests.machine import rights
from tests.support.embedder import WordsEmbedder
from tests.support.filters import matches

NAME = "project"
REDACTED = "[redacted]"
EVERYTHING = Filter()
EMBEDDER = WordsEmbedder()


@cache
def vector_of(text):
    return EMBEDDER.embed([text])[0]


class Entry(NamedTuple):
    time: datetime
    entity: str
    key: object
    type: str
    agent: str | None
    audience: set
    """Who hears of it once the record is gone."""


@dataclass
class Model:
    now: datetime = datetime(2030, 1, 1, tzinfo=UTC)
    tables: dict = field(default_factory=lambda: defaultdict(dict))
    """For each entity of the feed, its records by key, oldest first."""
    versions: dict = field(default_factory=dict)
    """Each experience's earlier states."""
    blobs: dict = field(default_factory=dict)
    tasks: dict = field(default_factory=dict)
    log: list = field(default_factory=list)
    floor: int = 0
    """How many entries of the log were trimmed."""

    @property
    def items(self):
        return self.tables["experience"]

    def copy(self):
        tables = defaultdict(dict, {name: dict(rows) for name, rows in self.tables.items()})
        rest = map(dict, (self.versions, self.blobs, self.tasks))
        return Model(self.now, tables, *rest, list(self.log), self.floor)


class Session(NamedTuple):
    name: str
    agent: str | None
    scope: str
    messages: tuple


class View:
    """The model as one agent sees it. The owner is None."""

    def __init__(self, model, agent):
        self.model, self.agent = model, agent
        self.now, self.tables, self.items = model.now, model.tables, model.items
        self.as_of = None

    def unexpired(self, record):
        return record.expires_at is None or record.expires_at > self.now

    def holdings(self, item):
        links = (filter(self.unexpired, self.tables[e].values()) for e in ("grant", "delegation"))
        found = rights.holdings(item, *links, self.tables["member"])
        return [held for held in found if held.agent == self.agent]

    def may(self, item, rank):
        if rank == rights.READ and item.scope == "collective":
            return True
        return any(held.rank >= rank for held in self.holdings(item))

    def known(self, item):
        return not self.agent or (not item.quarantine_reason and self.may(item, rights.READ))

    def reachable(self, item):
        return not item.quarantine_reason and self.unexpired(item) and self.known(item)

    def readable(self, item):
        return not item.deleted_at and self.reachable(item)

    def passes(self, where, item):
        seen = self.reachable(item) if where.include_deleted else self.readable(item)
        seen = seen and not self.is_later(item.id)
        return seen and (where.include_archived or not item.archived) and matches(where, item)

    def selected(self, where=EVERYTHING):
        return [item for item in self.items.values() if self.passes(where, item)]

    def shows(self, entity, record, rule):
        """Whether this agent sees a record, when `rule` decides on the experiences behind it."""
        if not all(rule(self.items[id]) for id in behind(entity, record)):
            return False
        if self.agent is None:
            return True
        match entity:
            case "grant":
                parties = record.by, *rights.receivers(record.to, self.tables["member"])
                item = self.items[record.experience]
                return self.agent in parties or self.may(item, rights.ADMIN)
            case "delegation":
                return self.agent in (record.by, record.to)
            case "member":
                return self.agent == record[1]
            case "inbox_message":
                return self.agent == record.sender or self.is_sent(record)
            case "event" | "checkpoint":
                return self.agent == record.agent
            case "session":
                return record.scope == "collective" or self.agent == record.agent
        return True

    def is_sent(self, message):
        if self.agent is None:
            return message.to is EVERYONE
        return self.agent in rights.receivers(message.to, self.tables["member"])

    def find(self, entity, key, rule=None):
        record = self.tables[entity].get(key)
        return record if record and self.shows(entity, record, rule or self.readable) else None

    def require(self, entity, key, rule=None):
        """What is forbidden and what never was get the same words."""
        if record := self.find(entity, key, rule):
            return record
        raise NotFoundError(f"there is no {entity} {key} in {NAME!r}")

    def all(self, entity):
        return [record for key in self.tables[entity] if (record := self.find(entity, key))]

    def by_key(self, key, preferred=None):
        holders = [item for item in self.items.values() if item.key == key and self.readable(item)]
        own = self.agent or preferred
        others = {one.agent for one in holders}
        if len(others) > 1 and own not in others and all(one.scope == "private" for one in holders):
            raise ConflictError
        return min(holders, key=lambda one: (one.agent != own, one.scope), default=None)

    def session(self, name):
        named = [one for one in self.all("session") if one.name == name]
        return max(named, key=lambda one: (one.scope, one.agent == self.agent), default=None)

    def superseding(self):
        """The links whose correction is live, oldest first."""
        links = [(r, self.items[r.source]) for r in self.all("relation") if r.type == "supersedes"]
        live = [r for r, new in links if not new.archived and new.content != REDACTED]
        return [r for r in live if not (self.is_later(r.source) or self.is_later(r.target))]

    def is_later(self, id):
        return self.as_of is not None and self.items[id].created_at > self.as_of

    def authorised(self, link):
        return View(self.model, link.agent).may(self.items[link.target], rights.WRITE)

    def protected(self, link):
        target = self.items[link.target]
        return target.pinned or target.scope == "private"

    def corrections(self, where=EVERYTHING, *, of_pins=False):
        """For each superseded experience, what is shown in its place, or None."""
        links = [
            r
            for r in self.superseding()
            if self.authorised(r) or not (of_pins or self.protected(r))
        ]

        def corrects(start):
            found = {start}
            for _ in links:
                found |= {r.target for r in links if r.source in found}
            return found

        acyclic = [r for r in links if r.source not in corrects(r.target)]

        def standing_for(item):
            for link in reversed([r for r in acyclic if r.target == item.id]):
                end = standing_for(self.items[link.source])
                if end and self.passes(where, end):
                    return end
                if self.authorised(link):
                    return None
            return item

        ends = {r.target: standing_for(self.items[r.target]) for r in acyclic}
        return {id: end for id, end in ends.items() if end is not self.items[id]}

    def corrected(self, where, ranked, **how):
        ends = {} if where.include_superseded else self.corrections(where, **how)
        current = (ends.get(item.id, item) for item in ranked)
        return list({item.id: item for item in current if item}.values())

    def disputes(self, where, shown):
        kept = () if where.include_superseded else shown
        return [
            r
            for r in self.superseding()
            if {r.source, r.target} & {*shown} and not self.authorised(r)
            if self.protected(r) or r.target in kept
        ]

    def hears(self, entry):
        if record := self.tables[entry.entity].get(entry.key):
            return self.shows(entry.entity, record, self.known)
        return self.agent is None or self.agent in entry.audience


def behind(entity, record):
    """The ids of the experiences that a record rests on."""
    match entity:
        case "experience":
            return [record.id]
        case "relation":
            return [record.source, record.target]
        case "insight":
            return record.sources
        case "grant":
            return [record.experience]
        case "mention":
            return [record[1]]
    return []
