"""Input far past each stated limit is refused by a process that has little memory or time left."""

import itertools
import time
import zipfile
from functools import partial, reduce
from pathlib import Path

import numpy as np
import pytest

import hivemem
from hivemem import Filter, NewExperience, ValidationError
from hivemem.flows.replication import wire
from hivemem.flows.replication.messages import Refusal
from tests.support.processes import elsewhere
from tests.support.reading import state_of

MIB = 1 << 20


def cap(spare_bytes):
    """The processor's time is capped too, so that a refusal which walks all of its input fails."""
    import resource

    used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + spare_bytes, resource.RLIM_INFINITY))
    resource.setrlimit(resource.RLIMIT_CPU, (int(time.process_time()) + 20, resource.RLIM_INFINITY))
    with pytest.raises(MemoryError):
        bytes(2 * spare_bytes)


def assert_refused(calls):
    """Each call raises a ValidationError that states its limit."""
    outcomes = {}
    for number, (limit, call) in enumerate(calls):
        try:
            call()
            outcomes[number, limit] = "accepted"
        except (ValidationError, MemoryError, RecursionError) as error:
            if not (isinstance(error, ValidationError) and limit in str(error)[:1000]):
                outcomes[number, limit] = repr(error)[:300]
    assert not outcomes, outcomes


def pass_huge_arguments(path):
    text, vector = "é" * (128 * MIB), np.broadcast_to(np.float32(1), 1 << 30)
    deep = reduce(lambda inner, _: {"a": inner}, range(10_000), 1)
    wide = {"a": [[["a thousand million times" * 9] * 1000] * 1000] * 1000}
    db, hub = hivemem.open(path), hivemem.open(":memory:")
    raw = db.collective("raw", dimension=2)
    id = raw.record("safe", embedding=[1, 0]).id
    before = state_of(raw)

    def endless(value=None):
        return (value or str(number) for number in itertools.count())

    def record(content="x", embedding=(1, 0), **fields):
        return lambda: raw.record(content, embedding=embedding, **fields)

    cap(48 * MIB)
    calls = [
        ("1,048,576", record(text)),
        ("1,048,576", lambda: raw.update(id, content=text)),
        ("1,048,576", lambda: raw.record_many(endless(NewExperience(text, embedding=[1, 0])))),
        ("1,048,576", lambda: raw.search(text)),
        ("1,048,576", lambda: raw.insights.store(text, [id])),
        *(("262,144", record(metadata=value)) for value in ({"a": text}, {text: 1}, wide)),
        ("32 levels", record(metadata=deep)),
        ("32 levels", lambda: Filter(metadata=deep)),
        ("64 keys", lambda: Filter(metadata=dict.fromkeys(map(str, range(10_000)), 1))),
        *(("256", record(**{field: endless()})) for field in ("tags", "files")),
        *(("1,024", record(**{field: text})) for field in ("key", "agent", "session", "tags")),
        ("1,024", record(files=[text])),
        ("262,144", lambda: raw.sessions.append("s", {"role": "system"}, metadata=wide)),
        ("10,000", lambda: db.replication.manager(hub, batch_size=10**12)),
        ("1,024", lambda: db.collective(text)),
        ("1,024", lambda: raw.as_agent(text)),
        ("1,024", lambda: raw.get_by_key(text)),
        ("1,024", lambda: raw.sessions.load(text)),
        ("1,024", lambda: raw.entities.upsert(text)),
        ("4,096", lambda: db.collective("wide", dimension=10**12)),
        ("2 dimensions", record(embedding=vector)),
        ("2 dimensions", lambda: raw.search(embedding=vector)),
        ("10,000", lambda: raw.search(embedding=[1, 0], k=10**12)),
        ("100", lambda: raw.insights.store("x", endless(id))),
        ("1,048,576", lambda: raw.events.append("x", payload=wide)),
        ("16,777,216", lambda: raw.sessions.append("s", {"role": "user", "content": text})),
        ("16,777,216", lambda: raw.sessions.append("s", wide)),
        ("16,777,216", lambda: raw.checkpoints.save("thread", wide)),
    ]
    assert_refused(calls)
    assert state_of(raw) == before


@pytest.mark.linux
def test_arguments(tmp_path):
    elsewhere(pass_huge_arguments, tmp_path / "a.hive")


def send_huge_messages(path):
    db = hivemem.open(path)
    transport = db.replication.transport()
    start = wire.encode(Refusal("", False))[:4]
    deep = b"[" * MIB
    messages = {
        "67,108,864": bytes(1024 * MIB),
        "cut short": start + b"\xff\xff\xff\xff[]",
        "JSON": start + len(deep).to_bytes(4) + deep,
    }
    cap(48 * MIB)
    for cause, message in messages.items():
        assert cause in wire.decode(transport.request(message)).reason
    assert db.collectives.list() == db.replication.peers() == []


@pytest.mark.linux
def test_replication_messages(tmp_path):
    elsewhere(send_huge_messages, tmp_path / "a.hive")


def read_huge_files(folder):
    def endless_line(name, start):
        """A sparse file of 4 GiB."""
        with (folder / name).open("wb") as file:
            file.write(start + b"x" * (17 * MIB))
            file.truncate(4 << 30)
        return folder / name

    def importing(path):
        return lambda: notes.import_file(path)

    db = hivemem.open(folder / "a.hive")
    notes = db.collective("notes", embedder=None)
    db.export(folder / "whole.jsonl")
    header = (folder / "whole.jsonl").read_bytes().splitlines(keepends=True)[0]
    (folder / "deep.json").write_text('[{"content": "x", "metadata": ' + '{"a":' * MIB)
    with zipfile.ZipFile(folder / "bomb.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("conversations.json", b"[" + b" " * (32 * MIB) + b"]")
    calls = [
        ("16,777,216", importing(endless_line("row.jsonl", b'{"content": "'))),
        ("16,777,216", importing(endless_line("row.json", b'[{"content": "'))),
        ("16,777,216", importing(endless_line("row.csv", b"content\n"))),
        ("nest", importing(folder / "deep.json")),
        ("200", importing(folder / "bomb.zip")),
        ("134,217,728", partial(db.load, endless_line("dump.jsonl", header))),
    ]
    cap(384 * MIB)
    assert_refused(calls)
    assert notes.changes() == []


@pytest.mark.linux
def test_files(tmp_path):
    elsewhere(read_huge_files, tmp_path)
