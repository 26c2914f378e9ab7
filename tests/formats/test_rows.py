import csv
import io
import json
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hivemem import formats
from hivemem.errors import ValidationError

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)
MARCH_15 = datetime(2024, 3, 15, tzinfo=UTC)
ROW = {"id": 7, "text": "Café", "tags": ["a", "b"], "importance": 0.8, "team": "ops"}


@pytest.mark.parametrize(
    "data",
    [
        'id,text,tags,importance,team\n7,Café,"a, b",0.8,ops\n',
        "\ufeffID; Content ;Tags;Importance;team\r\n7;Café;a,b;0,8;ops\r\n",
        'Content\n\nkey\ttext\ttags\timportance\tteam\n\t\t\n7\tCafé\t["a","b"]\t80%\tops',
        "sep=|\rid|text|tags|importance|team|\r7|Café|['a', 'b']|.8|ops|\r",
        '```csv\nid,text,tags,importance,team\n7,Café,"a, b",0.8,ops\n```\n',
        'Notes, text, links\n\nid,text,tags,importance,team\n7,Café,"{a,b}",\uff10.\uff18,ops\n',
        "|id|text|tags|importance|team|\n|--:|:--|---|---|---|\n| 7 | Café | a, b | 0.8 | ops |\n",
        "id,text,tags,importance,team\nTeam,Importance,TAGS,Text,ID\nops,0.8,a;b,Café,7\n",
        ROW,
        ROW | {"id": 7.0},
        [ROW],
        [dict.fromkeys(ROW), ROW, {}],
        f"# Notes\n```json\n{json.dumps([ROW], indent=2)}\n```\n",
        f"// Exported\n{json.dumps(ROW)},\n// The end",
        {"version": 1, "memories": [ROW]},
        "\ufeff\n" + json.dumps(ROW, indent=2).replace("\n", "\r\n"),
    ],
)
def test_a_row_reads_the_same_however_it_was_saved(fields, data):
    typed = {"key": "7", "content": "Café", "tags": ["a", "b"], "importance": 0.8}
    assert fields(data) == [typed | {"metadata": {"team": "ops"}}]


