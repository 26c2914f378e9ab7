"""Replicas come to agree on a collective's owner, or say that they do not."""

import hivemem
from tests.support.replicas import sync


def made(db, owner):
    return db.collective("team", embedder=None, owner=owner)


def owner_in(db):
    return db.collectives.get("team").info.owner


def test_an_owner_reaches_replicas_that_have_none(db, laptop):
    with hivemem.open(":memory:") as named, hivemem.open(":memory:") as spare:
        made(db, None), made(laptop, None), made(spare, None), made(named, "acme")
        sync(laptop, db), sync(laptop, spare)
        sync(named, db)
        sync(laptop, db), sync(laptop, spare)
        assert list(map(owner_in, (db, laptop, spare))) == ["acme"] * 3


def test_a_dump_gives_its_owner(db, laptop, tmp_path):
    made(db, None), made(laptop, "acme")
    laptop.export(tmp_path / "dump")
    db.load(tmp_path / "dump")
    assert owner_in(db) == "acme"


def test_an_agents_replica_names_no_owner(db, laptop):
    made(db, None), made(laptop, "acme").as_agent("ann").record("x")
    assert sync(laptop, db.replication.transport(agent="ann")).pushed
    assert owner_in(db) is None


def test_two_owners_are_reported_and_records_still_travel(db, laptop):
    hub = made(db, "acme")
    made(laptop, "other").record("x")
    assert sync(laptop, db).skipped == ("team: only its owner, 'other' here and 'acme' there",)
    assert (owner_in(db), owner_in(laptop), hub.count()) == ("acme", "other", 1)
