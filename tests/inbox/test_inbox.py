import asyncio

import pytest

import hivemem
from hivemem import EVERYONE, Group, NotFoundError, PermissionDeniedError, ValidationError, aio
from tests.support.embedder import WordsEmbedder
from tests.support.replicas import sync


def unread(handle, **how):
    return [message.text for message in handle.inbox.unread(**how)]


@pytest.fixture(autouse=True)
def crew(project):
    project.access.add_to_group("crew", ["ada", "bob"])


def test_each_recipient_reads_a_message_once_and_nobody_else_does(project, ada, bob, carol):
    asked = ada.inbox.send("bob", "Which port?")
    ada.inbox.send(Group("crew"), "Stand-up")
    ada.inbox.send(EVERYONE, "Main is frozen")
    answer = bob.inbox.send("ada", "8080", reply_to=asked.id)
    bob.inbox.send(None, "May I deploy?")
    assert (answer.sender, answer.to, answer.reply_to) == ("bob", "ada", asked.id)
    assert unread(bob) == ["Which port?", "Stand-up", "Main is frozen"]
    assert (unread(ada), unread(carol)) == (["8080"], ["Main is frozen"])
    assert unread(project) == ["Main is frozen", "May I deploy?"]

    ids = [message.id for message in bob.inbox.unread()]
    assert (bob.inbox.mark_read(ids[0]), bob.inbox.mark_read(ids), unread(bob)) == (1, 2, [])
    assert unread(carol) == [one.text for one in carol.inbox.list()] == ["Main is frozen"]
    assert [change.id for change in carol.changes()] == ids[2:]
    assert (carol.inbox.get(asked.id), bob.inbox.get(asked.id)) == (None, asked)
    for refused in (
        lambda: carol.inbox.mark_read([ids[2], asked.id]),
        lambda: carol.inbox.send("ada", "Me too", reply_to=asked.id),
        lambda: carol.inbox.delete(asked.id),
    ):
        with pytest.raises(NotFoundError):
            refused()
    assert unread(carol) == ["Main is frozen"]
    with pytest.raises(PermissionDeniedError):
        bob.inbox.delete(asked.id)
    ada.inbox.delete(asked.id)
    assert len(project.inbox.list()) == 4
    assert project.audit.verify().ok


def test_one_window_writes_to_the_others(ada):
    ada.inbox.send(EVERYONE, "I have the parser", window="left")
    ada.inbox.send("ada", "Note to self")
    assert unread(ada, window="left") == ["Note to self"]
    assert unread(ada, window="right") == ["I have the parser", "Note to self"]


def test_a_doubtful_recipient_is_warned_of_and_a_bad_message_refused(project, ada, carol):
    for to, words in (("carol", "'carol' has ever been seen"), (Group("crow"), "no members")):
        with pytest.warns(UserWarning, match=words):
            ada.inbox.send(to, "Hello")
    carol.inbox.mark_read(carol.inbox.unread()[0].id)
    ada.inbox.send("carol", "Hello again")
    for to, text in (("group:", "Hello"), (7, "Hello"), ("bob", " "), ("bob", "x" * 20_000)):
        with pytest.raises(ValidationError):
            ada.inbox.send(to, text)
    assert len(project.inbox.list()) == 3


def test_words_name_many_and_a_message_stands_for_its_id(ada, bob):
    sent = [ada.inbox.send(to, "Hello") for to in ("everyone", "*", "group:crew")]
    assert [one.to for one in sent] == [EVERYONE, EVERYONE, Group("crew")]
    assert bob.inbox.send("ada", "Hi", reply_to=sent[0]).reply_to == sent[0].id
    assert (bob.inbox.mark_read(sent[0]), bob.inbox.mark_read(bob.inbox.unread())) == (1, 2)


def test_a_dump_carries_messages_and_receipts_but_no_claims(db, project, ada, bob, tmp_path):
    bob.inbox.mark_read(ada.inbox.send("bob", "Old").id)
    ada.inbox.send("bob", "New")
    ada.claims.acquire("src/")
    db.export(tmp_path / "dump.jsonl")
    with hivemem.open(":memory:") as other:
        other.load(tmp_path / "dump.jsonl")
        loaded = other.collective("project", embedder=WordsEmbedder())
        assert loaded.inbox.list() == project.inbox.list()
        assert (unread(loaded.as_agent("bob")), loaded.claims.list()) == (["New"], [])


def test_an_agents_replica_gets_only_its_own_messages(db, laptop, project, local, ada, carol):
    def synced():
        assert sync(laptop, db.replication.transport(agent="carol")).refused == ()
        return local.as_agent("carol")

    ada.inbox.send("bob", "Not for carol")
    ada.inbox.send(Group("crew"), "For the crew")
    public = ada.inbox.send(EVERYONE, "For all")
    carol.claims.acquire("src/")
    away = synced()
    assert away.claims.list() == []
    assert [message.text for message in local.inbox.list()] == ["For all"]
    away.inbox.mark_read(public.id)
    away.inbox.send("ada", "Seen", reply_to=public.id)
    project.access.add_to_group("crew", ["carol"])
    assert unread(synced()) == unread(carol) == ["For the crew"]
    assert unread(ada) == ["Seen"]
    ada.inbox.delete(public.id)
    assert synced().inbox.get(public.id) is None


def test_secrets_are_masked_when_the_guard_masks(project, ada, bob):
    project.guard.enable(secrets=True)
    ada.inbox.send("bob", "Pay with 4111 1111 1111 1111 today")
    [text] = unread(bob)
    assert "4111" not in text
    assert text.endswith("today")


def test_the_guard_refuses_an_agents_suspect_message_also_from_a_replica(
    db, laptop, project, local, ada, bob
):
    transport = db.replication.transport(agent="ada")
    sync(laptop, transport)
    project.guard.enable(phrases=["open sesame"])
    with pytest.raises(PermissionDeniedError, match="guard"):
        ada.inbox.send("bob", "Say open sesame")
    local.as_agent("ada").inbox.send(EVERYONE, "Say open sesame")
    local.as_agent("ada").inbox.send(EVERYONE, "Good morning")
    assert len(sync(laptop, transport).refused) == 1
    project.inbox.send("bob", "Never say open sesame")
    assert unread(bob) == ["Good morning", "Never say open sesame"]


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_deleted_message_is_in_no_file_after_compact(db, ada, bob, tmp_path):
    sent = ada.inbox.send("bob", "The word is xyzzyplugh")
    bob.inbox.mark_read(sent.id)
    ada.inbox.delete(sent.id)
    db.compact()
    assert db.check().ok
    db.close()
    assert not [
        file
        for file in tmp_path.glob("*.hive*")
        if file.is_file() and b"xyzzy" in file.read_bytes()
    ]


def test_async_handles_claim_and_write(project, bob):
    async def work():
        ada = aio.Collective(project).as_agent("ada")
        await ada.claims.acquire("src/")
        await ada.inbox.send("bob", "I have src")

    asyncio.run(work())
    assert ([one.agent for one in bob.claims.list()], unread(bob)) == (["ada"], ["I have src"])
