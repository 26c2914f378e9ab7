"""How the cost of some calls grows: each is timed at one size, and at ten times that size."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, pairwise, permutations
from pathlib import Path

import hivemem
from benchmarks.timing import in_turns, milliseconds, report, seconds
from hivemem import Collective, NewEntity, NewExperience
from tests.support.postgres import Server

REPEATS = 20
NOTES = 1000
Timings = Iterator[tuple[str, float]]


def median(call: Callable[[], object]) -> float:
    return milliseconds(seconds(call) for _ in range(REPEATS))


def corrections(project: Collective, length: int) -> Timings:
    ids = project.record_many(NewExperience(f"deploy status {n}") for n in range(length))
    link = partial(project.relations.add, type="supersedes")
    yield "build", 1000 * sum(seconds(link, new, old) for old, new in pairwise(ids))
    yield "search", median(lambda: project.search("deploy status"))
    yield "context", median(lambda: project.context("deploy status"))


def aliases(project: Collective, size: int) -> Timings:
    entities, types = project.entities, map(str, count())
    for name in "ab":
        entities.upsert_many(NewEntity(f"{name}{n}") for n in range(size + 1))
        for n in range(size):
            entities.merge(f"{name}{n + 1}", f"{name}0")
    yield "link", median(lambda: entities.link("a1", "b1", next(types)))
    yield "traverse", median(lambda: entities.traverse("a1"))


def grants(project: Collective, size: int) -> Timings:
    ada, bob = project.as_agent("ada"), project.as_agent("bob")
    ids = ada.record_many([NewExperience("note", scope="private")] * size)
    grant = partial(ada.access.grant, to=hivemem.EVERYONE)
    yield "grant and read each", 1000 * sum(seconds(grant, id) + seconds(bob.get, id) for id in ids)


def blobs(project: Collective, size: int) -> Timings:
    put = partial(project.cache.put, b"state", model="m")
    yield "put each", 1000 * sum(seconds(partial(put, prefix=str(n))) for n in range(size))


def sessions(project: Collective, size: int) -> Timings:
    for n in range(size):
        failure = {"role": "tool", "name": f"tool{n % 50}", "content": f"Error: quota {n} exceeded"}
        chat = [{"role": "user", "content": f"Ship release {n}"}, failure, failure]
        project.sessions.append(f"s{n}", chat, remember=True)
    yield "dream", 1000 * seconds(partial(project.dream, max_sessions=size))


def delegation(project: Collective, size: int, mutual: bool) -> None:
    """The agent may read the team's notes, but first has to pass over an outsider's."""
    team = [project.as_agent(f"w{n}") for n in range(size)]
    for one, other in permutations(team, 2) if mutual else ((one, team[0]) for one in team[1:]):
        one.access.delegate(str(other.agent), depth=2)
    ids = [one.record("note", scope="private").id for one in reversed(team)]
    project.as_agent("outsider").record_many([NewExperience("note", scope="private")] * NOTES)
    name = f"{size} delegators{', mutual' if mutual else ''}"
    report(f"{name}: the first read", 1000 * seconds(team[0].get, ids[0]), "ms")
    reads: dict[str, Callable[[Collective], object]] = {
        "search": lambda reader: reader.search("note"),
        "search after a write": lambda reader: (project.touch(ids[0]), reader.search("note")),
        "list": lambda reader: reader.list(limit=100),
        "count": lambda reader: reader.count(),
        "get": lambda reader: reader.get(ids[0]),
    }
    for what, read in reads.items():
        readers = {"owner": project, "agent": team[0]}
        calls = {who: partial(_ignoring, read, reader) for who, reader in readers.items()}
        owner, agent = map(milliseconds, in_turns(calls, range(5 * REPEATS)).values())
        report(f"{name}: {what}, beside the owner's", agent, "ms", owner)


def _ignoring(read: Callable[[Collective], object], reader: Collective, turn: int) -> None:
    read(reader)


CASES: dict[Callable[[Collective, int], Timings], int] = {
    corrections: 300,
    aliases: 30,
    grants: 300,
    blobs: 1000,
    sessions: 200,
}


def measure_on(target: str | Path) -> None:
    with hivemem.open(target, durability="fast") as db:
        print(db.backend)
        projects = (db.collective(str(n), embedder=None) for n in count())
        for case, size in CASES.items():
            small = dict(case(next(projects), size))
            for what, taken in case(next(projects), 10 * size):
                name = f"{10 * size:,} {case.__name__}, beside {size}: {what}"
                report(name, taken, "ms", small[what])
        for size, mutual in ((200, False), (20, True), (200, True)):
            delegation(next(projects), size, mutual)


def measure(size: int, folder: Path) -> None:
    """The sizes are fixed, so `size` is not used."""
    measure_on(folder / "growth.hive")
    with Server() as server:
        measure_on(server.url)
