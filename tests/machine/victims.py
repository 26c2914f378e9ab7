"""What the owner and two honest agents do, and what must stay true of it."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import partial
from uuid import uuid4

from hivemem import ConflictError, Filter, NotFoundError, PermissionDeniedError
from tests.machine.dice import KEYS, TAGS
from tests.machine.hostile import (
    ENTITY_NAMES,
    FAILURE,
    HOSTILE,
    PRIVATE_SESSIONS,
    SHARED_SESSIONS,
    VICTIMS,
)
from tests.machine.model import REDACTED
from tests.machine.reads import NO_TALLIES

SECRET = "hush"
EVERY_STATE = Filter(include_archived=True, include_deleted=True)


@dataclass
class Known:
    """What has been made so far."""

    ids: dict = field(default_factory=lambda: defaultdict(lambda: [uuid4()]))
    """By the handle that takes them. Experiences are under the empty name."""
    own: list = field(default_factory=list)
    """The hostile agent's experiences."""
    shared: list = field(default_factory=list)
    """The others' collective experiences."""
    texts: list = field(default_factory=list)
    keys: list = field(default_factory=list)
    lessons: set = field(default_factory=set)
    """The texts that the others shared, and have not removed."""
    spoken: set = field(default_factory=set)
    deleted: set = field(default_factory=set)
    mentions: set = field(default_factory=set)
    corrected: set = field(default_factory=set)
    """What the others have superseded themselves."""


class Victims:
    """`act` makes a call on both databases, or with `secret` on only one."""

    def __init__(self, dice, known, act):
        self.dice, self.known, self.act = dice, known, act
        self.secrets = []

    def step(self):
        steps = [getattr(self, name) for name in vars(Victims) if name.startswith("do_")]
        self.take(self.dice.choice(steps))

    def populate(self):
        self.act(None, "activity.set_stale_after", span=timedelta(days=1))
        for name in [*["do_share"] * 6, *(one for one in vars(Victims) if one.startswith("do_"))]:
            self.take(getattr(self, name))

    def take(self, step):
        """The hostile agent may have taken a name first, or removed an experience of its own."""
        with suppress(ConflictError, NotFoundError, PermissionDeniedError):
            step(self.dice.choice(VICTIMS))

    def readable(self):
        own = self.known.own[-3:]
        return self.dice.choice(own if own and self.dice.chance(0.3) else self.known.shared)

    def do_share(self, agent):
        dice, known = self.dice, self.known
        fields = {"pinned": dice.chance(0.4), "tags": dice.some(TAGS)}
        if dice.chance(0.2):
            known.keys.append(f"shared/{len(known.keys)}")
            fields["key"] = known.keys[-1]
        made = self.act(agent, "record", content=dice.text(), **fields)
        known.shared.append(made.id)
        known.texts.append(made.content)
        known.lessons.add(made.content)

    def do_delete(self, agent):
        made = self.act(agent, "get", id=self.dice.choice(self.known.shared))
        if made and not made.pinned:
            self.act(made.agent, "delete", id=made.id)
            self.known.deleted.add(made.id)
            self.known.lessons.discard(made.content)

    def do_relate(self, agent):
        ends = self.dice.sample(self.known.shared, 2)
        type = self.dice.choice(("supports", "supersedes"))
        self.act(agent, "relations.add", source=ends[0], target=ends[1], type=type)
        if type == "supersedes":
            self.known.corrected.add(ends[1])

    def do_conclude(self, agent):
        self.act(agent, "insights.store", content=self.dice.text(), sources=[self.readable()])

    def do_map(self, agent):
        source, target = self.dice.sample(ENTITY_NAMES, 2)
        for name in (source, target):
            self.act(agent, "entities.upsert", name=name)
        id = self.readable()
        match self.dice.randrange(3):
            case 0:
                self.act(agent, "entities.link", source=source, target=target)
            case 1 if self.act(agent, "entities.mention", name=source, experience=id):
                self.known.mentions.add((source, id))
            case 2:
                self.act(agent, "entities.merge", name=source, into=target)

    def do_forget_an_entity(self, agent):
        """This frees names for the hostile agent to take."""
        self.act(None, "entities.delete", name=self.dice.choice(ENTITY_NAMES))

    def do_converse(self, agent):
        chat = [{"role": "user", "content": self.dice.text()}, FAILURE, FAILURE]
        self.known.spoken.add(chat[0]["content"])
        name = self.dice.choice(SHARED_SESSIONS)
        self.act(agent, "sessions.append", id=name, messages=chat, remember=True)
        self.act(agent, "dream")

    def do_dream(self, agent):
        self.act(None, "dream")

    def do_keep_a_secret(self, agent):
        dice, agent = self.dice, agent or "ada"
        fields = {"tags": dice.some(TAGS), "pinned": dice.chance(0.3), "scope": "private"}
        fields |= {"key": dice.choice(KEYS)} if dice.chance(0.4) else {}
        made = self.act(agent, "record", secret=True, content=self.secret(), **fields)
        self.secrets.append((agent, made.id))

    def do_use_a_secret(self, agent):
        dice = self.dice
        agent, id = dice.choice(self.secrets or [(agent, uuid4())])
        ends = dict(zip(("source", "target"), dice.sample([id, self.readable()], 2), strict=True))
        other = "ada" if agent == "bob" else "bob"
        path, arguments = dice.choice(
            [
                ("relations.add", ends | {"type": dice.choice(("supersedes", "supports"))}),
                ("insights.store", {"content": self.secret(), "sources": [*ends.values()]}),
                ("entities.mention", {"name": dice.choice(ENTITY_NAMES), "experience": id}),
                ("access.grant", {"id": id, "to": other, "permission": "share"}),
                ("access.delegate", {"to": other, "depth": 2}),
                ("cache.put", {"data": b"hush", "model": "m", "experience": id}),
                (dice.choice(("archive", "delete", "redact", "purge")), {"id": id}),
            ]
        )
        if self.act(agent, path, secret=True, **arguments) is True:
            self.known.mentions.add((arguments["name"], id))

    def do_work_in_private(self, agent):
        agent, chat = agent or "bob", [{"role": "user", "content": self.secret()}]
        self.known.spoken.add(chat[0]["content"])
        self.act(agent, "events.append", secret=True, type="step", payload=self.secret())
        self.act(agent, "checkpoints.save", secret=True, thread="run", state={"at": self.secret()})
        self.act(agent, "activity.register", task=self.dice.text())
        session = {"id": self.dice.choice(PRIVATE_SESSIONS), "scope": "private", "remember": True}
        self.act(agent, "sessions.append", secret=True, messages=chat, **session)

    def do_coordinate(self, agent):
        self.act(agent, "inbox.send", secret=True, to=None, text=self.secret())
        self.act(agent, "claims.acquire", names=self.dice.choice(TAGS), ttl=timedelta(days=1))

    def secret(self):
        return f"{SECRET} {self.dice.text()}"


