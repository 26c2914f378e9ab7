"""`kill -9` of the process that migrates a database of release 1."""

import random
import signal
import time

import pytest

import hivemem
from hivemem.records import migrations
from hivemem.records.migrations.steps import Step
from tests.compatibility.comparing import assert_reads_as_it_did, kept_readings
from tests.compatibility.kept import restore, rows, schema_of
from tests.compatibility.make import HERE
from tests.faults.scale import scaled
from tests.support.processes import CONTEXT, PATIENCE, Child, elsewhere

FOLDER = HERE / "version-1"
STEPS = len(migrations.VERSION_2)
pytestmark = pytest.mark.blank


@pytest.fixture
def old_database(new_target, backend):
    hivemem.open(new_target(backend)).close()  # Installs pgvector.
    return lambda: restore(FOLDER, new_target(backend))


def migrate_until(target, count, arrived):
    """Stop inside the transaction after `count` steps, with their changes spilled to the log."""

    def spill(store, tx):
        if store.engine.name == "sqlite":
            tx.execute("PRAGMA cache_size = 1")

    def stop(store, tx):
        tx.rows("SELECT 1")  # PostgreSQL's queued statements are sent with it.
        arrived.set()
        signal.pause()

    migrations.VERSION_2[count:] = [Step(stop)]
    migrations.VERSION_2.insert(0, Step(spill))
    hivemem.open(target)


@pytest.mark.posix
def test_a_kill_between_two_steps_leaves_the_old_version(old_database, backend, figures):
    before = schema_of(target := old_database())
    counts = scaled([1, STEPS // 2, STEPS - 1, STEPS], range(1, STEPS + 1))
    for count in counts:
        child = Child(migrate_until, target, count, arrived := CONTEXT.Event())
        assert arrived.wait(PATIENCE)
        child.kill()
        assert schema_of(target) == before
        assert rows(target, "SELECT version FROM hivemem_format") == [(1,)]
    with hivemem.open(target) as db:
        assert_reads_as_it_did(db, kept_readings(FOLDER, backend))
    figures.add("migrations killed after a step", len(counts))


def migrate(target, begun):
    """Returns the seconds from its first step until the database was closed."""
    times = []

    def begin(store, tx):
        times.append(time.monotonic())
        begun.set()

    migrations.VERSION_2.insert(0, Step(begin))
    hivemem.open(target).close()
    return time.monotonic() - times[0]


def test_a_kill_at_any_moment_loses_nothing(old_database, backend, figures):
    """Some kills land inside a step, the commit or the checkpoint that follows it."""
    seconds = elsewhere(migrate, whole := old_database(), CONTEXT.Event())
    chance, rounds = random.Random(0), scaled(2, 25)
    for _ in range(rounds):
        child = Child(migrate, target := old_database(), begun := CONTEXT.Event())
        assert begun.wait(PATIENCE)
        time.sleep(chance.uniform(0, seconds))
        child.kill()
        with hivemem.open(target) as db:
            assert_reads_as_it_did(db, kept_readings(FOLDER, backend))
        assert schema_of(target) == schema_of(whole)
    figures.add("migrations killed at a random moment", rounds)
