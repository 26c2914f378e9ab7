"""What a token lets its holder exchange."""

import hashlib
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import hivemem
from hivemem.flows.replication import wire
from hivemem.flows.replication.messages import Refusal
from hivemem.model import times
from tests.support.embedder import WordsEmbedder
from tests.support.replicas import held, sync


def secret_of(db, agent=None, *, write=True, collectives=("project",)):
    made = db.tokens.create(collectives=collectives, agent=agent, replica=not agent, write=write)
    return made.secret


def test_tokens_are_listed_and_revoked(db):
    ana = db.tokens.create(collectives=["a", "b"], agent="ana", name="laptop")
    mirror = db.tokens.create(collectives=None, replica=True, write=True)
    assert {(t.id, t.name, t.agent, t.collectives, t.write) for t in db.tokens.list()} == {
        (ana.id, "laptop", "ana", ("a", "b"), False),
        (mirror.id, None, None, None, True),
    }
    assert ana.secret not in repr([ana, db.tokens.list()])
    db.tokens.revoke(ana.id)
    db.tokens.revoke(mirror.secret)
    assert db.tokens.list() == []
    with pytest.raises(hivemem.NotFoundError) as refusal:
        db.tokens.revoke(ana.secret)
    assert ana.secret not in str(refusal.value)


def test_only_a_hash_is_stored(hub, tmp_path):
    secret = secret_of(hub).encode()
    hub.backup(tmp_path / "copy")
    stored = (tmp_path / "copy").read_bytes()
    assert hashlib.sha256(secret).digest() in stored
    assert secret[-32:] not in stored


@pytest.mark.parametrize(
    "terms",
    [
        {"collectives": None},
        {"collectives": None, "agent": "ana", "replica": True},
        {"collectives": None, "agent": " "},
        {"collectives": [], "replica": True},
        {"collectives": None, "replica": True, "write": "no"},
        {"agent": "ana"},
        {"agent": "ana", "prefixes": []},
        {"agent": "ana", "prefixes": [], "collectives": None},
        {"agent": "ana", "prefixes": [""]},
        {"agent": "ana", "prefixes": ["user/"], "collectives": 7},
        {"agent": "ana", "prefixes": ["user/"], "expires_at": "2030-01-01"},
    ],
)
def test_unclear_terms_make_no_token(laptop, terms):
    with pytest.raises(hivemem.ValidationError):
        laptop.tokens.create(**terms)
    assert laptop.tokens.list() == []


def test_a_missing_or_wrong_token_changes_nothing(hub, laptop, local, serve, scheme):
    url, right = f"{scheme}://{serve(hub)}", secret_of(hub)
    local.record("mine")
    hub.collective("project").record("theirs")
    before = held(hub), held(laptop)
    for token, reason in ((None, "token is needed"), (right[:-1], "wrong or has been revoked")):
        with pytest.raises(hivemem.ReplicationError, match=f"401.*{reason}"):
            sync(laptop, url, token=token)
    assert (held(hub), held(laptop)) == before
    assert hub.replication.peers() == laptop.replication.peers() == []


def test_an_agent_neither_reads_nor_writes_as_another(db, project, laptop, local, serve, scheme):
    project.as_agent("bo").record("hidden", scope="private")
    db.collective("other", embedder=None).record("hidden")
    db.wisdom.store("hidden")
    shared = project.as_agent("bo").record("public")
    own = project.as_agent("ana").record("her own", scope="private")
    url, token = f"{scheme}://{serve(db)}", secret_of(db, "ana")
    sync(laptop, url, token=token)
    project.as_agent("bo").record("hidden in the log", scope="private")
    sync(laptop, url, token=token)
    assert {one.id for one in local.list()} == {shared.id, own.id}
    assert "hidden" not in repr(held(laptop))

    local.as_agent("bo").record("forged")
    local.update(shared.id, content="forged")
    honest = local.as_agent("ana").record("honest")
    report = sync(laptop, url, token=token)
    assert any("cannot write as 'bo'" in line for line in report.refused)
    assert any("lacks the write permission" in line for line in report.refused)
    assert "forged" not in repr(held(db))
    assert project.get(honest.id) == honest


