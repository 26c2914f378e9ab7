"""A snapshot is only a cache: no damage misleads a search, and none keeps what was erased."""

import shutil
from pathlib import Path

import numpy as np
import pytest

import hivemem
from hivemem import Filter, NewExperience
from hivemem.index.sqlite import snapshot
from tests.faults.ledger import Mirrored, team_of
from tests.faults.scale import scaled
from tests.support.vectors import cosines, fill, finish_upkeep, lower_thresholds, random_vectors

VECTORS = random_vectors(60, 64)


@pytest.fixture(autouse=True)
def small_snapshots(monkeypatch):
    finish_upkeep()
    lower_thresholds(monkeypatch)


def build(path, vectors):
    """Returns the snapshot's folder."""
    with hivemem.open(path, durability="fast") as db:
        fill(db.collective("raw", dimension=64), vectors)
        db.compact()
    return Path(f"{path}-index")


def contents_of(folder):
    return {file.suffix: file.read_bytes() for file in folder.glob("*")}


def assert_right_answers(path, **options):
    with hivemem.open(path, **options) as db:
        raw = db.collective("raw")
        stored = raw.list(include_embedding=True)
        for query in VECTORS[::7]:
            best = stored[np.argmax(cosines([item.embedding for item in stored], query))]
            assert raw.search(embedding=query, k=1)[0].experience == best
        assert len(raw.search(embedding=VECTORS[0], k=1000)) == len(stored) == len(VECTORS)
        finish_upkeep()


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 0x10]) + data[at + 1 :]


@pytest.mark.parametrize("suffix", [".codes", ".clusters"])
def test_a_damaged_or_missing_file_is_ignored_and_replaced(tmp_path, suffix):
    folder = build(tmp_path / "a.hive", VECTORS)
    whole = contents_of(folder)[suffix]
    places = [*range(0, 120, scaled(16, 1)), *range(120, len(whole), len(whole) // scaled(5, 200))]
    for damaged in (
        *(whole[:size] for size in (0, 30, 100, len(whole) // 2, len(whole) - 1)),
        bytes(len(whole)),
        *(flipped(whole, at) for at in places),
        None,
    ):
        [file] = folder.glob(f"*{suffix}")
        file.unlink() if damaged is None else file.write_bytes(damaged)
        assert_right_answers(tmp_path / "a.hive")
        assert contents_of(folder)[suffix] != damaged


def test_the_first_releases_snapshot_is_replaced_but_not_by_a_reader(tmp_path):
    folder = build(tmp_path / "a.hive", VECTORS)
    next(folder.glob("*.clusters")).unlink()
    [file] = folder.iterdir()
    old = b"hivevec1" + bytes(range(256)) * 8
    file.write_bytes(old)
    file.with_suffix(".0123456789abcdef").write_bytes(old)  # As a killed writer left it.
    before = contents_of(folder)
    assert_right_answers(tmp_path / "a.hive", read_only=True)
    assert contents_of(folder) == before
    assert_right_answers(tmp_path / "a.hive")
    assert contents_of(folder).keys() == {".codes", ".clusters"}
    assert old not in contents_of(folder).values()


@pytest.mark.parametrize(
    "origin", ["its past", "its future", "another database", "a copy that went its own way"]
)
def test_a_snapshot_from_elsewhere_misleads_no_search(tmp_path, origin):
    path, other, planted = tmp_path / "a.hive", tmp_path / "b.hive", tmp_path / "planted"
    shutil.copytree(build(path, VECTORS[:30]), planted)
    if origin == "another database":
        planted = build(other, -VECTORS)
    elif origin == "a copy that went its own way":
        planted = build(shutil.copy(path, other), -VECTORS[30:])
    folder = build(path, VECTORS[30:])
    if origin == "its future":
        planted = build(shutil.copy(path, other), -VECTORS)
    shutil.rmtree(folder)
    shutil.copytree(planted, folder)
    assert_right_answers(path)


@pytest.mark.posix
def test_a_snapshot_is_no_more_readable_than_its_database(tmp_path):
    hivemem.open(tmp_path / "a.hive").close()
    (tmp_path / "a.hive").chmod(0o600)
    files = list(build(tmp_path / "a.hive", VECTORS).iterdir())
    assert [file.stat().st_mode & 0o777 for file in files] == [0o600] * 2


def test_compaction_leaves_no_snapshot_of_an_old_model_or_a_deleted_collective(tmp_path):
    def snapshots():
        db.compact()
        return set(contents_of(tmp_path / "a.hive-index").values())

    with hivemem.open(tmp_path / "a.hive", durability="fast") as db:
        team = team_of(db)
        team.record_many(NewExperience(f"note {number}") for number in range(60))
        old = snapshots()
        team.reembed(Mirrored())
        new = snapshots()
        assert len(old) == len(new) == len(new - old) == 2
        db.collectives.delete("team")
        assert snapshots() == set()


@pytest.mark.parametrize(("place", "action"), [(0, "purge"), (59, "redact")])
def test_the_snapshot_does_not_depend_on_an_erased_vector(tmp_path, place, action):
    def snapshots(path, erased):
        def saved():
            """Without the header and the checksum, which differ between any two databases."""
            db.compact()
            files = contents_of(Path(f"{path}-index"))
            codes = files[".codes"][snapshot.HEADER.size : -snapshot.CHECKSUM_BYTES]
            return codes, files[".clusters"]

        vectors = VECTORS.copy()
        vectors[place] = erased
        with hivemem.open(path, durability="fast") as db:
            raw = db.collective("raw", dimension=64)
            ids = fill(raw, vectors)
            yield saved()
            raw.forget(Filter(ids=[ids[place]]), action=action)
            yield saved()

    paths, secrets = (tmp_path / "a", tmp_path / "b"), random_vectors(2, 64, seed=1)
    before, after = zip(*map(snapshots, paths, secrets), strict=True)
    assert before[0] != before[1] and after[0] == after[1]
