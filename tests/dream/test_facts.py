"""Facts that change: whatever the order of the dreams, each time has the fact that held then."""

import asyncio
import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hivemem
from hivemem import Filter, NewExperience
from tests.support.conversations import said
from tests.support.embedder import WordsEmbedder
from tests.support.facts import attentive, current, known_in, listening, month, replacing, tell
from tests.support.replicas import sync


@pytest.mark.parametrize("apart", ["label", "collective"])
def test_twenty_users_whose_facts_change_over_months(db, project, apart):
    rng, users = random.Random(apart), [f"u{letter}" for letter in "abcdefghijklmnopqrst"]
    if apart == "label":
        memory_of = dict.fromkeys(users, project)
    else:
        memory_of = {user: db.collective(f"user/{user}", embedder=None) for user in users}
    # Every other user moves back in the end. Each name of a place holds its user's name.
    homes = {
        user: [f"{user}xberlin", f"{user}xlisbon", f"{user}x{'berlin' if n % 2 else 'oslo'}"]
        for n, user in enumerate(users)
    }
    backlog = [(user, at) for user in users for at in range(3)]
    rng.shuffle(backlog)
    prompts = []
    for user, at in backlog:
        tell(memory_of[user], month(1 + 4 * at), f"My home is {homes[user][at]}", user=user)
        if rng.random() < 0.3:
            memory_of[user].dream(listening(prompts), max_sessions=rng.choice([1, 2, 20]))
    for memory in set(memory_of.values()):
        while memory.dream(listening(prompts), max_sessions=7).sessions_pending:
            pass

    def first(user, as_of=None):
        hits = memory_of[user].search("home", where=Filter(user=user), as_of=as_of)
        return [hit.experience.content.removeprefix("Home: ") for hit in hits]

    assert {user: first(user) for user in users} == {user: homes[user][2:] for user in users}
    for user in users:
        assert first(user, month(3)) + first(user, month(7)) == homes[user][:2]
        context = memory_of[user].context("home", where=Filter(user=user))
        prompts.append(context.render())
    assert [sum(f"{user}x" in prompt for user in users) for prompt in prompts] == [1] * 80
    assert db.check()


@settings(max_examples=25)
@given(st.data(), st.lists(st.sampled_from(["Berlin", "Lisbon", "Oslo"]), min_size=2, max_size=7))
def test_any_story_in_any_order_of_dreams(data, homes):
    with hivemem.open(":memory:") as db:
        project = db.collective("project", embedder=None)
        for at in data.draw(st.permutations(range(len(homes)))):
            session = data.draw(st.sampled_from([None, "long"]))
            tell(project, month(at + 1), f"My home is {homes[at]}", session)
            project.dream(attentive, max_sessions=data.draw(st.sampled_from([0, 0, 1, 20])))
        project.dream(attentive)
        held = [current(project, month(at + 1, 15)) for at in range(len(homes))]
        assert held == [[f"Home: {home}"] for home in homes]
        head = project.audit.head()
        project.dream(attentive)
        assert project.audit.head() == head


@pytest.mark.parametrize("mode", ["hybrid", "vector", "keyword"])
def test_the_current_fact_ranks_above_the_turns_that_said_otherwise(db, project, mode):
    for number, home in ((7, "Oslo"), (1, "Berlin"), (2, "Berlin"), (4, "Lisbon")):
        for text in (f"My home is {home}", f"Invoice {number} is wrong"):
            tell(project, month(number), text, remember=True)
        project.dream(attentive)
    db.collective("shared", embedder=WordsEmbedder())

    def first(reader, query, **how):
        return [hit.experience.content for hit in reader.search(query, k=2, mode=mode, **how)]

    for reader in (project, db.across(["project", "shared"])):
        assert first(reader, "My home is Berlin") == ["Home: Oslo", "My home is Berlin"]
        assert first(reader, "My home is Berlin", as_of=month(5))[0] == "Home: Lisbon"
        assert "Berlin" in first(reader, "My home is Berlin", as_of=month(3))[0]
        assert first(reader, "Invoice 1 is wrong")[0] == "Invoice 1 is wrong"
    turns = Filter(source="conversation")
    assert first(project, "My home is Berlin", where=turns) == ["My home is Berlin"] * 2


