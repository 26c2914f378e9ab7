import asyncio
import shutil
import threading
import tracemalloc

import pytest

import hivemem
from hivemem import NewExperience
from hivemem.embed.openai import OpenAIEmbedder
from tests.support.replicas import held, sync


class Line:
    """A `Transport` that counts its bytes, and can be cut."""

    address = "line"

    def __init__(self, db, lasts=None):
        self.inner, self.lasts, self.bytes = db.replication.transport(), lasts, 0
        self.subscribe, self.close = self.inner.subscribe, self.inner.close
        self.failed = threading.Event()

    def request(self, message):
        answer = self.inner.request(message)
        self.bytes += len(message) + len(answer)
        if self.lasts is not None and self.bytes > self.lasts:
            self.failed.set()
            raise OSError("unplugged")
        return answer


def notes(count, **fields):
    return [NewExperience(f"note {n}", **fields) for n in range(count)]


def test_directions_and_chosen_collectives(db, laptop, project, local):
    project.record("hub")
    local.record("laptop")
    laptop.collective("diary", embedder=None).record("stays")
    sync(laptop, db, direction="push", collectives=["project"])
    assert (project.count(), local.count()) == (2, 1)
    local.record("not yet")
    sync(laptop, db, direction="pull")
    assert (project.count(), local.count()) == (2, 3)
    assert [info.name for info in db.collectives.list()] == ["project"]
    with pytest.raises(hivemem.ReplicationError, match=r"neither side has .* 'typo'"):
        sync(laptop, db, collectives=["typo"])


def test_a_hub_relays(db, laptop, project, local):
    made = local.record("from one laptop")
    sync(laptop, db)
    with hivemem.open(":memory:") as other:
        sync(other, db)
        assert other.collective("project").get(made.id) == made


@pytest.mark.parametrize("direction", ["push", "pull"])
def test_a_cut_transfer_resumes_where_it_stopped(db, laptop, project, local, direction):
    (local if direction == "push" else project).record_many(notes(100))
    line, carried = Line(db, lasts=25_000), []
    with pytest.raises(hivemem.ReplicationError, match="cannot reach line: unplugged"):
        sync(laptop, line, batch_size=10)
    arrived = min(project.count(), local.count())
    assert 0 < arrived < 100
    sync(laptop, Line(db), progress=carried.append)
    assert sum(carried) == 100 - arrived
    assert len(project.changes()) == len(local.changes()) == 100


def test_a_later_sync_carries_only_what_changed(db, laptop, project, local):
    ids = project.record_many(notes(1000))
    sync(laptop, Line(db))
    project.update(ids[0], importance=1)
    sync(laptop, line := Line(db))
    assert local.get(ids[0]).importance == 1
    assert line.bytes < 8000


def test_a_first_sync_runs_in_flat_memory(laptop):
    with hivemem.open(":memory:") as hub:
        hub.collective("big", embedder=None).record_many(notes(500, metadata={"x": "x" * 200_000}))
        tracemalloc.start()
        assert sync(laptop, hub).pulled == 500
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert peak < 500 * 200_000 / 3


def test_compaction_keeps_the_log_for_a_peer_until_it_is_dropped(db, laptop, project, local):
    doomed = project.record("seen")
    sync(laptop, db)
    project.record("unseen")
    project.purge(doomed.id)
    db.compact(keep_changes=0)
    assert [change.type for change in project.changes()] == ["created", "purged"]
    [peer] = db.replication.peers()
    assert (peer.collective, peer.sent, peer.lag, peer.received) == ("project", 1, 2, 1)

    db.replication.drop_peer(peer.id)
    db.compact(keep_changes=0)
    assert project.changes() == db.replication.peers() == []
    with pytest.raises(hivemem.NotFoundError):
        db.replication.drop_peer(peer.id)
    sync(laptop, db)
    assert [one.content for one in local.list()] == ["unseen"]


