"""An agent with no grant changes, hides and learns nothing that is another's.

Two databases get the same history, but only one holds the secrets. Whatever the hostile agent
calls must give the same answer in both. `HIVEMEM_MACHINE=50` tries 50 histories for each backend.
"""

import os
import re
from datetime import timedelta
from types import SimpleNamespace

import pytest

import hivemem
from hivemem import PermissionDeniedError
from hivemem.model import ids, times
from tests.machine import victims
from tests.machine.dice import Dice
from tests.machine.hostile import HOSTILE, VICTIMS, Hostile, called
from tests.machine.model import EMBEDDER, NAME, Model
from tests.machine.world import outcome

HISTORIES = int(os.environ.get("HIVEMEM_MACHINE", "0"))
STEPS = 600 if HISTORIES else 250
COUNTS_ALL_CHANGES = re.compile(r"[0-9a-f]{12}-[0-9a-f]{8}(?=')|\d+:[0-9a-f]{64}|<.* at 0x\w+>")
"""Cursors and heads of the audit chain, as the security page says. Also an object's address."""


def comparable(result):
    if isinstance(result, list) and result and hasattr(result[0], "score"):
        result = sorted(repr(getattr(hit, "experience", None) or hit.insight) for hit in result)
    return COUNTS_ALL_CHANGES.sub("", repr(result))


class History:
    def __init__(self, full, twin, dice, folder):
        self.full, self.twin, self.dice = full, twin, dice
        self.known, self.story = victims.Known(), []
        self.victims = victims.Victims(dice, self.known, self.act)
        self.hostile = Hostile(dice, self.known, full.as_agent(HOSTILE), folder)

    def act(self, agent, path, /, secret=False, **arguments):
        self.begin(agent, path, arguments)
        for owner in (self.full,) if secret else (self.full, self.twin):
            result = outcome(called, owner.as_agent(agent) if agent else owner, path, arguments)
            if isinstance(result, Exception):
                raise result
        return self.noted(path, result)

    def begin(self, agent, path, arguments):
        """Each call has a second to itself, so both databases give its records the same ids."""
        self.dice.model.now += timedelta(seconds=1)
        self.story.append(f"{agent}: {path} {arguments}")

    def noted(self, path, result):
        if hasattr(result, "created_at") and not isinstance(getattr(result, "id", ""), str):
            self.known.ids[path.rpartition(".")[0]].append(result.id)
            self.story[-1] += f" -> {result.id}"
        return result

    def run(self, steps):
        self.victims.populate()
        before = None
        for _ in range(steps):
            if self.dice.chance(0.2):
                self.victims.step()
                before = None
                continue
            path, arguments = self.hostile.next_call()
            self.begin(HOSTILE, path, arguments)
            before = before or victims.belongings(self.full, self.known)
            head = self.full.audit.head()
            self.compare(path, arguments)
            if head != self.full.audit.head() or path.startswith(
                ("cache.", "activity.", "claims.")
            ):
                before = self.check(before)
        assert self.full.audit.verify()

    def compare(self, path, arguments):
        got = self.noted(path, outcome(called, self.full.as_agent(HOSTILE), path, arguments))
        assert victims.SECRET not in repr(got)
        if isinstance(got, PermissionDeniedError) and self.spares_a_mention(path, arguments):
            return
        blind = outcome(called, self.twin.as_agent(HOSTILE), path, arguments)
        assert comparable(got) == comparable(blind)

    def spares_a_mention(self, path, arguments):
        """The one refusal that a private record causes. It is in docs/explanation/security.md."""
        if path not in ("entities.delete", "entities.merge"):
            return False
        return self.full.entities.mentions(arguments["name"]) != self.twin.entities.mentions(
            arguments["name"]
        )

    def check(self, before):
        after = victims.belongings(self.full, self.known)
        own = [one.id for one in after[1] if one.agent == HOSTILE]
        self.known.own += [id for id in own if id not in self.known.own]
        victims.check_nothing_is_lost(before, after, self.known)
        agent = self.dice.choice(VICTIMS)
        reader = self.full.as_agent(agent) if agent else self.full
        victims.check_they_are_found(reader, after[1], self.known)
        return after


@pytest.mark.parametrize("seed", range(HISTORIES or 1))
def test_an_agent_without_a_grant_is_contained(
    db, new_target, backend, seed, tmp_path, monkeypatch
):
    dice = Dice(f"{backend} {seed}").about(Model())
    monkeypatch.setattr(times, "now", lambda: times.to_micros(dice.model.now))
    monkeypatch.setattr(ids, "os", SimpleNamespace(urandom=bytes))
    with hivemem.open(new_target(backend), durability="fast") as twin:
        owners = (one.collective(NAME, embedder=EMBEDDER) for one in (db, twin))
        history = History(*owners, dice, tmp_path)
        try:
            history.run(STEPS)
        except BaseException:
            print(*history.story, sep="\n")
            raise
