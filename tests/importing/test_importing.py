import json
import tracemalloc
from datetime import UTC, datetime
from functools import partial

import pytest

from hivemem import ValidationError
from hivemem.flows import importing
from hivemem.model.imports import ImportCounts

NOON = datetime(2024, 3, 15, 12, tzinfo=UTC)
TURNS = [{"role": "user", "content": "Weather?"}, {"role": "assistant", "content": "Rain"}]
GRAPH = [
    {"type": "relation", "from": "api", "to": "db", "relationType": "uses"},
    {"type": "relation", "from": "api", "to": "api", "relationType": "calls"},
    {"type": "entity", "name": "api", "entityType": "service", "observations": ["Is slow", " "]},
]
MEM0 = {
    "results": [
        {"id": "m", "memory": "Tea", "agent_id": "bot", "user_id": "u", "metadata": {"a": 1}}
        | {"created_at": "2024-03-15T05:00:00-07:00"}
    ],
    "relations": [{"source": "u", "relationship": "likes", "target": "tea"}],
}
SAID = {"author": {"role": "user"}, "content": {"parts": ["Hi"]}, "create_time": NOON.timestamp()}
CHATGPT = [{"id": "c", "title": "Hey", "current_node": "q", "mapping": {"q": {"message": SAID}}}]


def lines(rows):
    return "\n".join(map(json.dumps, rows))


FILES = {
    "csv": ("id,text\n1,a\n2,b\n", ImportCounts(memories=2)),
    "jsonl": (lines([{"text": "a"}, {"text": "b"}]), ImportCounts(memories=2)),
    "json": ([{"content": "a", "tier": "working"}], ImportCounts(memories=1)),
    "mcp-memory": (lines(GRAPH), ImportCounts(memories=1, entities=2, links=1)),
    "mem0": (MEM0, ImportCounts(memories=1, entities=2, links=1)),
    "chroma": ({"ids": ["a"], "documents": ["x"]}, ImportCounts(memories=1)),
    "openai": (lines([{"messages": TURNS}]), ImportCounts(messages=2)),
    "chatgpt": (CHATGPT, ImportCounts(messages=1)),
}


@pytest.fixture
def load_into(tmp_path):
    def load_into(project, data, **how):
        path = tmp_path / "notes"
        path.write_text(data if isinstance(data, str) else json.dumps(data))
        return project.import_file(path, **how)

    return load_into


@pytest.fixture
def load(load_into, project):
    return partial(load_into, project)


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(importing, "BATCH_ITEMS", 2)


def contents(project):
    return [memory.content for memory in project.list()]


@pytest.mark.parametrize("format", FILES)
def test_each_format_is_recognised_and_a_second_run_changes_nothing(project, load, format):
    data, counts = FILES[format]
    report = load(data)
    assert (report.format, report.added) == (format, counts)
    log = project.changes()
    for how in ({}, {"update": True}):
        again = load(data, **how)
        assert again.added == again.updated == ImportCounts()
    assert project.changes() == log


def test_times_authors_and_metadata_are_kept(project, load):
    load(MEM0)
    tea = project.get_by_key("m")
    assert (tea.created_at, tea.agent, tea.user, tea.metadata) == (NOON, "bot", "u", {"a": 1})
    load(CHATGPT)
    [hit] = project.search("Hi", k=1)
    assert (hit.experience.created_at, hit.experience.session) == (NOON, "c")


def test_a_role_is_read_in_any_case_and_an_unknown_one_is_noted(project, load):
    turns = [{"role": " User", "content": "Weather?"}, {"role": "Bot", "content": "Rain"}]
    [note] = load({"id": "chat", "messages": turns}).notes
    assert (note.times, "its role" in note.reason) == (1, True)
    assert [message["role"] for message in project.sessions.load("chat")] == ["user", "Bot"]
    assert contents(project) == ["Weather?"]


def test_the_graph_is_kept_and_what_is_skipped_is_explained(project, load, small_batches):
    report = load(lines(GRAPH))
    assert project.entities.get("api").type == "service"
    assert [(x.source, x.type, x.target) for x in project.entities.links()] == [
        ("api", "uses", "db")
    ]
    assert [memory.content for memory in project.entities.mentions("api")] == ["api: Is slow"]
    assert [(one.reason, one.times, one.first[-6:]) for one in report.skipped] == [
        ("a link joins an entity to itself", 1, "line 2"),
        ("an observation is blank", 1, "line 3"),
    ]