@pytest.mark.parametrize(
    "spelling",
    [
        *("2024-03-15", "2024/3/15", "15/03/2024", "3/15/24", "15.03.2024", "15-Mar-24"),
        *("March 15th, 2024 12:00 AM", "Fri, 15 Mar 2024 01:00:00 +0100", "20240315"),
        *("2024-03-15 00:00:00 UTC", "1710460800", "1710460800000", "3/14/2024 7:00 PM -05:00"),
        *("14 Mar 2024 7 PM GMT-5", "2024年3月15日", "\uff12\uff10\uff12\uff14-03-15t00:00z"),
        "Fri Mar 15 2024 05:30:00 GMT+0530 (India Standard Time)",
    ],
)
def test_times_are_read_in_their_common_spellings(fields, spelling):
    assert fields(f"text;Created At\nx;{spelling}")[0]["created_at"] == MARCH_15


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ('text,created_at\n"a\nb",\nc,01/02/2024', "notes, line 4: .* ambiguous: .*day and month"),
        ("text,created_at\na,2024-03-15 10:00 EST", "line 2: created_at must be a time"),
        ("text,created_at\na,2024-03-15+01:00", "line 2: created_at must be a time"),
        ("|text|\n|-|\n|a|b|", "line 3: the row has 2 cells .* write a . inside a cell as"),
        ('Notes\n[\n{\n"content": {\n', "line 2: JSON starts here, below other text"),
        ('Notes\n{"text": "a"}', "line 2: JSON starts here, below other text"),
        ('{"text": "a"}\n{"text": "b", }', "line 2: .* remove the comma"),
        ("text,importance\na,7", "line 2: importance must be a number from 0 to 1"),
        ("text,tags\na,b,c", "line 2: the row has 3 cells"),
        ('text,tags\n"a,b\nc,d\n', "line 2: a cell opens with a double quote"),
        ("text,a,a\n1,2,3", "line 1: 2 columns are named 'a'"),
        ("name,age\nx,1", "'content' or 'text' column"),
        ("", "the file is empty"),
        ('{"text": "a"}\n\n{"title": "b"}', "line 3: the row has nothing under 'content'"),
        ('{"text": "a"}\n{"text": b}', "line 2: not valid JSON"),
        ('[{"text": "a"},\n5]', "line 2, item 2: a row must be a JSON object"),
        ('[{"text": "a"}', "ends too early"),
        (b"text\n" + b"a\n" * 9000 + b"caf\xe9\n", "line 9002: .*--encoding"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_row_is_named_with_its_cause(items, data, message):
    with pytest.raises(ValidationError, match=message):
        items(data)


@pytest.mark.parametrize(
    ("data", "texts"),
    [
        ("text\nfirst\nid, text, tags\nlast", ["first", "id, text, tags", "last"]),
        ("text\n---\nText", ["---", "Text"]),
        ("#,text\n1,# One\n2,// Two", ["# One", "// Two"]),
        ('| Text |\n|---|\n| "a" \\| b |\n| C:\\temp |', ['"a" | b', "C:\\temp"]),
        ('{"a": [{"text": "x"}]}\n{"a": [], "b": [{"text": "y"}]}', ["x", "y"]),
        ('{"name": "api", "entity_type": "service", "text": "x"}', ["x"]),
    ],
)
def test_no_row_is_taken_for_decoration(fields, data, texts):
    assert [row["content"] for row in fields(data)] == texts


def test_text_below_a_fenced_table_is_reported_and_not_stored(items):
    memory, skipped = items("Here it is:\n```csv\ntext,user\na,b\n```\nAnything else?\n")
    assert (memory.fields["content"], memory.fields["user"]) == ("a", "b")
    assert skipped == formats.Skipped(
        "notes, line 6", "the text is outside the table's Markdown fence"
    )


@pytest.mark.parametrize(
    ("column", "cell", "value"),
    [
        ("kind", "Tech Insight.", "tech_insight"),
        ("kind", "\uff26\uff41\uff43\uff54", "fact"),
        ("pinned", "Yes.", True),
        *(("embedding", cell, [0.5, -2]) for cell in ("0,5 -2", "0,5;-2", "{0.5,-2}", "[.5, -2]")),
    ],
)
def test_a_typed_cell_has_its_plain_value(fields, column, cell, value):
    assert fields(f"text\t{column}\nx\t{cell}")[0][column] == value


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_read_when_named(fields, encoding):
    assert (
        fields("text\nCafé, hot".encode(encoding), encoding=encoding)[0]["content"] == "Café, hot"
    )


def test_a_derived_key_depends_on_the_whole_row_and_not_on_the_format(fields):
    keys = [row["key"] for row in fields("text,user\nhi,a\nhi,b\nhi,a")]
    assert keys[0] == keys[2] != keys[1]
    assert fields({"user": "b", "content": "hi"})[0]["key"] == keys[1]


def test_a_listing_keeps_its_fields_and_loses_its_bookkeeping(items):
    kept = {"content": "x", "tier": "semantic", "importance": 0.5, "confidence": 1.0}
    row = kept | {"id": "u1", "key": None, "version": 3, "updated_at": "2024-03-15"}
    archived, deleted = items([row | {"archived": True}, row | {"deleted_at": "2024-03-16"}])
    assert (archived.fields, archived.archived) == (kept | {"key": "u1"}, True)
    assert isinstance(deleted, formats.Skipped)


def test_a_cell_may_hold_a_mebibyte(fields):
    assert fields(f"id,text\n1,{'x' * 2**20}\n")[0]["content"] == "x" * 2**20


texts = st.text(st.characters(codec="utf-8", exclude_characters="\r\ufeff")).map("<{}>".format)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | texts,
    lambda inner: st.lists(inner) | st.dictionaries(texts, inner),
    max_leaves=8,
)


@quick
@given(st.lists(texts), st.sampled_from(",;\t|"))
def test_tables_round_trip(fields, contents, separator):
    table = io.StringIO()
    csv.writer(table, delimiter=separator).writerows([("id", "text"), *enumerate(contents)])
    assert [row["content"] for row in fields(table.getvalue())] == contents


@quick
@given(json_values, st.integers(0, 120))
def test_json_round_trips_wherever_the_buffer_ends(fields, value, shift):
    row = {"content": "x", "key": "k", "metadata": {"value": value}}
    assert fields("[" + " " * (2**17 - shift) + json.dumps(row) + "]") == [row]


fragments = st.sampled_from(
    [*'{}[]",:;\n\0', "null", "1", "text", "PK\x03\x04", '"text":', '"mapping":', '"messages":']
)
names = st.sampled_from(
    [
        *("text", "id", "tags", "metadata", "embedding", "created_at", "messages", "role"),
        *("mapping", "message", "parent", "content", "parts", "author", "current_node"),
        *("ids", "documents", "results", "memory", "name", "entityType", "observations"),
    ]
)
documents = st.recursive(
    st.sampled_from([None, True, 1, "", "user", "message"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(names, inner, max_size=6),
    max_leaves=20,
)


@settings(quick, max_examples=200)
@given(st.binary() | st.lists(fragments).map("".join) | documents)
def test_any_file_gives_items_or_a_validation_error(items, data):
    for name in (None, *formats.FORMATS):
        try:
            assert all(isinstance(item, formats.Item) for item in items(data, name))
        except ValidationError as error:
            assert "notes" in str(error)