def test_a_correction_is_dated_labelled_and_foretold(project):
    berlin = project.record("Home: Berlin", created_at=month(1), tags=["profile"])
    tell(project, month(4), "My home is Lisbon")
    dry, real = project.dream(attentive, dry_run=True), project.dream(attentive)
    assert [one.id for one in real.superseded] == [berlin.id]
    assert dry.superseded == real.superseded
    [hit] = project.search("Berlin", where=Filter(tags=["profile"]))
    assert (hit.experience.content, hit.experience.created_at) == ("Home: Lisbon", month(4))


def test_confirming_reinforces_and_adds_nothing(project):
    berlin = project.record("Home: Berlin", created_at=month(1), speaker="Dana")
    tell(project, month(4), "My home is Berlin")
    report = project.dream(attentive)
    assert ([one.id for one in report.confirmed], report.added) == ([berlin.id], ())
    assert [(one.id, one.applications) for one in project.list()] == [(berlin.id, 1)]


def test_facts_that_one_correction_ends_still_held_together(project):
    pets = ["Has a cat", "Has a dog"]
    for number, pet in enumerate(pets, 1):
        project.record(pet, created_at=month(number))
    tell(project, month(7), "No pets now")
    [none] = project.dream(replacing("No pets")).added
    assert (current(project), current(project, month(6))) == (["No pets"], pets)
    tell(project, month(3), "I bought a fish")
    project.dream(replacing("Has a fish"))
    assert current(project, month(6)) == [*pets, "Has a fish"]
    project.delete(none.id)
    assert current(project) == [*pets, "Has a fish"]


def test_a_change_within_one_long_append_ends_on_the_last_word(project):
    filler = [said("Tell me about my invoice. " * 30)] * 12
    homes = [[said(f"My home is {home}"), *filler] for home in ("Berlin", "Lisbon", "Berlin")]
    project.sessions.append("s", [message for some in homes for message in some])
    project.dream(attentive)
    assert current(project) == ["Home: Berlin"]


@pytest.mark.parametrize("embedder", [True, False])
def test_the_related_memory_is_found_among_many(db, project, embedder):
    project = project if embedder else db.collective("words", embedder=None)
    project.record("Home: Berlin", created_at=month(1))
    project.record_many(NewExperience(f"Invoice {n} was paid") for n in range(250))
    tell(project, month(4), "Invoice 7 was paid. My home is Lisbon")
    prompts = []
    report = project.dream(listening(prompts))
    assert [one.content for one in report.superseded] == ["Home: Berlin"]
    assert len(known_in(prompts[0])) == 20


@pytest.mark.parametrize("stored", [True, False])
def test_max_entries_drops_the_outdated_fact_however_strong(project, stored):
    tell(project, month(1), "My home is Berlin")
    if stored:
        project.update(project.dream(attentive).added[0].id, importance=1)
    tell(project, month(4), "My home is Lisbon")

    def doubting(prompt):
        return attentive(prompt).replace("0.8", "0.4" if "Lisbon" in prompt else "1")

    project.dream(doubting, max_entries=1)
    assert [one.content for one in project.list()] == ["Home: Lisbon"]


def test_a_history_survives_sync_and_a_dump(db, project, laptop, local, tmp_path):
    for number, home in ((1, "Berlin"), (7, "Berlin")):
        tell(project, month(number), f"My home is {home}")
        project.dream(attentive)
    sync(laptop, db)
    tell(local, month(4), "My home is Lisbon")
    local.dream(attentive)
    sync(laptop, db)
    db.export(tmp_path / "all.jsonl")
    with hivemem.open(":memory:") as loaded:
        loaded.load(tmp_path / "all.jsonl")
        for copy in (project, local, loaded.collective("project")):
            held = [current(copy, month(number)) for number in (2, 5, 8)]
            assert held == [["Home: Berlin"], ["Home: Lisbon"], ["Home: Berlin"]]