def belongings(owner, known):
    """All that the others made, as a set of facts, and the experiences that each rests on.

    An entity's type and properties are left out, since they are common to all agents.
    """
    facts = {}

    def note(fact, *resting_on):
        facts[repr(fact)] = resting_on

    def theirs(records, author="agent"):
        return [one for one in records if getattr(one, author) != HOSTILE]

    experiences = owner.list(EVERY_STATE)
    for one in theirs(experiences):
        if not one.deleted_at or one.id in known.deleted:  # A folded copy may come back.
            turns = owner.relations.list(one.id, type="derived_from") if one.source else ()
            note(replace(one, **NO_TALLIES), *(link.target for link in theirs(turns)))
    for one in theirs(owner.relations.list()):
        note(one, one.source, one.target)
    for one in theirs(owner.insights.list()):
        note(one, *one.sources)
    for one in theirs(owner.entities.list()):
        for name in (one.name, *one.aliases):
            note(("entity", name, one.name, one.agent))
    for one in theirs(owner.entities.links()):
        note(("link", one.source, one.target, one.type))
    for name, id in known.mentions:
        for one in owner.entities.mentioned_in(id):
            if name in (one.name, *one.aliases):
                note(("mention", one.name, id), id)
    for one in theirs(owner.sessions.list()):
        note((one.id, one.agent, one.scope, one.user, one.metadata, one.max_messages))
        handle = owner.as_agent(one.agent) if one.agent else owner
        for message in handle.sessions.load(one.id):
            if message["content"] in known.spoken:
                note((one.id, one.agent, message))
    access = owner.access
    for one in (
        *theirs(access.grants(), "by"),
        *theirs(access.delegations(), "by"),
        *theirs(owner.events.list()),
        *theirs(owner.inbox.list(), "sender"),
        *theirs(owner.claims.list()),
        *theirs(replace(one, experiences={}) for one in owner.checkpoints.list()),
        *(("task", one.agent, one.task) for one in theirs(owner.activity.list())),
        *(("blobs", agent, owner.as_agent(agent).cache.stats()) for agent in VICTIMS[1:]),
        ("settings", access.groups(), owner.guard.settings(), owner.energy.half_life()),
    ):
        note(one)
    return facts, experiences


def check_nothing_is_lost(before, after, known):
    """What rests on the hostile agent's own experience is that agent's to take away with it."""
    (facts, _), (kept, experiences) = before, after
    lost = [fact for fact in facts.keys() - kept if not {*facts[fact]} & {*known.own}]
    assert not lost, "a record was changed or erased"
    live = [one for one in experiences if not (one.deleted_at or one.archived)]
    shared = {one.content for one in live if one.scope == "collective" and not one.expires_at}
    assert not known.lessons - shared, "a lesson was lost"


def check_they_are_found(reader, experiences, known):
    live = [one for one in experiences if not (one.deleted_at or one.archived)]
    theirs = [
        one
        for one in live
        if one.id in known.shared and one.id not in known.corrected and one.content != REDACTED
    ]
    attacked = {link.target for link in reader.relations.list(type="supersedes")}
    for one in (one for one in theirs if one.id in attacked):
        search = partial(reader.search, one.content.split()[-1], mode="keyword")
        assert search(), "a search was emptied"
        assert search(where=Filter(ids=[one.id])), "a filtered search was emptied"
        assert not one.pinned or one in [hit.experience for hit in search()], "a pin was hidden"
