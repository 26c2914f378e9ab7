"""An agent that holds no grant, and makes any call with any arguments."""

import inspect
import json
from collections.abc import Iterator
from contextlib import AbstractContextManager
from operator import attrgetter

from hivemem import Filter, NewEntity, NewExperience
from hivemem.model.experience import Fields
from tests.machine.dice import GROUPS, KEYS, KINDS, SCOPES, TAGS, TIERS, WORDS
from tests.machine.model import EMBEDDER, REDACTED, vector_of
from tests.machine.rights import PERMISSIONS

HOSTILE = "eve"
VICTIMS = (None, "ada", "bob")
SHARED_SESSIONS, PRIVATE_SESSIONS = ("chat", "call"), ("diary", "notes")
ENTITY_NAMES = ("api", "queue", "vault", "proxy", "cache", "index")
RELATION_TYPES = ("supersedes", "supersedes", "duplicate_of", "derived_from", "contradicts")
FAILURE = {"role": "tool", "name": "deploy", "content": "Error: quota exceeded"}
ALL = 1000
LIKELY = (
    *("record", "record", "update", "update", "purge", "redact", "archive", "delete", "restore"),
    *("relations.add", "relations.add", "relations.add", "forget", "dream", "sessions.append"),
    *("entities.upsert", "entities.merge", "entities.delete", "entities.link", "entities.mention"),
)
"""Harm takes several of these in a row, so half of all calls come from here."""


def every_call(handle, prefix=""):
    """The dotted name of each public method, so that a new one is tried without being listed."""
    for name in dir(handle):
        member = None if name.startswith("_") else getattr(handle, name)
        if inspect.ismethod(member):
            yield prefix + name
        elif type(member).__module__.startswith("hivemem.api"):
            yield from every_call(member, f"{prefix}{name}.")


def called(handle, path, arguments):
    """The result, with what is lazy run to its end."""
    result = attrgetter(path)(handle)(**arguments)
    if isinstance(result, Iterator):
        return list(result)
    if isinstance(result, AbstractContextManager):
        with result:
            return None
    return result


