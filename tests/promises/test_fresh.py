"""An acknowledged write is in the next read or search of every process, with no reopen."""

import pytest

import hivemem
from hivemem import ConflictError, Filter, NewExperience
from tests.faults.ledger import Mirrored, assert_searchable, team_of
from tests.support.processes import elsewhere, together
from tests.support.vectors import lower_thresholds


def fill(db, name, count):
    team_of(db).record_many(
        NewExperience(f"{name}{n} filler", key=f"{name}{n}") for n in range(count)
    )


def sightings(db, key, text):
    """What each way of reading finds, of an item with this key and text."""
    team = team_of(db)
    found = [
        team.get_by_key(key),
        *team.list(Filter(keys=[key])),
        *team.recent(1),
        *(team.search(text, k=1, mode=mode)[0].experience for mode in ("vector", "hybrid")),
        *(hit.experience for hit in team.search(text, k=1, mode="keyword")),
    ]
    return [item for item in found if item and item.key == key]


def test_a_warm_reader_sees_each_change_at_once(db, peer):
    team = team_of(db)
    fill(db, "old", 300)
    assert peer(sightings, "k", "zebra") == []
    item = team.record("zebra", key="k")
    assert peer(sightings, "k", "zebra") == [item] * 6
    item = team.update(item.id, content="walrus")
    assert peer(sightings, "k", "walrus") == [item] * 6
    assert len(peer(sightings, "k", "zebra")) == 3
    team.delete(item.id)
    assert peer(sightings, "k", "walrus") == []
    team.restore(item.id)
    assert peer(sightings, "k", "walrus") == [team.get(item.id)] * 6


@pytest.mark.parametrize("upheaval", ["trimmed log", "new embedder", "new collective"])
def test_a_reader_catches_up_when_the_log_cannot_tell_it_how(db, peer, upheaval):
    fill(db, "old", 300)
    assert peer(sightings, "k", "zebra") == []
    if upheaval == "new collective":
        db.collectives.delete("team")
    item = team_of(db).record("zebra", key="k")
    if upheaval == "trimmed log":
        db.compact(keep_changes=0)
    elif upheaval == "new embedder":
        team_of(db).reembed(Mirrored())
    assert peer(sightings, "k", "zebra") == [item] * 6


def all_searchable(target, count):
    lower_thresholds()
    with hivemem.open(target) as db:
        assert team_of(db).count() == count
        assert_searchable(team_of(db), latest=51)


def test_a_stale_process_that_closes_last_hides_nothing(target, db, peer):
    fill(db, "old", 100)
    peer(sightings, "k", "zebra")
    fill(db, "new", 50)
    sightings(db, "k", "zebra")
    db.close()
    peer(fill, "last", 1)
    peer.close()
    elsewhere(all_searchable, target, 151)


def record_one_and_leave(number, target):
    lower_thresholds()
    with hivemem.open(target) as db:
        fill(db, f"writer{number}x", 1)
        team_of(db).search("filler")


def test_short_lived_processes_leave_rows_and_index_in_step(target, tmp_path):
    together(8, record_one_and_leave, target)
    elsewhere(all_searchable, target, 8)
    assert all(left.is_file() for left in tmp_path.glob("*-index/*"))


def increment(number, target, id):
    with hivemem.open(target, durability="fast") as db:
        counters, done = db.collective("counters"), 0
        while done < 100:
            seen = counters.get(id)
            try:
                counters.update(
                    id, content=f"{int(seen.content) + 1}", expected_version=seen.version
                )
                done += 1
            except ConflictError:
                continue


def test_four_processes_lose_no_increment(target, db):
    counters = db.collective("counters", embedder=None)
    id = counters.record("0").id
    together(4, increment, target, id)
    assert (counters.get(id).content, counters.get(id).version) == ("400", 401)
