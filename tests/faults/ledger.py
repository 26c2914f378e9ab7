"""Writers whose every step is known in advance, and the ledgers of the steps acknowledged."""

import itertools
import time
from contextlib import suppress

import hivemem
from hivemem import EmbeddingError, Filter, NewExperience
from tests.support.embedder import WordsEmbedder
from tests.support.processes import PATIENCE
from tests.support.vectors import lower_thresholds


class Mirrored(WordsEmbedder):
    """Another model of the same size, so that a vector which was left behind shows."""

    def __init__(self):
        super().__init__("mirrored")

    def embed(self, texts):
        return [-vector for vector in super().embed(texts)]


def team_of(db):
    """The writers' collective, with whichever embedder it has now."""
    while True:
        known = db.collectives.get("team")
        mirrored = known and known.info.embedder == "mirrored"
        with suppress(EmbeddingError):
            return db.collective("team", embedder=Mirrored() if mirrored else WordsEmbedder())


def step(writer, number):
    """The action, and the new content (or None) of each key that it touches."""
    first, second, third, single = (f"{writer}x{number // 5}x{part}" for part in "abcd")
    return [
        ("record", {single: f"{single} draft"}),
        ("record_many", {key: f"{key} batched" for key in (first, second, third)}),
        ("record", {single: f"{single} final"}),
        ("delete", {first: None}),
        ("purge", {second: None, third: None} if number % 2 else {second: None}),
    ][number % 5]


def perform(team, writer, number):
    action, texts = step(writer, number)
    agent = team.as_agent(writer)
    if action == "record":
        [(key, text)] = texts.items()
        agent.record(text, key=key, tags=text.split())
    elif action == "record_many":
        agent.record_many(NewExperience(t, key=key, tags=t.split()) for key, t in texts.items())
    else:
        agent.forget(Filter(keys=list(texts)), action=action)


def expected(writer, steps):
    state = {}
    for number in range(steps):
        state |= step(writer, number)[1]
    return {key: text for key, text in state.items() if text}


def steps_taken(team, writer, acknowledged):
    """All acknowledged steps are stored, and the one after them is whole or absent."""
    stored = {item.key: item.content for item in team.list(Filter(agent=writer))}
    if stored == expected(writer, acknowledged + 1):
        return acknowledged + 1
    assert stored == expected(writer, acknowledged), f"after step {acknowledged} of {writer}"
    return acknowledged


def assert_searchable(team, latest=5):
    """Every item has a vector in the index, and the latest have the right one."""
    items = team.list()
    hits = team.search("anything", k=10_000, mode="vector")
    assert sorted(hit.experience.id for hit in hits) == [item.id for item in items]
    for item in items[-latest:]:
        [hit] = team.search(item.content, k=1, mode="vector")
        assert (hit.experience, round(hit.similarity, 4)) == (item, 1)
        assert [hit.experience for hit in team.search(item.key, mode="keyword")] == [item]


class Ledger:
    """A file with a byte for each acknowledged step."""

    def __init__(self, path):
        self.path = path
        path.touch()

    def __len__(self):
        return self.path.stat().st_size

    def note(self):
        with self.path.open("ab") as file:
            file.write(b".")

    def wait_past(self, steps, child):
        deadline = time.monotonic() + PATIENCE
        while len(self) <= steps:
            assert not child.ended, child.result()
            assert time.monotonic() < deadline, f"{self.path.name} makes no progress"
            time.sleep(0.002)


def write_until_killed(target, writer, ledger, durability):
    lower_thresholds()
    db = hivemem.open(target, durability=durability)
    team = team_of(db)
    for number in itertools.count(len(ledger)):
        while True:
            try:
                perform(team, writer, number)
                break
            except EmbeddingError:  # The collective was re-embedded.
                team = team_of(db)
        ledger.note()
        time.sleep(0.002)  # Leaves the chores a share of the lock and the processor.
