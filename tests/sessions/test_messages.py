import subprocess
import sys
from datetime import UTC, datetime

import pytest

from hivemem import ConflictError, Filter, NotFoundError, PermissionDeniedError, ValidationError
from tests.support.replicas import sync

CALL = {"id": "c1", "type": "function", "function": {"name": "ls", "arguments": '{"a": 1}'}}
CHAT = [
    {"role": "user", "content": "again"},
    {"role": "user", "content": "again"},
    {"tool_calls": [CALL], "role": "assistant", "content": None},
    {"type": "function_call_output", "call_id": "c1", "output": "é 😀", "n": [1.0, 2**70, True]},
    {},
]


def said(*texts):
    return [{"role": "user", "content": text} for text in texts]


def test_messages_come_back_exactly_as_given(project):
    assert project.sessions.append("s", CHAT[0]) == 1
    assert project.sessions.append("s", iter(CHAT[1:])) == 4
    assert repr(project.sessions.load("s")) == repr(CHAT)
    assert project.sessions.load("s", 2) == CHAT[-2:]
    assert project.sessions.load("s", 0) == []


def test_pop_clear_and_delete(project):
    sessions = project.sessions
    sessions.append("s", CHAT, metadata={"title": "t"})
    assert [sessions.pop("s"), sessions.pop("s")] == [{}, CHAT[3]]
    assert sessions.clear("s") == 3
    assert sessions.pop("s") is None
    assert (sessions.get("s").messages, sessions.get("s").metadata) == (0, {"title": "t"})
    assert [sessions.delete("s"), sessions.delete("s")] == [True, False]
    sessions.append("s", said("anew"))
    assert (sessions.load("s"), sessions.get("s").metadata) == (said("anew"), {})


@pytest.mark.parametrize("texts", ["abcd", "ab", "bcd", "xabc", "cba", "aab", ""])
def test_save_replaces_the_messages(project, texts):
    project.sessions.save("s", said(*"abc"))
    project.sessions.save("s", said(*texts))
    assert project.sessions.load("s") == said(*texts)


def test_any_text_is_a_session_id(project):
    names = ["", " ", "../../etc/passwd", "a/b", "A/B", "%", "'; --", "é" * 512, " " * 1024]
    for name in names:
        project.sessions.append(name, said(f"in {name}."), remember=True)
    assert [project.sessions.load(name) for name in names] == [said(f"in {n}.") for n in names]
    assert [session.id for session in project.sessions.list()] == names[::-1]


@pytest.mark.parametrize(
    ("name", "messages", "options", "cause"),
    [
        ("a\0", CHAT, {}, "NUL"),
        ("x" * 1025, CHAT, {}, "1,024 bytes"),
        (7, CHAT, {}, "session id must be text"),
        ("s", [*CHAT, "hello"], {}, "message 5 must be a dict"),
        ("s", [*CHAT, {"at": object()}], {}, "message 5 must hold only JSON"),
        ("s", None, {}, "messages must be a list"),
        ("s", CHAT, {"keys": ["k"]}, "1 entries for 5 messages"),
        ("s", CHAT, {"max_messages": 0}, "at least 1"),
        ("s", CHAT, {"title": "t"}, "one of metadata"),
        ("s", CHAT, {"scope": "team"}, "scope"),
    ],
)
def test_bad_input_stores_nothing(project, name, messages, options, cause):
    with pytest.raises(ValidationError, match=cause):
        project.sessions.append(name, messages, **options)
    assert project.sessions.list() == []


def test_max_messages_keeps_the_latest_until_it_is_lifted(project):
    sessions = project.sessions
    sessions.append("s", said(*"abcd"), max_messages=3)
    sessions.append("s", said("e"))
    assert sessions.load("s") == said(*"cde")
    assert sessions.update("s", max_messages=2).messages == 2
    sessions.update("s", max_messages=None)
    sessions.append("s", said("f"))
    assert sessions.load("s") == said(*"def")


def chat_completions(*ids):
    calls = [CALL | {"id": id} for id in ids]
    results = [{"role": "tool", "tool_call_id": id, "content": "ok"} for id in ids]
    return [{"role": "assistant", "content": None, "tool_calls": calls}, *results]


def responses(*ids):
    kinds = ("function_call", "function_call_output")
    return [{"type": kind, "call_id": id} for kind in kinds for id in ids]


def anthropic(*ids):
    calls = [{"type": "tool_use", "id": id} for id in ids]
    results = [{"type": "tool_result", "tool_use_id": id} for id in ids]
    return [{"role": "assistant", "content": calls}, {"role": "user", "content": results}]


@pytest.mark.parametrize("shape", [chat_completions, responses, anthropic])
def test_max_messages_never_parts_a_tools_result_from_its_call(project, shape):
    sessions, tools = project.sessions, shape("c1", "c2")
    chat = [*said("a"), *tools, *said("b"), *tools, *said("c")]
    starts = [0, 1, len(tools) + 1, len(tools) + 2, len(chat) - 1]
    for limit in range(1, len(chat)):
        start = min(at for at in starts if len(chat) - at <= limit)
        for _ in range(2):
            sessions.save(str(limit), chat, max_messages=limit, remember=True)
            assert sessions.load(str(limit)) == chat[start:]
        assert len(project.list(Filter(session=str(limit)))) == 3
    sessions.append("unanswered", chat[:-1], max_messages=1)
    assert sessions.load("unanswered") == tools


