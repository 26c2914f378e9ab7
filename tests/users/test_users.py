"""Listing, exporting and erasing the users of one collective."""

import asyncio
import gc
import json
import subprocess
import sys
from collections import Counter

import pytest

import hivemem
from hivemem import Filter, PermissionDeniedError, UserReport, ValidationError
from hivemem.api.internals import store_of
from hivemem.kernel import store
from hivemem.model.dream import CurationResult, MemoryEntry
from tests.support.embedder import WordsEmbedder
from tests.support.long_texts import WindowedEmbedder, finds
from tests.support.long_texts import report as long_text
from tests.support.replicas import held, sync
from tests.support.traces import marks_in, marks_in_files


def said(text):
    return {"role": "user", "content": text}


def repeating(prompt):
    """A model that makes a memory of each mark that it is shown in a message."""
    marks = sorted(mark for mark in marks_in(prompt) if mark.endswith("said"))
    return json.dumps({"insights": [{"text": f"{m}dreamt", "confidence": 0.9} for m in marks]})


def fill(project, user):
    """Leave text that starts with `zq7` and the user's name, in every place that a user has."""
    mark, chat = f"zq7{user}", f"chat-{user[::-1]}"
    note = project.record(f"{mark}old", user=user, key=f"{mark}key", tags=[f"{mark}tag"])
    project.update(note.id, content=f"{mark}new", metadata={"a": f"{mark}meta"})
    hidden = project.as_agent("helper").record(f"{mark}private", user=user, scope="private")
    project.relations.add(hidden.id, note.id, metadata={"a": f"{mark}link"})
    project.insights.store(f"{mark}insight", [note.id])
    project.delete(project.record(f"{mark}deleted", user=user).id)
    project.sessions.append(chat, said(f"{mark}anonymous"), remember=True)
    project.sessions.append(chat, said(f"{mark}said"), user=user, metadata={"a": f"{mark}about"})
    project.sessions.append("lobby", said(f"{mark}lobbysaid"), user=user, remember=True)
    call = project.events.append("call", f"{mark}event", session=chat, embedding=[1], cost=2)
    project.events.append("result", f"{mark}result", parent=call.id)
    for thread in (chat, chat, f"langgraph:{chat}"):
        project.checkpoints.save(thread, {"a": f"{mark}state"}, experiences=[note.id])


def marks_of(user, marks):
    return {mark for mark in marks if mark.startswith(f"zq7{user}")}


def test_an_erased_user_is_in_no_row_or_file_here_or_on_a_replica(db, project, backend, tmp_path):
    with hivemem.open(tmp_path / "replica.hive", durability="fast") as replica:
        for user in ("ann", "ben"):
            fill(project, user)
        sync(replica, db)
        copy = replica.collective("project", embedder=WordsEmbedder())
        copy.dream(repeating)  # Its dreams are still unsent when the user is erased.
        before, head = marks_in(repr(held(replica))), project.audit.head()
        assert {"zq7annsaiddreamt", "zq7annlobbysaiddreamt", "zq7benlobbysaiddreamt"} <= before
        assert project.users.list() == ["ann", "ben"]

        assert project.users.erase("ann") == UserReport(5, 3, 1, 2, 3, ())
        assert not sync(replica, db).refused
        for database, memory in ((db, project), (replica, copy)):
            memory.dream(repeating)
            database.compact()
            assert marks_in(repr(held(database))) == marks_of("ben", before)
            assert memory.users.list() == ["ben"] and database.check().problems == ()
            first = memory.events.list()[0]
            assert (first.type, first.cost) == ("call", 2)
            assert first.payload is first.embedding is None
        assert project.audit.verify(head)
        assert project.users.erase("ann") == UserReport(0, 0, 0, 0, 0, ())
    db.close()
    left = marks_in_files(tmp_path)
    assert marks_of("ben", left) and not marks_of("ann", left)


def test_an_export_has_all_of_one_user_and_nothing_of_another(db, project, tmp_path):
    for user in ("ann", "ben"):
        fill(project, user)
    project.dream(repeating)
    everything = marks_in(repr(held(db)))
    report = project.users.export("ann", tmp_path / "ann.jsonl")
    text = (tmp_path / "ann.jsonl").read_text()
    assert marks_in(text) == marks_of("ann", everything)
    lines = [json.loads(line) for line in text.splitlines()]
    counts = Counter(line["record"] for line in lines)
    assert report == UserReport(counts["experience"], 3, 1, 2, 3, ())
    messages = [(one["session"], one["message"]) for one in lines if one["record"] == "message"]
    assert messages[1:] == [("chat-nna", said("zq7annsaid")), ("lobby", said("zq7annlobbysaid"))]


