from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version

import apsw
import pytest

import hivemem
from hivemem import Filter, NewExperience, ReadOnlyError, StorageError, ValidationError
from hivemem.records.migrations import STEPS
from hivemem.records.migrations.steps import Step
from hivemem.sql import migrations
from tests.support.embedder import WordsEmbedder
from tests.support.reading import contents


def test_a_read_only_handle_follows_writes_and_makes_none(target, project):
    with hivemem.open(target, read_only=True) as db:
        reader = db.collective("project", embedder=WordsEmbedder())
        id = project.record("news").id
        assert contents(reader.search("news")) == ["news"]
        for call in (
            lambda: reader.record("x"),
            lambda: reader.record_many([NewExperience("x")]),
            lambda: reader.touch(id),
            lambda: reader.forget(Filter(ids=[id])),
            lambda: reader.reembed(WordsEmbedder("other")),
            lambda: db.collectives.delete("project"),
            db.compact,
        ):
            with pytest.raises(ReadOnlyError):
                call()
        with pytest.raises(hivemem.NotFoundError):
            db.collective("new")
        assert db.check().problems == ()


@pytest.mark.blank
def test_reading_never_creates_a_database(target, tmp_path):
    with pytest.raises(StorageError, match=r"no database|no data"):
        hivemem.open(target, read_only=True)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("read_only", [False, True])
def test_a_folder_is_not_taken_for_a_faulty_disk(tmp_path, read_only):
    with pytest.raises(StorageError, match="is a folder: name a file"):
        hivemem.open(tmp_path, read_only=read_only)


def test_the_package_tells_its_version():
    assert hivemem.__version__ == version("hivemem")


def test_a_closed_database_says_so(db, project):
    db.close()
    db.close()
    for call in (project.count, lambda: project.record("x")):
        with pytest.raises(StorageError, match="closed"):
            call()


def test_each_memory_database_is_its_own_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with hivemem.open(":memory:") as db, hivemem.open(":memory:") as other:
        notes = db.collective("notes", embedder=WordsEmbedder())
        with ThreadPoolExecutor(8) as threads:
            list(threads.map(lambda n: (notes.record(f"n{n}"), notes.search("n")), range(64)))
        db.compact()
        assert (notes.count(), other.collectives.list(), db.check().problems) == (64, [], ())
    assert list(tmp_path.iterdir()) == []


def test_threads_share_handles_and_each_write_keeps_its_agent(db, project):
    def work(number):
        agent = project.as_agent(f"agent{number % 2}")
        item = agent.record(f"agent{number % 2} word{number}")
        return agent.search(item.content, k=1)[0].experience == item

    with ThreadPoolExecutor(8) as threads:
        assert all(threads.map(work, range(100)))
    authors = {item.id: item.content.split()[0] for item in project.list()}
    assert {change.id: change.agent for change in project.changes()} == authors
    assert db.check().problems == ()


def test_a_file_that_is_not_ours_is_named_and_left_alone(tmp_path):
    text, foreign = tmp_path / "notes.txt", tmp_path / "app.db"
    text.write_text("my notes\n" * 50)
    connection = apsw.Connection(str(foreign))
    connection.execute("CREATE TABLE users (name)")
    connection.close()
    for path, cause in ((text, "not a hivemem"), (foreign, "another program")):
        before = path.read_bytes()
        with pytest.raises(StorageError, match=f"{path.name}.*{cause}"):
            hivemem.open(path)
        assert path.read_bytes() == before
    assert sorted(tmp_path.iterdir()) == [foreign, text]


def test_a_target_that_cannot_be_opened_names_the_cause(tmp_path):
    for target, cause in {
        tmp_path: "is a folder",
        tmp_path / "no" / "a.hive": "does not exist",
        tmp_path / ("x" * 300): "cannot be opened",
        "mysql://db": "mysql://",
        "": "blank",
        None: "must be a path",
    }.items():
        with pytest.raises((StorageError, ValidationError), match=cause):
            hivemem.open(target)
    with pytest.raises(ValidationError, match="durability"):
        hivemem.open(":memory:", durability="none")


def next_version(monkeypatch, *runs):
    monkeypatch.setattr(migrations, "VERSION", migrations.VERSION + 1)
    monkeypatch.setitem(STEPS, migrations.VERSION, steps := list(map(Step, runs)))
    return steps


def exclaim(store, tx):
    tx.execute("CREATE TABLE added (n INTEGER)")
    tx.execute("UPDATE collectives SET name = name || '!'")


def names_in(target, **options):
    with hivemem.open(target, **options) as db:
        return [info.name for info in db.collectives.list()]


def test_a_migration_runs_once_and_older_code_then_refuses(target, db, project, monkeypatch):
    db.close()
    with monkeypatch.context() as newer:
        next_version(newer, exclaim)
        assert names_in(target, read_only=True) == ["project"]
        assert names_in(target) == names_in(target) == ["project!"]
    with pytest.raises(StorageError, match=r"newer.*upgrade hivemem"):
        names_in(target)


def test_a_failing_migration_leaves_the_old_version(target, db, project, monkeypatch):
    db.close()
    with monkeypatch.context() as newer:
        steps = next_version(newer, exclaim, lambda store, tx: tx.execute("DROP TABLE absent"))
        with pytest.raises(StorageError, match="absent"):
            names_in(target)
        steps.pop()
        assert names_in(target) == ["project!"]
