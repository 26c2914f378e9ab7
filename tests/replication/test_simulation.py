"""HIVEMEM_TEST_SEEDS=1000 makes this the long run."""

import os
import random
from collections import Counter
from contextlib import closing

import pytest

from hivemem.records.catalog import CATALOG
from tests.replication.invariants import verify
from tests.replication.simulation import World
from tests.support.edits import THEMES
from tests.support.replicas import kinds_in

RARE_SEEDS = (332, 446, 757, 845)
"""They reach a deleted dream that is swept, a private experience that is published by its key,
a dream that is rewritten by its key, and an extension that `server_wins` overrules."""
SEEDS = sorted({*range(int(os.environ.get("HIVEMEM_TEST_SEEDS", "30"))), *RARE_SEEDS})


def run_seed(seed, new_target, first_backend="sqlite", theme=None):
    rng = random.Random(seed)
    backends = [first_backend, *["sqlite"] * rng.randint(2, 4)]
    targets = [new_target(backend) for backend in backends]
    rng.shuffle(targets)
    edits = THEMES[theme or rng.choice(list(THEMES))]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "urandom", random.Random(seed).randbytes)
        with closing(World(rng, targets, new_target("sqlite"), edits)) as world:
            world.run()
            return world, verify(world)


@pytest.mark.parametrize(
    ("seed", "backend"), [(seed, "postgres" if seed % 10 == 9 else "sqlite") for seed in SEEDS]
)
def test_replicas_converge_and_keep_their_promises(new_target, seed, backend):
    run_seed(seed, new_target, backend)


def test_the_simulation_meets_every_kind_of_record_and_every_fault(new_target):
    unmet, struck = set(CATALOG.record_types), Counter()
    for seed in range(20):
        world, state = run_seed(seed, new_target, theme="everything")
        unmet -= kinds_in(state)
        struck.update(world.struck)
        if not unmet and len(+struck) == 10:
            return
    pytest.fail(f"add an edit of {unmet} to tests/support/edits.py; the faults met were {+struck}")
