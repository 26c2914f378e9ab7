"""Reading a user's collective together with a shared one."""

import asyncio
import random
from datetime import UTC, datetime

import pytest

from hivemem import EmbeddingError, Filter, NewExperience, NotFoundError, ValidationError, aio
from tests.support.embedder import WordsEmbedder

MARCH = datetime(2026, 3, 15, tzinfo=UTC)
NAMES = ["user/ann", "shared"]


@pytest.fixture
def own(db):
    return db.collective("user/ann", embedder=WordsEmbedder())


@pytest.fixture
def shared(db):
    return db.collective("shared", embedder=WordsEmbedder())


def texts(experiences):
    return [one.content for one in experiences]


def test_scores_are_those_of_one_collective_that_holds_everything(db, project, own, shared):
    dice, words = random.Random(0), [f"word{n}" for n in range(60)]

    def text(least, most):
        return " ".join(dice.sample(words[: dice.choice([12, 60])], dice.randint(least, most)))

    for collective, count in ((own, 4), (shared, 120)):
        notes = [NewExperience(f"{text(3, 9)} {collective.name}{n}") for n in range(count)]
        collective.record_many(notes)
        project.record_many(notes)
    both, found_in = db.across(NAMES), set()
    for query in [*(text(1, 4) for _ in range(8)), "nothing known", own.list()[0].content]:
        for mode in ("hybrid", "vector", "keyword"):
            hits = both.search(query, mode=mode, k=5)
            expected = [hit.score for hit in project.search(query, mode=mode, k=5)]
            assert [hit.score for hit in hits] == pytest.approx(expected, abs=1e-4)
            assert all(hit.collective in hit.experience.content for hit in hits)
            found_in.update(hit.collective for hit in hits)
    assert found_in == set(NAMES)


def test_search_takes_a_collectives_options_and_an_agents_rights(db, own, shared):
    berlin = own.record("lives in Berlin", created_at=MARCH.replace(month=1))
    own.record("lives in Lisbon", supersedes=berlin.id, importance=0.1)
    shared.record("our office lives in Oslo", tags=["office"], importance=1)
    shared.as_agent("billing").record("lives in debt", scope="private")

    def found(query="lives", agent="support", **options):
        hits = db.across(NAMES, agent=agent).search(query, **options)
        return texts(hit.experience for hit in hits)

    assert found("lives in Berlin") == ["lives in Lisbon", "our office lives in Oslo"]
    assert "lives in debt" in found(agent="billing") and "lives in debt" in found(agent=None)
    assert found(as_of=MARCH) == ["lives in Berlin"]
    assert found(where=Filter(tags=["office"])) == ["our office lives in Oslo"]
    assert found("lives in Lisbon", min_similarity=0.99) == ["lives in Lisbon"]
    longest = found(k=1, rerank=lambda query, hits: [len(hit.passage.text) for hit in hits])
    assert longest == ["our office lives in Oslo"]
    [lively, faded] = db.across(NAMES, agent="a").search("lives", mode="keyword", energy_weight=1)
    assert {lively.collective, faded.collective} == set(NAMES)
    parts = {hit.collective: hit.parts["energy"] for hit in (lively, faded)}
    assert parts["shared"] == pytest.approx(10 * parts["user/ann"], rel=0.01)


def test_a_context_draws_on_each_collective_and_no_other(db, own, shared):
    shared.record_many(NewExperience(f"house rule {n}", pinned=True) for n in range(30))
    own.as_agent("helper").record("likes tea", pinned=True)
    own.record("allergic to shellfish", pinned=True)
    late = own.record("my parcel is late")
    policy = shared.record("a late parcel is refunded")
    shared.insights.store("parcel delays cost money", [policy.id])
    own.insights.store("is patient", [late.id])
    own.relations.add(late.id, own.record("order 17").id)
    db.collective("user/ben", embedder=WordsEmbedder()).record("ben's parcel is late", pinned=True)

    both = db.across(["shared", "user/ann"])
    context = both.context("late parcel", similar=2, recent=2, insights=1, pinned=3)
    assert {hit.experience.id for hit in context.similar} == {late.id, policy.id}
    assert texts(context.recent) == ["order 17", "a late parcel is refunded"]
    assert texts(context.pinned) == ["house rule 0", "allergic to shellfish", "house rule 1"]
    assert texts(context.insights) == ["parcel delays cost money"]
    assert [link.source for link in context.relations] == [late.id]
    linked = both.context("my parcel", similar=1, recent=0, pinned=0, include_neighbours=True)
    assert texts(linked.neighbours) == ["order 17"]
    prompt = both.context("late parcel").render(300)
    assert "shellfish" in prompt and "ben's" not in prompt
    assert both.context("late parcel", as_of=MARCH).render() == ""


def test_it_refuses_what_cannot_be_compared(db, own, shared):
    db.collective("other", embedder=WordsEmbedder("other"))
    with pytest.raises(EmbeddingError, match=r"'other' uses .* and 'shared' uses .* together"):
        db.across(["shared", "other"])
    with pytest.raises(NotFoundError, match="user/nobody"):
        db.across(["shared", "user/nobody"])
    for names in ([], [""], [own], None):
        with pytest.raises(ValidationError, match="names"):
            db.across(names)
    both = db.across([*NAMES, "shared"])
    shared.record("once")
    assert len(both.search("once")) == len(db.across("shared").search("once")) == 1
    shared.reembed(WordsEmbedder("newer"))
    with pytest.raises(EmbeddingError, match="'shared' uses"):
        both.search("once")
    db.collectives.delete("shared")
    with pytest.raises(NotFoundError, match="deleted"):
        both.context()


def test_it_is_awaited_and_needs_the_embedder_only_once(target, own, shared):
    own.record("my parcel is late")

    async def found():
        async with aio.open(target) as db:
            await db.collective("shared", embedder=WordsEmbedder())
            both = await db.across(NAMES)
            return await both.search("parcel"), await both.context("parcel")

    hits, context = asyncio.run(found())
    assert [hit.collective for hit in (*hits, *context.similar)] == ["user/ann"] * 2
