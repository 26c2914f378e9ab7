"""Folding loses and reveals nothing, and what is dreamt goes with what it was dreamt from."""

import asyncio
import threading

import pytest

import hivemem
from hivemem import CurationResult, Filter, MemoryEntry
from hivemem.flows.dream import curation
from tests.support.edits import quoting

RULE = "Always rotate the keys"
FAILED = {"role": "tool", "name": "build", "content": "Error: disk full"}


def said(*texts):
    return [{"role": "user", "content": text} for text in texts]


def contents(project):
    return [one.content for one in project.list()]


def turn_saying(project, text):
    return next(one.id for one in project.list() if one.content == text)


@pytest.fixture
def folded(project, alice, bob):
    """Alice's copy of a rule, and Bob's, into which a dream has folded it."""
    copy, keeper = alice.record(RULE), bob.record(RULE)
    assert [one.id for one in project.dream().removed] == [copy.id]
    return copy.id, keeper.id


REMOVALS = {
    "purge": lambda who, id: who.purge(id),
    "redact": lambda who, id: who.redact(id),
    "delete": lambda who, id: who.delete(id),
    "archive": lambda who, id: who.archive(id),
    "rewrite": lambda who, id: who.update(id, content="Never mind"),
    "hide": lambda who, id: who.update(id, scope="private"),
    "expire": lambda who, id: who.update(id, ttl=60),
    "evict": lambda who, id: (who.record("Better", importance=1), who.dream(max_entries=1)),
}


@pytest.mark.parametrize("how", REMOVALS)
def test_a_copy_returns_when_its_keeper_is_taken_away(project, bob, folded, how):
    REMOVALS[how](bob, folded[1])
    assert project.get(folded[0]).content == RULE


@pytest.mark.parametrize("how", REMOVALS)
def test_it_does_not_if_the_remover_could_have_removed_it_too(project, folded, how):
    REMOVALS[how](project, folded[1])
    assert project.get(folded[0]) is None


def test_a_copy_returns_through_a_chain_of_folds(project, bob, folded):
    last = bob.record(RULE).id
    assert [one.id for one in project.dream().removed] == [folded[1]]
    bob.purge(last)
    assert [one.id for one in project.list()] == [folded[0]]


def test_a_finding_that_another_agent_had_recorded_is_not_theirs_to_remove(project, alice, bob):
    text = "The tool build failed repeatedly: Error: disk full"
    early = bob.record(text)
    alice.sessions.append("s", [FAILED, FAILED])
    assert alice.dream().added == () and contents(project) == [text]
    bob.purge(early.id)
    assert [(one.agent, one.content) for one in project.list()] == [("alice", text)]


@pytest.mark.parametrize("shared_is_newer", [False, True])
@pytest.mark.parametrize("way", ["grant", "ids", "tag"])
def test_a_shared_private_memory_keeps_its_readers_and_learns_nothing(
    project, alice, bob, way, shared_is_newer
):
    labels = [["merger"], ["legal"]][:: 1 if shared_is_newer else -1]
    made = [alice.record(RULE, scope="private", tags=tags) for tags in labels]
    shared = made[shared_is_newer].id
    if way == "grant":
        alice.access.grant(shared, "bob")
    else:
        alice.access.delegate("bob", "read", **{way: [shared] if way == "ids" else "legal"})
    project.dream()
    assert [(one.id, one.tags) for one in bob.list()] == [(shared, ("legal",))]


@pytest.mark.parametrize(
    "texts",
    [
        ("The job is running", "The job is run"),
        ("The gate is open", "The gate opens"),
        ("We deploy on Mondays", "We deployed on Mondays"),
        ("The servers are restarting", "The servers restarted"),
    ],
)
def test_another_tense_is_another_statement(db, texts):
    project = db.collective("words", embedder=None)
    for text in texts:
        project.record(text)
    assert project.dream().removed == ()


@pytest.mark.parametrize("how", ["purge", "redact"])
def test_erasing_a_turn_erases_anothers_dream_only_if_it_rests_on_it(project, alice, bob, how):
    alice.sessions.append("s", [FAILED, FAILED])
    bob.sessions.append("s", said(*(f"note{n}x" for n in range(15))), remember=True)
    dreamt = {one.reason: one.id for one in alice.dream(quoting).added}
    first = turn_saying(project, "note0x")
    bob.update(first, source="elsewhere", session=None)
    getattr(bob, how)(first)
    getattr(bob, how)(turn_saying(project, "note1x"))
    assert project.get(dreamt["llm"]) is None
    assert project.get(dreamt["tool_failure"])


