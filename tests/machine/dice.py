"""Random arguments, from so few values that they often meet."""

import random
from datetime import timedelta
from uuid import UUID

from hivemem import EVERYONE, Filter, Group
from tests.machine.rights import AGENTS
from tests.machine.writes import POISON

WORDS = ("red", "green", "blue", "black")
KEYS = ("a/1", "a/2", "a/3", "b/1", "b/2")
TAGS = ("x", "y", "z")
GROUPS = ("ops", "qa")
ENTITIES = ("api", "queue", "vault")
SCOPES = ("collective", "private")
KINDS = ("generic", "difficulty", "solution")
TIERS = ("episodic", "semantic", "semantic", "working")
VALUES = (0, 1, 2.5, "1", True, None)
SESSIONS = ("chat", "call")


class Dice(random.Random):
    def about(self, model):
        self.model = model
        return self

    def chance(self, share):
        return self.random() < share

    def agent(self):
        return self.choice((None, *AGENTS))

    def grantee(self):
        return self.choice((*AGENTS, *AGENTS, *map(Group, GROUPS), EVERYONE))

    def id(self, entity="experience", test=None):
        """Mostly of a record that passes the test, sometimes of any there was, or of none."""
        likely = [key for key, one in self.model.tables[entity].items() if not test or test(one)]
        if likely and self.chance(0.85):
            return self.choice(likely)
        ever = [entry.key for entry in self.model.log if entry.entity == entity]
        return self.choice(ever) if ever and self.chance(0.8) else UUID(int=self.getrandbits(128))

    def text(self):
        """Its last word is its own, so that no two texts tie in a search."""
        words = [*self.sample(WORDS, 2), *[POISON] * self.chance(0.1)]
        return " ".join([*words, f"n{self.getrandbits(40)}"])

    def span(self):
        return timedelta(seconds=self.choice((3, 30, 600, 7200)))

    def expiry(self):
        return self.model.now + self.span() if self.chance(0.3) else None

    def past(self):
        return self.model.now - timedelta(seconds=self.choice((0, 10, 100, 5000, 10**7)))

    def some(self, options):
        return tuple(sorted(self.sample(options, self.randint(0, 2))))

    def fields(self, share):
        """Arguments for `record` and `update`, each there by chance."""
        often = {
            "key": self.choice((*KEYS, None)),
            "tags": self.some(TAGS),
            "scope": self.choice((*SCOPES, "private")),
            "metadata": {"n": self.choice(VALUES[2:])} if self.chance(0.8) else None,
            "importance": self.randint(0, 10) / 10,
            "kind": self.choice(KINDS),
        }
        seldom = {
            "tier": self.choice(TIERS),
            "files": self.some(TAGS),
            "confidence": self.choice((0.1, 0.9)),
            "pinned": self.chance(0.5),
            "created_at": self.past(),
            "ttl": self.span(),
            **{name: self.choice(SESSIONS) for name in ("user", "task", "session", "source")},
        }
        given = {name: value for name, value in often.items() if self.chance(share)}
        given |= {name: value for name, value in seldom.items() if self.chance(share / 4)}
        return given | ({"agent": self.choice(AGENTS)} if self.chance(0.05) else {})

    def filter(self, least=0):
        operator = self.choice(("$eq", "$ne", "$gt", "$lte", "$in"))
        operand = list(VALUES[::2]) if operator == "$in" else self.choice(VALUES[:4])
        conditions = {
            "ids": [self.id() for _ in range(8)],
            "keys": self.some(KEYS),
            "key_prefix": self.choice(("a", "b/")),
            "tags": self.some(TAGS),
            "all_tags": self.some(TAGS) or ["x"],
            "files": self.some(TAGS),
            "kinds": self.some(KINDS),
            "tiers": self.some(TIERS),
            "agent": self.choice(AGENTS),
            "scope": self.choice(SCOPES),
            "min_importance": 0.5,
            "min_confidence": 0.5,
            "since": self.past(),
            "until": self.past(),
            "metadata": {"n": {operator: operand}},
            self.choice(("user", "task", "session", "source")): self.choice(SESSIONS),
        }
        names = self.sample(list(conditions), max(least, self.choice((0, 0, 1, 1, 2))))
        states = (f"include_{state}" for state in ("archived", "deleted", "superseded"))
        return Filter(
            **{name: conditions[name] for name in names},
            **{state: self.chance(0.25) for state in states},
        )