def test_a_token_reaches_only_what_the_server_offers(hub, laptop, serve):
    for name in ("offered", "both"):
        hub.collective(name, embedder=None)
    url = f"http://{serve(hub, collectives=['offered', 'both'])}"
    sync(laptop, url, token=secret_of(hub, collectives=["project", "both"]))
    assert [one.name for one in laptop.collectives.list()] == ["both"]
    sync(laptop, url, token=secret_of(hub, collectives=["project"]))
    assert [one.name for one in laptop.collectives.list()] == ["both"]
    sync(laptop, url, token=secret_of(hub, collectives=None))
    assert {one.name for one in laptop.collectives.list()} == {"both", "offered"}


def test_a_reader_cannot_write_even_if_it_insists(hub, laptop, local, serve, scheme, first_push):
    hub.collective("project").record("published")
    place, token, before = serve(hub), secret_of(hub, write=False), held(hub)
    with pytest.raises(hivemem.ReplicationError, match="only read"):
        sync(laptop, f"{scheme}://{place}", token=token)
    assert sync(laptop, f"{scheme}://{place}", token=token, direction="pull").pulled == 1
    headers = {"Authorization": f"Bearer {token}"}
    with connect(f"ws://{place}/replication", additional_headers=headers) as line:
        line.send(first_push)
        assert wire.decode(line.recv(30)) == Refusal("this caller may only read", False)
    assert held(hub) == before


def test_a_revoked_token_is_refused_at_once(db, project, laptop, local, serve, scheme):
    token = secret_of(db)
    with laptop.replication.manager(f"{scheme}://{serve(db)}", token=token) as manager:
        manager.sync_once()
        db.tokens.revoke(token)
        project.record("theirs")
        local.record("mine")
        for _ in range(2):
            with pytest.raises(hivemem.ReplicationError, match="revoked"):
                manager.sync_once()
    assert project.count() == local.count() == 1


def test_revoking_ends_an_idle_socket(hub, serve):
    token = secret_of(hub)
    headers = {"Authorization": f"Bearer {token}"}
    with connect(f"ws://{serve(hub)}/replication", additional_headers=headers) as line:
        hub.tokens.revoke(token)
        with pytest.raises(ConnectionClosed, match=r"1008.*revoked"):
            line.recv(30)


def test_interleaved_principals_keep_their_own_names(db, project, serve):
    place, in_step = serve(db), threading.Barrier(2)

    def work(agent, scheme):
        url, token = f"{scheme}://{place}", secret_of(db, agent)
        with hivemem.open(":memory:") as own, own.replication.manager(url, token=token) as manager:
            mine = own.collective("project", embedder=WordsEmbedder())
            for _ in range(25):
                mine.as_agent(agent).record(agent, scope="private")
                in_step.wait(60)
                assert manager.sync_once().refused == ()
            return [one.content for one in mine.list(limit=100)]

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(work, ("ana", "bo"), ("http", "ws"))) == [["ana"] * 25, ["bo"] * 25]
    authors = {one.id: one.content for one in project.list(limit=100) if one.agent == one.content}
    assert len(authors) == 50
    assert {entry.id: entry.agent for entry in project.audit.entries()} == authors


def test_tokens_follow_a_rename_and_lose_what_is_deleted(db):
    def reach():
        return {token.name: token.collectives for token in db.tokens.list()}

    for name in "ab":
        db.collective(name, embedder=None)
    for name, names in {"one": ["a"], "two": ["a", "b"], "all": None}.items():
        db.tokens.create(collectives=names, agent="ana", name=name)
    db.collectives.rename("a", "c")
    assert reach() == {"one": ("c",), "two": ("c", "b"), "all": None}
    db.collectives.delete("c")
    assert reach() == {"two": ("b",), "all": None}


