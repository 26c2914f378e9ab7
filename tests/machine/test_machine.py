"""Random histories, in which every write and read must agree with a brute-force model.

`HIVEMEM_MACHINE=50` tries 50 histories for each backend and index, and shrinks one that fails.
"""

import os
from contextlib import closing
from statistics import fmean

import pytest
from hypothesis import Phase, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from tests.machine import actions
from tests.machine.dice import Dice
from tests.machine.reads import Reads, check_the_database
from tests.machine.rights import AGENTS

LONG = int(os.environ.get("HIVEMEM_MACHINE", "0"))
READERS = (None, *AGENTS)
SEEDS = st.integers(0, 2**32)


class Machine(RuleBasedStateMachine):
    """Hypothesis picks the steps and a seed for each, and dice pick fitting arguments."""

    def __init__(self, world, name):
        super().__init__()
        self.world, self.name = world, name

    def dice(self, seed):
        """Hypothesis favours a few seeds, which should not throw the same at every step."""
        return Dice(f"{self.name} {seed} {len(self.world.story)}").about(self.world.model)

    @initialize(seed=SEEDS)
    def populate(self, seed):
        """Enough for the index's fast paths, and for rights to rest on each other."""
        dice = self.dice(seed)
        for action in [actions.record_many] * 12 + dice.sample(actions.WRITES, len(actions.WRITES)):
            action(self.world, dice)
        for agent in READERS:
            Reads(self.world, agent, dice).check()

    @rule(seed=SEEDS)
    def write(self, seed):
        dice = self.dice(seed)
        for action in [actions.record, *dice.sample(actions.WRITES, 4)]:
            action(self.world, dice)
            Reads(self.world, dice.agent(), dice).check("vector_search")
        self.compare(dice)

    @rule(seed=SEEDS, chore=st.sampled_from(actions.CHORES))
    def write_around_a_chore(self, seed, chore):
        """With no read in between, so that a handle has to catch up across the chore."""
        dice = self.dice(seed)
        before, after = dice.sample(actions.WRITES, 3), dice.sample(actions.WRITES, 2)
        for action in [actions.record, *before, chore, *after]:
            action(self.world, dice)
        self.compare(dice)

    def compare(self, dice):
        for agent in READERS:
            Reads(self.world, agent, dice).check("lists", "rights", "vector_search")
        Reads(self.world, dice.agent(), dice).check()

    def teardown(self):
        note("\n".join(self.world.story))
        try:
            check_the_database(self.world, self.dice(0))
        finally:
            self.world.close()


@pytest.mark.parametrize("index", ["plain", "fast"])
def test_the_database_agrees_with_the_model(new_world, backend, index):
    worlds = []

    def machine():
        worlds.append(new_world(fast=index == "fast"))
        return Machine(worlds[-1], f"{backend} {index}")

    run_state_machine_as_test(
        machine,
        settings=settings(
            max_examples=LONG or 3,
            stateful_step_count=40 if LONG else 15,
            phases=[Phase.generate, *[Phase.shrink] * bool(LONG)],
            report_multiple_bugs=False,
        ),
    )
    assert fmean(found for world in worlds for found in world.recalled) >= 0.98


@pytest.mark.parametrize(
    ("steps", "reads"),
    [
        ((actions.grant, actions.delegate, actions.revoke, actions.regroup), "rights"),
        ((actions.relate, actions.relate, actions.grant, actions.hide), "vector_search"),
    ],
    ids=["rights", "corrections"],
)
def test_long_chains_agree_with_the_model(new_world, backend, steps, reads):
    """Few experiences and one kind of link, so that chains, forks and cycles are the rule."""
    for seed in range(LONG or 1):
        world = new_world(fast=False)
        dice = Dice(f"{backend} {seed}").about(world.model)
        with closing(world):
            for _ in range(3):
                actions.record_many(world, dice)
            for _ in range(100):
                others = actions.update, actions.update, actions.revoke_delegation, actions.wait
                dice.choice(steps if dice.chance(0.7) else others)(world, dice)
                Reads(world, dice.choice(AGENTS), dice).check(reads)
