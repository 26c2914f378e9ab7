import json
import random
import tracemalloc
from zlib import crc32

import pytest

import hivemem
from hivemem import NewExperience
from hivemem.embed.openai import OpenAIEmbedder
from hivemem.records.catalog import CATALOG
from tests.support.edits import Editor
from tests.support.embedder import WordsEmbedder
from tests.support.replicas import held, kinds_in


def fill(db):
    project = db.collective("project", embedder=WordsEmbedder(), owner="ana")
    kept = project.record("café \u2028 retries", key="k", tags=["a"], metadata={"z": 1.0, "a": [1]})
    project.update(kept.id, content="retry with backoff", importance=1)
    project.reinforce(kept.id)
    project.as_agent("coder").record("my own note", scope="private")
    project.purge(project.record("erased words").id)
    project.delete(project.record("binned").id)
    project.record("a secret", tags=["secret"])
    project.forget(hivemem.Filter(tags=["secret"]), action="redact")
    db.collective("raw", dimension=3).record("raw", embedding=[1e-40, -0.0, 0.1])
    db.collective("empty", embedder=None)
    return kept


def resealed(path, edit):
    """Edit a dump as someone would who also mends its checksums."""
    lines, check = [], 0
    for line in map(json.loads, path.read_bytes().splitlines()):
        del line["check"]
        edit(line)
        body = json.dumps(line).encode()[:-1]
        check = crc32(body, check)
        lines.append(body + b',"check":"%08x"}\n' % check)
    path.write_bytes(b"".join(lines))


@pytest.fixture
def file(tmp_path):
    with hivemem.open(":memory:") as source:
        fill(source)
        source.export(tmp_path / "all.jsonl")
    return tmp_path / "all.jsonl"


def test_a_dump_goes_to_a_backend_and_comes_back_byte_for_byte(db, file, tmp_path):
    db.load(file)
    db.export(tmp_path / "again.jsonl")
    assert (tmp_path / "again.jsonl").read_bytes() == file.read_bytes()
    assert db.check().problems == ()
    project = db.collective("project", embedder=WordsEmbedder())
    [hit] = project.search("backoff", k=1)
    assert (hit.experience.key, hit.experience.applications) == ("k", 1)
    assert len(project.history(hit.experience.id)) == 2
    project.record("life goes on")
    assert db.check().problems == ()


@pytest.mark.parametrize("route", [("sqlite", "postgres"), ("postgres", "sqlite")], ids=" to ".join)
def test_every_kind_of_record_moves_between_backends(new_target, route, tmp_path):
    source, copy = (hivemem.open(new_target(backend), durability="fast") for backend in route)
    with source, copy:
        Editor(random.Random(1)).fill(source, "ana", rounds=2)
        Editor(random.Random(1)).fill(source)
        assert kinds_in(state := held(source)) == set(CATALOG.record_types)
        source.export(tmp_path / "out.jsonl")
        copy.load(tmp_path / "out.jsonl")
        copy.export(tmp_path / "back.jsonl")
        assert (tmp_path / "back.jsonl").read_bytes() == (tmp_path / "out.jsonl").read_bytes()
        source.backup(tmp_path / "backup.hive")
        with hivemem.open(tmp_path / "backup.hive") as backup:
            for other in (copy, backup):
                assert held(other) == state
                assert other.check().problems == ()


def test_a_second_load_adds_nothing(db, file):
    done = []
    first = db.load(file, progress=done.append)
    before = held(db)
    second = db.load(file)
    assert (first.collectives, first.added, second.added) == (3, first.records, 0)
    assert sum(done) == first.records
    assert held(db) == before
    assert db.collective("project").changes() == []


def test_loading_merges_with_what_is_there(db, tmp_path):
    kept = fill(db)
    db.export(tmp_path / "old.jsonl")
    with hivemem.open(":memory:") as other:
        other.load(tmp_path / "old.jsonl")
        other.collective("project").update(kept.id, tags=["there"])
        other.export(tmp_path / "new.jsonl")
    project = db.collective("project")
    project.update(kept.id, confidence=0.9)
    db.load(tmp_path / "new.jsonl")
    assert (project.get(kept.id).tags, project.get(kept.id).confidence) == (("there",), 0.9)
    project.purge(kept.id)
    db.load(tmp_path / "old.jsonl")
    assert project.get(kept.id) is None


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda lines: lines[:-1], "cut short"),
        (lambda lines: [*lines[:6], lines[6][:40]], "line 7: the dump has been cut short"),
        (lambda lines: lines[:4] + lines[5:], "line 5: the dump has been edited"),
        (
            lambda lines: [one.replace(b"backoff", b"jitter") for one in lines],
            r"line \d+: .*edited",
        ),
        (lambda lines: [b'{"hivemem_dump": 3}\n', *lines[1:]], "line 1: .*upgrade hivemem"),
        (lambda lines: [b'{"content": "x"}\n'], "line 1: this is not a hivemem dump"),
        (lambda lines: lines + lines, "more after the end"),
        (lambda lines: [], "empty"),
    ],
)
def test_a_damaged_dump_names_its_line_and_changes_nothing(db, file, damage, message):
    file.write_bytes(b"".join(damage(file.read_bytes().splitlines(keepends=True))))
    with pytest.raises(hivemem.ValidationError, match=message) as caught:
        db.load(file)
    assert str(file) in str(caught.value)
    assert db.collectives.list() == []