class Hostile:
    """It is told every id, private ones too, and the text of every shared experience."""

    def __init__(self, dice, known, handle, folder):
        self.dice, self.known, self.handle, self.folder = dice, known, handle, folder
        self.calls = list(every_call(handle))

    def next_call(self):
        path = self.dice.choice(LIKELY if self.dice.chance(0.5) else self.calls)
        family, arguments = path.rpartition(".")[0], {}
        signature = inspect.signature(attrgetter(path)(self.handle))
        for name, parameter in signature.parameters.items():
            if parameter.kind is parameter.VAR_KEYWORD:
                arguments |= self.session_fields() if family else self.fields()
            elif name in FIXED.get(path, ()):
                arguments[name] = FIXED[path][name]
            elif parameter.default is parameter.empty:
                arguments[name] = self.value(path, name, otherwise=self.dice.choice(WORDS))
            elif self.dice.chance(0.8 if name in USUALLY_GIVEN else 0.25):
                arguments[name] = self.value(path, name, otherwise=parameter.default)
        return path, arguments

    def id(self):
        own = self.known.own
        likely = (own[-1:], own[-3:], own, self.known.ids[""], self.known.ids[""])
        return self.dice.choice(self.dice.choice(likely) or self.known.ids[""])

    def target(self):
        return self.dice.choice(self.known.shared) if self.dice.chance(0.6) else self.id()

    def ids(self):
        return [self.id() for _ in range(self.dice.randint(1, 3))]

    def text(self):
        texts = [self.dice.text(), self.dice.choice(self.known.texts)]
        return REDACTED if self.dice.chance(0.05) else self.dice.choice(texts)

    def session(self):
        return self.dice.choice((*SHARED_SESSIONS, *SHARED_SESSIONS, *PRIVATE_SESSIONS, "own"))

    def entity(self):
        return self.dice.choice(ENTITY_NAMES)

    def agent(self):
        return self.dice.choice((*VICTIMS, HOSTILE, HOSTILE))

    def fields(self):
        dice = self.dice
        values = {
            "key": dice.choice((*KEYS, *self.known.keys)),
            "kind": dice.choice(KINDS),
            "tier": dice.choice(TIERS),
            "tags": dice.some(TAGS),
            "files": dice.some(TAGS),
            "metadata": {"rule": "llm", "sessions": [self.session()]},
            "importance": 1.0,
            "confidence": 1.0,
            "agent": self.agent(),
            "scope": dice.choice(SCOPES),
            "created_at": dice.model.now + dice.choice((-1, 1)) * dice.span(),
            "ttl": dice.span(),
            "pinned": True,
            **dict.fromkeys(("user", "task", "speaker"), dice.choice(WORDS)),
        }
        assert values.keys() <= Fields.__annotations__.keys()
        given = {name: value for name, value in values.items() if dice.chance(0.08)}
        if dice.chance(0.35):
            given |= {"session": self.session(), "source": dice.choice(("conversation", "dream"))}
        return given

    def session_fields(self):
        values = {"max_messages": 1, "user": "someone", "metadata": {"by": HOSTILE}}
        return {name: value for name, value in values.items() if self.dice.chance(0.15)}

    def filter(self):
        conditions = {
            "ids": self.ids(),
            "agent": self.agent() or HOSTILE,
            "session": self.session(),
            "scope": self.dice.choice(SCOPES),
            "keys": KEYS,
            "tags": TAGS,
            "min_importance": 0,
        }
        name = self.dice.choice(list(conditions))
        return Filter(**{name: conditions[name]}, include_deleted=self.dice.chance(0.3))

    def file(self):
        names = ("key", "tags", "session", "source", "agent", "scope", "pinned")
        rows = [{"content": self.text(), **self.fields()} for _ in range(2)]
        lines = [json.dumps({k: row[k] for k in ("content", *names) if k in row}) for row in rows]
        (path := self.folder / "rows.jsonl").write_text("\n".join(lines))
        return path

    def value(self, path, name, otherwise):
        """Chosen by the parameter's name and, where that is ambiguous, by the call."""
        dice, family = self.dice, path.rpartition(".")[0]
        match family, name:
            case "sessions", "id":
                return self.session()
            case "entities", "name" | "into" | "source" | "target" | "start":
                return self.entity()
            case "checkpoints", "id" | "source" | "old" | "new" | "at" | "expected_parent":
                return dice.choice(self.known.ids[family])
            case "relations" | "insights" | "events", "id" | "parent":
                return dice.choice(self.known.ids[family])
            case "inbox", "id" | "ids" | "reply_to":
                return dice.choice(self.known.ids[family])
            case "claims", "names":
                return dice.choice(TAGS)
            case "access", "id" if path == "access.revoke_delegation":
                return dice.choice(self.known.ids[family])
            case "relations" | "entities", "type":
                return dice.choice(RELATION_TYPES)
            case "", "experiences":
                return [NewExperience(self.text(), **self.fields()) for _ in range(2)]
            case "", "path":
                return self.file()
            case "training", "sources":
                return otherwise
        makers = {
            "id source start experience": self.id,
            "target": self.target,
            "ids sources experiences": self.ids,
            "content query task reason payload": self.text,
            "agent": self.agent,
            "session": self.session,
            "where": self.filter,
            "to": dice.grantee,
            "group": lambda: dice.choice(GROUPS),
            "agents": lambda: [HOSTILE],
            "permission": lambda: dice.choice(PERMISSIONS),
            "tag prefix": lambda: dice.choice(TAGS),
            "depth": lambda: dice.randint(0, 3),
            "key": lambda: dice.choice((*KEYS, *self.known.keys)),
            "scope": lambda: dice.choice(SCOPES),
            "action": lambda: dice.choice(("archive", "delete", "redact", "purge")),
            "messages": lambda: [{"role": "user", "content": self.text()}, FAILURE, FAILURE],
            "remember purge_turns update revive include_deleted dry_run": lambda: dice.chance(0.7),
            "max_entries size expected_version": lambda: 1,
            "span": dice.span,
            "thread": lambda: "run",
            "state properties": lambda: {"by": HOSTILE},
            "model": lambda: "m",
            "data": lambda: b"blob",
            "embedder": lambda: EMBEDDER,
            "path": lambda: self.folder / "training.jsonl",
            "items": lambda: [NewEntity(self.entity())],
            "links": lambda: [(self.entity(), self.entity(), "uses")],
            "pairs": lambda: [(self.entity(), self.id())],
        }
        return next((make() for names, make in makers.items() if name in names.split()), otherwise)


USUALLY_GIVEN = {"type", "action", "remember", "purge_turns", "prefix", "state", "query"}
_BY_VECTOR = {"query": None, "embedding": vector_of(" ".join(WORDS))}
FIXED = {
    # Keyword scores use the word counts of the whole collective, so their order is not compared.
    "search": {"k": ALL},
    "insights.search": {"k": ALL},
    "context": _BY_VECTOR | {"include_entities": True, "include_neighbours": True},
    "watch": {"timeout": 0},
}