@pytest.mark.parametrize("order", [("ann", "ben"), ("ben", "ann")])
def test_a_shared_session_keeps_each_users_messages_apart(db, project, tmp_path, order):
    first, second = order
    project.sessions.append("chat", said("zq7annearly"), metadata={"a": "zq7both"})
    project.sessions.update("chat", user="ann")
    project.sessions.save("chat", [said("hello"), said("zq7annearly")], user="ben")
    project.sessions.append("chat", said("zq7benlate"), remember=True)
    project.events.append("call", "zq7both", session="chat")

    [left] = project.users.erase(first).out_of_reach
    assert left == "The session 'chat' has had another user too, and holds: metadata, events."
    assert project.sessions.get("chat").user == second
    kept = marks_in(repr(project.sessions.load("chat")))
    assert kept and kept == marks_of(second, kept)
    assert project.users.export(second, tmp_path / "out.jsonl").out_of_reach == (left,)
    assert marks_in((tmp_path / "out.jsonl").read_text()) == kept
    assert project.users.erase(second).out_of_reach == ()
    assert marks_in(repr(held(db))) == set()


def test_recording_over_another_users_key_warns_and_their_version_is_still_erased(project):
    project.record("zq7ann", key="diet", user="ann")
    project.record("zq7ann again", key="diet", user="ann")
    with pytest.warns(UserWarning, match="'diet' replaces another user's"):
        diet = project.record("zq7ben", key="diet", user="ben")
    [left] = project.users.erase("ann").out_of_reach
    assert f"{diet.id} was once theirs" in left
    assert [one.content for one in project.history(diet.id)] == ["zq7ben"]


def test_erasure_names_what_it_leaves(project):
    note = project.record("Lives in Oslo", user="ann", session="Ann's chat")
    loose = project.record("Asked twice", session="Ann's chat")
    project.entities.upsert("Oslo")
    project.entities.mention("Oslo", note.id)
    project.delete(note.id)
    assert project.users.erase("ann").out_of_reach == (
        f"Experience {loose.id} is from one of their sessions, but names no user.",
        "Their experiences mention the entity 'Oslo', which is shared.",
        """The audit chain keeps the session name "Ann's chat".""",
    )
    assert project.list() == [loose]


def test_erasure_names_the_unlabelled_records_that_spell_the_user(project):
    project.record("Planning the annual review")
    project.record("Ann asked twice", user="ann")
    note = project.record("Call Ann back")
    event = project.events.append("call", {"text": "Dear\nann"})
    message = project.inbox.send(hivemem.EVERYONE, "ann's parcel is late")
    entity = project.entities.upsert("Order 17", properties={"buyer": "ANN"})
    left = project.users.erase("ann").out_of_reach
    assert len(left) == 4
    assert all(
        str(one.id) in line for one, line in zip((note, event, message, entity), left, strict=True)
    )


@pytest.mark.parametrize("user", ["Émile", "Ольга"])
def test_erasure_finds_a_name_in_either_case_in_any_alphabet(project, user):
    project.record("Nothing of theirs")
    notes = [project.record(f"Call {name} back") for name in (user.lower(), user.upper())]
    [left] = project.users.erase(user).out_of_reach
    assert left.endswith(f": {notes[0].id}, {notes[1].id}.")


@pytest.mark.parametrize("user", ["CORP\\ann", 'Ann "Red" Lee'])
def test_erasure_finds_a_name_that_json_escapes(project, user):
    named = project.record(f"Call {user} back"), project.events.append("call", {"to": user})
    left = project.users.erase(user).out_of_reach
    assert all(str(one.id) in line for one, line in zip(named, left, strict=True))


def test_erasure_names_the_claims_and_tasks_that_spell_the_user(project, bob, clock, raw_sql):
    bob.claims.acquire("call Ann", ttl=60)
    bob.claims.acquire(["refund Ann", "plan the annual review"], ttl=3600)
    clock.advance(minutes=2)
    bob.activity.register("Refunds", summary="Waiting for Ann")
    assert project.users.erase("ann").out_of_reach == (
        "Their name is in claims that are not labelled as theirs: 'refund Ann'.",
        "Their name is in agents' tasks that are not labelled as theirs: 'bob'.",
    )
    assert raw_sql("SELECT name FROM claims WHERE name LIKE '%Ann'") == [("refund Ann",)]


def test_the_passages_of_a_long_text_go_here_and_on_a_replica(db, laptop, raw_sql):
    project = db.collective("long", embedder=WindowedEmbedder())
    project.record(long_text(), user="ann")
    sync(laptop, db)
    copy = laptop.collective("long", embedder=WindowedEmbedder())
    assert finds(copy) and raw_sql("SELECT count(*) FROM passages") == [(1,)]
    project.users.erase("ann")
    sync(laptop, db)
    assert not finds(project) and not finds(copy)
    assert raw_sql("SELECT count(*) FROM passages") == [(0,)]
    assert db.check() and laptop.check()  # These would report a vector with no passage.


def test_a_dream_that_is_under_way_stores_nothing_of_an_erased_user(db, project):
    def erasing(prompt):
        project.users.erase("ann")
        return repeating(prompt)

    for user in ("ben", "ann"):
        project.sessions.append(f"chat-{user[::-1]}", said(f"zq7{user}said"), user=user)
    project.dream(erasing)
    assert marks_in(repr(held(db))) == {"zq7bensaid", "zq7bensaiddreamt"}


