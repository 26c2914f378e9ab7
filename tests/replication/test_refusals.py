"""Whatever bytes arrive, the answer is a message, and a refusal changes nothing."""

import json
import math
import random
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hivemem
from hivemem.flows.replication import sending, wire
from hivemem.flows.replication.messages import Push, Receipt, Refusal
from hivemem.records.catalog import CATALOG
from tests.support.edits import Editor, project_of
from tests.support.replicas import held, sync

ID = bytes(16)


@pytest.fixture(scope="module")
def push():
    """A first batch, with records of many kinds."""
    with hivemem.open(":memory:") as source:
        Editor(random.Random(1)).fill(source, rounds=3)
        with project_of(source)._actor.read() as view:
            return Push(ID, sending.next_batch(view, ID, None, None, 1000))


def answer(db, data, **scope):
    return wire.decode(db.replication.transport(**scope).request(data))


def spoiled(push, entity, **fields):
    records, record_type = dict(push.batch.parcel.records), CATALOG.record_types[entity]
    *others, last = records[record_type]
    vector = fields.pop("vector", last.vector)
    records[record_type] = [*others, last._replace(row=last.row._replace(**fields), vector=vector)]
    parcel = push.batch.parcel._replace(records=records)
    return wire.encode(push._replace(batch=push.batch._replace(parcel=parcel)))


def test_a_bad_message_is_refused_and_changes_nothing(db, push):
    project_of(db)
    good = wire.encode(push)
    other = push.batch.identity._replace(embedder="other")
    for data, reason in [
        (b"", "not a hivemem replication message"),
        (b"GET / HTTP/1.1", "not a hivemem replication message"),
        (good[:3] + b"\x01" + good[4:], "version 1 .* upgrade"),
        (good[:-1], "cut short"),
        (good + b"x", "left over"),
        (good + bytes(wire.MESSAGE_BYTES), "over the limit"),
        (wire.encode(Receipt("applied", 0, [])), "not a request"),
        (wire.encode(Push(ID, push.batch._replace(identity=other))), "'words'.*'other'"),
        (spoiled(push, "experience", importance=7), "importance must be from 0 to 1"),
        (spoiled(push, "experience", content="a\0b"), "NUL"),
        (spoiled(push, "experience", content=" "), "blank"),
        (spoiled(push, "experience", key="k" * 2000), "key is over the limit"),
        (spoiled(push, "experience", metadata="[1]"), "must be a dict"),
        (spoiled(push, "experience", vector=None), "embedding is missing"),
        (spoiled(push, "experience", vector=bytes(32)), "zero"),
        (spoiled(push, "experience", vector=bytes(12)), "8 dimensions"),
        (spoiled(push, "experience", vector=struct.pack("<8f", *[math.nan] * 8)), "finite"),
        (spoiled(push, "event", payload="{"), "must be JSON"),
        (spoiled(push, "checkpoint", state="1"), "must be a dict"),
        (spoiled(push, "delegation", permission="root"), "must be one of"),
        (spoiled(push, "setting", value="0"), "at least 1"),
    ]:
        with pytest.raises(hivemem.ReplicationError, match=reason):
            raise hivemem.ReplicationError(answer(db, data).reason)
    assert answer(db, good, write=False) == Refusal("this caller may only read", False)
    assert "no collective of that name" in answer(db, good, collectives=["other"]).reason
    assert project_of(db).changes() == db.replication.peers() == []
    assert answer(db, good).outcome == "applied"
    before = held(db)
    assert answer(db, good).outcome == "stale"
    assert held(db) == before


def test_a_record_that_cannot_be_applied_is_reported(db, push):
    project_of(db)
    [line] = answer(db, spoiled(push, "tally", experience=ID)).refused
    assert line.endswith("its experience is not here")
    assert db.replication.peers()[0].refused == (line,)
    assert db.check().problems == ()


def test_a_peer_that_talks_nonsense_is_named(laptop, db):
    transport = db.replication.transport()
    transport.request = lambda message: b"<html>"
    with pytest.raises(hivemem.ReplicationError, match="not a hivemem replication message"):
        sync(laptop, transport)


def test_a_message_comes_back_as_it_was_sent(push):
    assert wire.encode(wire.decode(data := wire.encode(push))) == data


def survives(data):
    with hivemem.open(":memory:") as db:
        project = project_of(db)
        if isinstance(answer(db, data), Refusal):
            assert project.changes() == []
        else:
            assert db.check().problems == ()
            with hivemem.open(":memory:") as other:
                sync(other, db)


def places(value):
    for place in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, place
        if isinstance(value[place], dict | list):
            yield from places(value[place])


ODD = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=5)
    | st.sampled_from([0, 1, 16, -1, 2**62, 2**63, 10**400, "\ud800", "{}", "[]", "null"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=3,
)


@settings(max_examples=250)
@given(seed=st.integers(), value=ODD)
def test_any_value_anywhere_in_a_message_is_survived(push, seed, value):
    data = wire.encode(push)
    end = 8 + int.from_bytes(data[4:8])
    tree = json.loads(data[8:end])
    parent, place = random.Random(seed).choice(list(places(tree)))
    parent[place] = value
    text = json.dumps(tree).encode()
    survives(data[:4] + len(text).to_bytes(4) + text + data[end:])


@settings(max_examples=100)
@given(seed=st.integers(), noise=st.binary(min_size=1, max_size=4))
def test_any_damage_to_the_bytes_is_survived(push, seed, noise):
    data = wire.encode(push)
    at = random.Random(seed).randrange(len(data))
    survives(data[:at] + noise + data[at + len(noise) :])
