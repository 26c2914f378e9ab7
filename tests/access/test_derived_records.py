"""What rests on an experience is hidden, erased, exported and checked along with it."""

import random
from types import SimpleNamespace
from uuid import UUID

import pytest

import hivemem
from hivemem import NotFoundError
from hivemem.records.catalog import CATALOG
from tests.support.edits import Editor
from tests.support.embedder import WordsEmbedder
from tests.support.replicas import held, kinds_in

EVERYTHING = {"include_entities": True, "include_neighbours": True, "include_wisdom": True}


@pytest.fixture
def web(project, ada):
    """Ada's private experience, tied to two open ones in every way."""
    left, right = project.record("left").id, project.record("right").id
    project.entities.upsert("vault")
    quiet = project.changes()[-1].cursor
    secret = ada.record("the zebra code", scope="private", importance=0).id
    relation = ada.relations.add(secret, left, "supersedes", metadata={"quote": "zebra"})
    ada.relations.add(right, secret, "contradicts")
    insight = ada.insights.store("a zebra follows", [left, secret])
    ada.entities.mention("vault", secret)
    project.cache.put(b"zebra", model="m", experience=secret)
    project.cache.put(b"zebra", model="m", prefix="p", sources=[left, secret])
    return SimpleNamespace(**locals())


def traces(handle, web):
    """For each way of reading, whether it tells of the secret."""
    relations, insights, entities = handle.relations, handle.insights, handle.entities
    contexts = [handle.context(query, **EVERYTHING) for query in ("zebra left", None)]
    return [
        *(str(web.secret) in repr(context) for context in contexts),
        *map(bool, [relations.list(), relations.list(web.left), relations.get(web.relation.id)]),
        *map(bool, [relations.traverse(web.left).links, relations.traverse(web.secret)]),
        bool(relations.path(web.left, web.right)),
        *map(bool, [insights.list(), insights.list(source=web.left), insights.search("zebra")]),
        bool(insights.get(web.insight.id)),
        *map(bool, [entities.mentions("vault"), entities.mentioned_in(web.secret)]),
        *map(bool, [contexts[0].entities, handle.energy.cold()]),
        handle.energy.get(web.secret) is not None,
        bool(handle.cache.get(model="m", experience=web.secret)),
        bool(handle.cache.get(model="m", prefix="p")),
        handle.search("left")[0].experience.id != web.left,
    ]


def rows(db):
    with db._store.engine.read() as tx:
        return {
            table.name: tx.rows(f"SELECT * FROM {table.name}")
            for table in CATALOG.tables
            if not table.shared
        }


def test_another_agent_finds_no_trace_until_it_is_granted(ada, bob, web):
    assert all(traces(ada, web))
    assert not any(traces(bob, web))
    assert bob.changes(web.quiet) == []
    for call, *args in [
        (bob.relations.add, web.left, web.secret),
        (bob.relations.remove, web.relation.id),
        (bob.insights.store, "x", [web.secret]),
        (bob.insights.delete, web.insight.id),
        (bob.entities.mention, "vault", web.secret),
        (bob.entities.unmention, "vault", web.secret),
        (bob.reinforce, web.secret),
        (lambda: bob.cache.put(b"x", model="m", experience=web.secret),),
    ]:
        with pytest.raises(NotFoundError):
            call(*args)
    ada.access.grant(web.secret, "bob", "read")
    assert all(traces(bob, web))


def test_a_delete_hides_it_all_and_a_restore_brings_back_all_but_the_cache(project, web):
    project.delete(web.secret)
    assert not any(traces(project, web))
    assert project.cache.stats().entries == 0
    project.restore(web.secret)
    assert traces(project, web).count(False) == 2


@pytest.mark.parametrize("action", ["purge", "redact"])
def test_erasure_leaves_nothing_behind(db, project, bob, web, tmp_path, action):
    assert project.insights.search("zebra")
    getattr(project, action)(web.secret)
    if action == "purge":
        assert not any(traces(project, web))
    assert project.insights.search("zebra") == bob.changes(web.quiet) == []
    left = rows(db)
    assert not any(left[name] for name in left if name.startswith(("cache", "insight", "mention")))
    assert "zebra" not in repr(left)
    db.export(tmp_path / "dump.jsonl")
    db.compact()
    assert not [file for file in tmp_path.glob("*.*") if b"zebra" in contents(file)]
    assert db.check().problems == ()


