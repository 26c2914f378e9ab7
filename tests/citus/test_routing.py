"""What the coordinator sends to its workers, as it reports with `citus.log_remote_commands`."""

import re

import psycopg
import pytest

import hivemem
from hivemem import Filter, NewExperience
from tests.support.embedder import WordsEmbedder
from tests.support.vectors import lower_thresholds


@pytest.fixture
def sent(monkeypatch):
    """The worker and the command, for all that hivemem's connections cause."""
    commands, connect = [], psycopg.connect

    def note(notice):
        if worker := re.match(r"on server \S+@(\S+)", notice.message_detail or ""):
            commands.append((worker[1], notice.message_primary))

    def listening(*args, **options):
        connection = connect(*args, **options)
        if "fallback_application_name" in options:
            connection.execute("SET citus.log_remote_commands = on")
            connection.add_notice_handler(note)
        return connection

    monkeypatch.setattr(psycopg, "connect", listening)
    return commands


def common_calls(db, name):
    team = db.collective(name, embedder=WordsEmbedder())
    ada, bob = team.as_agent("ada"), team.as_agent("bob")
    old, new, spare = (ada.record(f"retry uploads {n}", tags=["net"]).id for n in range(3))
    ada.record_many(NewExperience(f"filler {n}") for n in range(10))
    turn = {"role": "user", "content": "How do we retry?"}
    calls = {
        "open": lambda: db.collective(name),
        "record": lambda: ada.record("retry with backoff", key="k", scope="private"),
        "record by key": lambda: ada.record("retry with jitter", key="k"),
        "record many": lambda: ada.record_many(NewExperience(f"n {n}") for n in range(300)),
        "update": lambda: ada.update(old, content="retry all uploads"),
        "grant": lambda: ada.access.grant(ada.get_by_key("k").id, "bob"),
        "relate": lambda: ada.relations.add(new, old, "supersedes"),
        "traverse": lambda: bob.relations.traverse(new),
        "append a message": lambda: ada.sessions.append("chat", turn, remember=True),
        "load a session": lambda: ada.sessions.load("chat"),
        "append an event": lambda: ada.events.append("started"),
        "claim": lambda: ada.claims.acquire("src/upload.py"),
        "send": lambda: bob.inbox.send("ada", "Which port?"),
        "read the inbox": ada.inbox.unread,
        "get": lambda: bob.get(new),
        "list": lambda: bob.list(Filter(tags=["net"])),
        "count": bob.count,
        "changes": bob.changes,
        "context": lambda: bob.context("retry uploads"),
        "filtered search": lambda: bob.search("retry", where=Filter(tags=["net"])),
        "reinforce": lambda: team.reinforce(new),
        "delete": lambda: ada.delete(spare),
        "purge": lambda: team.purge(spare),
    }
    for mode in ("hybrid", "vector", "keyword"):
        calls[f"{mode} search"] = lambda mode=mode: bob.search("retry uploads", mode=mode)
    return calls


@pytest.mark.parametrize("large", [False, True])
def test_each_common_call_reaches_one_worker_and_commits_in_one_phase(
    target, sent, sql, large, monkeypatch
):
    if large:
        lower_thresholds(monkeypatch)
    homes = set()
    with hivemem.open(target) as db:
        for name in ("first", "second"):
            calls = common_calls(db, name)
            [(home,)] = sql(
                "SELECT nodename || ':' || nodeport FROM pg_dist_shard_placement, collective_names"
                " WHERE shardid = get_shard_id_for_distribution_column('experiences', collective)"
                " AND name = %s",
                name,
            )
            homes.add(home)
            for what, call in calls.items():
                sent.clear()
                call()
                assert {worker for worker, _ in sent} == {home}, what
                assert not [command for _, command in sent if "PREPARE TRANS" in command], what
    assert len(homes) == 2
    assert sql("SELECT count(*) FROM vector_homes") == [(2 * large,)]
