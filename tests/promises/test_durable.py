"""An acknowledged write survives `kill -9`. Random kills and power cuts are in tests/faults."""

import os
import signal

import pytest

import hivemem
from hivemem import NewExperience
from hivemem.kernel.write import Write
from tests.faults.ledger import assert_searchable, perform, steps_taken, team_of
from tests.support.processes import Child, Peer


def take_step(db, number):
    perform(team_of(db), "ann", number)


@pytest.mark.parametrize("durability", ["full", "fast"])
def test_each_kind_of_write_outlives_the_process_that_made_it(target, durability):
    for number in range(5):
        with Peer(target, durability=durability) as writer:
            writer(take_step, number)
        with hivemem.open(target) as db:
            assert steps_taken(team_of(db), "ann", number) == number + 1
            assert_searchable(team_of(db))
            assert db.check().problems == ()


def die_before_the_commit(target):
    team = team_of(hivemem.open(target))
    Write.finish = lambda write: os.kill(os.getpid(), signal.SIGKILL)
    # More than SQLite's page cache holds, so that part of it has reached the file.
    team.record_many(NewExperience("lost", metadata={"a": "." * 250_000}) for _ in range(80))


@pytest.mark.posix
def test_an_unacknowledged_batch_leaves_no_part_and_no_lock(target, db):
    team = team_of(db)
    kept = team.record("kept", key="kept")
    with pytest.raises(EOFError):
        Child(die_before_the_commit, target).result()
    later = team.record("later", key="later")
    assert (team.list(), len(team.changes())) == ([kept, later], 2)
    assert_searchable(team)
    assert db.check().problems == ()
