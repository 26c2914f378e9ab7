"""A full disk, I/O errors and power cuts."""

import itertools
import random
import shutil
import signal
import sys
from functools import partial

import apsw
import pytest

import hivemem
from hivemem import NewExperience, StorageError
from tests.faults.disk import Disk
from tests.faults.ledger import Mirrored, assert_searchable, expected, perform, steps_taken, team_of
from tests.faults.scale import scaled
from tests.support.processes import elsewhere
from tests.support.vectors import lower_thresholds

FAULTS = {
    "full": ("write", apsw.FullError, "the disk is full"),
    "write": ("write", apsw.IOError, "could not be read or written"),
    "sync": ("sync", apsw.IOError, "could not be read or written"),
    "read": ("read", apsw.IOError, "could not be read or written"),
}
JOBS = {
    "write": lambda db: perform(team_of(db), "ann", 11),
    "reembed": lambda db: team_of(db).reembed(Mirrored()),
    "compact": lambda db: db.compact(keep_changes=0),
}


@pytest.fixture
def disk(monkeypatch):
    disk = Disk()
    monkeypatch.setattr(apsw, "Connection", partial(apsw.Connection, vfs=disk.name))
    lower_thresholds(monkeypatch)
    yield disk
    disk.unregister()


def failing(operation, error, start):
    count = itertools.count()

    def before(attempted):
        if attempted == operation and next(count) >= start:
            raise error("injected")

    return before


@pytest.mark.parametrize("job", JOBS)
@pytest.mark.parametrize("fault", FAULTS)
def test_a_failing_disk_is_named_and_the_same_handle_works_afterwards(
    disk, tmp_path, figures, fault, job
):
    operation, error, message = FAULTS[fault]
    with hivemem.open(tmp_path / "start") as db:
        for number in range(11):
            perform(team_of(db), "ann", number)
    start, refusal = 0, True
    while refusal:
        path = shutil.copy(tmp_path / "start", tmp_path / f"{start}.hive")
        with hivemem.open(path) as db:
            disk.before, refusal = failing(operation, error, start), None
            try:
                JOBS[job](db)
            except StorageError as raised:
                refusal = str(raised)
            disk.before = lambda operation: None
            assert message in refusal if refusal else start > 0
            steps = steps_taken(team_of(db), "ann", 11)
            assert steps == 11 + (job == "write" and not refusal)
            perform(team_of(db), "ann", steps)
            assert_searchable(team_of(db), latest=1)
        with hivemem.open(path) as db:
            assert steps_taken(team_of(db), "ann", steps) == steps + 1
            assert db.check().problems == ()
        disk.synced.clear()
        figures.add("disk faults injected", bool(refusal))
        start = scaled(5 * start + 1, start + 1 + start // 16)


@pytest.mark.parametrize("seed", range(scaled(1, 10)))
@pytest.mark.parametrize("durability", ["full", "fast"])
def test_a_power_cut_loses_only_what_the_durability_allows(
    disk, tmp_path, monkeypatch, figures, durability, seed
):
    chance, cuts, acknowledged = random.Random(seed), [], 0

    def cut():
        cuts.append((tmp_path / str(len(cuts)), acknowledged))
        disk.cut_power(cuts[-1][0], chance)

    disk.before = lambda operation: operation == "sync" and cut()
    with hivemem.open(tmp_path / "a.hive", durability=durability) as db:
        for number in range(10):
            perform(team_of(db), "ann", number)
            acknowledged += 1
            cut()
            if number == 5:
                db.compact()
    monkeypatch.undo()
    lost = 0
    for folder, steps in cuts:
        with hivemem.open(folder / "a.hive", durability="fast") as db:
            stored = {item.key: item.content for item in team_of(db).list()}
            lost += stored not in (expected("ann", steps), expected("ann", steps + 1))
            assert stored in [expected("ann", taken) for taken in range(steps + 2)]
            assert db.check().problems == ()
    assert (lost > 0) == (durability == "fast")  # Which also shows that these cuts do lose writes.
    figures.add("power cuts simulated", len(cuts))


def outgrow_the_quota(folder):
    import resource

    sys.dont_write_bytecode = True  # Under the quota, an import would leave a truncated .pyc.
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
    with hivemem.open(folder / "a.hive") as db:
        notes = db.collective("notes", embedder=None)
        notes.record_many(NewExperience("kept " * 100) for _ in range(100))
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, most))
        for call in (
            lambda: notes.record("lost"),
            lambda: notes.record_many(NewExperience(f"spooled {n}") for n in range(10_000)),
            lambda: db.backup(folder / "backup"),
            lambda: db.export(folder / "dump"),
            db.compact,
        ):
            with pytest.raises(StorageError):
                call()
        assert len(notes.search("kept", k=200)) == 100
        resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))
        notes.record("again")
        assert (notes.count(), db.check().problems) == (101, ())


@pytest.mark.posix
def test_a_real_limit_on_file_size_leaves_nothing_half_written(tmp_path):
    elsewhere(outgrow_the_quota, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["a.hive"]
