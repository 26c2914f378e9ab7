"""The schemas, and arguments as models and hosts really send them."""

import json

import pytest

from hivemem.mcp import calls
from hivemem.model.briefing import estimated_tokens

pytestmark = pytest.mark.anyio


def test_the_input_schemas_are_small_and_plain():
    schemas = json.dumps([tool.input_schema for tool in calls.described()])
    assert estimated_tokens(schemas) < 2600
    for keyword in ("exclusiveM", "anyOf", "oneOf", "allOf", "$ref", "additionalProperties"):
        assert keyword not in schemas
    assert schemas.count('"array"') == schemas.count('"items"')


def test_a_tool_that_can_overwrite_hide_or_revoke_says_so():
    destructive = {tool.name for tool in calls.described() if tool.annotations.destructive_hint}
    assert destructive == {"record", "update", "forget", "relate", "share"}


@pytest.mark.parametrize("backend", ["sqlite"])
async def test_json_text_is_a_list_or_an_object_and_empty_text_is_absent(acting, project):
    async with acting("a") as a:
        id = await a.record(
            '["text"]', tags='["a, b", "c"]', files="[id].tsx", metadata='{"n": 1}', key="", ttl=""
        )
        await a("update", id=id, content="", tags="null", importance="0.9")
        stored = project.get(id)
        assert (stored.content, stored.tags, stored.key) == ('["text"]', ("a, b", "c"), None)
        assert (stored.files, stored.metadata, stored.importance) == (("[id].tsx",), {"n": 1}, 0.9)
        assert await a.finds("", by="", since="", kinds='["generic"]') == ['["text"]']
        for tags in ("a, b", "['a']", '{"a": 1}', "[" * 5000 + "]" * 5000):
            assert "valid list" in await a.error("record", content="x", tags=tags)
        assert "limit" in await a.error("record", content="x", metadata=" " * 2**19)
        assert "ttl" in await a.error("record", content="x", ttl=0)
    assert project.count() == 1


@pytest.mark.parametrize("backend", ["sqlite"])
async def test_numbers_and_braces_mean_what_a_model_meant(acting, project):
    while not (short := project.record("digits").id.hex[-8:]).isdigit() or short[0] == "0":
        pass
    async with acting("a") as a:
        assert (await a("get", id=int(short)))["memory"]["id"].endswith(short)
        await a("claim", names="*.{js,ts}")
        for year in ("2025", 2025, "20250301"):
            assert "2025-03-01" in await a.error("search", as_of=year)
    assert [one.name for one in project.claims.list()] == ["*.js", "*.ts"]
