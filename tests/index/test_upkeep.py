"""Who waits for the index, what it leaves running, and how much memory it keeps."""

import subprocess
import sys
import threading
import tracemalloc
from pathlib import Path

import pytest

import hivemem
from hivemem import Filter
from hivemem.index.sqlite import cache, snapshot, stored, training
from tests.support.vectors import clustered, fill, finish_upkeep, nearest_id, random_vectors, recall

VECTORS = clustered(900)


@pytest.fixture
def rebuild(raw, compressed, monkeypatch):
    """A rebuild in the background, which has read the vectors and waits for `resume`."""
    ids = fill(raw, VECTORS[:600]) + fill(raw, VECTORS[600:800])
    finish_upkeep()
    waiting, resume, finish = threading.Event(), threading.Event(), training.Trainer.finish

    def held(trainer, proceed):
        monkeypatch.setattr(training.Trainer, "finish", finish)
        waiting.set()
        assert resume.wait(60)
        return finish(trainer, proceed)

    monkeypatch.setattr(training.Trainer, "finish", held)
    raw.search(embedding=VECTORS[0])
    assert waiting.wait(60)
    yield ids, resume
    resume.set()


def files_of(target):
    return {path.name: path.read_bytes() for path in Path(f"{target}-index").iterdir()}


def header_of(target):
    [saved] = Path(f"{target}-index").glob("*.codes")
    return snapshot.Header(*snapshot.HEADER.unpack_from(saved.read_bytes()))


def test_searches_and_writes_go_on_during_a_rebuild_and_survive_it(raw, target, rebuild):
    ids, resume = rebuild
    new = raw.record("new", embedding=VECTORS[800]).id
    raw.update(ids[1], embedding=VECTORS[801])
    raw.purge(ids[2])

    def check():
        assert [nearest_id(raw, VECTORS[at]) for at in (800, 801, 700)] == [new, ids[1], ids[700]]
        assert len(raw.search(embedding=VECTORS[2], k=1000)) == 800

    check()
    assert header_of(target).clustered == 600
    resume.set()
    finish_upkeep()
    assert header_of(target).clustered == 800
    check()


def test_a_rebuild_that_a_compaction_overtakes_saves_nothing(raw, target, rebuild):
    ids, resume = rebuild
    with hivemem.open(target) as other:
        other.collective("raw").purge(ids[0])
        other.compact()
    compacted = files_of(target)
    resume.set()
    finish_upkeep()
    assert files_of(target) == compacted


def test_closing_ends_a_rebuild_and_leaves_no_draft(db, target, rebuild):
    threading.Timer(0.05, rebuild[1].set).start()
    db.close()
    assert sorted(Path(name).suffix for name in files_of(target)) == [".clusters", ".codes"]


def test_a_process_takes_the_clusters_that_another_has_built(raw, target, rebuild, monkeypatch):
    with hivemem.open(target) as other:
        reader = other.collective("raw")
        reader.search(embedding=VECTORS[0])
        rebuild[1].set()
        finish_upkeep()
        built = files_of(target)
        monkeypatch.setattr(training.Trainer, "__init__", None)
        reader.search(embedding=VECTORS[0])
        finish_upkeep()
        held = reader._actor.state.cached(cache.IndexCache).index
        assert (held.clusters.size, files_of(target)) == (800, built)


@pytest.mark.usefixtures("compressed")
def test_small_writes_keep_the_snapshot_so_recent_that_a_new_process_reads_few_vectors(
    raw, target, monkeypatch
):
    for start in range(0, 300, 3):
        ids = fill(raw, VECTORS[start : start + 3])
        finish_upkeep()
    keys, read = [], stored.read
    monkeypatch.setattr(stored, "read", lambda view, some: keys.extend(some) or read(view, some))
    with hivemem.open(target, read_only=True) as other:
        monkeypatch.setattr("hivemem.index.sqlite.upkeep.before_search", lambda *_: None)
        assert nearest_id(other.collective("raw"), VECTORS[299]) == ids[-1]
    assert len(keys) < 20