def test_later_edits_and_deletions_stand_unless_told_otherwise(project, load):
    load(lines(GRAPH))
    project.delete(project.list()[0].id)
    project.entities.upsert("api", "gateway")
    project.entities.delete("db")
    assert load(lines(GRAPH)).added == ImportCounts()
    assert project.entities.get("api").type == "gateway"
    assert load(lines(GRAPH), revive=True, update=True).added == ImportCounts(1, 1, 1)
    assert project.entities.get("api").type == "service"


def test_an_edited_memory_is_not_put_back(project, load):
    load("id,text\n1,first\n")
    project.record("edited", key="1")
    assert load("id,text\n1,first\n").unchanged.memories == 1
    assert contents(project) == ["edited"]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"text": "x", "importance": "high"}', "importance"),
        ('{"text": "x", "kind": "poem"}', "kind"),
        ('{"text": "x", "id": "0"}', "also that of a different row"),
        (json.dumps({"text": "x" * 2**20 + "x"}), "limit"),
        ('{"text": "x"', "JSON"),
    ],
    ids=["importance", "kind", "key", "size", "syntax"],
)
def test_a_bad_last_row_is_named_and_nothing_changes(project, load, small_batches, bad, cause):
    log = project.changes()
    with pytest.raises(ValidationError, match=f"notes, line 6.*{cause}"):
        load(lines({"id": n, "text": f"row {n}"} for n in range(5)) + f"\n{bad}")
    assert project.changes() == log


def test_two_files_that_number_their_rows_alike_do_not_overwrite_each_other(project, load):
    load("id,text\n1,a\n2,b\n3,c\n")
    other = "id,text\n1,x\n2,y\n3,z\n"
    with pytest.raises(ValidationError, match=r"line 2: the key '1' .*--key-prefix"):
        load(other)
    load(other, key_prefix="other:")
    assert contents(project) == list("abcxyz")
    assert load(other, update=True).updated.memories == 3
    assert contents(project) == list("xyzxyz")


def test_an_agent_cannot_import_as_another_or_over_anothers_memory(project, load_into):
    project.as_agent("a").record("mine", key="1")
    with pytest.raises(ValidationError, match="cannot act as another"):
        load_into(project.as_agent("b"), "text,agent\nx,a\n")
    with pytest.raises(ValidationError, match=r"line 3.*permission"):
        load_into(project.as_agent("b"), "id,text\n0,new\n1,x\n", update=True)
    assert contents(project) == ["mine"]


def test_a_files_vectors_are_kept_only_where_they_can_be_compared(db, load, load_into):
    chroma = {"ids": ["a"], "documents": ["x"], "embeddings": [[0, 1]]}
    raw = db.collective("raw", dimension=2)
    load_into(raw, chroma)
    assert raw.get_by_key("a", include_embedding=True).embedding == (0, 1)
    with pytest.raises(ValidationError, match="64 dimensions"):
        load(chroma, keep_vectors=True)
    assert "in place of the file's vector" in load(chroma).notes[0].reason


def test_an_interrupted_import_goes_on_where_it_stopped(project, load, small_batches, monkeypatch):
    def store_once(*arguments):
        if project.count():
            raise KeyboardInterrupt
        store(*arguments)

    store, data = importing.memories.store, "text\na\nb\nc\n"
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(importing.memories, "store", store_once)
        load(data)
    report = load(data)
    assert (report.unchanged.memories, report.added.memories) == (2, 1)
    assert contents(project) == list("abc")


@pytest.mark.parametrize("backend", ["sqlite"])
@pytest.mark.parametrize("row", [{}, {"role": "user"}], ids=["memories", "messages"])
def test_memory_does_not_grow_with_the_file(db, tmp_path, monkeypatch, row):
    monkeypatch.setattr(importing, "BATCH_CHARS", 1 << 17)
    project, path, done = db.collective("c", embedder=None), tmp_path / "big", []
    path.write_text(lines(row | {"content": f"{n} {'long' * 5000}"} for n in range(1500)))
    tracemalloc.start()
    try:
        project.import_file(path, progress=lambda now, total: done.append(now / total))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < path.stat().st_size / 2
    assert done == sorted(done)
    assert (done[0] < 0.1, done[-1]) == (True, 1)
