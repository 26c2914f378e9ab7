import pytest
from mcp.shared.exceptions import MCPError

from hivemem import NewExperience
from hivemem.flows.work_tree import WorkTree
from hivemem.mcp.server import build
from hivemem.mcp.window import Window
from hivemem.model.briefing import estimated_tokens

pytestmark = pytest.mark.anyio
TOOLS = [
    *("record", "search", "context", "update", "forget", "relate", "reinforce", "share"),
    *("activity", "changes", "get", "claim", "message"),
]


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_the_tools_are_described_and_none_takes_an_identity(acting, project, mode):
    async with acting("coder", mode=mode) as coder:
        tools = (await coder.client.list_tools()).tools
        assert [tool.name for tool in tools] == TOOLS
        for tool in tools:
            assert tool.description
            assert tool.output_schema["type"] == "object"
            assert not {"agent", "collective", "db"} & tool.input_schema["properties"].keys()
        for name in ("agent", "collective"):
            assert name in await coder.error("record", content="x", **{name: "other"})
        await coder.record("x", key=None, tags=None)
    assert [memory.agent for memory in project.list()] == ["coder"]


async def test_a_memory_is_recorded_changed_reinforced_and_forgotten(acting, project):
    async with acting("coder") as coder:
        id = await coder.record("retry on 429", tags=["api"], metadata={"n": None}, key="retry")
        await coder.record("bananas ripen")
        [hit] = (await coder("search", query="retry", tags=["api"], since="2020-01-01"))["memories"]
        assert (hit["id"], hit["agent"], hit["metadata"]) == (id, "coder", {"n": None})
        done = await coder("update", id=id, content="retry on 503", expected_version=1)
        assert done["version"] == 2
        await coder("reinforce", id=id)
        assert (project.get(id).applications, project.get(id).tags) == (1, ("api",))
        assert (await coder.read(f"hivemem://memories/{id}"))["content"] == "retry on 503"
        await coder("forget", id=id)
        assert await coder.finds("retry") == ["bananas ripen"]
    project.restore(id)


async def test_a_correction_takes_the_place_of_what_it_supersedes(acting):
    async with acting("a") as a, acting("b") as b:
        old, new = await a.record("the port is 80"), await b.record("use port 8080 now")
        await b("relate", source=new, target=old, type="supersedes")
        assert await a.finds("the port is 80") == ["use port 8080 now"]


async def test_a_correction_of_a_pinned_memory_is_shown_as_a_dispute(acting, project):
    rule = str(project.record("the port is 80", pinned=True).id)
    async with acting("b") as b:
        doubt = await b.record("the port is 8080")
        reply = await b("relate", source=doubt, target=rule, type="supersedes")
        assert "disputed" in reply["notes"][0]
        found = (await b("search", query="port"))["memories"]
        assert {one["id"]: one["disputed"] for one in found} == {rule: [doubt], doubt: [rule]}


async def test_context_briefs_on_memories_and_on_who_is_at_work(acting):
    async with acting("a") as a, acting("b") as b:
        await a.record("deploys need a green build")
        await a("activity", task="rewriting the deploy script", summary="half way")
        assert [(one["agent"], one["summary"]) for one in (await b("activity"))["agents"]] == [
            ("a", "half way")
        ]
        await b("context", query="deploys")
        assert "green build" in b.text
        assert "rewriting the deploy script" in b.text
        assert (await a("activity", done=True))["agents"] == []


async def test_a_private_memory_is_on_no_path_until_it_is_shared(acting):
    async with acting("a") as a, acting("b") as b:
        id = await a.record("the vault code is 7391", scope="private")
        for tool, arguments in [
            ("search", {"query": "vault code"}),
            ("context", {"query": "vault code"}),
            ("changes", {}),
            ("record", {"content": "the vault code is 7391", "ttl": 1e-3}),
        ]:
            await b(tool, **arguments)
            assert id not in b.text
            assert "7391" not in b.text.replace("-", " ").split()
        for tool in ("forget", "reinforce"):
            assert "there is no" in await b.error(tool, id=id)
        assert "there is no" in await b.error("share", id=id, to="b")
        with pytest.raises(MCPError, match="no resource"):
            await b.read(f"hivemem://memories/{id}")
        await a("share", id=id, to="b", ttl=600)
        assert await b.finds("vault", by="a") == ["the vault code is 7391"]
        await a("share", id=id, to="b", revoke=True)
        assert await b.finds("vault", by="a") == []


@pytest.mark.parametrize("name", ["project", "keywords"])
async def test_a_near_duplicate_is_stored_and_pointed_out(db, project, connect, name):
    handle = (project if name == "project" else db.collective(name, embedder=None)).as_agent("a")
    async with connect(build(lambda request: handle)) as agent:
        first = await agent.record("always run the linter before you push to main")
        assert "near_duplicates" not in await agent("record", content="main holds the releases")
        again = await agent("record", content="Always run the linter before you push to main, ok")
        assert [memory["id"] for memory in again["near_duplicates"]] == [first]
    assert handle.count() == 3


async def test_errors_say_what_to_do(acting):
    async with acting("a") as a, acting("b") as b:
        id = await a.record("mine")
        assert "content: Field required" in await a.error("record", text="x")
        assert "importance" in await a.error("record", content="x", importance=7)
        assert "blank" in await a.error("record", content=" ")
        assert "limit" in await a.error("record", content="x" * 2**21)
        assert "the tools are record" in await a.error("remember")
        assert "a field to change" in await a.error("update", id=id)
        assert "version 1" in await a.error("update", id=id, content="y", expected_version=5)
        assert "exactly one" in await a.error("share", id=id)
        assert "cursor" in await a.error("changes", after="yesterday")
        assert "after='now'" in await a.error("changes", after=f"{9:012}-{0:08}")
        assert "`share`" in await b.error("update", id=id, content="theirs")
        assert await a.finds("mine") == ["mine"]