@pytest.mark.parametrize("link", ["supersedes", "supports", "insight"])
def test_a_dreams_report_does_not_reveal_hidden_links(alice, bob, secret, link):
    for copy in (bob.record(RULE), bob.record(RULE)):
        if link == "insight":
            alice.insights.store("so", [secret, copy.id])
        else:
            alice.relations.add(secret, copy.id, link)
    assert bob.dream(dry_run=True).entries_removed == 1


def test_no_label_or_relation_makes_a_note_the_source_of_anothers_dream(project, alice, bob):
    note = bob.record("a note", session="s", source="conversation").id
    alice.sessions.append("s", [FAILED, FAILED])
    [dreamt] = alice.dream().added
    bob.relations.add(dreamt.id, note, "derived_from")
    bob.purge(note)
    assert project.get(dreamt.id)


def test_quarantine_holds_a_turns_dreams_for_as_long_as_the_turn(project):
    project.sessions.append("s", said("note1x", "note2x"), remember=True)
    [dreamt] = project.dream(quoting).added
    turns = [turn_saying(project, text) for text in ("note1x", "note2x")]
    for turn in turns:
        project.guard.quarantine(turn, "odd")
    with pytest.raises(hivemem.ConflictError, match="release or reject that turn"):
        project.guard.release(dreamt.id)
    project.guard.release(turns[0])
    assert project.get(dreamt.id) is None
    project.guard.release(turns[1])
    assert project.get(dreamt.id)
    project.guard.quarantine(turns[0], "odd")
    project.guard.reject(turns[0])
    assert project.guard.quarantined() == [] and contents(project) == ["note2x"]


def test_a_dream_stores_memories_go_with_their_turns(project, alice):
    alice.sessions.append("s", said("note1x"), remember=True)
    store = hivemem.CollectiveDreamStore(project)
    asyncio.run(store.load_sessions("alice"))
    asyncio.run(store.commit("alice", CurationResult(to_add=[MemoryEntry("saw note1x")]), []))
    assert project.forget(Filter(source="conversation"), action="purge") == 1
    assert contents(project) == []


def test_others_write_while_a_dream_plans_and_it_sees_what_they_did(project, monkeypatch):
    old, _ = project.record(RULE), project.record(RULE)
    plan, writers = (
        curation.plan,
        [threading.Thread(target=project.update, args=(old.id,), kwargs={"pinned": True})],
    )

    def plan_beside_a_writer(*arguments):
        for writer in writers:
            writer.start()
            writer.join(30)
            assert not writer.is_alive()
        writers.clear()
        return plan(*arguments)

    monkeypatch.setattr(curation, "plan", plan_beside_a_writer)
    project.dream()
    assert [one.id for one in project.list()] == [old.id]


@pytest.mark.parametrize(
    ("hide", "undo"), [("archive", "unarchive"), ("delete", "restore"), ("quarantine", "release")]
)
def test_a_copy_still_returns_after_the_owner_hid_its_keeper_for_a_while(
    project, bob, folded, hide, undo
):
    copy, keeper = folded
    if hide == "quarantine":
        project.guard.quarantine(keeper, "odd")
        project.guard.release(keeper)
    else:
        getattr(project, hide)(keeper)
        getattr(project, undo)(keeper)
    bob.purge(keeper)
    assert project.get(copy)


def test_a_copy_returns_when_its_keeper_drops_the_labels_that_it_took_over(project, alice, bob):
    copy, keeper = alice.record(RULE, tags=["ops"]), bob.record(RULE)
    project.dream()
    bob.update(keeper.id, tags=[])
    assert [one.id for one in project.list(Filter(tags=["ops"]))] == [copy.id]


@pytest.mark.parametrize("how", ["sweep", "owner's purge"])
def test_the_owner_does_not_lend_its_rights_to_a_false_turn(db, project, alice, bob, clock, how):
    note = bob.record("a note", session="s", source="conversation", ttl=60).id
    alice.sessions.append("s", [FAILED, FAILED])
    [dreamt] = alice.dream().added
    clock.advance(minutes=2)
    db.compact() if how == "sweep" else project.purge(note)
    assert project.get(dreamt.id)


@pytest.mark.parametrize("erased", ["first", "second"])
def test_a_finding_of_two_sessions_outlasts_the_erasure_of_one(alice, erased):
    for name in ("first", "second"):
        alice.sessions.append(name, [FAILED, FAILED])
    assert alice.dream().entries_added == 1
    alice.sessions.delete(erased, purge_turns=True)
    [left] = alice.list()
    assert left.session != erased


def test_an_agents_dump_loads_after_a_dream(db, laptop, alice, folded, tmp_path):
    alice.sessions.append("s", [FAILED, FAILED])
    alice.delete(alice.dream().added[0].id)
    db.export(tmp_path / "dump", agent="alice")
    laptop.load(tmp_path / "dump")
    assert contents(laptop.collective("project")) == [RULE]
