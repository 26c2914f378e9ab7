import io
import json
import re
import zipfile
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from hivemem import formats
from hivemem.errors import ValidationError
from hivemem.formats import Entity, Link, Mention, Skipped

NOON = datetime(2024, 3, 15, 12, tzinfo=UTC)
TURNS = [
    {"role": "user", "content": "Weather?"},
    {"role": "assistant", "content": None, "tool_calls": [{"id": "1", "type": "function"}]},
    {"role": "tool", "tool_call_id": "1", "content": "Rain"},
]


def lines(rows):
    return "\n".join(map(json.dumps, rows))


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return packed.getvalue()


def chat(name):
    def node(parent, role, text, **rest):
        message = {"author": {"role": role}, "content": {"parts": [text]}, **rest}
        return {"parent": parent, "message": message}

    tree = {
        "root": {"parent": None, "message": None},
        "q": node("root", "user", "Hi", create_time=NOON.timestamp()),
        "call": node("q", "assistant", "search()", recipient="browser"),
        "a": node("call", "assistant", "Hello"),
        "old": node("q", "assistant", "Regenerated"),
    }
    return {"id": name, "title": "Greeting", "current_node": "a", "mapping": tree}


def test_a_dump_is_recognised(save):
    assert formats.recognise(save('{"hivemem_dump": 1}\n{"text": "x"}')) == "hivemem"


def test_mcp_memory_keeps_the_graph_even_with_two_objects_on_a_line(items):
    entity, memory, mention, link = items(
        '{"type":"entity","name":"api","entityType":"service","observations":["Is slow"]}'
        '{"type":"relation","from":"api","to":"db","relationType":"uses"}'
    )
    assert entity == Entity("notes, line 1", "api", "service")
    assert memory.fields["content"] == "api: Is slow"
    assert mention == Mention("notes, line 1", "api", memory.fields["key"])
    assert link == Link("notes, line 1", "api", "db", "uses")


def test_mem0_keeps_times_authors_and_links(items):
    row = {"id": "m", "memory": "Tea", "hash": "0", "metadata": {"a": 1}, "user_id": "u"}
    row |= {"created_at": "2024-03-15T05:00:00-07:00", "actor_id": "s", "score": 2}
    relation = {"source": "u", "relationship": "likes", "target": "tea"}
    memory, link = items({"count": 1, "results": [row], "relations": [relation]})
    assert memory.fields == {
        "key": "m",
        "content": "Tea",
        "user": "u",
        "speaker": "s",
        "created_at": NOON,
        "metadata": {"a": 1, "score": 2},
    }
    assert (link.source, link.type, link.target) == ("u", "likes", "tea")


def test_chroma_joins_its_columns(items):
    columns = {"ids": ["a", "b"], "embeddings": [[1, 2], [3, 4]], "documents": ["x", None]}
    memory, skipped = items(columns | {"uris": None, "metadatas": [{"n": [1]}, None]})
    assert memory.fields == {
        "key": "a",
        "content": "x",
        "embedding": [1, 2],
        "metadata": {"n": [1]},
    }
    assert skipped == Skipped("notes, item 2", "the record has no document")
    with pytest.raises(ValidationError, match="item 2: 'metadatas' is shorter"):
        items(columns | {"metadatas": [None]})


def test_openai_conversations_are_kept_as_given(items):
    first, second = items(lines([{"messages": TURNS, "tools": []}, {"messages": TURNS[:1]}]))
    assert [message.body for message in first.messages] == TURNS
    assert first.metadata == {"tools": []}
    assert first.session != second.session


def test_a_message_log_that_has_grown_keeps_its_keys(items):
    [before], [after] = items(lines(TURNS)), items(lines(TURNS * 2))
    assert (after.session, after.messages[:3]) == (before.session, before.messages)
    assert len({message.key for message in after.messages}) == 6


def test_chatgpt_keeps_the_branch_last_shown(items):
    conversation, *skipped = items([chat("c")])
    assert (conversation.session, conversation.metadata) == ("c", {"title": "Greeting"})
    assert conversation.messages == (
        formats.Message("c:q", {"role": "user", "content": "Hi"}, NOON),
        formats.Message("c:a", {"role": "assistant", "content": "Hello"}),
    )
    assert [item.reason for item in skipped] == [
        "a message is addressed to a tool",
        "a message is on an abandoned branch",
    ]


ENTITY = {"type": "entity", "name": "api", "entityType": "service", "observations": ["Is slow"]}
RELATION = {"type": "relation", "from": "api", "to": "db", "relationType": "uses"}
MEM0 = {"id": "m", "memory": "Tea", "user_id": "u", "created_at": "2024-03-15"}
LINK = {"source": "u", "relationship": "likes", "target": "tea"}
TYPED = {
    "mcp lines": lines([ENTITY, RELATION]),
    "mcp graph": json.dumps({"entities": [ENTITY], "relations": [RELATION]}),
    "mem0": json.dumps({"results": [MEM0], "relations": [LINK]}),
    "chroma": json.dumps({"ids": ["a"], "documents": ["x"], "metadatas": [{"1": 2}]}),
    "conversations": json.dumps({"messages": TURNS[::2]}),
    "messages": lines(TURNS[::2]),
}


def without_locations(found):
    assert found
    return [replace(item, location="") for item in found]


@pytest.mark.parametrize(
    "clean", [*TYPED.values(), json.dumps([chat("c")], indent=1)], ids=[*TYPED, "chatgpt"]
)
def test_fences_comments_and_the_case_of_keywords_change_nothing(items, clean):
    shouted = re.sub(r'"(user|tool|entity|relation)"(?!:)', lambda word: word[0].upper(), clean)
    assert without_locations(items(f"// Saved\n```json\n{shouted}\n```\n")) == without_locations(
        items(clean)
    )


@pytest.mark.parametrize("name", TYPED)
def test_the_spelling_of_names_changes_nothing(items, name):
    other = re.sub(r'"\w+":', lambda word: word[0].title().replace("_", ""), TYPED[name])
    assert items(other) == items(TYPED[name])


def test_a_chat_that_lacks_its_first_role_is_not_taken_for_plain_rows(items, fields):
    with pytest.raises(ValidationError, match="line 1: a message's role is missing"):
        items({"messages": [{"content": "Hi"}, TURNS[0]]})
    assert [row["content"] for row in fields({"messages": [{"text": "a"}] * 2})] == ["a", "a"]


def test_a_mem0_link_is_told_what_it_lacks(items):
    with pytest.raises(ValidationError, match="relationship is missing"):
        items({"results": [MEM0], "relations": [{"source": "u", "target": "tea"}]})


def test_a_split_chatgpt_zip_is_read_in_order(items):
    found = items(zipped({f"x/conversations-00{n}.json": json.dumps([chat(n)]) for n in "10"}))
    assert [item.session for item in found if not isinstance(item, Skipped)] == ["0", "1"]


def test_a_bad_zip_is_refused(items):
    with pytest.raises(ValidationError, match="200 times its size"):
        items(zipped({"conversations.json": " " * 2**25}))
    with pytest.raises(ValidationError, match="no ChatGPT export"):
        items(zipped({"sheet.xml": ""}))
    whole = zipped({"conversations.json": json.dumps([chat("c")])})
    with pytest.raises(ValidationError, match="damaged"):
        items(whole[:-30])
    for offset in range(len(whole)):
        try:
            found = items(whole[:offset] + bytes([whole[offset] ^ 255]) + whole[offset + 1 :])
        except ValidationError:
            continue
        assert found[0].session == "c"
