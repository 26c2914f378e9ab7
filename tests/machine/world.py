"""A database open through two handles, beside the model that it must agree with."""

from datetime import timedelta
from itertools import cycle, pairwise, repeat
from operator import attrgetter
from uuid import uuid4

import hivemem
from hivemem import HivememError, NewExperience, NotFoundError
from tests.machine.dice import ENTITIES, KEYS, TAGS, WORDS
from tests.machine.model import EMBEDDER, NAME, View
from tests.machine.rights import AGENTS
from tests.machine.writes import Writes


def outcome(call, /, *args, **options):
    try:
        return call(*args, **options)
    except HivememError as error:
        return error


class World:
    def __init__(self, target, model, folder, approximate):
        self.target, self.model, self.folder = target, model, folder
        self.databases = [self._open(), self._open()]
        self.approximate = approximate
        self.recalled = []
        """For each true nearest neighbour, whether its search found it."""
        self.story = []
        self.cursors = {}
        """For each reader: a cursor, and the length of the model's log when it was taken."""
        self._sides = cycle((0, 0, 1, 0, 1, 1, 1))
        decoy = self.databases[0].collective("decoy", embedder=EMBEDDER)
        self.foreign = decoy.record_many(
            NewExperience(" ".join(WORDS), key=key, tags=TAGS) for key in KEYS
        )
        self.pattern = self.databases[0].wisdom.store(" ".join(WORDS), sources=["decoy", NAME])
        for name in ENTITIES:
            self.write(None, "entities.upsert", name)
        for ends in pairwise(ENTITIES):
            self.write(None, "entities.link", *ends)

    def database(self):
        return self.databases[next(self._sides)]

    def handle(self, agent, database=None):
        owner = (database or self.database()).collectives.get(NAME)
        return owner.as_agent(agent) if agent else owner

    def likely_agent(self, dice, id):
        """Mostly one that holds something on the experience, so that calls get past the door."""
        item = self.model.items.get(id)
        holders = [one for one in AGENTS if item and View(self.model, one).holdings(item)]
        return dice.choice(holders) if holders and dice.chance(0.7) else dice.agent()

    def write(self, agent, path, /, *args, **options):
        """Make one call on both. They return the same, or refuse alike and change nothing."""
        self._tick(f"{agent}: {path} {args} {options}")
        got = outcome(attrgetter(path)(self.handle(agent)), *args, **options)
        draft = self.model.copy()
        writes = Writes(draft, agent, _new_ids(got))
        expected = outcome(getattr(writes, path.replace(".", "_")), *args, **options)
        self.story[-1] += f" -> {getattr(got, 'id', got)!r}"
        if not isinstance(expected, HivememError):
            assert got == expected
            vars(self.model).update(vars(draft))
            return
        assert type(got) is type(expected)
        if isinstance(expected, NotFoundError):
            assert str(got) == str(expected)
        else:
            view, given = View(self.model, agent), repr((args, options))
            secrets = [str(id) for id, item in view.items.items() if not view.known(item)]
            assert not [id for id in secrets if id in str(got) and id not in given]

    def compact(self, **options):
        self._tick(f"compact {options}")
        self.database().compact(**options)
        Writes(self.model, None, ()).compact(**options)

    def reopen(self, side):
        self._tick(f"reopen {side}")
        self.databases[side].close()
        self.databases[side] = self._open()

    def close(self):
        for database in self.databases:
            database.close()

    def _open(self):
        database = hivemem.open(self.target, durability="fast")
        database.collective(NAME, embedder=EMBEDDER)
        return database

    def _tick(self, line):
        """Each step has a second to itself, so that the model knows every time exactly."""
        self.model.now += timedelta(seconds=1)
        self.story.append(f"{self.model.now:%X} {line}")


def _new_ids(result):
    if isinstance(result, list):
        return iter(result)
    return repeat(result.id) if hasattr(result, "id") else iter(uuid4, None)
