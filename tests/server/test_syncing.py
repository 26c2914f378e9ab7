"""Managers, sync and async, over both network transports."""

import random

import pytest
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.routing import Mount, Route

import hivemem
from hivemem.records.catalog import CATALOG
from hivemem.server import create_app
from tests.support.edits import Editor
from tests.support.embedder import WordsEmbedder
from tests.support.replicas import held, kinds_in, sync


def test_every_kind_of_record_travels_both_ways(db, laptop, serve, scheme):
    token = db.tokens.create(collectives=None, replica=True, write=True).secret
    Editor(random.Random(1)).fill(laptop)
    url = f"{scheme}://{serve(db)}"
    assert sync(laptop, url, token=token, batch_size=50).refused == ()
    with hivemem.open(":memory:") as other:
        sync(other, url, token=token, batch_size=50)
        assert held(other) == held(db) == held(laptop)
    assert kinds_in(held(db)) == set(CATALOG.record_types)


def test_changes_are_pushed_not_polled(db, project, laptop, local, serve, scheme):
    with laptop.replication.manager(f"{scheme}://{serve(db, auth=False)}") as manager:
        manager.sync_once()
        manager.start(interval=3600)
        for writer, reader in ((project, local), (local, project)) * 2:
            with reader.watch(timeout=30) as watch:
                made = writer.record("news")
                assert next(watch).id == made.id
    with pytest.raises(hivemem.ReplicationError, match="closed"):
        manager.sync_once()


def test_a_follower_hears_of_a_collective_made_later(hub, laptop, local, serve, scheme):
    with (
        laptop.replication.manager(f"{scheme}://{serve(hub, auth=False)}") as manager,
        local.watch(timeout=30) as first,
    ):
        manager.start(interval=3600)
        hub.collective("project").record("the follower is running")
        next(first)
        with laptop.collective("later", embedder=None).watch(timeout=30) as watch:
            made = hub.collective("later", embedder=None).record("news")
            assert next(watch).id == made.id


@pytest.mark.anyio
async def test_the_async_manager_and_an_async_hub(serve, scheme):
    async with hivemem.aio.open(":memory:") as hub, hivemem.aio.open(":memory:") as laptop:
        there = await hub.collective("plain", embedder=None)
        await there.record("hello")
        token = await hub.tokens.create(collectives=["plain"], replica=True, write=True)
        url = f"{scheme}://{serve(hub)}"
        async with laptop.replication.manager(url, token=token.secret) as manager:
            assert (await manager.sync_once()).pulled == 1
            await manager.start(interval=3600)
            async with (await laptop.collective("plain")).watch(timeout=30) as watch:
                made = await there.record("news")
                assert (await anext(watch)).id == made.id


def test_a_change_of_transport_keeps_the_watermarks(hub, laptop, local, serve):
    place, sizes = serve(hub, auth=False), []
    hub.collective("project").record("once")
    for url in (f"http://{place}", f"WS://{place}/"):
        sync(laptop, url, progress=sizes.append)
    assert sizes == [1]
    assert [peer.address for peer in laptop.replication.peers()] == [f"http://{place}"]


def test_it_can_be_mounted_in_another_app(hub, laptop, host, scheme):
    hub.collective("project").record("hello")
    place = host(Starlette(routes=[Mount("/memory", create_app(hub, auth=False))]))
    assert sync(laptop, f"{scheme}://{place}/memory").pulled == 1
    with pytest.raises(hivemem.ReplicationError, match="no hivemem server is at that path"):
        sync(laptop, f"{scheme}://{place}/elsewhere")


def test_another_embedder_is_refused_by_name(hub, laptop, serve, scheme):
    laptop.collective("project", embedder=WordsEmbedder("other")).record("mine")
    with pytest.raises(hivemem.ReplicationError, match=r"'other'.*'words'.*reembed"):
        sync(laptop, f"{scheme}://{serve(hub, auth=False)}")
    assert hub.collective("project").changes() == hub.replication.peers() == []


def test_a_token_follows_no_redirect_and_is_never_shown(laptop, host, scheme):
    paths = []

    async def impostor(scope, receive, send):
        if scope["type"] != "lifespan":
            paths.append(scope["path"])
            echo = PlainTextResponse(dict(scope["headers"])[b"authorization"], 400)
            moved = scope["path"].startswith("/moved")
            await (RedirectResponse("/landing") if moved else echo)(scope, receive, send)

    place = host(impostor)
    for path, reason in (("moved", "redirects are not followed"), ("echo", r"Bearer \[token\]$")):
        with pytest.raises(hivemem.ReplicationError, match=reason):
            sync(laptop, f"{scheme}://{place}/{path}", token="sesame")
    assert paths == ["/moved/replication", "/echo/replication"]


def test_another_kind_of_server_is_named(laptop, host):
    page = Route("/replication", PlainTextResponse("<html>"), methods=["POST"])
    with pytest.raises(hivemem.ReplicationError, match="not a hivemem replication message"):
        sync(laptop, f"http://{host(Starlette(routes=[page]))}")


@pytest.mark.parametrize(
    ("url", "options", "reason"),
    [
        ("http://", {}, "must have the form"),
        ("hub.invalid:8766", {}, "give a server as https://hub.invalid:8766"),
        ("[::1]:8766/memory", {}, "give a server as"),
        ("http://hub.invalid:port", {}, "must have the form"),
        ("https://me:sesame@hub.invalid", {}, "no user, password or query"),
        ("wss://hub.invalid?token=sesame", {}, "no user, password or query"),
        ("https://hub.invalid", {"token": "sesame\r\nX: y"}, "the one word"),
        ("http://hub.invalid", {"ca_file": "ca.pem"}, "only for an https"),
        ("https://hub.invalid", {"ca_file": __file__}, "cannot read PEM"),
        (":memory:", {"token": "sesame"}, "only for a server"),
    ],
)
def test_a_bad_address_is_refused_before_anything_is_sent(laptop, url, options, reason):
    with pytest.raises(hivemem.ValidationError, match=reason) as refusal:
        laptop.replication.manager(url, **options)
    assert "sesame" not in str(refusal.value)
