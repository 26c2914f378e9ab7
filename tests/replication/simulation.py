"""Replicas that are edited at random, on a network that does its worst."""

import shutil
from collections import Counter
from contextlib import suppress
from uuid import UUID

import hivemem
from hivemem.flows.replication import wire
from hivemem.model import times
from tests.support.edits import AGENTS, Editor, project_of

STEPS = 85
START = 1_800_000_000 * times.SECOND
SKEWS = [0, 0, 3, -3, 3600, -7200, 40 * 86_400, 3650 * 86_400]
OUTSIDER = "dee"
"""The agent that has a replica of its own. Nobody grants it anything."""


class Replica:
    def __init__(self, world, target, agent=None):
        self.world, self.target, self.agent = world, target, agent
        self.skew = world.rng.choice(SKEWS) * times.SECOND
        self.backups = []
        self.open()

    def open(self):
        self.db = hivemem.open(self.target, durability="fast")
        self.db._store.now = self.now

    def now(self):
        self.world.time += 1000
        return self.world.time + self.skew

    def never_expiring(self):
        with self.db._store.engine.read() as tx:
            rows = tx.rows("SELECT id FROM experiences WHERE expires_at IS NULL")
        return {UUID(bytes=id) for (id,) in rows}

    def back_up(self):
        self.backups.append(f"{self.target}.backup{len(self.backups)}")
        self.db.backup(self.backups[-1])

    def restore(self, backup):
        self.db.close()
        shutil.copyfile(backup, self.target)
        self.open()


class Wire:
    """A `Transport` that loses, repeats and delays both requests and answers."""

    def __init__(self, world, caller, callee):
        self.world, self.caller, self.callee = world, caller, callee
        self.address = callee.target
        self.requests, self.answers = [], []

    def request(self, message):
        world = self.world
        if not world.stormy:
            return self.deliver(message)
        if (self.caller in world.island) != (self.callee in world.island):
            world.strike("partition")
            raise OSError("no route")
        if world.strike("edit in mid-exchange", 0.06):
            world.edit(world.rng.choice([self.caller, self.callee]))
        if self.requests and world.strike("late request", 0.08):
            self.deliver(world.rng.choice(self.requests))
        self.requests.append(message)
        if world.strike("lost request", 0.03):
            raise OSError("timed out")
        self.answers.append(self.deliver(message))
        if world.strike("repeated request", 0.05):
            self.answers.append(self.deliver(message))
        if world.strike("lost answer", 0.03):
            raise OSError("timed out")
        if world.strike("late answer", 0.03):
            return world.rng.choice(self.answers[-4:])
        return self.answers[-1]

    def deliver(self, message):
        answer = self.callee.db.replication.transport(agent=self.caller.agent).request(message)
        if self.caller.agent:  # Noted here, since the answer may be lost.
            self.world.refusals += getattr(wire.decode(answer), "refused", [])
        return answer

    def subscribe(self, wake):
        return lambda: None

    def close(self):
        pass


class World:
    """Trusted replicas, which all meet each other, and a laptop that is one agent's."""

    def __init__(self, rng, targets, laptop, edits):
        self.rng, self.time = rng, START
        self.editor = Editor(rng, edits, ttls=(0.05, 0.3))  # A run lasts about a second.
        self.replicas = [Replica(self, target) for target in targets]
        self.hub, self.laptop = self.replicas[0], Replica(self, laptop, OUTSIDER)
        project_of(self.hub.db)
        self.wires = {(a, b): Wire(self, a, b) for a in self.everyone for b in self.replicas}
        self.refusals = []
        self.island, self.stormy = [], True
        self.struck = Counter()

    @property
    def everyone(self):
        return [*self.replicas, self.laptop]

    def close(self):
        for replica in self.everyone:
            replica.db.close()

    def strike(self, fault, chance=1):
        happens = self.rng.random() < chance
        self.struck[fault] += happens
        return happens

    def edit(self, replica):
        self.editor.act(replica.db, replica.agent or self.rng.choice([None, None, *AGENTS]))

    def sync(self, caller, callee, **plan):
        report = caller.db.replication.manager(self.wires[caller, callee], **plan).sync_once()
        # The hub may have hidden what the agent went on working with.
        assert report.skipped == () and (caller.agent or report.refused == ())
        return report.pulled + report.pushed

    def run(self):
        for _ in range(STEPS):
            on_laptop = self.rng.random() < 0.2
            self.step(
                *((self.laptop, self.hub) if on_laptop else self.rng.sample(self.replicas, 2))
            )
        self.stormy = False
        for _ in range(6):
            if not sum(self.sync(spoke, self.hub) for spoke in self.everyone[1:]):
                return
        raise AssertionError("the replicas never come to rest")

    def step(self, one, other):
        rng, roll = self.rng, self.rng.random()
        if roll < 0.62:
            self.edit(one)
            self.edit(one)
        elif roll < 0.85:
            direction = rng.choice(["both", "both", "push", "pull"])
            wins = direction != "push" and rng.random() < 0.15
            size = rng.choice([2, 9, 1000, 1000])
            lasting = one.never_expiring()
            try:
                self.sync(one, other, direction=direction, batch_size=size, server_wins=wins)
            except hivemem.ReplicationError as error:
                assert "cannot reach" in str(error) or "out of turn" in str(error)
            if wins:  # The caller chose to give up its own edits, and so also an extension.
                self.editor.extended -= lasting - one.never_expiring()
        elif roll < 0.88:
            self.island = rng.sample(self.replicas, rng.choice([0, 0, 1, 2]))
        elif roll < 0.90:
            one.skew = rng.choice(SKEWS) * times.SECOND
        elif roll < 0.95 or one.agent:
            self.compact(one)
        elif one.db.backend == "sqlite" and not one.backups:
            one.back_up()
        elif one.backups:
            self.restore(one, other)

    def compact(self, replica):
        if self.strike("dropped peer", 0.5):
            with suppress(IndexError):
                replica.db.replication.drop_peer(replica.db.replication.peers()[0].id)
        self.strike("compaction")
        replica.db.compact(keep_changes=0, keep_versions=self.rng.choice([None, 1]))

    def restore(self, replica, witness):
        """What only the lost file held is gone, so that is first told to one other replica."""
        self.strike("restore")
        self.stormy = False
        self.sync(replica, witness, direction="push")
        self.stormy = True
        replica.restore(self.rng.choice(replica.backups))
