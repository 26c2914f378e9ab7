"""Training examples, and their file."""

import json

import pytest

from hivemem import (
    ErrorPattern,
    Filter,
    NewExperience,
    Solution,
    StorageError,
    SuccessPattern,
    ValidationError,
)
from tests.support.conversations import said, used

CHAT = [said("Be brief", "system"), said("Time?"), *used("clock", "9"), said("Nine", "assistant")]


def pairs(project, *where, **options):
    found = project.training.examples(*where, **options)
    return [tuple(message["content"] for message in one.messages) for one in found]


def test_experiences_become_questions_and_answers(project):
    project.record("Rotate keys", tags=["security"], confidence=0.9)
    project.record("The disk is full", details=ErrorPattern("ENOSPC", fix="Prune images"))
    project.record("Bisect first", details=SuccessPattern("debugging", "Bisect", quality=0.8))
    project.record("Reboot", details=Solution("It hangs", "Reboot", worked=False))
    assert pairs(project) == [
        ("What should I know about security?", "Rotate keys"),
        ("How do I deal with this error?\nENOSPC", "The disk is full\nPrune images"),
        ("What is a good approach to debugging?", "Bisect first"),
    ]
    assert [one.quality for one in project.training.examples(min_quality=0.8)] == [0.9, 0.8]
    assert len(pairs(project, Filter(tags=["security"]))) == 1


def test_a_difficulty_is_paired_with_the_solutions_that_worked(project):
    problem = project.record("Builds hang", kind="difficulty")
    project.record("Unsolved", kind="difficulty")
    fix = project.record("Raise the limit", kind="solution")
    dud = project.record("Reboot", details=Solution("Builds hang", "Reboot", worked=False))
    secret = project.as_agent("ann").record("Ask Ann", kind="solution", scope="private")
    project.relations.add(fix.id, problem.id, "supersedes")
    for other in (dud, secret):
        project.relations.add(problem.id, other.id)
    [example] = project.as_agent("bob").training.examples(sources=["difficulties"])
    assert example.messages == [said("Builds hang"), said("Raise the limit", "assistant")]
    assert example.source_ids == (str(problem.id), str(fix.id))
    assert len(pairs(project, sources=["difficulties"])) == 2
    assert len(pairs(project, Filter(scope="collective"), sources=["difficulties"])) == 1


def test_one_users_examples_hold_nothing_of_a_sessions_earlier_user(project):
    chats = {user: [said(f"I am {user}"), said(f"Hi {user}", "assistant")] for user in ("a", "b")}
    for user, chat in chats.items():
        project.sessions.append("kiosk", chat, user=user)
    assert [one.messages for one in project.training.examples(Filter(user="b"))] == [chats["b"]]


def test_sessions_of_every_shape_become_one_chat_format(project):
    responses = [
        {"type": "function_call", "call_id": "call", "name": "clock", "arguments": "{}"},
        {"type": "function_call_output", "call_id": "call", "output": "9"},
    ]
    anthropic = [
        said([{"type": "tool_use", "id": "call", "name": "clock", "input": {}}], "assistant"),
        said([{"type": "tool_result", "tool_use_id": "call", "content": "9"}]),
    ]
    project.sessions.append("chat", [CHAT[0], *CHAT[3:], *CHAT[1:], said("Unanswered")])
    project.sessions.append("responses", [*CHAT[:2], *responses, CHAT[-1]], remember=True)
    project.sessions.append("anthropic", [*CHAT[:2], *anthropic, CHAT[-1]], metadata={"quality": 1})
    project.sessions.append("no answer", said("Hello?"), user="u")
    assert [one.messages for one in project.training.examples()] == [CHAT] * 3
    for chosen in (
        project.training.examples(min_quality=0.6),
        project.training.examples(Filter(metadata={"quality": {"$gt": 0.6}})),
        project.training.examples(Filter(session="anthropic")),
    ):
        assert [one.source_ids for one in chosen] == [("anthropic",)]
    assert pairs(project, Filter(tags=["any"])) == pairs(project, Filter(user="u")) == []


def test_what_is_hidden_or_corrected_is_left_out(project):
    ann = project.as_agent("ann")
    ann.record("private", scope="private")
    ann.sessions.append("s", CHAT, scope="private")
    for action in (project.delete, project.archive, project.redact):
        action(project.record("hidden").id)
    project.relations.add(project.record("right").id, project.record("wrong").id, "supersedes")
    assert [answer for _, answer in pairs(project.as_agent("bob"))] == ["right"]
    assert len(pairs(project, Filter(scope="collective"))) == 1
    assert len(pairs(ann)) == 3


def test_examples_stream_and_export_as_one_json_line_each(project, tmp_path):
    ids = project.record_many(NewExperience(f"é\u2028\n{n}") for n in range(450))
    stream = project.training.examples()
    next(stream)
    project.delete(ids.pop())
    assert len(list(stream)) == 448
    file = tmp_path / "train.jsonl"
    assert project.training.export(file) == 449
    lines = [json.loads(line) for line in file.read_text("utf-8").splitlines()]
    assert [line["source_ids"] for line in lines] == [[str(id)] for id in ids]
    assert lines[0]["messages"][1] == said("é\u2028\n0", "assistant")


def test_bad_arguments_are_refused_at_once(project, target, backend, tmp_path):
    for name, value in {"sources": ["facts"], "min_quality": 2, "where": {}}.items():
        with pytest.raises(ValidationError, match=name):
            project.training.examples(**{name: value})
    with pytest.raises(StorageError, match="training file"):
        project.training.export(tmp_path / "missing" / "train.jsonl")
    if backend == "sqlite":
        with pytest.raises(ValidationError, match="belongs to a database"):
            project.training.export(target)
