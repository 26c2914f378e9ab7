"""A collective's language sets its stemming and stop words, and goes wherever its data goes."""

import pytest

import hivemem
from hivemem import ConflictError, NewExperience, ValidationError

GERMAN = ["Die Häuser sind alt", "Die Katze schläft"]


def found(collective, query):
    return [hit.experience.content for hit in collective.search(query, mode="keyword")]


@pytest.mark.parametrize(
    ("language", "texts", "query"),
    [
        ("german", GERMAN, "die Haus"),
        ("Spanish", ["Cantábamos canciones", "La mesa"], "la cancion"),
        ("french", ["Les chevaux", "Le chat d'Anne"], "où est le cheval d'or"),
        ("russian", ["Читали книги и retries", "Кот и пёс"], "книга и retry"),
        ("finnish", ["Asun talossa", "Se on kissa"], "se on talo"),
        ("turkish", ["Kitapları aldım", "Bir kedi"], "bir kitap"),
    ],
)
def test_endings_and_stop_words_follow_the_language(db, language, texts, query):
    db.collective("notes", embedder=None, language=language).record_many(map(NewExperience, texts))
    assert found(db.collective("notes"), query) == texts[:1]


def test_a_language_that_is_unknown_or_contradicts_is_refused(db):
    with pytest.raises(ValidationError, match=r"language must be one of .*german"):
        db.collective("notes", embedder=None, language="klingon")
    assert db.collectives.list() == []
    db.collective("notes", embedder=None, language="german")
    db.collective("old", embedder=None).record("text")
    for name, language in (("notes", "german"), ("old", "english")):
        db.collective(name, language=language)
        with pytest.raises(ConflictError, match=f"is {language}, not french"):
            db.collective(name, language="french")


def test_changing_the_language_indexes_again(db, monkeypatch):
    monkeypatch.setattr("hivemem.records.experiences.indexing.REBUILD_ROWS", 7)
    monkeypatch.setattr("hivemem.records.experiences.indexing.REBUILD_BYTES", 50)
    notes = db.collective("notes", embedder=None)
    ids = notes.record_many(map(NewExperience, GERMAN * 40))
    notes.purge(ids[1])
    notes.insights.store("Häuser brauchen Pflege", sources=[ids[0]])
    assert found(notes, "Haus") == notes.insights.search("Haus") == []
    db.collectives.set_language("notes", "german")
    assert len(notes.search("Haus", k=100)) == 40
    assert len(notes.search("Katzen", k=100)) == 39
    assert len(notes.insights.search("Haus")) == 1
    assert db.check()


def test_the_language_travels_in_a_dump_and_to_a_replica(db, tmp_path):
    notes = db.collective("notes", embedder=None, language="german")
    notes.record_many(map(NewExperience, GERMAN))
    db.export(tmp_path / "dump.jsonl")
    with hivemem.open(":memory:") as loaded, hivemem.open(":memory:") as replica:
        loaded.load(tmp_path / "dump.jsonl")
        with replica.replication.manager(db) as manager:
            manager.sync_once()
        for copy in (loaded, replica):
            assert found(copy.collective("notes", language="german"), "die Haus") == GERMAN[:1]
            assert copy.check()