@pytest.mark.parametrize("text", ["plain words ", "缓存失效了", "0x7f3a9c,"])
async def test_replies_fit_their_budget_and_say_that_they_were_cut(acting, project, text):
    project.record_many(
        NewExperience(f"note {n} {text * 500}", metadata={"log": "x" * 9000}) for n in range(20)
    )
    async with acting("a") as a:
        for budget in (300, 2000):
            reply = await a("search", query="note", k=20, max_tokens=budget)
            assert budget / 2 < estimated_tokens(a.text) <= budget
            assert reply["truncated"]
            assert reply["memories"][0]["cut"]
            assert f"{len(reply['memories'])} of 20" in reply["notes"][0]
            await a("context", query="note", max_tokens=budget)
            assert estimated_tokens(a.text) <= budget
        assert not (await a("search", query="note", k=1, max_tokens=100_000))["truncated"]


async def test_changes_page_without_a_gap_however_they_are_cut(acting, project):
    ids = project.record_many(NewExperience(f"note {n} " + "word " * 99) for n in range(12))
    async with acting("a") as a:
        seen, page = [], {"more": True, "cursor": None}
        while page["more"]:
            page = await a("changes", after=page["cursor"], limit=5, max_tokens=700)
            seen += [one["id"] for one in page["changes"] if one["entity"] == "experience"]
        assert seen == list(map(str, ids))
        assert (await a("changes", after="now"))["cursor"] == page["cursor"]
        project.record("news")
        [change] = (await a("changes", after=page["cursor"]))["changes"]
        assert change["content"] == "news"


async def test_a_reply_mentions_once_what_others_did_meanwhile(acting, project):
    async with acting("a") as a:
        await a.record("my own")
        assert "notes" not in await a("activity")
        project.as_agent("b").record("theirs")
        [note] = (await a("activity"))["notes"]
        assert "notes" not in await a("activity")
        [change] = (await a("changes", after=note.split("'")[1]))["changes"]
        assert (change["agent"], change["content"]) == ("b", "theirs")


async def test_a_correction_is_recorded_in_one_call_and_what_it_replaced_says_so(acting, project):
    rule = project.record("the host is alpha", pinned=True, key="host")
    async with acting("a") as a:
        old = await a.record("the port is 80", tags=["net"])
        reply = await a("record", content="the port is 80 no more", supersedes=old[-8:])
        assert reply.keys() == {"id", "version"}
        assert await a.finds(None, tags=["net"]) == ["the port is 80 no more"]
        whole = await a("get", id=old)
        assert whole["memory"]["superseded_by"] == reply["id"]
        assert whole["links"] == [{"source": reply["id"], "type": "supersedes", "target": old}]
        [note] = (await a("update", id=old[-8:], content="the port is 81"))["notes"]
        assert f"superseded by {reply['id']}" in note

        doubt = await a("record", content="beta serves us", supersedes="host")
        assert "disputed" in doubt["notes"][0]
        [listed] = (await a("search", pinned=True))["memories"]
        assert (listed["id"], listed["disputed"]) == (str(rule.id), [doubt["id"]])
        assert "score" not in listed


async def test_every_tool_takes_the_short_id_of_a_briefing(acting):
    async with acting("a") as a:
        id, _ = await a.record("oil the gate"), await a.record("paint the fence", key="fence")
        assert f"id {id[-8:]}" in (await a("context", query="gate"))["text"]
        await a("relate", source=id[-8:], target="fence")
        for tool, more in [("reinforce", {}), ("share", {"to": "b"}), ("forget", {})]:
            assert (await a(tool, id=id[-8:], **more))["id"] == id
        assert "`search`" in await a.error("get", id=id[-8:])


async def test_get_reads_all_of_a_long_memory_in_parts(acting, project):
    text = "".join(f'line {number} "缓存"\n' for number in range(400))
    id = str(project.record(text, metadata={"log": "x" * 9000}).id)
    async with acting("a") as a:
        read = ""
        while read != text:
            read += (await a("get", id=id, offset=len(read), max_tokens=900))["memory"]["content"]
            assert estimated_tokens(a.text) <= 900
            assert text.startswith(read)
            assert (f"offset={len(read)}" in a.text) == (read != text)
        assert "length" in await a.error("get", id=id, offset=len(text))


async def test_a_memory_is_stale_from_when_its_file_changes_until_it_is_confirmed(
    ada, connect, tmp_path
):
    file = tmp_path.resolve() / "gate.py"
    file.write_text("oiled = True")
    window = Window(tree=WorkTree(file.parent, owns_database=True))
    async with connect(build(lambda request: ada, window_for=lambda request: window)) as agent:
        id = await agent.record("the gate is oiled", files=[str(file)])
        file.write_text("oiled = False")
        await agent("update", id=id, importance=0.9)
        [found] = (await agent("search", files=[str(file)]))["memories"]
        assert found["stale"] == (await agent("get", id=id))["memory"]["stale"]
        assert found["stale"] == "gate.py has changed"
        assert "STALE" in (await agent("context"))["text"]
        await agent("update", id=id, files=found["files"])
        assert "stale" not in (await agent("get", id=id))["memory"]