def test_a_second_redaction_erases_what_was_attached_since_the_first(db, project, web):
    project.redact(web.secret)
    project.relations.add(web.secret, web.right, metadata={"quote": "zebra"})
    project.insights.store("a zebra again", [web.secret])
    project.entities.mention("vault", web.secret)
    project.archive(web.secret)
    project.reembed(WordsEmbedder("other"))
    assert project.insights.list() and project.entities.mentions("vault")
    project.redact(web.secret)
    assert "zebra" not in repr(rows(db))
    assert project.entities.mentions("vault") == []


def contents(file):
    return file.read_bytes() if file.is_file() else b""


def test_a_dump_brings_all_that_is_durable(db, project, ada, web, new_target, tmp_path):
    def durable(database):
        one = database.collective("project", embedder=WordsEmbedder())
        entities = one.entities
        return [
            *(one.relations.list(), one.insights.search("zebra"), database.wisdom.search("pin")),
            *(entities.list(), entities.links(), entities.mentions("vault")),
            *(one.energy.half_life(), one.get(web.left), one.search("left", k=1)[0].experience),
        ]

    for name in ("safe", "bank"):
        project.entities.upsert(name, "place", properties={name: True})
    project.entities.link("safe", "bank", "in")
    project.entities.merge("safe", "vault")
    project.energy.set_half_life(1000)
    project.reinforce(web.left)
    ada.activity.register("guard")
    db.wisdom.store("pin dependencies", sources=["project"])
    db.export(tmp_path / "dump.jsonl")
    with hivemem.open(new_target("sqlite")) as copy:
        for _ in range(2):
            copy.load(tmp_path / "dump.jsonl")
            assert durable(copy) == durable(db)
        assert all(durable(copy))
        assert copy.check().problems == ()
        loaded = copy.collective("project")
        assert (loaded.activity.list(), loaded.cache.stats().entries) == ([], 0)


def test_erasure_reaches_what_is_handed_on(db, project, ada, web, tmp_path):
    """Wisdom is its owner's own text, so it stays, but it holds nothing of an experience."""

    def handed_on():
        db.export(tmp_path / "dump.jsonl")
        project.training.export(tmp_path / "training.jsonl")
        texts = [(tmp_path / name).read_text() for name in ("dump.jsonl", "training.jsonl")]
        return [*texts, project.context("code", **EVERYTHING).render(None)]

    pattern = db.wisdom.store("keep a code out of logs", sources=["project"])
    assert all("zebra" in text for text in handed_on())
    ada.purge(web.secret)
    assert not any("zebra" in text for text in handed_on())
    assert db.wisdom.list() == [pattern]
    assert db.wisdom.search("zebra", mode="keyword") == []


def test_deleting_the_collective_empties_every_table(db, project, ada, web):
    ada.activity.register("guard")
    ada.entities.upsert("safe", properties={"open": False})
    ada.entities.link("safe", "vault")
    ada.reinforce(web.left)
    db.collectives.delete("project")
    assert not any(rows(db).values())


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        ("UPDATE experiences SET superseded = 0", "miscount"),
        ("DELETE FROM insight_sources", "insights lack a source"),
        ("DELETE FROM cache_blobs", "cache_entries have no row"),
        ("DELETE FROM entities", "mentions name"),
        ("UPDATE relations SET strength = 0.5", "relation"),
        ("UPDATE patterns SET content = 'edited'", "pattern"),
    ],
)
def test_check_finds_damage(db, web, damage, problem):
    db.wisdom.store("pin dependencies")
    assert db.check().problems == ()
    with db._store.engine.write() as tx:
        tx.execute(damage)
    assert problem in " ".join(db.check().problems)


def test_check_holds_every_kind_of_record_to_its_digest(db):
    def set_salt(record_type, cid, id, salt):
        with db._store.engine.write() as tx:
            tx.execute(
                f"UPDATE {record_type.name} SET salt = ? WHERE cid = ? AND id = ?", (salt, cid, id)
            )

    Editor(random.Random(1)).fill(db, "ana", rounds=2)
    editor = Editor(random.Random(1))
    for _ in range(12):  # A round may end with no record of some type.
        editor.fill(db, rounds=1)
        if kinds_in(held(db)) == set(CATALOG.record_types):
            break
    # The database itself refuses this edit to events, which the audit's own tests get around.
    for record_type in (one for one in CATALOG.record_types.values() if not one.append_only):
        with db._store.engine.read() as tx:
            [(cid, id, salt)] = tx.rows(f"SELECT cid, id, salt FROM {record_type.name} LIMIT 1")
        set_salt(record_type, cid, id, bytes(len(salt)))
        assert f"{record_type.entity} {UUID(bytes=id)}" in " ".join(db.check().problems)
        set_salt(record_type, cid, id, salt)
    assert db.check().problems == ()
