"""Other tools' exports, as those tools really write them."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from hivemem.formats.items import derived_key
from tests.formats.test_peers import lines, zipped


@pytest.fixture
def load(project, tmp_path):
    def load(data, **how):
        text = data if isinstance(data, str | bytes) else json.dumps(data)
        (tmp_path / "export").write_bytes(text.encode() if isinstance(text, str) else text)
        return project.import_file(tmp_path / "export", **how)

    return load


def contents(project):
    return sorted(one.content for one in project.list())


def entity(name, *observations):
    return {"type": "entity", "name": name, "entityType": "thing", "observations": observations}


def chatgpt(text):
    message = {"author": {"role": "assistant"}, "content": {"parts": [text]}}
    return [{"id": "c", "title": text, "current_node": "m", "mapping": {"m": {"message": message}}}]


@pytest.mark.parametrize("saved", [lines, json.dumps])
def test_an_observation_names_its_entity_once(project, load, saved):
    marker = {"type": "_aim", "source": "a fork"}
    load(saved([marker, entity("Al", "Also paints", "al is tall"), entity("Bo", "Also paints")]))
    assert contents(project) == ["Al: Also paints", "Bo: Also paints", "al is tall"]


def test_a_rerun_brings_release_1s_observations_up_to_date(project, load):
    facts = ("Is old", "Was edited", "Was deleted")
    _, edited, deleted = (
        project.record(fact, key=derived_key("mcp", "Gate", fact), metadata={"entity": "Gate"}).id
        for fact in facts
    )
    project.update(edited, content="Mine")
    project.delete(deleted)
    for updated in (1, 0):
        report = load(entity("Gate", *facts))
        assert (report.added.memories, report.updated.memories) == (0, updated)
    assert contents(project) == ["Gate: Is old", "Mine"]


def test_a_mem0_memory_lasts_until_its_last_day_ends(project, load):
    midnight = datetime.now(UTC).replace(hour=0, minute=0, second=0, microsecond=0)
    midnight += timedelta(days=2)
    project.record("Day", key="day", expires_at=midnight)  # As release 1 imported it.
    rows = [{"id": "day", "memory": "Day", "expiration_date": str(midnight.date())}]
    load([*rows, {"id": "time", "memory": "Time", "expiration_date": midnight.isoformat()}])
    expiries = {one.key: one.expires_at for one in project.list()}
    assert expiries == {"day": midnight + timedelta(days=1), "time": midnight}


def test_a_mem0_file_that_may_be_cut_short_is_reported(load):
    rows = [{"id": str(number), "memory": "Tea"} for number in range(20)]
    first = {"count": 20, "next": "https://mem0.example/?page=2", "results": rows[:10]}
    second = {"count": 20, "next": None, "results": rows[10:]}
    assert "more pages" in load(first).notes[0].reason
    assert "more pages" in load(second).notes[0].reason
    assert load(lines([first, second])).notes == ()
    assert "default limit" in load({"results": rows}).notes[0].reason


def test_chatgpts_marks_are_dropped_and_its_zip_may_be_in_another(project, load):
    text = (
        '\ue200entity\ue202["city","Oslo",0]\ue201 is cold.\ue200cite\ue202turn0news1\ue201【3†a】'
    )
    inner = zipped({"conversations.json": json.dumps(chatgpt(text))})
    load(zipped({"Files.zip": zipped({"a.png": ""}), "Activity/Conversations.zip": inner}))
    assert contents(project) == ["Oslo is cold."]


@pytest.mark.parametrize(
    "export",
    [
        chatgpt("a\0b\ud83d"),
        {"role": "user", "content": "a\0b\ud83d"},
        [{"id": "1", "memory": "a\0b\ud83d"}],
    ],
    ids=["chatgpt", "openai", "mem0"],
)
def test_a_character_that_cannot_be_stored_is_replaced_and_reported(project, load, export):
    assert "U+FFFD" in load(export).notes[0].reason
    load(export)
    assert contents(project) == ["a\ufffdb\ufffd"]


@pytest.mark.parametrize("packed", [False, True])
def test_a_claude_export_becomes_sessions(project, load, packed):
    parts = [{"type": "thinking", "thinking": "Hmm"}, {"type": "text", "text": "Rain"}]
    messages = [
        {"uuid": "1", "sender": "human", "text": "Weather?", "created_at": "2024-03-15T12:00:00Z"},
        {"uuid": "2", "sender": "assistant", "text": "Hmm Rain", "content": parts},
        {"uuid": "3", "sender": "human", "text": "", "content": [], "attachments": []},
    ]
    export = json.dumps([{"uuid": "c", "name": "Sky", "chat_messages": messages}])
    for added in (2, 0):
        report = load(zipped({"conversations.json": export}) if packed else export)
        assert (report.format, report.added.messages) == ("claude", added)
    assert {one.speaker: one.content for one in project.list()} == {
        "user": "Weather?",
        "assistant": "Rain",
    }
    assert project.sessions.get("c").metadata == {"name": "Sky"}


@pytest.mark.parametrize("first", [{}, {"type": "message", "id": "m"}])
def test_a_log_in_the_responses_shape_is_kept_as_given(project, load, first):
    log = [
        {"role": "user", "content": [{"type": "input_text", "text": "Weather?"}], **first},
        {"type": "reasoning", "summary": []},
        {"type": "function_call", "call_id": "1", "name": "sky", "arguments": "{}"},
        {"type": "function_call_output", "call_id": "1", "output": "Rain"},
    ]
    assert load(lines(log)).notes == ()
    [session] = project.sessions.list()
    assert project.sessions.load(session.id) == log
