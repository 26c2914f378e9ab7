from pathlib import Path

import numpy as np
import pytest

import hivemem
from hivemem import Filter, NewExperience

PLACES = "first second tag file meta link insight turn archive delete held expiry older blob prefix"
WORDS = [f"zq7{place}".encode() for place in PLACES.split()]
RANDOM = np.random.default_rng(0)
VECTORS = RANDOM.normal(size=(2, 64)).astype("<f4")
FIELDS = ["agent", "user", "session", "source"]
SUBJECT = "conversation"
"""Also the `source` of remembered turns, so that each field can name the same experiences."""
NOTES = 7


class Noise:
    name, dimension = "noise", 64

    def embed(self, texts):
        return RANDOM.normal(size=(len(texts), 64))


def fill(db):
    """Notes about someone, in every state and with all that can rest on them, among others."""
    memory = db.collective("memory", embedder=Noise())
    others = memory.record_many(
        NewExperience(f"other {n}", **dict.fromkeys(FIELDS, "else")) for n in range(50)
    )
    about = dict.fromkeys(FIELDS, SUBJECT)
    labels = {"tags": ["zq7tag"], "files": ["zq7file"], "metadata": {"a": "zq7meta"}}
    note = memory.record("zq7first", embedding=VECTORS[0], **labels, **about).id
    memory.checkpoints.save("pinned", experiences=[note])
    memory.checkpoints.save("whole")
    memory.update(note, content="zq7second", embedding=VECTORS[1])
    memory.access.grant(note, "bob")
    memory.relations.add(others[0], note, metadata={"quote": "zq7link"})
    memory.insights.store("zq7insight", [note, others[0]])
    noise = RANDOM.bytes(1000)  # Compression leaves a blob like this as it is.
    memory.cache.put(b"zq7blob" + noise, model="m", experience=note)
    memory.cache.put(b"zq7prefix" + noise, model="m", prefix="p", sources=[others[0], note])
    turn = {"role": "user", "content": "zq7turn"}
    memory.as_agent(SUBJECT).sessions.append(SUBJECT, turn, remember=True, user=SUBJECT)
    memory.archive(memory.record("zq7archive", **about).id)
    memory.delete(memory.record("zq7delete", **about).id)
    memory.guard.quarantine(memory.record("zq7held", **about).id, "reported")
    memory.record("zq7expiry", ttl=60, **about)
    memory.relations.add(others[1], memory.record("zq7older", **about).id, "supersedes")
    memory.search("zq7second", embedding=VECTORS[1])
    return memory


def erase(db, field, action):
    memory = db.collective("memory", embedder=Noise())
    head = memory.audit.head()
    memory.search(embedding=VECTORS[1])
    assert memory.forget(Filter(**{field: SUBJECT}), action=action) == NOTES
    shown = [
        memory.search("zq7first zq7second", embedding=VECTORS[1], k=100),
        [memory.checkpoints.replay(saved.id) for saved in memory.checkpoints.list()],
        [memory.history(item.id) for item in memory.list(Filter(**{field: SUBJECT}))],
    ]
    assert traces(repr(shown).encode()) == []
    assert memory.search(embedding=VECTORS[1], min_similarity=0.9) == []
    db.compact()
    assert memory.count(Filter(**{field: "else"})) == 50
    assert memory.audit.verify(head) and db.check().problems == ()


def traces(stored):
    needles = (*WORDS, *map(bytes, VECTORS))
    return [needle for needle in needles if needle in stored or needle.hex().encode() in stored]


def in_files(folder):
    return b"".join(path.read_bytes() for path in Path(folder).rglob("*") if path.is_file())


@pytest.mark.parametrize("action", ["purge", "redact"])
@pytest.mark.parametrize("field", FIELDS)
def test_erased_content_and_vectors_are_in_no_file(tmp_path, clock, field, action):
    # The files are read while closed: closing a second descriptor would drop SQLite's locks.
    with hivemem.open(tmp_path / "a.hive", durability="fast") as db:
        fill(db)
    assert {*WORDS, bytes(VECTORS[1])} <= set(traces(in_files(tmp_path)))
    clock.advance(minutes=2)
    with hivemem.open(tmp_path / "a.hive", durability="fast") as db:
        erase(db, field, action)
        db.export(tmp_path / "dump.jsonl")
        db.backup(tmp_path / "backup.hive")
    assert traces(in_files(tmp_path)) == []


@pytest.mark.parametrize("backend", ["postgres"])
@pytest.mark.parametrize(
    ("field", "action"), list(zip(FIELDS, ["purge", "redact"] * 2, strict=True))
)
def test_erased_content_and_vectors_are_in_no_table(db, raw_sql, clock, field, action):
    def everything():
        tables = raw_sql("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
        selects = (f'SELECT t::text FROM "{name}" t' for (name,) in tables)
        return str(raw_sql(" UNION ALL ".join(selects))).encode()

    def vector_traces(stored):
        spellings = (bytes(VECTORS[1]).hex(), str(VECTORS[1][0])[:8])
        return [spelling for spelling in spellings if spelling.encode() in stored]

    fill(db)
    before = everything()
    assert set(WORDS) <= set(traces(before)) and vector_traces(before)
    clock.advance(minutes=2)
    erase(db, field, action)
    after = everything()
    assert traces(after) == vector_traces(after) == []


@pytest.mark.parametrize("backend", ["postgres"])
def test_the_planners_statistics_keep_nothing_of_an_emptied_table(db, raw_sql):
    memory = db.collective("memory", embedder=None)
    memory.record_many(NewExperience("zq7first", tags=["zq7tag"], user="ann") for _ in range(5))
    db.compact()
    memory.forget(Filter(user="ann"), action="purge")
    db.compact()
    samples = raw_sql("SELECT s::text FROM pg_stats s WHERE schemaname = current_schema()")
    assert samples and traces(str(samples).encode()) == []