def test_a_copied_file_loses_nothing(db, project, tmp_path):
    with hivemem.open(tmp_path / "one.hive") as one:
        one.collective("plain", embedder=None).record("before the copy")
        sync(one, db)
    shutil.copy(tmp_path / "one.hive", tmp_path / "two.hive")
    with hivemem.open(tmp_path / "one.hive") as one, hivemem.open(tmp_path / "two.hive") as two:
        for copy in (one, two, one, two):
            copy.collective("plain").record("after")
            sync(copy, db)
        sync(one, db)
        assert one.collective("plain").count() == 5
        assert held(one) == held(two) == held(db)


def test_a_restored_hub_gets_back_what_it_lost(laptop, local, tmp_path):
    hub = tmp_path / "hub.hive"
    sync(laptop, hub)
    shutil.copy(hub, tmp_path / "backup")
    local.record("after the backup")
    sync(laptop, hub)
    shutil.copy(tmp_path / "backup", hub)
    assert sync(laptop, hub).pushed == 1


def test_a_deleted_collective_is_not_brought_back(db, laptop, project, local):
    local.record("old")
    sync(laptop, db)
    db.collectives.delete("project")
    [reason] = sync(laptop, db).skipped
    assert "project: it was deleted or renamed" in reason
    assert (db.collectives.list(), local.count()) == ([], 1)


def test_an_offer_that_no_longer_stands_is_asked_for_again(db, laptop, project, local):
    class Fickle(Line):
        def request(self, message):
            answer = super().request(message)
            if db.collectives.list():
                db.collectives.delete("project")
            return answer

    project.record("offered, and then gone")
    [reason] = sync(laptop, Fickle(db)).skipped
    assert "project: it was deleted or renamed" in reason


def test_an_endpoint_is_never_adopted_from_a_peer(db, laptop):
    db.collective("remote", embedder=OpenAIEmbedder("m", dimension=3, base_url="http://x.invalid"))
    sync(laptop, db)
    assert laptop.collective("remote")._actor.state.collective.recipe is None


def test_a_follower_is_woken_by_either_side(db, laptop, project, local):
    with laptop.replication.manager(db) as manager:
        manager.start(interval=3600)
        for writer, reader in ((project, local), (local, project)) * 2:
            with reader.watch(timeout=30) as watch:
                made = writer.record("news")
                assert next(watch).id == made.id
        assert manager.status().running
        manager.stop()
        assert not manager.status().running
        assert (manager.status().pulled, manager.status().pushed) == (2, 2)


def test_a_follower_outlasts_a_failure(db, laptop, project, local):
    made, line = project.record("waiting"), Line(db, lasts=0)
    with laptop.replication.manager(line) as manager, local.watch(timeout=30) as watch:
        with pytest.raises(hivemem.ReplicationError):
            manager.sync_once()
        assert (manager.status().failures, manager.status().synced_at) == (1, None)
        assert "unplugged" in manager.status().error
        line.failed.clear()
        manager.start(interval=3600, max_backoff=0.05)
        assert line.failed.wait(30)
        line.lasts = None
        assert next(watch).id == made.id


def test_a_follower_ends_with_its_database(db, laptop, project):
    manager = db.replication.manager(laptop)
    manager.start(interval=3600)
    db.close()
    manager._loop._thread.join(30)
    assert not manager._loop.running


def test_the_async_manager(target):
    async def main():
        async with hivemem.aio.open(target) as hub, hivemem.aio.open(":memory:") as laptop:
            await (await hub.collective("plain", embedder=None)).record("hello")
            async with laptop.replication.manager(hub) as manager:
                assert (await manager.sync_once()).pulled == 1
                [peer] = (await manager.status()).peers
                assert (peer.received, peer.lag) == (1, 0)

    asyncio.run(main())


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        ({"direction": "up"}, "direction"),
        ({"batch_size": 0}, "batch_size"),
        ({"collectives": []}, "at least one"),
        ({"direction": "push", "server_wins": True}, "must also pull"),
        ({"direction": "pull"}, "no database at"),
    ],
)
def test_a_bad_plan_creates_nothing(laptop, tmp_path, plan, message):
    with pytest.raises(hivemem.ValidationError, match=message):
        laptop.replication.manager(tmp_path / "hub.hive", **plan)
    assert not list(tmp_path.iterdir())


def test_a_database_is_not_its_own_peer(db, target):
    with pytest.raises(hivemem.ValidationError, match="its own peer"):
        db.replication.manager(target)
