"""Messages that would grow when parsed are refused first, and the largest real ones pass."""

import json
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hivemem
from hivemem.api.internals import actor_of
from hivemem.flows import json_scanner
from hivemem.flows.replication import sending, wire
from hivemem.flows.replication.messages import Push, Refusal
from tests.server.test_mcp import bearer, in_session, post
from tests.support.replicas import held, sync

MIB = 1 << 20
SHAPES = {
    "lists": lambda: b"[]," * (2 * MIB) + b"[]",
    "objects": lambda: b'{"a":0},' * MIB + b"{}",
    "nesting": lambda: b"[" * (6 * MIB),
    "numbers": lambda: b"0.5," * (2 * MIB) + b"0",
    "short texts": lambda: b'"ab",' * MIB + b'""',
    "wide text": lambda: '"😀'.encode() + b"a" * (6 * MIB) + b'"',
    "wide texts": lambda: ('"😀' + "a" * 2000 + '",').encode() * 3000 + b'""',
    "JSON in a text": lambda: b'"[' + b"[]," * (2 * MIB) + b'[]]"',
}


def memory_to_refuse(transport, message):
    tracemalloc.start()
    try:
        answer = transport.request(message)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert isinstance(wire.decode(answer), Refusal)
    return peak


@pytest.mark.parametrize("shape", SHAPES)
def test_a_replication_message_is_refused_before_it_grows(hub, first_push, shape):
    end = 8 + int.from_bytes(first_push[4:8])
    text, tail, junk = first_push[8:end], first_push[end:], SHAPES[shape]()
    transport = hub.replication.transport()
    wire.decode(first_push)
    for marker in (b"[", b'["Push",[', b'"id":[', b'"agent":[', b'"metadata":[', b"]},[["):
        spoiled = text.replace(marker, marker + junk + b",", 1)
        assert spoiled != text
        message = first_push[:4] + len(spoiled).to_bytes(4) + spoiled + tail
        assert memory_to_refuse(transport, message) < len(message), marker


@pytest.mark.parametrize(
    "state", ["[%s0]", '{"a":[%sNaN]}', '{"a":[%s0]', '{"a":[%s' + "[" * 40 + "]" * 41 + "}"]
)
def test_json_inside_a_record_is_refused_before_it_grows(hub, local, monkeypatch, state):
    monkeypatch.setattr(wire, "CHECK_EARLY_BYTES", 0)
    monkeypatch.setattr(json_scanner, "RUN_BYTES", 1024)
    local.checkpoints.save("thread", {})
    with actor_of(local).read() as view:
        push = Push(bytes(16), sending.next_batch(view, bytes(16), None, None, 9))
    [records] = push.batch.parcel.records.values()
    wire.decode(wire.encode(push))
    records[0] = records[0]._replace(row=records[0].row._replace(state=state % ("[]," * 30_000)))
    message = wire.encode(push)
    assert memory_to_refuse(hub.replication.transport(), message) < 3 * len(message)


def is_json(text):
    try:
        json.loads(text)
    except ValueError:
        return False
    return True


TEXTS = st.text('a",]{\\', max_size=3)
VALUES = st.recursive(
    st.none() | TEXTS, lambda inner: st.lists(inner) | st.dictionaries(TEXTS, inner), max_leaves=12
)


@settings(max_examples=300)
@given(value=VALUES, at=st.integers(0, 60), typo=st.sampled_from(["", *'[]{},:"0']))
def test_the_pieces_of_a_text_are_json_only_if_it_is(value, at, typo):
    text = json.dumps(value)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(json_scanner, "RUN_BYTES", 1)
        for one in (text, text[:at] + typo + text[at + 1 :]):
            pieces = list(json_scanner.split(one))
            assert all(is_json(piece) for piece, _ in pieces) == is_json(one)
            assert sum(len(piece) - added for piece, added in pieces) == len(one)


def test_the_largest_records_still_travel(hub, laptop):
    notes = hub.collective("notes", embedder=None)
    escaped = "\x01" * (MIB - 4) + "😀"
    tags = [f"{number:03}" + "\x01" * 1021 for number in range(256)]
    note = notes.record(escaped, tags=tags, metadata={"dense": [[]] * 87_000})
    notes.update(note.id, content="shorter")
    notes.checkpoints.save("thread", {"quotes": ['"' * (MIB - 100)] * 8})
    notes.record_many([hivemem.NewExperience(f'"{number}", [\\') for number in range(3000)])
    sync(laptop, hub, batch_size=10_000)
    assert held(laptop) == held(hub)


def test_an_mcp_request_is_refused_before_it_grows(hub, serve):
    url = f"http://{serve(hub)}/mcp"
    ana = in_session(url, bearer(hub, "ana"))

    def record(**arguments):
        return post(url, ana, "tools/call", {"name": "record", "arguments": arguments})

    for arguments in (
        {"content": "x", "metadata": {"lists": [[]] * 900_000}},
        {"content": "x", "metadata": {"numbers": [0.5] * 700_000}},
        {"content": "😀" + "x" * (3 * MIB)},
    ):
        refusal = record(**arguments)
        assert (refusal.status_code, "over the limit" in refusal.text) == (413, True)
    dense, brackets = {"lists": [[]] * 87_000}, json.dumps([[]] * 260_000)
    assert '"isError":true' not in record(content="x", metadata=dense).text
    assert '"isError":true' not in record(content=brackets).text
    assert len(hub.collective("project").list()) == 2
