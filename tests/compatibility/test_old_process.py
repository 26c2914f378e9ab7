"""A process of release 1 has the database open while this code upgrades it."""

import pytest

import hivemem
from hivemem.sql.table import FENCE_NAME
from tests.compatibility import sample
from tests.compatibility.release_1 import RefusedError
from tests.support.long_texts import FACT, report
from tests.support.replicas import held

pytestmark = pytest.mark.blank

CHANGES = [
    "team.record('late')",
    "team.update(lesson, importance=0.1)",
    "team.touch(lesson)",
    "team.purge(lesson)",
    "team.events.append('late')",
    "team.reembed(sample.Buckets())",
    "db.collectives.rename('team', 'late')",
    "db.collectives.delete('team')",
]
# SQLite counts the values of these inserts before it checks the fence, and says that instead.
INSERTS = [
    "team.sessions.append('chat', {'role': 'user', 'content': 'late'})",
    "db.collective('late', embedder=None)",
    "team.cache.put(b'late', model='large', experience=lesson)",
    "db.replication.manager(connect(':memory:')).sync_once()",
]


@pytest.fixture
def db(old, target):
    """Upgraded, and given records of the new kinds, under release 1's `db`, `team` and `watch`."""
    old(
        """
        team = sample.team_of(db := connect(target))
        lesson = team.record("Retry uploads with backoff").id
        team.cache.put(b"blob", model="small", experience=lesson)
        team.as_agent("ana").activity.register("upload")
        team.search("uploads")
        watch = opened.enter_context(team.watch(timeout=60))
        """,
        target=target,
    )
    with hivemem.open(target) as db:
        team = db.collective("team", embedder=sample.WindowedBuckets())
        team.as_agent("bo").inbox.send("ana", "Which port?")
        team.as_agent("bo").claims.acquire("src/**")
        team.record("Deploys stop on Fridays", pinned=True)
        yield db
        assert db.check().problems == ()


def test_its_writes_are_refused_and_change_nothing(db, old, backend):
    before = held(db), sample.team_of(db).cache.stats(), db.replication.peers()
    for code in CHANGES + INSERTS:
        counted = backend == "sqlite" and code in INSERTS
        reason = "values were supplied" if counted else FENCE_NAME
        with pytest.raises(RefusedError, match=f"StorageError: .*{reason}"):
            old(code)
    assert (held(db), sample.team_of(db).cache.stats(), db.replication.peers()) == before


def test_its_reads_and_its_watcher_follow_the_new_writes(db, old):
    assert old("next(watch).entity") == "inbox_message"
    assert old("team.get(next(watch).id).content") == "Deploys stop on Fridays"
    for mode in ("keyword", "vector", "hybrid"):
        [hit] = old("team.search('stop on fridays', k=1, mode=mode)", mode=mode)
        assert hit["experience"]["content"] == "Deploys stop on Fridays"
    team = db.collective("team")
    team.purge(old("lesson"))
    long = team.record(report()).id
    assert old("[next(watch).id for _ in range(2)]") == [old("lesson"), str(long)]
    assert old("team.get(lesson)") is None and old("team.search('uploads', mode='keyword')") == []
    assert FACT in old("team.search('honey', mode='keyword')[0].experience.content")


def test_an_agents_watcher_stops_at_a_new_kind_of_record_and_resumes_once_upgraded(db, old):
    """It has no rule for who may see one. It raises, where skipping would leave a gap."""
    cursor = old("team.changes()[0].cursor")
    with pytest.raises(AssertionError, match="KeyError: 'inbox_message'"):
        old("next(team.as_agent('ana').watch(cursor, timeout=60))", cursor=cursor)
    changes = db.collective("team").as_agent("ana").changes(cursor)
    assert [change.entity for change in changes] == ["inbox_message", "experience"]


def test_its_upkeep_damages_nothing(db, old, backend, tmp_path):
    team, before = db.collective("team"), held(db)
    old("team.as_agent('ana').activity.heartbeat()")
    old("team.as_agent('ana').activity.end()")
    old("db.compact(keep_changes=0)")
    assert held(db) == before and team.activity.list() == []
    assert [claim.name for claim in team.claims.list()] == ["src/**"]

    assert old("team.cache.clear()") == 1
    [problem] = db.check().problems
    assert "`compact` counts them again" in problem
    db.compact()


def test_a_writer_that_runs_through_the_upgrade_loses_no_acknowledged_write(old, target):
    old(
        """
        import concurrent.futures, itertools, threading
        team, ids, going = sample.team_of(db := connect(target)), [], threading.Event()

        def write():
            for number in itertools.count():
                ids.append(team.record(f"retryCount{number}").id)
                going.set()

        writer = opened.enter_context(concurrent.futures.ThreadPoolExecutor()).submit(write)
        opened.callback(db.close)  # Ends the writer, if nothing else has.
        going.wait(60)
        """,
        target=target,
    )
    with hivemem.open(target) as db:
        with pytest.raises(RefusedError, match=FENCE_NAME):
            old("writer.result(60)")
        team = sample.team_of(db)
        # Release 1 did not split identifiers, so each was indexed again by the migration.
        hits = team.search("retry", mode="keyword", k=10_000)
        assert sorted(str(hit.experience.id) for hit in hits) == old("ids") != []
        assert db.check().problems == ()