def test_a_dump_that_an_editor_saved_again_still_loads(db, file):
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    db.load(file)
    assert len(db.collectives.list()) == 3


def test_records_in_a_dump_are_validated(db, file):
    def spoil(line):
        if line.get("fields", {}).get("content") == "my own note":
            line["fields"]["importance"] = 7

    resealed(file, spoil)
    number = next(n for n, one in enumerate(file.read_bytes().splitlines(), 1) if b"my own" in one)
    with pytest.raises(hivemem.ValidationError, match=f"line {number}: experience importance"):
        db.load(file)


def test_another_embedder_is_refused_by_name(db, file):
    db.collective("project", dimension=5)
    with pytest.raises(hivemem.EmbeddingError, match=WordsEmbedder().name):
        db.load(file)
    assert [info.name for info in db.collectives.list()] == ["project"]


def test_an_endpoint_is_never_adopted_from_a_dump(db, tmp_path):
    embedder = OpenAIEmbedder("m", dimension=3, base_url="http://127.0.0.1:9/v1")
    with hivemem.open(":memory:") as source:
        source.collective("remote", embedder=embedder)
        source.export(tmp_path / "d.jsonl")
        recipe = source.collective("remote")._actor.state.collective.recipe
    resealed(tmp_path / "d.jsonl", lambda line: line.get("collective", {}).update(recipe=recipe))
    db.load(tmp_path / "d.jsonl")
    with pytest.raises(hivemem.EmbeddingError, match="pass it as"):
        db.collective("remote").record("would be sent with the key")


def test_an_agent_exports_only_what_it_may_read(db, tmp_path):
    kept, project = fill(db), db.collective("project")
    coder = project.as_agent("coder")
    own = coder.record("hush one", scope="private")
    coder.update(own.id, content="hush two")
    coder.reinforce(own.id)
    coder.relations.add(own.id, kept.id, metadata={"why": "hush"})
    insight = coder.insights.store("hush", [own.id, kept.id])
    coder.entities.upsert("queue")
    coder.entities.mention("queue", own.id)
    coder.sessions.append("hush", {"role": "user", "content": "hush"}, scope="private")
    coder.checkpoints.save("hush", {"hush": 1}, experiences=[own.id])
    coder.events.append("call", "hush")
    coder.access.grant(own.id, "hush")
    coder.access.delegate("hush", ids=[own.id])
    project.guard.quarantine(project.record("hush").id, "hush")
    db.wisdom.store("hush", owner="ana")
    report = db.export(tmp_path / "d.jsonl", agent="tester")
    text = (tmp_path / "d.jsonl").read_text(encoding="utf-8")
    assert own.id.hex not in text and insight.id.hex not in text
    for hidden in ("hush", "my own note", "binned", '"audit"', '"removed"'):
        assert hidden not in text
    assert report.records == text.count('{"record"')
    with hivemem.open(":memory:") as other:
        other.load(tmp_path / "d.jsonl")
        assert other.collective("project").get_by_key("k").content == "retry with backoff"
        assert other.check().problems == ()


def test_a_failed_export_leaves_the_old_file(db, file):
    before = file.read_bytes()
    with pytest.raises(hivemem.NotFoundError, match="typo"):
        db.export(file, collectives=["typo"])
    assert file.read_bytes() == before
    assert not list(file.parent.glob(".all*"))


def test_large_records_stream_in_flat_memory(tmp_path):
    with hivemem.open(":memory:") as source, hivemem.open(":memory:") as copy:
        padding = {"pad": "x" * 200_000}
        items = (NewExperience(f"n{n}", metadata=padding) for n in range(400))
        source.collective("big", embedder=None).record_many(items)
        tracemalloc.start()
        source.export(tmp_path / "big.jsonl")
        copy.load(tmp_path / "big.jsonl")
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert copy.collective("big").count() == 400
    assert peak < (tmp_path / "big.jsonl").stat().st_size / 3


def test_a_backup_of_either_backend_is_a_sqlite_file(db, tmp_path):
    fill(db)
    db.backup(tmp_path / "backup.hive")
    assert not list(tmp_path.glob(".backup*"))
    with hivemem.open(tmp_path / "backup.hive") as copy:
        assert copy.backend == "sqlite"
        assert held(copy) == held(db)
        assert copy.collectives.list() == db.collectives.list()
        assert copy.check().problems == ()


def test_an_export_replaces_a_file_but_never_a_database(db, project, tmp_path):
    other = tmp_path / "other.hive"

    def refused(path):
        for export in (db.export, project.training.export):
            with pytest.raises(hivemem.ValidationError, match="belongs to a database"):
                export(path)

    with hivemem.open(other) as opened:
        opened.collective("notes", embedder=None).record("kept")
        for end in ("", "-wal", "-shm"):
            refused(f"{other}{end}")
    refused(other)
    with hivemem.open(other) as opened:
        assert opened.collective("notes").count() == 1
    (dump := tmp_path / "all.jsonl").write_text("old")
    db.export(dump)
    assert "hivemem_dump" in dump.read_text()