def test_an_agents_replica_may_trim_anothers_result_with_its_call(db, project, laptop, local):
    project.as_agent("ana").sessions.append("s", chat_completions("c1"), max_messages=2)
    hub = db.replication.transport(agent="bo")
    sync(laptop, hub)
    local.as_agent("bo").sessions.append("s", said("a"))
    assert not sync(laptop, hub).refused
    assert project.sessions.load("s") == said("a")


def test_list_pages_from_the_latest_change(project):
    for name in "abcde":
        project.sessions.append(name, said("hi"), user="ada" if name in "bd" else None)
    project.sessions.append("a", said("more"))
    first = project.sessions.list(limit=3)
    rest = project.sessions.list(limit=3, after=first.next)
    assert ([s.id for s in first + rest], rest.next) == (list("aedcb"), None)
    assert [s.id for s in project.sessions.list(user="ada")] == ["d", "b"]
    with pytest.raises(ValidationError, match="after"):
        project.sessions.list(after="a")


def test_known_keys_are_skipped_and_times_are_kept(project):
    days = [datetime(2020, 1, day, tzinfo=UTC) for day in (1, 2, 3)]
    append = project.sessions.append
    assert append("s", said(*"ab"), keys=["1", "2"], times=days[:2], remember=True) == 2
    assert (
        append("s", said(*"bcc"), keys=list("233"), times=days[1:] + days[2:], remember=True) == 1
    )
    assert project.sessions.load("s") == said(*"abc")
    assert [turn.created_at for turn in project.list()] == days
    session = project.sessions.get("s")
    assert (session.created_at, session.updated_at) == (days[0], days[2])


def test_a_private_session_is_missing_to_other_agents(project):
    ada, bob = project.as_agent("ada"), project.as_agent("bob")
    ada.sessions.append("s", said("secret"), scope="private", remember=True)
    theirs = bob.sessions
    assert (theirs.load("s"), theirs.get("s"), theirs.list()) == ([], None, [])
    assert (theirs.pop("s"), theirs.clear("s"), theirs.delete("s")) == (None, 0, False)
    assert (bob.changes(), bob.search("secret")) == ([], [])
    with pytest.raises(NotFoundError):
        theirs.update("s", metadata={})
    assert project.sessions.load("s") == said("secret")

    theirs.append("s", said("mine"), scope="private")
    assert (ada.sessions.load("s"), theirs.load("s")) == (said("secret"), said("mine"))
    with pytest.raises(ConflictError, match="as_agent"):
        project.sessions.load("s")
    project.as_agent("eve").sessions.append("s", said("open"))
    assert (ada.sessions.load("s"), project.sessions.load("s")) == (said("secret"), said("open"))


def test_all_may_append_to_a_shared_session_but_only_its_agent_changes_it(project):
    ada, bob = project.as_agent("ada").sessions, project.as_agent("bob").sessions
    ada.append("s", said("a"))
    bob.append("s", said("b", "c"))
    assert bob.pop("s") == said("c")[0]
    assert ada.pop("s") == said("b")[0]
    for change in (
        lambda: bob.pop("s"),
        lambda: bob.clear("s"),
        lambda: bob.delete("s"),
        lambda: bob.save("s", []),
        lambda: bob.update("s", metadata={"a": 1}),
        lambda: bob.append("s", said("x"), max_messages=1),
    ):
        with pytest.raises(PermissionDeniedError):
            change()
    with pytest.raises(ConflictError, match="cannot become private"):
        bob.append("s", said("meant to be private"), scope="private")
    assert bob.load("s") == said("a")


def test_the_feed_tells_of_each_change_to_a_session(project):
    project.sessions.append("s", CHAT)
    project.sessions.pop("s")
    project.sessions.delete("s")
    changes = [(c.entity, c.type) for c in project.as_agent("bob").changes()]
    assert changes == [("session", type) for type in ("created", "appended", "popped", "deleted")]


APPENDER = """
import sys, hivemem
with hivemem.open(sys.argv[1], durability="fast") as db:
    sessions = db.collective("chat").as_agent(sys.argv[2]).sessions
    for n in range(15):
        sessions.append("s", [{"by": sys.argv[2], "n": n}] * 2)
"""


def test_eight_appending_processes_lose_nothing(db, target):
    chat = db.collective("chat", embedder=None)
    writers = [subprocess.Popen([sys.executable, "-c", APPENDER, target, by]) for by in "abcdefgh"]
    assert [writer.wait(120) for writer in writers] == [0] * 8
    messages = chat.sessions.load("s")
    assert messages[::2] == messages[1::2]
    for by in "abcdefgh":
        assert [m["n"] for m in messages[::2] if m["by"] == by] == list(range(15))
    assert db.check().problems == ()
