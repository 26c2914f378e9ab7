"""`kill -9` of concurrent writers and of a long job beside them, at seeded random moments."""

import random
import time

import pytest

import hivemem
from tests.faults.chores import CHORES, Snapshots
from tests.faults.ledger import Ledger, assert_searchable, steps_taken, team_of, write_until_killed
from tests.faults.scale import scaled
from tests.support.processes import Child
from tests.support.vectors import lower_thresholds

WRITERS = {"ann": "full", "bob": "fast"}
ROUNDS = scaled(2, 13)
CASES = [
    pytest.param(backend, chore, id=f"{backend}-{chore.__name__}")
    for backend in ("sqlite", "postgres")
    for chore in CHORES
    if backend == "sqlite" or chore is not Snapshots
]


@pytest.mark.parametrize("seed", range(scaled(1, 3)))
@pytest.mark.parametrize(("backend", "kind"), CASES)
def test_nothing_is_lost_or_half_applied(target, kind, seed, tmp_path, monkeypatch, figures):
    lower_thresholds(monkeypatch)
    chance, chore = random.Random(f"{kind.__name__} {seed}"), kind(target, tmp_path)
    ledgers = {name: Ledger(tmp_path / f"{name}.ledger") for name in [*WRITERS, "chore"]}
    with hivemem.open(target) as db:
        team_of(db)
        chore.prepare(db)
    for _ in range(ROUNDS):
        before = {name: len(ledger) for name, ledger in ledgers.items()}
        children = {
            name: Child(write_until_killed, target, name, ledgers[name], durability)
            for name, durability in WRITERS.items()
        }
        children["chore"] = Child(chore.run_until_killed, ledgers["chore"])
        try:
            for name, child in children.items():
                # The chore's first run, which loads its code, is left to finish.
                ledgers[name].wait_past(before[name] + 1, child)
        finally:
            for child in chance.sample(list(children.values()), len(children)):
                time.sleep(chance.uniform(0, 0.05))
                child.kill()
        with hivemem.open(target) as db:
            # Wait for a commit that a server still has in hand, which may change the embedder.
            team_of(db).activity.end(agent="nobody")
            team = team_of(db)
            for name in WRITERS:
                if steps_taken(team, name, len(ledgers[name])) > len(ledgers[name]):
                    ledgers[name].note()
            assert_searchable(team)
            chore.inspect(db)
            assert db.check().problems == ()
    figures.add("writers killed", ROUNDS * len(WRITERS))
    figures.add("other jobs killed beside them", ROUNDS)
    figures.add(f"other jobs killed beside them: {kind.__name__}", ROUNDS)
    figures.add("writes acknowledged before a kill", sum(len(ledgers[name]) for name in WRITERS))