def run(script, *args):
    command = [sys.executable, "-c", script, *map(str, args)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.posix
def test_a_program_may_fork_and_end_in_the_middle_of_a_rebuild(raw, target):
    fill(raw, random_vectors(600, 64))
    script = """
import os, sys, threading, time, warnings, hivemem
from hivemem.index.sqlite.training import Trainer
from tests.support.vectors import finish_upkeep, lower_thresholds, random_vectors, recall
lower_thresholds()
started, finish, vectors = threading.Event(), Trainer.finish, random_vectors(600, 64)
def endless(trainer, proceed):
    started.set()
    while True:
        proceed()
        time.sleep(0.01)
Trainer.finish = endless
db = hivemem.open(sys.argv[1])
db.collective("raw").search(embedding=vectors[0])
started.wait()
warnings.filterwarnings("ignore", ".*multi-threaded, use of fork")  # From Python 3.12.
if pid := os.fork():
    assert os.waitpid(pid, 0)[1] == 0
else:
    assert recall(db.collective("raw"), vectors, vectors[:5]) == 1
    db.close()
"""
    run(script, target)
    assert [Path(name).suffix for name in files_of(target)] == [".codes"]


def test_a_search_answers_while_the_interpreter_shuts_down(raw, target):
    fill(raw, VECTORS)
    script = """
import atexit, sys, hivemem
from tests.support.vectors import lower_thresholds
lower_thresholds()
raw = hivemem.open(sys.argv[1]).collective("raw")
atexit.register(lambda: print(len(raw.search(embedding=[1] * 64))))
"""
    assert run(script, target) == "10\n"


NOT_INSTALLED = "sys.modules['rabitqlib'] = None"
NO_AVX2 = """
from unittest import mock
mock.patch("rabitqlib.IvfIndex").start().return_value.search.side_effect = RuntimeError
"""


@pytest.mark.parametrize(
    ("obstacle", "saved"), [(NOT_INSTALLED, []), (NO_AVX2, [".codes"])], ids=["absent", "no AVX2"]
)
def test_searches_are_right_without_rabitqlib_or_its_clusters(tmp_path, obstacle, saved):
    script = f"""
import sys
{obstacle}
import hivemem
from tests.support.vectors import fill, random_vectors, recall
vectors = random_vectors(4200, 256)
with hivemem.open(sys.argv[1], durability="fast") as db:
    raw = db.collective("raw", dimension=256)
    fill(raw, vectors)
    db.compact()
    assert recall(raw, vectors, vectors[:10]) >= 0.99
"""
    run(script, tmp_path / "a.hive")
    assert [file.suffix for file in tmp_path.glob("*-index/*")] == saved


def test_very_many_small_collectives_share_a_bounded_memory(db, monkeypatch):
    monkeypatch.setattr(cache, "SMALL_BUDGET", 200_000)
    teams = [db.collective(f"team {at}", dimension=512) for at in range(40)]
    vectors = random_vectors(50, 512)
    for team in teams:
        fill(team, vectors, tags=["x"])
    teams[0].search(embedding=vectors[0])
    tracemalloc.start()
    try:
        for team in teams * 2:
            assert recall(team, vectors, vectors[:1], where=Filter(tags=["x"])) == 1
        held = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert held < len(teams) * vectors.nbytes / 4


def test_following_each_write_leaves_no_objects_behind(tmp_path):
    vectors = random_vectors(100, 16)
    with hivemem.open(tmp_path / "a.hive", durability="fast") as db:
        raw = db.collective("raw", dimension=16)
        tracemalloc.start()
        try:
            for vector in vectors:
                raw.record("note", embedding=vector)
                raw.search(embedding=vector)
            snapshot = tracemalloc.take_snapshot()
        finally:
            tracemalloc.stop()
    kept = snapshot.filter_traces([tracemalloc.Filter(True, cache.__file__)])
    assert len(kept.traces) < 20
