"""Databases and their side files that were damaged, swapped, removed or made read-only."""

import os
import random
import shutil
import tempfile
from pathlib import Path

import numpy as np
import pytest

import hivemem
from hivemem import ReadOnlyError, StorageError
from tests.faults.scale import scaled
from tests.support.processes import elsewhere
from tests.support.reading import contents
from tests.support.vectors import cosines, fill, lower_thresholds, random_vectors

VECTORS = random_vectors(60, 64)


def build(path, vectors):
    """Returns the snapshot's folder."""
    with hivemem.open(path, durability="fast") as db:
        fill(db.collective("raw", dimension=64), vectors)
        db.compact()
    return Path(f"{path}-index")


def assert_right_answers(path, **options):
    with hivemem.open(path, **options) as db:
        raw = db.collective("raw")
        stored = raw.list(include_embedding=True)
        for query in VECTORS[::7]:
            best = stored[np.argmax(cosines([item.embedding for item in stored], query))]
            assert raw.search(embedding=query, k=1)[0].experience == best
        assert len(raw.search(embedding=VECTORS[0], k=1000)) == len(stored) == len(VECTORS)


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 0x10]) + data[at + 1 :]


@pytest.fixture(autouse=True)
def small_snapshots(monkeypatch):
    lower_thresholds(monkeypatch)


def test_a_file_in_the_place_of_the_side_folders_costs_only_speed(tmp_path):
    shutil.rmtree(build(tmp_path / "a.hive", VECTORS))
    for end in ("index", "watchers"):
        (tmp_path / f"a.hive-{end}").touch()
    assert_right_answers(tmp_path / "a.hive")
    with hivemem.open(tmp_path / "a.hive") as db, db.collective("raw").watch(timeout=60) as watch:
        id = db.collective("raw").record("news", embedding=VECTORS[0]).id
        assert next(watch).id == id
        db.compact()


def use(path):
    """What every read returns, or None if the damage is reported."""
    try:
        with hivemem.open(path, durability="fast") as db:
            healthy = db.check().ok
            raw = db.collective("raw", dimension=64)
            found = raw.list(), raw.changes(), contents(raw.search("7", embedding=VECTORS[7], k=1))
            raw.record("more", embedding=VECTORS[0], tags=["more"])
            return found if healthy else None
    except StorageError:
        return None


def test_a_damaged_database_is_reported_or_still_right(tmp_path):
    build(tmp_path / "whole", VECTORS)
    whole, chance, page = (tmp_path / "whole").read_bytes(), random.Random(0), 8192
    right = use(tmp_path / "whole")
    assert right
    for size in (1, 100, page, len(whole) // 2, len(whole) - page):
        (tmp_path / f"cut{size}").write_bytes(whole[:size])
        assert use(tmp_path / f"cut{size}") is None, size
    for at in range(0, len(whole), page * scaled(7, 1)):
        for name, junk in {"zeros": bytes(page), "noise": chance.randbytes(page)}.items():
            (path := tmp_path / f"{name}{at}").write_bytes(whole[:at] + junk + whole[at + page :])
            assert use(path) in (None, right), path.name
            path.unlink()


def read_without_the_right_to_write(path):
    assert_right_answers(path, read_only=True)  # Loads the code while that can still be read.
    for leftover in ("wal", "shm"):
        Path(f"{path}-{leftover}").unlink(missing_ok=True)
    path.chmod(0o444)
    path.parent.chmod(0o555)
    if os.getuid() == 0:  # Whom no permission binds.
        os.setuid(65534)
    before = sorted(path.parent.iterdir())
    assert_right_answers(path, read_only=True)
    for name in (path, path.with_name("new.hive")):
        with pytest.raises((ReadOnlyError, StorageError), match="folder"), hivemem.open(name) as db:
            db.collective("new", embedder=None)
    assert sorted(path.parent.iterdir()) == before


@pytest.mark.posix
def test_a_read_only_folder_can_be_read_and_refuses_writes_by_name():
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder, "a.hive"), VECTORS)
        elsewhere(read_without_the_right_to_write, Path(folder, "a.hive"))