def test_nor_does_a_framework_that_loaded_their_sessions_earlier(db, project, bob):
    bob.sessions.append("chat", said("zq7annsaid"), user="ann")
    dreamer = hivemem.CollectiveDreamStore(project)
    assert asyncio.run(dreamer.load_sessions("bob"))
    project.users.erase("ann")
    asyncio.run(dreamer.commit("bob", CurationResult([MemoryEntry("zq7anndreamt")]), []))
    assert marks_in(repr(held(db))) == set()


def test_a_failed_dream_an_old_dump_and_an_agents_replica_bring_no_user_back(
    db, project, laptop, tmp_path
):
    def refusing(prompt):
        raise RuntimeError(prompt)

    for user in ("ann", "ben"):
        fill(project, user)
        project.as_agent("helper").events.append("call", f"zq7{user}", session=f"chat-{user[::-1]}")
    assert project.dream(refusing).problems
    db.export(tmp_path / "old.jsonl")
    hub = db.replication.transport(agent="helper")
    sync(laptop, hub)
    assert marks_of("ann", marks_in(repr(held(laptop))))
    project.users.erase("ann")
    db.load(tmp_path / "old.jsonl")
    sync(laptop, hub)
    project.dream(repeating)
    db.export(tmp_path / "new.jsonl")
    with hivemem.open(":memory:") as loaded:
        loaded.load(tmp_path / "new.jsonl")
        for database in (db, laptop, loaded):
            left = marks_in(repr(held(database)))
            assert marks_of("ben", left) and not marks_of("ann", left)
            assert database.check().problems == ()


def test_the_calls_are_awaited(db, project, tmp_path):
    async def erased(users):
        await users.export(*await users.list(), tmp_path / "ann.jsonl")
        return await users.erase("ann")

    project.record("Lives in Oslo", user="ann")
    assert asyncio.run(erased(hivemem.aio.Collective(project).users)).experiences == 1
    assert "Oslo" in (tmp_path / "ann.jsonl").read_text()


def test_the_commands_list_export_and_erase(tmp_path):
    def run(*arguments):
        command = [sys.executable, "-m", "hivemem", "users", *arguments, "--db", "a.hive"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)

    with hivemem.open(tmp_path / "a.hive") as db:
        db.collective("default", embedder=None).record("Lives in Oslo", user="ann")
        db.collective("default").record("Call Ann")
    assert json.loads(run("list", "--json").stdout) == ["ann"]
    assert json.loads(run("export", "ann", "ann.jsonl", "--json").stdout)["experiences"] == 1
    done = run("erase", "ann")
    assert done.stdout.startswith("Erased 1 memory, 0 messages")
    assert done.stderr.startswith("Out of reach: Their name is in experiences")


def test_a_process_keeps_few_collectives_and_needs_an_embedder_once(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "RECENT_STATES", 3)
    with hivemem.open(tmp_path / "a.hive", durability="fast") as db:
        for user in range(20):
            db.collective(f"user/{user}", embedder=WordsEmbedder()).record(f"likes {user}")
    with hivemem.open(tmp_path / "a.hive") as db:
        kept = db.collective("user/0", embedder=WordsEmbedder())
        for user in range(20):
            [hit] = db.collective(f"user/{user}").search("likes")
            assert hit.experience.content == f"likes {user}"
        gc.collect()
        assert len(store_of(db).states) == 4 and len(kept.search("likes")) == 1


def test_only_the_owner_reaches_users(db, project, bob, laptop, tmp_path):
    bob.record("zq7ann", user="ann", session="chat")
    bob.events.append("call", "zq7ann", session="chat")
    for call in (
        bob.users.list,
        lambda: bob.users.export("ann", tmp_path / "ann.jsonl"),
        lambda: bob.users.erase("ann"),
    ):
        with pytest.raises(PermissionDeniedError):
            call()
    for name in ("", None, 7):
        with pytest.raises(ValidationError, match="user"):
            project.users.erase(name)
    assert project.count(Filter(user="ann")) == 1

    # Nor can an agent blank its events by erasing a user on a replica that it owns.
    hub = db.replication.transport(agent="bob")
    sync(laptop, hub)
    laptop.collective("project").users.erase("ann")
    assert any(line.startswith("event") for line in sync(laptop, hub).refused)
    assert project.events.list()[0].payload == "zq7ann"


def test_deleting_a_users_collective_leaves_none_of_it_in_any_file(tmp_path):
    with hivemem.open(tmp_path / "a.hive", durability="fast") as db:
        for user in ("ann", "ben"):
            own = db.collective(f"user/zq7{user}name", embedder=WordsEmbedder())
            fill(own, user)
            own.entities.upsert(f"zq7{user}entity", properties={"a": f"zq7{user}property"})
            own.dream(repeating)
            db.tokens.create(collectives=[own.name], agent="helper")
        db.collectives.delete("user/zq7annname")
        db.compact()
    left = marks_in_files(tmp_path)
    assert marks_of("ben", left) and not marks_of("ann", left)