def names_in(db):
    return {one.name for one in db.collectives.list()}


@pytest.mark.parametrize("named", [(), None, ["shared"]])
def test_prefixes_reach_nothing_else_but_what_is_named(db, laptop, serve, named):
    for name in ("u_%/ann", "u_%/é", "U_%/ann", "us%/ann", "u_%", "u_%0", "x/u_%/", "shared"):
        db.collective(name, embedder=None).record(name)
    db.wisdom.store("hidden")
    token = db.tokens.create(collectives=named, prefixes=["u_%/"], replica=True, write=True)
    assert db.tokens.list()[0].prefixes == ("u_%/",)
    sync(laptop, f"http://{serve(db)}", token=token.secret)
    assert names_in(laptop) == {"u_%/ann", "u_%/é", *(named or ())}
    assert laptop.wisdom.list() == []


def test_an_agent_makes_collectives_under_its_prefixes_alone(db, laptop, serve):
    db.collective("user/gone", embedder=None)
    terms = {"collectives": ["named", "user/gone"], "prefixes": ["user/"], "agent": "ana"}
    token = db.tokens.create(**terms, write=True).secret
    db.collectives.delete("user/gone")
    for name in ("user/ann", "user/gone", "named", "other"):
        laptop.collective(name, embedder=None, owner="acme").as_agent("ana").record(name)
    sync(laptop, f"http://{serve(db, collectives=['user/ben'])}", token=token)
    assert names_in(db) == set()
    sync(laptop, f"http://{serve(db)}", token=token)
    assert [(one.name, one.owner) for one in db.collectives.list()] == [("user/ann", None)]
    assert db.collective("user/ann").count() == 1


def test_a_token_with_a_prefix_outlives_the_collectives_that_it_names(laptop):
    laptop.collective("shared", embedder=None)
    laptop.tokens.create(collectives=["shared"], prefixes=["user/"], agent="ana")
    laptop.collectives.delete("shared")
    assert [(one.collectives, one.prefixes) for one in laptop.tokens.list()] == [((), ("user/",))]


def test_an_expired_token_is_refused_and_its_socket_ends(db, project, laptop, serve, monkeypatch):
    end = datetime.now(UTC) + timedelta(hours=1)
    token = db.tokens.create(collectives=None, agent="ana", write=True, expires_at=end).secret
    lasting = db.tokens.create(collectives=None, agent="ana")
    db.compact()
    assert {one.expires_at for one in db.tokens.list()} == {end, None}
    place, headers = serve(db), {"Authorization": f"Bearer {token}"}
    sync(laptop, f"http://{place}", token=token)
    with connect(f"ws://{place}/replication", additional_headers=headers) as line:
        monkeypatch.setattr(times, "now", lambda: times.to_micros(end))
        with pytest.raises(ConnectionClosed, match=r"1008.*expired"):
            [line.recv(30) for _ in range(9)]  # Notices of changes may come first.
    with pytest.raises(hivemem.ReplicationError, match=r"401.*expired"):
        sync(laptop, f"http://{place}", token=token)
    db.compact()
    assert [one.id for one in db.tokens.list()] == [lasting.id]


def test_an_open_socket_does_not_reach_the_next_collective_of_a_name(hub, laptop, serve):
    token = secret_of(hub, collectives=["project", "other"])
    with laptop.replication.manager(f"ws://{serve(hub)}", token=token) as manager:
        manager.sync_once()
        hub.collectives.rename("project", "moved")
        hub.collective("project", embedder=WordsEmbedder()).record("not for this token")
        for _ in range(2):
            with suppress(hivemem.ReplicationError):
                manager.sync_once()
    assert laptop.collective("project").count() == 0
    assert laptop.collectives.get("moved")
