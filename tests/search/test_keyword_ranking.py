"""Skipping documents and caching posting lists never change what a keyword search returns."""

import random

import hivemem
from hivemem import Filter, NewExperience

WORDS = [f"w{number}" for number in range(30)]


def some_words(rng, most):
    weights = [1 / (1 + rank) for rank in range(len(WORDS))]
    return " ".join(rng.choices(WORDS, weights, k=rng.randint(1, most)))


def ranking(collective, query, **options):
    hits = collective.search(query, **options)
    return [(hit.experience.id, round(hit.score, 9)) for hit in hits]


def test_the_best_few_are_the_start_of_the_whole_ranking(db, monkeypatch):
    rng = random.Random(0)
    notes = db.collective("notes", embedder=None)
    notes.record_many(
        NewExperience(some_words(rng, 12), tags=[f"t{number % 7}"]) for number in range(300)
    )
    asked = [(some_words(rng, 6), rng.choice([None, Filter(tags=["t0"])])) for _ in range(25)]
    whole = [ranking(notes, query, k=300, where=where) for query, where in asked]
    monkeypatch.setattr("hivemem.index.matches.FEW_POSTINGS", 0)
    for (query, where), expected in zip(asked, whole, strict=True):
        assert ranking(notes, query, k=5, where=where) == expected[:5]


def test_a_process_that_has_searched_before_sees_every_change(tmp_path):
    rng = random.Random(1)
    with hivemem.open(tmp_path / "x.hive", durability="fast") as db:
        notes = db.collective("notes", embedder=None)
        ids = notes.record_many(NewExperience(some_words(rng, 12)) for _ in range(200))
        for step in range(40):
            with hivemem.open(tmp_path / "x.hive", durability="fast") as other_db:
                other = other_db.collective("notes")
                if step % 4 == 0:
                    other.purge(ids.pop(rng.randrange(len(ids))))
                elif step % 4 == 1:
                    other.update(rng.choice(ids), content=some_words(rng, 12))
                elif step % 4 == 2:
                    other.touch(rng.choice(ids))
                else:
                    ids.append(other.record(some_words(rng, 12)).id)
                for query in ("w0 w1", some_words(rng, 4)):
                    assert ranking(notes, query, k=250) == ranking(other, query, k=250)
