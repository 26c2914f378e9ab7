"""The session, under the SDK's real Runner."""

import asyncio

import pytest
from agents import Agent, RunConfig, Runner, SessionSettings, SQLiteSession, function_tool
from agents.memory import Session
from agents.testing import ScriptedModel, assistant_message, function_call

import hivemem
from hivemem.adapters.openai_agents import HivememSession

pytestmark = pytest.mark.anyio


@function_tool
def track(parcel: str) -> str:
    return f"{parcel} is in Leeds"


async def ask(session, question, *steps):
    """What the model was last shown."""
    model = ScriptedModel(steps)
    agent = Agent(name="support", model=model, tools=[track])
    await Runner.run(agent, question, session=session, run_config=RunConfig(tracing_disabled=True))
    return model.calls[-1].input


def said(*texts):
    return [{"role": "user", "content": text} for text in texts]


async def test_a_conversation_survives_reopening_as_in_the_sdks_own_session(target):
    lookup = [function_call("track", {"parcel": "P7"}, call_id="c1")]
    turns = [
        ("Where is P7?", lookup, [assistant_message("In Leeds", item_id="m1")]),
        ("Thanks", [assistant_message("Welcome", item_id="m2")]),
    ]
    theirs = SQLiteSession("ticket")
    for turn in turns:
        with HivememSession("ticket", target) as ours:
            assert isinstance(ours, Session)
            shown = await ask(ours, *turn)
            assert shown == await ask(theirs, *turn)
            assert await ours.get_items() == await theirs.get_items()
    theirs.close()
    assert shown[2]["output"] == "P7 is in Leeds"


async def test_items_keep_their_order_and_their_repeats(project):
    session, other = HivememSession("a", project), HivememSession("b", project)
    await other.add_items([])
    assert (await other.pop_item(), project.sessions.list()) == (None, [])
    await other.add_items(said("apart"))
    await session.add_items(said("yes", "yes", "no"))
    assert await session.get_items(2) == said("yes", "no")
    assert await session.get_items(0) == []
    assert [await session.pop_item()] == said("no")
    assert await session.get_items() == said("yes", "yes")
    await session.clear_session()
    assert (await session.get_items(), await other.get_items()) == ([], said("apart"))


async def test_the_settings_limit_what_the_model_is_shown(project):
    session = HivememSession("a", project, session_settings=SessionSettings(limit=1))
    await session.add_items(said("one", "two"))
    assert await session.get_items() == said("two")
    assert await session.get_items(5) == said("one", "two")
    assert await ask(session, "three", [assistant_message("four")]) == said("two", "three")


async def test_remembered_turns_are_found_by_those_who_may_see_them(project):
    ann, bob = project.as_agent("ann"), project.as_agent("bob")
    session = HivememSession("a", ann, remember=True, scope="private")
    await ask(session, "My parcel is late", [assistant_message("It arrives on Friday")])
    assert ann.search("arrives Friday")[0].experience.speaker == "assistant"
    assert (bob.search("parcel"), await HivememSession("a", bob).get_items()) == ([], [])


async def test_a_batch_is_added_whole_or_not_at_all(project):
    session = HivememSession("a", project)
    with pytest.raises(hivemem.ValidationError, match="message 1"):
        await session.add_items(said("fine", b"bytes"))
    await asyncio.gather(*(session.add_items(said(f"{n}", f"{n}")) for n in range(10)))
    texts = [item["content"] for item in await session.get_items()]
    assert texts[::2] == texts[1::2]
    assert sorted(texts[::2]) == list("0123456789")


def test_swapped_arguments_are_refused_before_a_file_is_made(project, tmp_path):
    with pytest.raises(hivemem.ValidationError, match="session_id must be text"):
        HivememSession(project, str(tmp_path / "ticket"))
    assert not (tmp_path / "ticket").exists()
