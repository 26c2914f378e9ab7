"""Every part of a long experience can be found, and it stays one hit."""

import json
import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hivemem
from hivemem import Filter, NewExperience, Passage
from tests.support.embedder import WordsEmbedder
from tests.support.long_texts import FACT, QUESTION, WindowedEmbedder, filler, finds, report
from tests.support.vectors import cosines, finish_upkeep, lower_thresholds

MODES = ["hybrid", "vector", "keyword"]


@pytest.mark.parametrize("mode", MODES)
def test_the_hit_has_the_passage_that_matches(project, mode):
    long, short = project.record(report()), project.record(" Honey is sweet ")
    hits = {hit.experience: hit for hit in project.search(QUESTION, mode=mode)}
    assert hits.keys() == {long, short}
    passage = hits[long].passage
    assert FACT in passage.text == long.content[passage.start : passage.end]
    assert len(passage.text) < 500
    assert hits[short].passage == Passage(short.content, 0, len(short.content))
    if mode != "keyword":
        query, own = WindowedEmbedder().embed([QUESTION, passage.text])
        assert hits[long].similarity == pytest.approx(cosines([own], query)[0], abs=1e-5)


def test_the_built_in_model_finds_the_middle_by_meaning():
    notes = hivemem.open(":memory:").collective("notes")
    dull = "Attendance was noted, and the minutes of the last meeting were approved. " * 30
    long = notes.record(f"{dull}\n\n{FACT} Both queens survived, and we sold the wax.\n\n{dull}")
    notes.record_many(map(NewExperience, ["Wasps nest in the shed", "The lawn needs mowing"]))
    for mode in ("vector", "hybrid"):
        hit = notes.search("how did the beekeeping go?", mode=mode)[0]
        assert hit.experience == long and FACT in hit.passage.text
    assert len(notes.get(long.id, include_embedding=True).embedding) == 384


@pytest.mark.parametrize("embedder", [None, WordsEmbedder()])
def test_without_a_window_words_still_choose_the_passage(db, embedder):
    notes = db.collective("notes", embedder=embedder)
    long = notes.record(report())
    assert notes.search(QUESTION)[0].passage.text.startswith(FACT)
    if embedder:
        [whole] = embedder.embed([long.content])
        [hit] = notes.search(embedding=whole)
        assert (hit.similarity, hit.passage.text) == (pytest.approx(1), long.content)
    assert db.check() == hivemem.CheckReport(())


@pytest.mark.parametrize("large", [False, True])
def test_vector_search_agrees_with_brute_force_over_passages(db, monkeypatch, large):
    if large:
        lower_thresholds(monkeypatch)
    embedder = WindowedEmbedder()
    notes = db.collective("notes", embedder=embedder)
    # The first text has many near-copies of one passage, which must not fill the hits.
    texts = ["\n\n".join(f"{FACT * 7} w{n}" for n in range(120))]
    texts += [filler(1 + n % 4, seed=n) for n in range(30)]
    best = {}
    for number, text in enumerate(texts):
        embedder.seen = []
        stored = notes.record(text, tags=[f"t{number % 2}"])
        best[stored] = embedder.embed(list(embedder.seen))
    finish_upkeep()
    for question in (QUESTION, "w1 w2 w3", "w200 w7"):
        [query] = embedder.embed([question])
        for where in (None, Filter(tags="t0"), Filter(min_importance=0.1)):
            wanted = [cosines(best[one], query).max() for one in notes.list(where)]
            hits = notes.search(question, mode="vector", k=5, where=where)
            assert len({hit.experience for hit in hits}) == 5
            found = [hit.similarity for hit in hits]
            assert found == pytest.approx(sorted(wanted, reverse=True)[:5], abs=1e-5)
    assert db.check().problems == ()


@pytest.mark.parametrize("mode", MODES)
def test_a_long_text_does_not_win_by_its_length(project, mode):
    scattered = [f"{filler(1, seed=n)} {word}." for n, word in enumerate(QUESTION.split() * 12)]
    project.record_many(NewExperience("\n\n".join(scattered[n:])) for n in range(12))
    short = project.record(FACT)
    hits = project.search(QUESTION, mode=mode, k=3)
    assert hits[0].experience == short and len({hit.experience for hit in hits}) == 3


