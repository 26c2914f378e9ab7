"""A replica of release 1 meets one of this code: they refuse each other until both are upgraded."""

import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

import hivemem
from tests.compatibility import sample
from tests.compatibility.release_1 import RefusedError
from tests.support.long_texts import report
from tests.support.processes import PATIENCE
from tests.support.reading import contents
from tests.support.replicas import held, sync

pytestmark = pytest.mark.blank

SYNC = """
with db.replication.manager(peer, direction=direction, token=token) as manager:
    manager.sync_once()
"""
DIRECTIONS = ("both", "push", "pull")
UPGRADE = "replication protocol .* upgrade the older hivemem"


@pytest.fixture
def behind(tmp_path):
    return str(tmp_path / "behind.hive")


@pytest.fixture
def db(old, target, behind):
    """Two replicas of release 1 were in step. This one is upgraded, and both have changed."""
    old(
        """
        team = sample.team_of(db := connect(behind))
        team.record("Deploys stop on Fridays", key="rule")
        team.record("Dee lives in Oslo", key="home", user="dee")
        with db.replication.manager(target) as manager:
            manager.sync_once()
        team.record("Dee lives in Bergen", key="home", user="dee")
        team.record("Staging needs the VPN")
        """,
        behind=behind,
        target=target,
    )
    with hivemem.open(target) as db:
        team = db.collective("team", embedder=sample.WindowedBuckets())
        team.update(team.get_by_key("rule").id, pinned=True)
        team.record(report(), key="long")
        team.as_agent("bo").inbox.send(hivemem.EVERYONE, "Which port?")
        team.as_agent("bo").claims.acquire("src/**")
        team.users.erase("dee")
        yield db


@pytest.fixture
def serve(monkeypatch):
    """Runs `hivemem serve` by a function that starts Python, and gives its HOST:PORT."""
    monkeypatch.setenv("no_proxy", "*")
    with ExitStack() as undo:

        def serve(start, target):
            arguments = ["-m", "hivemem", "serve", "--db", target, "--port", "0"]
            process = undo.enter_context(start(*arguments, stderr=subprocess.PIPE))
            undo.callback(process.kill)
            line = process.stderr.readline()
            assert line.startswith("Serving at "), line
            return line.strip().partition("://")[2]

        yield serve


def start_new(*arguments, **options):
    return subprocess.Popen([sys.executable, *arguments], encoding="utf-8", **options)


def state(db, old):
    theirs = old("[team.audit.head(), db.replication.peers(), db.check().problems]")
    return held(db), db.replication.peers(), theirs


def assert_they_converge(db, target, behind):
    with hivemem.open(behind) as replica:
        assert sync(replica, target).refused == ()
        assert held(replica) == held(db)
        team = replica.collective("team", embedder=sample.WindowedBuckets())
        assert contents(team.list()) == [
            "Deploys stop on Fridays",
            "Staging needs the VPN",
            report(),
        ]
        assert team.get_by_key("rule").pinned and team.claims.list() == []
        assert [one.text for one in team.as_agent("ana").inbox.unread()] == ["Which port?"]
        assert replica.check() == db.check() == hivemem.CheckReport(())


@pytest.mark.parametrize("backend", ["sqlite"])
def test_an_old_client_is_refused_by_a_new_file_or_server(db, old, target, behind, serve):
    before, place = state(db, old), serve(start_new, target)
    token = db.tokens.create(collectives=None, replica=True, write=True).secret
    for direction in DIRECTIONS:
        with pytest.raises(RefusedError, match=r"has format 2, .* upgrade hivemem"):
            old(SYNC, peer=target, direction=direction, token=None)
        for scheme in ("http", "ws"):
            with pytest.raises(RefusedError, match=UPGRADE):
                old(SYNC, peer=f"{scheme}://{place}", direction=direction, token=token)
    assert state(db, old) == before
    assert_they_converge(db, target, behind)


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_new_client_is_refused_by_an_old_server(db, old, release, target, behind, serve):
    before, place = state(db, old), serve(release.start, behind)
    token = old("db.tokens.create(collectives=None, replica=True, write=True).secret")
    for scheme in ("http", "ws"):
        for direction in DIRECTIONS:
            with pytest.raises(hivemem.ReplicationError, match=UPGRADE):
                sync(db, f"{scheme}://{place}", direction=direction, token=token)
    assert state(db, old) == before
    # Starting this code's server upgrades the file. The token that release 1 made still works.
    assert sync(db, f"http://{serve(start_new, behind)}", token=token).pulled > 0
    assert_they_converge(db, target, behind)


def test_a_new_client_upgrades_an_old_file_that_it_syncs_with(db, old, target, behind):
    assert sync(db, behind).refused == ()
    with pytest.raises(RefusedError, match="upgrade hivemem"):
        old("hivemem.open(behind)")
    assert_they_converge(db, target, behind)


def test_an_old_follower_of_a_database_that_is_upgraded_skips_nothing(old, target, behind):
    old(
        """
        sample.team_of(db := connect(behind)).record("Deploys stop on Fridays")
        manager = opened.enter_context(db.replication.manager(target))
        manager.sync_once()
        """,
        behind=behind,
        target=target,
    )
    with hivemem.open(target) as db:
        sample.team_of(db).as_agent("bo").inbox.send(hivemem.EVERYONE, "Which port?")
        sample.team_of(db).record("Staging needs the VPN")
        old("manager.start(interval=60)")
        deadline = time.monotonic() + PATIENCE
        while not old("manager.status().error"):
            assert time.monotonic() < deadline, "it goes on, without the message"
            time.sleep(0.01)
        old("opened.close()")
        with hivemem.open(behind) as replica:
            sync(replica, target)
            assert held(replica) == held(db)
