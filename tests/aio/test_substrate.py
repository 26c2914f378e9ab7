"""The stock `SubstrateProvider`."""

import asyncio
import inspect

import pytest

import hivemem
from hivemem import (
    ConflictError,
    Filter,
    NewExperience,
    NotFoundError,
    Substrate,
    SubstrateProvider,
    ValidationError,
)
from tests.support.embedder import WordsEmbedder


def test_the_stock_one_implements_all_of_the_protocol():
    promised = {name for name in vars(SubstrateProvider) if not name.startswith("_")}
    assert len(promised) == 14
    for name in promised:
        ours, theirs = vars(Substrate)[name], vars(SubstrateProvider)[name]
        assert inspect.signature(ours).parameters == inspect.signature(theirs).parameters
    with pytest.raises(ValidationError, match="open database"):
        Substrate("team.hive")


def test_a_framework_stores_links_finds_and_watches(db, project):
    project.activity.register("review", agent="bob")
    ann = Substrate(db, agent="ann")

    async def main():
        changes = await ann.watch("project", timeout=0)
        slow = await ann.store_experience("project", NewExperience("slow query", tags=["db"]))
        fix = await ann.store_experience("project", NewExperience("add an index"))
        link = await ann.store_relation("project", fix, slow, "elaborates", strength=0.5)
        insight = await ann.store_insight("project", "index what you query", [slow, fix])
        assert [change.id async for change in changes] == [slow, fix, link, insight]
        assert (await ann.get_experience("project", slow)).agent == "ann"
        assert [h.experience.id for h in await ann.search_similar("project", "index", k=1)] == [fix]
        assert [e.id for e in await ann.get_recent("project", where=Filter(tags=["db"]))] == [slow]
        related = await ann.get_related("project", slow, direction="incoming")
        assert [one.id for one in related.nodes] == [slow, fix]
        assert [(one.id, one.strength) for one in related.links] == [(link, 0.5)]
        assert [hit.insight.id for hit in await ann.get_insights("project", "index")] == [insight]
        assert [one.agent for one in await ann.get_activities("project")] == ["bob"]
        context = await ann.get_context_candidates("project", "slow query", similar=1)
        assert [hit.experience.id for hit in context.similar] == [slow]

    asyncio.run(main())


def test_it_is_held_to_its_agents_rights(db, project):
    secret = project.as_agent("ann").record("secret", scope="private")
    assert asyncio.run(Substrate(db, agent="bob").get_experience("project", secret.id)) is None
    assert asyncio.run(Substrate(db).get_experience("project", secret.id)) == secret


def test_collectives_are_made_only_on_request_and_reopen_with_its_embedder(target):
    async def main():
        async with hivemem.aio.open(target) as db:
            substrate = Substrate(db, embedder=WordsEmbedder(), owner="team")
            with pytest.raises(NotFoundError, match="typo"):
                await substrate.store_experience("typo", NewExperience("lost"))
            made = await substrate.create_collective("notes")
            with pytest.raises(ConflictError, match="already"):
                await substrate.create_collective("notes")
            assert (made.embedder, made.owner) == ("words", "team")
            assert await substrate.get_or_create_collective("notes") == made
            assert await substrate.list_collectives() == [made]
        async with hivemem.aio.open(target) as db:
            substrate = Substrate(db, embedder=WordsEmbedder())
            await substrate.store_experience("notes", NewExperience("kept"))
            [hit] = await substrate.search_similar("notes", "kept")
            assert hit.similarity == pytest.approx(1)

    asyncio.run(main())
