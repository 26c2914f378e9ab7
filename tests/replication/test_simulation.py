"""HIVEMEM_TEST_SEEDS=1000 makes this the long run."""

import os
import random
from collections import Counter
from contextlib import closing

import pytest

from hivemem.records.catalog import CATALOG
from tests.replication.simulation import World
from tests.support.replicas import kinds_in

SEEDS = range(int(os.environ.get("HIVEMEM_TEST_SEEDS", "30")))


@pytest.fixture
def simulate(new_target, monkeypatch):
    def simulate(seed, first_backend="sqlite"):
        rng = random.Random(seed)
        backends = [first_backend, *["sqlite"] * rng.randint(2, 4)]
        targets = [new_target(backend) for backend in backends]
        rng.shuffle(targets)
        with monkeypatch.context() as patch:
            patch.setattr(os, "urandom", random.Random(seed).randbytes)
            with closing(World(rng, targets)) as world:
                world.run()
                return world, world.verify()

    return simulate


@pytest.mark.parametrize(
    ("seed", "backend"), [(seed, "postgres" if seed % 10 == 9 else "sqlite") for seed in SEEDS]
)
def test_replicas_converge(simulate, seed, backend):
    simulate(seed, backend)


def test_the_simulation_meets_every_kind_of_record_and_every_fault(simulate):
    unmet, struck = set(CATALOG.record_types), Counter()
    for seed in range(20):
        world, state = simulate(seed)
        unmet -= kinds_in(state)
        struck.update(world.struck)
        if not unmet and len(+struck) == 10:
            return
    pytest.fail(f"add an edit of {unmet} to tests/support/edits.py; the faults met were {+struck}")
