"""A collective for each user: what one costs among 100 of them, and among `size`."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path

import numpy as np

import hivemem
from benchmarks.startup import own_megabytes
from benchmarks.timing import disk_megabytes, milliseconds, report, seconds, target
from hivemem import Collective, Database, NewExperience
from hivemem.api.across import Across

FEW = 100
MEMORIES = 3  # For each user. Few, so that what a collective itself costs is not drowned out.
SHARED = 1000
DIMENSION = 384
SEARCHED = 10  # One user in so many. Searching all would double the time of a run.
ROUNDS, SAMPLE = 6, 50
"""Each round opens both databases anew, and visits this many users in each."""

random = np.random.default_rng(0)
# Words are as unevenly common as in real text, so all users have the common ones.
TEXTS = [" ".join(f"word{n}" for n in random.zipf(1.3, 12)) for _ in range(4001)]
VECTORS = random.standard_normal((len(TEXTS), DIMENSION), np.float32)


def memories(first: int, how_many: int) -> list[NewExperience]:
    offsets = (at % len(TEXTS) for at in range(first, first + how_many))
    return [NewExperience(TEXTS[at], embedding=VECTORS[at]) for at in offsets]


def made(db: Database, user: int) -> Collective:
    return db.collective(f"user/{user}", dimension=DIMENSION)


def fill(db: Database, user: int) -> None:
    made(db, user).record_many(memories(user * MEMORIES, MEMORIES))


def ask(reader: Collective | Across, user: int) -> None:
    own = memories(user * MEMORIES, 1)[0]
    assert reader.search(" ".join(own.content.split()[:5]), embedding=own.embedding)


def search(db: Database, user: int) -> None:
    ask(db.collective(f"user/{user}"), user)


def across(db: Database, user: int) -> None:
    ask(db.across([f"user/{user}", "shared"]), user)


def build(folder: Path, users: int) -> Path:
    """Some users are searched too, which fills the caches that the process keeps for each."""
    folder.mkdir()
    megabytes, began = {}, time.perf_counter()
    with hivemem.open(path := folder / "users.hive", durability="fast") as db:
        db.collective("shared", dimension=DIMENSION).record_many(memories(0, SHARED))
        for user in range(users):
            fill(db, user)
            if user % SEARCHED == 0:
                search(db, user)
            if user + 1 in (users // 4, users // 2, users):
                megabytes[user + 1] = own_megabytes()
    report(f"{users:,} users: make and fill each", time.perf_counter() - began, "s")
    for touched, used in megabytes.items() if users > FEW else ():
        report(f"the process, having touched {touched:,}", used, "MB")
    return path


def visit(path: Path, known: Iterable[int], new: Iterable[int]) -> dict[str, list[float]]:
    taken: dict[str, list[float]] = defaultdict(list)
    with hivemem.open(path) as db:
        across(db, 0)  # The shared collective is always in use.
        reads: list[Callable[[Database, int], None]] = [search, across]
        for at, user in enumerate(known):
            read = reads[at % 2]
            for when in ("first in this process", "again"):
                taken[f"{read.__name__}, {when}"].append(seconds(read, db, user))
        for user in new:
            taken["make one"].append(seconds(made, db, user))
            taken["record its first memories"].append(seconds(fill, db, user))
            taken["delete it"].append(seconds(db.collectives.delete, f"user/{user}"))
    return taken


def empty_kilobytes(folder: Path) -> float:
    folder.mkdir()
    sizes = []
    for users in (range(FEW), range(FEW, 21 * FEW)):
        with hivemem.open(folder / "users.hive", durability="fast") as db:
            for user in users:
                made(db, user)
        sizes.append(disk_megabytes(folder))
    return (sizes[1] - sizes[0]) * 1000 / (20 * FEW)


def measure(size: int, folder: Path) -> None:
    paths = {users: build(folder / str(users), users) for users in (FEW, size)}
    added = disk_megabytes(paths[size].parent) - disk_megabytes(paths[FEW].parent)
    report("disk for an empty collective", empty_kilobytes(folder / "empty"), "kB")
    report(f"disk for one with {MEMORIES} memories", 1000 * added / (size - FEW), "kB")

    taken: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    unused = count(size)
    for _ in range(ROUNDS):
        for users, path in paths.items():
            known = random.choice(np.arange(1, users), SAMPLE, replace=False).tolist()
            for what, times in visit(path, known, [next(unused) for _ in known]).items():
                taken[what][users] += times
    for what, times_by_size in taken.items():
        few, many = map(milliseconds, times_by_size.values())
        report(f"{what}: among {FEW}", few, "ms")
        report(f"{what}: among {size:,}", many, "ms")
        target(f"{what}: the ratio", many / few, "x", 2)