@pytest.mark.parametrize("dream_again", [(0,), (1,), (0, 1)])
def test_replicas_that_dream_the_same_change_end_on_one_fact(
    db, project, laptop, local, dream_again
):
    def in_force(copy, query="home"):
        return [hit.experience for hit in copy.search(query, mode="keyword")]

    tell(project, month(1), "My home is Berlin")
    tell(project, month(6), "My home is Lisbon")
    sync(laptop, db)
    for copy in (project, local):
        copy.dream(attentive)
    sync(laptop, db)
    for copy in ((project, local)[at] for at in dream_again):
        assert copy.dream(dry_run=True).superseded == copy.dream().superseded != ()
        assert copy.dream().superseded == ()
    sync(laptop, db)
    [lisbon] = in_force(project)
    assert (lisbon.content, in_force(local)) == ("Home: Lisbon", [lisbon])
    porto = project.record("Home: Porto", supersedes=lisbon.id)
    assert in_force(project) == in_force(project, "Berlin Lisbon") == [porto]


def test_the_next_change_replaces_both_replicas_facts(db, project, laptop, local):
    tell(project, month(1), "My home is Berlin")
    tell(project, month(6), "My home is Lisbon")
    sync(laptop, db)
    for copy in (project, local):
        copy.dream(attentive)
    sync(laptop, db)
    tell(project, month(9), "My home is Oslo")
    project.dream(attentive)
    assert current(project) == ["Home: Oslo"]
    assert set(current(project, month(7))) == {"Home: Lisbon"}


def overtaken(project, rival, prompts):
    """A model during each of whose calls `rival` runs, as another process might."""

    def llm(prompt):
        rival(len(prompts))
        return attentive(prompt)

    return project.dream(listening(prompts, llm))


@pytest.mark.parametrize("later", ["Berlin", "Lisbon"])
def test_two_dreamers_at_once_end_on_one_current_fact(db, project, alice, bob, later):
    def rival(calls):
        if calls == 1:
            tell(bob, month(5), f"My home is {later}", user="ann")
            assert len(bob.dream(attentive).added) == 1

    tell(alice, month(1), "My home is Berlin", user="ann")
    assert overtaken(alice, rival, []).sessions_pending == 0
    assert current(project) == [f"Home: {later}"]
    assert current(project, month(2)) == ["Home: Berlin"]
    assert db.check()


def test_a_session_that_is_begun_again_during_a_dream_is_not_its_last_users(project):
    def rival(calls):
        if calls == 1:
            project.sessions.delete("kiosk")
            tell(project, month(3), "My pet is Rex", "kiosk")

    tell(project, month(1), "My home is Berlin", user="ann")
    tell(project, month(2), "My job is Baker", "kiosk", user="ann")
    overtaken(project, rival, [])
    assert current(project) == ["Home: Berlin", "Pet: Rex"]
    assert current(project, where=Filter(user="ann")) == ["Home: Berlin"]


def test_a_dream_about_another_user_costs_no_second_call(project, alice, bob):
    def rival(calls):
        tell(bob, month(5), "My home is Lisbon", user="ben")
        bob.dream(attentive)

    tell(alice, month(1), "My home is Berlin", user="ann")
    overtaken(alice, rival, prompts := [])
    assert (len(prompts), current(project)) == (1, ["Home: Berlin", "Home: Lisbon"])


def test_a_session_that_is_overtaken_again_and_again_waits(project, alice, bob):
    def rival(calls):
        tell(bob, month(1 + calls), f"My home is Town{calls}", user="ann")
        bob.dream(attentive)

    tell(alice, month(12), "My home is Berlin", user="ann")
    report = overtaken(alice, rival, prompts := [])
    assert (len(prompts), report.added, report.sessions_pending) == (3, (), 1)
    alice.dream(attentive)
    assert current(project) == ["Home: Berlin"]


def test_it_all_works_async():
    async def main():
        async with await hivemem.aio.open(":memory:") as db:
            project = await db.collective("project", embedder=None)
            old = await project.record("Home: Berlin", created_at=month(1), pinned=True)
            await project.record("Home: Oslo", created_at=month(2), supersedes=old.id)
            await project.sessions.append("s", said("My job is nurse"), times=[month(4)])
            reply = json.dumps(["Is a nurse"])
            await project.dream(
                lambda prompt: "Be brief" in prompt and reply, instructions="Be brief"
            )
            assert await project.search("nurse") and not await project.search(
                "nurse", as_of=month(3)
            )
            assert (await project.context(as_of=month(1))).pinned[0].id == old.id

    asyncio.run(main())
