from pathlib import Path

import pytest

import hivemem
from hivemem import EmbeddingError, Filter, ValidationError
from tests.support.embedder import WordsEmbedder


def said(*texts):
    return [{"role": "user", "content": text} for text in texts]


def contents(project):
    return [turn.content for turn in project.list()]


def test_user_and_assistant_turns_become_experiences(project):
    parts = [{"type": "input_text", "text": "look"}, {"type": "input_image"}, {"text": "here"}]
    messages = [
        {"role": "system", "content": "be brief"},
        {"role": "user", "name": "Ada", "content": "my cat is Tom"},
        {"role": "assistant", "content": None, "tool_calls": []},
        {"role": "tool", "content": "output"},
        {"role": "user", "content": parts},
        {
            "type": "message",
            "role": "assistant",
            "content": [{"type": "output_text", "text": "ok"}],
        },
        {"role": ["user"], "content": "odd"},
        {"role": "user", "content": " "},
    ]
    project.as_agent("bot").sessions.append("s", messages, remember=True, user="u1")
    turns = project.list(Filter(session="s", agent="bot", user="u1"))
    assert [(turn.speaker, turn.content) for turn in turns] == [
        ("Ada", "my cat is Tom"),
        ("user", "look\nhere"),
        ("assistant", "ok"),
    ]
    assert project.search("cat")[0].experience == turns[0]
    assert project.sessions.load("s") == messages


@pytest.mark.parametrize("limit", [None, 2])
@pytest.mark.parametrize("window", [9, 3])
def test_saving_after_every_turn_remembers_each_once(project, limit, window):
    for end in range(1, 7):
        messages = said(*"abcdef"[:end][-window:])
        project.sessions.save("s", messages, remember=True, max_messages=limit)
    assert contents(project) == list("abcdef")
    assert project.sessions.load("s") == messages[-(limit or 9) :]


def test_a_session_that_changes_while_turns_are_embedded_is_still_saved_whole(db):
    class Meddler(WordsEmbedder):
        def embed(self, texts):
            if texts == ["b"]:
                chat.sessions.delete("s", purge_turns=True)
            return super().embed(texts)

    chat = db.collective("chat", embedder=Meddler())
    chat.sessions.save("s", said("a"), remember=True)
    chat.sessions.save("s", said("a", "b"), remember=True)
    assert (contents(chat), chat.sessions.load("s")) == (["a", "b"], said("a", "b"))


def test_no_message_is_stored_when_its_turn_cannot_be(db):
    broken = WordsEmbedder()
    chat = db.collective("chat", embedder=broken)
    broken.embed = lambda texts: 1 / 0
    with pytest.raises(EmbeddingError):
        chat.sessions.append("s", said("a"), remember=True)
    assert chat.sessions.list() == []
    with pytest.raises(ValidationError, match="remember needs an embedder"):
        db.collective("raw", dimension=4).sessions.append("s", said("a"), remember=True)


@pytest.mark.parametrize("action", ["purge", "redact"])
def test_erasing_a_turn_erases_its_message(tmp_path, action):
    with hivemem.open(tmp_path / "a.hive") as db:
        chat = db.collective("chat", embedder=None)
        chat.sessions.append("s", said("hello", "my pin is zebra4711"), remember=True)
        getattr(chat, action)(chat.list()[1].id)
        assert chat.sessions.load("s") == said("hello")
        db.compact()
        assert db.check().problems == ()
    assert not any(b"zebra4711" in file.read_bytes() for file in Path(tmp_path).glob("*.hive*"))


def test_a_message_is_hidden_for_as_long_as_its_turn_is(project):
    project.sessions.append("s", said("a", "b"), remember=True)
    turn = project.list()[1]
    project.delete(turn.id)
    assert (project.sessions.load("s", 1), project.sessions.get("s").messages) == (said("a"), 1)
    project.restore(turn.id)
    assert project.sessions.load("s") == said("a", "b")
    project.forget(Filter(session="s"), action="redact")
    assert project.sessions.load("s") == []


def test_turns_outlive_their_session_unless_popped_or_purged_with_it(project):
    project.sessions.append("kept", said("a", "b"), remember=True)
    project.sessions.pop("kept")
    project.sessions.delete("kept")
    project.sessions.append("gone", said("c", "d"), remember=True, max_messages=1)
    project.record("a lesson", session="gone")
    project.sessions.delete("gone", purge_turns=True)
    assert contents(project) == ["a", "a lesson"]


def test_turns_are_as_private_as_their_session_whoever_appends(project):
    ada, bob = project.as_agent("ada"), project.as_agent("bob")
    ada.sessions.append("s", said("a"), scope="private", remember=True)
    project.sessions.append("s", said("b"), remember=True)
    bob.sessions.append("s", said("c"), scope="private", remember=True)
    assert (contents(ada), contents(bob)) == (["a", "b"], ["c"])
    ada.sessions.delete("s", purge_turns=True)
    assert contents(project) == ["c"]