@pytest.mark.parametrize("embedder", [None, WindowedEmbedder()])
def test_short_texts_do_not_bury_a_long_one_with_the_right_passage(db, embedder):
    notes = db.collective("notes", embedder=embedder)
    long = notes.record(f"{filler(60)}\n\nOn Monday the zq7 valve failed.\n\n{filler(60)}")
    notes.record_many(
        NewExperience(f"{word} {filler(1, n)[:150]}")
        for n, word in enumerate(["failed"] * 60 + ["fine"] * 300)
    )
    assert notes.search("zq7 failed", mode="keyword")[0].experience == long


PIECES = [
    "word ",
    "End. ",
    "\n",
    "\r\n",
    "\n\n",
    "\n# Title\n",
    "東京",
    "é" * 300,
    " " * 900,
    "👩‍🚀",
]


def test_passages_cover_any_text_and_fit_the_window():
    embedder = WindowedEmbedder(dimension=4, max_tokens=50)
    embedder.count_tokens = lambda text: len(text) // 3 + 1
    db = hivemem.open(":memory:")
    notes = db.collective("notes", embedder=embedder)

    @settings(max_examples=40)
    @given(st.lists(st.tuples(st.sampled_from(PIECES), st.integers(1, 12)), max_size=25))
    def check(runs):
        text, embedder.seen = "x" + "".join(piece * times for piece, times in runs), []
        notes.record(text)
        assert max(map(embedder.count_tokens, embedder.seen)) <= 50
        assert sorted("".join("".join(embedder.seen).split())) == sorted("".join(text.split()))

    check()
    assert db.check().problems == ()


def test_a_passage_starts_at_a_heading_and_ends_with_a_sentence():
    notes = hivemem.open(":memory:").collective("notes", embedder=WindowedEmbedder())
    wrapped = "This sentence is wrapped\nover two lines of the file. " * 12
    notes.record("".join(f"## {name}\n\n{wrapped}\n\n" for name in ("Boiler", "Roof", "Drains")))
    [hit] = notes.search("roof", mode="keyword")
    assert hit.passage.text.startswith("## Roof\n\nThis")
    assert all(one.text.endswith("file.") and "\n#" not in one.text for one, _ in hit.passages)


def test_every_way_in_gives_passages(db, tmp_path):
    (tmp_path / "rows.csv").write_text(f'content\n"{report()}"\n')
    (tmp_path / "folder").mkdir()
    (tmp_path / "folder" / "minutes.md").write_text(report())

    def dream(notes):
        notes.sessions.append("chat", {"role": "user", "content": "Tell me about the roof"})
        notes.dream(lambda prompt: json.dumps([report(paragraphs=3)]))

    for name, store in {
        "dream": dream,
        "folder": lambda notes: notes.import_file(tmp_path / "folder"),
        "many": lambda notes: notes.record_many([NewExperience("a"), NewExperience(report())]),
        "update": lambda notes: notes.update(notes.record("a").id, content=report()),
        "key": lambda notes: [notes.record(text, key="k") for text in ("a", report())],
        "import": lambda notes: notes.import_file(tmp_path / "rows.csv"),
        "turn": lambda notes: notes.sessions.append(
            "chat", [{"role": "user", "content": text} for text in ("a", report())], remember=True
        ),
    }.items():
        store(notes := db.collective(name, embedder=WindowedEmbedder()))
        assert finds(notes), name
    assert db.check() == hivemem.CheckReport(())


class Wide:
    name, dimension, max_tokens = "wide", 4096, 200

    def embed(self, texts):
        return [np.arange(4096) % 2 == (FACT in text) for text in texts]


def test_the_vectors_of_the_longest_text_stay_within_a_message(tmp_path):
    text = (report(paragraphs=1) + "\n\n" + "Nothing happened on that day. " * 40_000)[: 1 << 20]
    with (
        hivemem.open(tmp_path / "a.hive", durability="fast") as db,
        hivemem.open(":memory:") as peer,
    ):
        notes = db.collective("notes", embedder=Wide())
        tracemalloc.start()
        first = notes.record(text)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert peak < 100 << 20  # Without the limit, the vectors alone would take 44 MB, twice.
        notes.relations.add(first.id, notes.record(text).id, "supports")
        with db.replication.manager(peer) as manager:
            manager.sync_once()
        assert peer.collective("notes").count() == 2
        assert peer.check().problems == ()
